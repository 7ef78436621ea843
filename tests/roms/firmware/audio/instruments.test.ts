import { describe, expect, it } from "vitest";
import { amplitudeAt, peak, rms, splitChannels } from "../../../support/audio.ts";
import { waitingProgram } from "../harness.ts";
import { audioCaller } from "./bank.ts";

const [SILENT, PURE_SINE, SNARE_ROLL] = [128, 160, 25];
const AUDIBLE = 700;

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

/** A fresh machine's sound after `strike`, a frame at a time. */
async function listenTo(strike) {
  const x16 = await waitingProgram();
  x16.machine.takeAudio();
  strike(audioCaller(x16));
  return () => {
    x16.frames(1);
    return splitChannels(x16.machine.takeAudio()).left;
  };
}

const playA4 = (number) => (audio) => {
  audio.ym_loadpatch(0, number, 0, true);
  audio.ym_playnote(0, 0x4a);
};

/** Those of `numbers` that stay inaudible for two seconds. */
async function unheard(numbers, strike) {
  const quiet = [];
  for (const number of numbers) {
    const nextFrame = await listenTo(strike(number));
    if (!range(1, 120).some(() => peak(nextFrame()) > AUDIBLE)) quiet.push(number);
  }
  return quiet;
}

describe("our instruments", () => {
  it("are all heard, but for the silent one, which also stands in for numbers past the last", async () => {
    expect(await unheard(range(0, 163), playA4)).toEqual([SILENT, 163]);
  });

  it("all differ", async () => {
    const audio = audioCaller(await waitingProgram());
    const patches = range(0, 162).map((number) => {
      audio.ym_loadpatch(0, number, 0, true);
      return String(audio.chip(...range(4, 31).map((row) => 8 * row)));
    });
    expect(new Set(patches).size).toBe(163);
  });

  it.each([0, 5, 11, 35, 40, 56, 76, 88, PURE_SINE])(
    "include %i, which plays in tune",
    async (number) => {
      const nextFrame = await listenTo(playA4(number));
      const samples = range(1, 16).flatMap(nextFrame).slice(4000);
      const power = range(1, 20).reduce(
        (sum, n) => sum + amplitudeAt(samples, 440 * n) ** 2 / 2,
        0,
      );
      expect(Math.sqrt(power) / rms(samples)).toBeGreaterThan(0.8);
    },
  );
});

describe("our drums", () => {
  it("are heard for notes 25 to 87 and no others", async () => {
    const playDrum = (note) => (audio) => audio.ym_playdrum(0, note);
    expect(await unheard(range(24, 88), playDrum)).toEqual([24, 88]);
  });

  it("stop on note 0", async () => {
    const nextFrame = await listenTo((audio) => {
      audio.ym_playdrum(0, SNARE_ROLL);
      audio.ym_playdrum(0, 0);
    });
    expect(peak(range(1, 5).map(nextFrame).at(-1))).toBe(0);
  });
});
