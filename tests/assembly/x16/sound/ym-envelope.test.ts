import { describe, expect, it } from "vitest";
import { decibels, peak, SAMPLE_RATE } from "../../../support/audio.ts";
import { SAMPLE_TICKS, TICK_RATE } from "./rig.ts";
import {
  C2,
  D1L_RR,
  D1R,
  DT2_D2R,
  FULL_LEVEL,
  KC,
  KON,
  KS_AR,
  playSine,
  sineVoice,
} from "./ym-voice.ts";

const SILENT = 1023;

/** How many milliseconds C2's attenuation takes to reach a value. */
function millisecondsUntil(rig, attenuation) {
  const envelope = rig.state.struct("ymEnvelope", C2);
  const start = rig.tick;
  do rig.skip(2);
  while (envelope.attenuation !== attenuation && rig.tick - start < 5 * TICK_RATE);
  return ((rig.tick - start) / TICK_RATE) * 1000;
}

/** Key code 0 adds nothing to a rate. */
function keyed(changes) {
  const rig = sineVoice({ [KC]: 0, ...changes });
  rig.ym(KON, 0x78);
  return rig;
}

const level = (rig) => decibels(peak(rig.listen(120).left) / FULL_LEVEL);

describe("YM2151 envelope", () => {
  // At rate 48 it falls one of its 1,023 steps every three samples, and four less halves the speed.
  it.each([
    [28, 13.7],
    [24, 54.9],
    [21, 146.3],
    [20, 219.5],
    [16, 878],
  ])("decays through 96 dB at D2R %i in %d ms", (rate, milliseconds) => {
    const time = millisecondsUntil(keyed({ [DT2_D2R + C2]: rate }), SILENT);
    expect(time / milliseconds).toBeCloseTo(1, 1);
  });

  it("attacks twice as fast for each two of AR, and at once at 31", () => {
    const [slow, fast, instant] = [12, 14, 31].map((rate) =>
      millisecondsUntil(keyed({ [KS_AR + C2]: rate }), 0),
    );
    expect(slow).toBeGreaterThan(200);
    expect(slow).toBeLessThan(280);
    expect(slow / fast).toBeCloseTo(2, 1);
    expect(instant).toBeLessThan(0.1);
  });

  it("never starts with an AR of 0", () => {
    expect(peak(playSine({ [KS_AR + C2]: 0xc0 }).listen(20000).left)).toBe(0);
  });

  it.each([1, 4, 10])("rests at D1L %i, 3 dB a step", (steps) => {
    const rig = playSine({ [D1R + C2]: 24, [D1L_RR + C2]: steps << 4 });
    rig.skip(5000);
    expect(Math.abs(level(rig) + 3.01 * steps)).toBeLessThan(0.2);
  });

  it("releases at RR as it decays at twice that plus one", () => {
    const rig = keyed({ [D1L_RR + C2]: 10 });
    rig.ym(KON, 0);
    expect(millisecondsUntil(rig, SILENT) / 146.3).toBeCloseTo(1, 1);
  });

  it("runs faster on high notes, by as much as KS allows", () => {
    const time = (scaling) =>
      millisecondsUntil(
        keyed({ [KC]: 0x40, [KS_AR + C2]: (scaling << 6) | 31, [DT2_D2R + C2]: 16 }),
        SILENT,
      );
    expect([1, 2, 3].map((scaling) => Math.round(878 / time(scaling)))).toEqual([2, 4, 16]);
  });

  it("takes no notice of a key that is already down", () => {
    const rig = playSine({ [D1R + C2]: 24, [D1L_RR + C2]: 0x40 });
    rig.skip(5000);
    rig.ym(KON, 0x78);
    expect(level(rig)).toBeCloseTo(-12, 0);
  });

  it("sounds a note that is keyed on and off within one buffer, at the time of the writes", () => {
    const rig = sineVoice();
    rig.flush();
    rig.tick += 100 * SAMPLE_TICKS;
    rig.ym(KON, 0x78);
    rig.tick += 200 * SAMPLE_TICKS;
    rig.ym(KON, 0);
    const { left } = rig.listen((SAMPLE_RATE / 100) | 0);
    expect(peak(left.slice(0, 100))).toBe(0);
    expect(peak(left.slice(120, 300))).toBeGreaterThan(8000);
    expect(peak(left.slice(700))).toBe(0);
  });
});
