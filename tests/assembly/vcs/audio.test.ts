import { describe, expect, it } from "vitest";
import { amplitudeAt, decibels, peak, SAMPLE_RATE, splitChannels } from "../../support/audio.ts";
import { runCycles } from "../../support/machines.ts";
import { bench, LINE } from "../../support/vcs.ts";

const CPU_HZ = 3579545 / 3;
const TICK_HZ = (2 * CPU_HZ) / LINE;

/** `amplitudeAt` counts in the X16's samples. */
function amplitude(samples, hertz) {
  return amplitudeAt(samples, (hertz * SAMPLE_RATE) / 48000);
}

/** The sound from a fifth of a second after `registers` are written, once it has settled. */
async function listen(registers, setup = {}) {
  const { machine, write } = await bench(setup);
  write(registers);
  machine.runFrames(12);
  machine.takeAudio();
  machine.runFrames(12);
  return splitChannels(machine.takeAudio()).left;
}

/** The channel's output bit after each of its clocks. */
async function waveform(AUDC0: number) {
  const { machine, write } = await bench();
  const channel = machine.state.struct("audioChannel", 0);
  write({ AUDC0 });
  runCycles(machine, 100 * LINE);
  let bits = "";
  while (bits.length < 1100) {
    runCycles(machine, LINE / 2);
    write({ AUDV0: 0 }); // A channel catches up only when it must.
    bits += channel.pulse & 1;
  }
  return bits;
}

function period(bits: string) {
  let length = 1;
  while (!bits.startsWith(bits.slice(length))) length++;
  return length;
}

describe("a sound channel", () => {
  const PERIODS = [1, 15, 465, 465, 2, 2, 31, 31, 511, 31, 31, 1, 6, 6, 93, 93];

  it.each(PERIODS.map((length, control) => [control, length]))(
    "with AUDC %i repeats after %i clocks",
    async (control, length) => expect(period(await waveform(control))).toBe(length),
  );

  it("divides by 31 unevenly, as 13 and 18", async () => {
    const runs = (await waveform(6)).match(/0+|1+/g).slice(1, 3);
    expect(runs.map((run) => run.length).sort()).toEqual([13, 18]);
  });

  it.each([0, 11])("with AUDC %i stays high, so that AUDV is a sample", async (control) => {
    expect(await waveform(control)).not.toContain("0");
  });

  it.each([0, 1])("number %i plays the pitch that AUDF divides", async (n) => {
    const sound = await listen({ [`AUDC${n}`]: 4, [`AUDF${n}`]: 15, [`AUDV${n}`]: 15 });
    const hertz = TICK_HZ / 2 / 16;
    expect(amplitude(sound, hertz)).toBeGreaterThan(9000);
    expect(amplitude(sound, hertz * 1.02)).toBeLessThan(300);
  });
});

describe("the 2600's sound", () => {
  it("is silent at volume 0", async () => {
    expect(peak(await listen({ AUDC0: 4, AUDC1: 8 }))).toBe(0);
  });

  it("compresses two loud channels", async () => {
    const tone = { AUDC0: 4, AUDF0: 15, AUDV0: 15 };
    const one = await listen(tone);
    const two = await listen({ ...tone, AUDC1: 4, AUDF1: 15, AUDV1: 15 });
    expect(amplitude(two, TICK_HZ / 32) / amplitude(one, TICK_HZ / 32)).toBeCloseTo(1.5, 1);
  });

  it("does not fold a tone's harmonics back into the audible band", async () => {
    const sound = await listen({ AUDC0: 4, AUDF0: 1, AUDV0: 15 });
    const hertz = TICK_HZ / 4;
    for (const harmonic of [5, 7]) {
      const alias = amplitude(sound, Math.abs(48000 - harmonic * hertz));
      expect(decibels(alias / amplitude(sound, hertz))).toBeLessThan(-60);
    }
  });

  it.each(["ntsc", "pal", "secam"])("comes at 48,000 samples a second on %s", async (tv) => {
    const { machine } = await bench({ tv });
    let samples = 0;
    while (machine.cycles < machine.description.clockRate) {
      machine.run(Math.ceil(machine.description.clockRate));
      samples += machine.takeAudio().length / 2;
    }
    expect(Math.abs(samples - 48000)).toBeLessThanOrEqual(36);
  });
});
