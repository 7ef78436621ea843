import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { peak } from "../../../support/audio.ts";
import { SAMPLE_TICKS, SoundRig, VERA_GAIN } from "./rig.ts";

const [CTRL, RATE, DATA] = [0, 1, 2];
const [FULL, EMPTY, RESET] = [0x80, 0x40, 0x80];
const [STEREO, SIXTEEN_BIT] = [0x10, 0x20];
const FRAME_TICKS = 420_000;

/** Fills the FIFO, then sets the rate at the start of a sample. */
function play(control, rate, bytes) {
  const rig = new SoundRig();
  rig.pcm(CTRL, control);
  rig.pcm(DATA, ...bytes);
  rig.tick = 16 * SAMPLE_TICKS;
  rig.flush();
  rig.pcm(RATE, rate);
  return rig;
}

const flags = (rig) => rig.chips.readPcm(CTRL, rig.now) & (FULL | EMPTY);
const filler = (count) => Array(count).fill(1);
const doubled = (samples) => samples.map((sample) => sample * VERA_GAIN);

describe("PCM", () => {
  it.each([
    ["8-bit mono", 0, [0x01, 0xfe], [256, -512], [256, -512]],
    ["8-bit stereo", STEREO, [0x01, 0xfe, 0x03, 0x04], [256, 768], [-512, 1024]],
    ["16-bit mono", SIXTEEN_BIT, [0x34, 0x12, 0xff, 0xff], [0x1234, -1], [0x1234, -1]],
    ["16-bit stereo", SIXTEEN_BIT | STEREO, [1, 2, 3, 4, 5, 6, 0, 0xff], [513, 1541], [1027, -256]],
  ])("plays %s", (_name, format, bytes, left, right) => {
    const sound = play(format | 15, 128, [...bytes, 0]).listen(2);
    expect(sound).toEqual({ left: doubled(left), right: doubled(right) });
  });

  it("holds each frame for 128 / rate samples", () => {
    const { left } = play(15, 32, [1, 2, 3, 4]).listen(12);
    expect(left).toEqual([0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3].map((byte) => byte * 512));
  });

  it("scales by the volume table", () => {
    const levels = Array.from({ length: 16 }, (_, volume) => play(volume, 128, [1, 0]).listen(1));
    expect(levels.map(({ left }) => left[0] / 8)).toEqual([
      0, 1, 2, 3, 4, 5, 6, 8, 11, 14, 18, 23, 30, 38, 49, 64,
    ]);
  });

  it("never plays the frame that empties the FIFO", () => {
    expect(play(15, 128, [1, 2, 3]).listen(4).left).toEqual([512, 1024, 0, 0]);
  });

  it("is full at 4,095 bytes, and drops any more", () => {
    const rig = play(15, 0, filler(4094));
    expect(flags(rig)).toBe(0);
    rig.pcm(DATA, 1, 9, 9);
    expect(flags(rig)).toBe(FULL);
    rig.pcm(RATE, 128);
    expect(peak(rig.listen(4200).left)).toBe(512);
    expect(flags(rig)).toBe(EMPTY);
  });

  it.each([RESET, RESET | 0x40])("empties the FIFO on a write of %i to AUDIO_CTRL", (command) => {
    const rig = play(15, 128, filler(100));
    rig.skip(4);
    rig.pcm(CTRL, command | STEREO | 15);
    expect(rig.chips.readPcm(CTRL, rig.now)).toBe(EMPTY | STEREO | 15);
    expect(peak(rig.listen(200).left)).toBe(0);
  });

  it.each([
    [200, true],
    [206, false],
  ])("8-bit mono at rate 32, fed %i bytes a frame: runs dry is %s", (bytes, runsDry) => {
    const rig = play(15, 32, filler(300));
    const seen = Array.from({ length: 60 }, (_, frame) => {
      rig.tick = (frame + 1) * FRAME_TICKS;
      const before = flags(rig);
      rig.pcm(DATA, ...filler(bytes));
      return before;
    });
    expect(seen.includes(EMPTY)).toBe(runsDry);
  });

  it("has AFLOW set below 1,024 bytes", () => {
    const rig = play(0, 0, filler(1023));
    expect(rig.chips.pcmAlmostEmpty(rig.now)).toBe(1);
    rig.pcm(DATA, 1);
    expect(rig.chips.pcmAlmostEmpty(rig.now)).toBe(0);
  });

  it("foretells the very tick at which AFLOW rises", () => {
    const rates = fc.integer({ min: 1, max: 255 });
    const levels = fc.integer({ min: 1100, max: 1400 });
    fc.assert(
      fc.property(fc.nat(3), rates, levels, (format, rate, level) => {
        const rig = play(format << 4, rate, filler(level));
        rig.tick += 100;
        rig.skip(7);
        const tick = rig.chips.nextSoundEvent();
        expect([tick - 1n, tick].map(rig.chips.pcmAlmostEmpty)).toEqual([0, 1]);
      }),
      { numRuns: 40 },
    );
  });
});
