import { describe, expect, it } from "vitest";
import { amplitudeAt, peak, SAMPLE_RATE } from "../../../support/audio.ts";
import { SAMPLE_TICKS, SoundRig } from "./rig.ts";
import { FULL_LEVEL, playSine } from "./ym-voice.ts";

describe("the mixer", () => {
  it("outputs a sample every 512 ticks", () => {
    const rig = new SoundRig();
    rig.tick = 3000 * SAMPLE_TICKS - 1;
    expect(rig.flush()).toHaveLength(2 * 2999);
    rig.tick++;
    expect(rig.flush()).toHaveLength(2);
  });

  it("adds the chips, a PSG voice at half the height of an FM operator", () => {
    const rig = playSine();
    rig.psg(0, 0, 0x08, 0xff, 0x3f);
    const { left } = rig.listen(4096);
    const squareHeight = (amplitudeAt(left, SAMPLE_RATE / 64) * Math.PI) / 4;
    expect(amplitudeAt(left, 440) / FULL_LEVEL).toBeCloseTo(1, 2);
    expect(squareHeight / FULL_LEVEL).toBeCloseTo(0.5, 1);
  });

  it("turns a sum beyond 16 bits down without wrapping, and then recovers", () => {
    const rig = new SoundRig();
    for (let voice = 0; voice < 16; voice++) rig.psg(voice * 4, 0, 0x08, 0xff, 0x3f);
    const { left } = rig.listen(64);
    expect(left.map(Math.sign)).toEqual([...Array(32).fill(1), ...Array(32).fill(-1)]);
    expect(Math.min(...left.map(Math.abs))).toBeGreaterThan(32700);
    for (let voice = 1; voice < 16; voice++) rig.psg(voice * 4 + 2, 0);
    expect(peak(rig.listen(64).left)).toBeLessThan(2100);
    rig.skip(40000);
    expect(peak(rig.listen(64).left)).toBe(4088);
  });

  it.each([
    [16383, 32766],
    [16384, 32767],
    [-16384, -32768],
    [-16385, -32768],
  ])("gives %i from VERA as %i, on either side", (level, expected) => {
    const bytes = [level & 0xff, (level >> 8) & 0xff];
    for (const [side, frame] of [
      ["left", [...bytes, 0, 0]],
      ["right", [0, 0, ...bytes]],
    ]) {
      const rig = new SoundRig();
      rig.pcm(0, 0x3f);
      rig.pcm(2, ...Array(20).fill(frame).flat());
      rig.pcm(1, 128);
      expect(rig.listen(8)[side][4]).toBe(expected);
    }
  });

  it("loses nothing where the ring runs round", () => {
    const rig = new SoundRig();
    rig.psg(0, 0, 0x08, 0xff, 0x7f);
    const period = rig.listen(64).left;
    rig.skip(rig.reader.capacity - 64 - 101);
    expect(rig.listen(101 + 64).left.slice(37)).toEqual([...period, ...period]);
  });
});
