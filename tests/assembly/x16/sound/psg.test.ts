import { describe, expect, it } from "vitest";
import { cents, decibels, peak, pitch, SAMPLE_RATE } from "../../../support/audio.ts";
import { SAMPLE_TICKS, SoundRig, VERA_GAIN } from "./rig.ts";

const [PULSE, SAWTOOTH, TRIANGLE, NOISE] = [0x00, 0x40, 0x80, 0xc0];
const [LEFT, RIGHT, BOTH] = [0x40, 0x80, 0xc0];

function play(frequency, volume, shape, voice = 0) {
  const rig = new SoundRig();
  rig.psg(voice * 4, frequency & 0xff, frequency >> 8, volume, shape);
  return rig;
}

/** What a 6-bit signal becomes at full volume. */
const loudest = (signal) => (((signal - 32) * 511) >> 3) * VERA_GAIN;
const steps = (count, signal) => Array.from({ length: count }, (_, i) => loudest(signal(i)));

describe("PSG", () => {
  it.each([295, 1181, 20000])("plays frequency word %i at its pitch", (word) => {
    const { left } = play(word, BOTH | 63, TRIANGLE | 63).listen(8000);
    expect(Math.abs(cents(pitch(left), (word * SAMPLE_RATE) / 2 ** 17))).toBeLessThan(1);
  });

  it.each([
    ["a square", PULSE | 63, (i) => (i < 64 ? 63 : 0)],
    ["a narrow pulse", PULSE | 7, (i) => (i < 8 ? 63 : 0)],
    ["a sawtooth", SAWTOOTH | 63, (i) => i >> 1],
    ["a sawtooth under an XOR mask", SAWTOOTH | 0b101010, (i) => (i >> 1) ^ 0b010101],
    ["a triangle", TRIANGLE | 63, (i) => (i < 64 ? i : 127 - i)],
    ["an inverted triangle", TRIANGLE, (i) => (i < 64 ? 63 - i : i - 64)],
  ])("makes %s", (_name, shape, signal) => {
    expect(play(1024, BOTH | 63, shape).listen(128).left).toEqual(steps(128, signal));
  });

  it("loses half a decibel for each step of volume, and is silent at 0", () => {
    const level = (volume) => peak(play(1024, BOTH | volume, PULSE | 63).listen(128).left);
    expect(level(63)).toBe(4088);
    for (const volume of [62, 51, 39, 20]) {
      expect(Math.abs(decibels(level(volume) / 4088) + (63 - volume) / 2)).toBeLessThan(0.25);
    }
    expect(level(0)).toBe(0);
  });

  it("sends a voice only to the sides that are on", () => {
    const sides = (pan) => Object.values(play(1024, pan | 63, PULSE).listen(128)).map(peak);
    expect([sides(LEFT), sides(RIGHT), sides(0)]).toEqual([
      [4088, 0],
      [0, 4088],
      [0, 0],
    ]);
  });

  it("runs the phase on at volume 0, but holds it at zero with both sides off", () => {
    const resume = (pause) => {
      const rig = play(2048, BOTH | 63, SAWTOOTH | 63);
      rig.skip(5);
      rig.psg(2, pause);
      rig.skip(64 * 100 + 10);
      rig.psg(2, BOTH | 63);
      return rig.listen(1).left[0];
    };
    expect([resume(BOTH), resume(63)]).toEqual([loudest(15), loudest(0)]);
  });

  it("takes a new noise value once a period, from a register that shifts on every clock", () => {
    const period = 16;
    const voice = 3;
    const expected = [0];
    for (let clock = 0, lfsr = 1; expected.length < 200; clock++) {
      const storeClock = (expected.length * period - 1) * SAMPLE_TICKS + 7 + 6 * voice;
      if (clock === storeClock) expected.push((lfsr >> 1) & 63);
      lfsr =
        ((lfsr << 1) & 0xffff) | (((lfsr >> 1) ^ (lfsr >> 2) ^ (lfsr >> 4) ^ (lfsr >> 15)) & 1);
    }
    const { left } = play(2 ** 17 / period, BOTH | 63, NOISE, voice).listen(200 * period);
    expect(left).toEqual(steps(200 * period, (i) => expected[Math.floor(i / period)]));
  });

  it.each([0, 7, 15])("hears a write to voice %i only if it comes before the fetch", (voice) => {
    const firstHeard = (clock) => {
      const rig = play(0, 0, PULSE, voice);
      rig.tick = 10 * SAMPLE_TICKS + clock;
      rig.psg(voice * 4 + 2, BOTH | 63);
      return rig.listen(4).left.findIndex((sample) => sample !== 0);
    };
    const fetchClock = 1 + 6 * voice + 2;
    expect([firstHeard(fetchClock - 1), firstHeard(fetchClock)]).toEqual([10, 11]);
  });

  it("falls silent when VERA is reset", () => {
    const rig = play(1024, BOTH | 63, PULSE);
    rig.skip(10);
    rig.chips.resetVeraSound(rig.now);
    expect(peak(rig.listen(200).left)).toBe(0);
  });
});
