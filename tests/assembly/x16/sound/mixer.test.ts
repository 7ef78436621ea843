import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { amplitudeAt, peak, SAMPLE_RATE } from "../../../support/audio.ts";
import { SAMPLE_TICKS, SoundRig, TICK_RATE } from "./rig.ts";
import { FULL_LEVEL, KON, playSine, sineVoice } from "./ym-voice.ts";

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
});

describe("slicing", () => {
  const byte = fc.nat(255);
  const write = fc.oneof(
    fc.tuple(fc.constant("psg"), fc.nat(63), byte),
    fc.tuple(fc.constant("pcm"), fc.nat(2), byte),
    fc.tuple(fc.constant("pcm"), fc.constant(2), byte, byte, byte, byte, byte, byte),
    fc.tuple(fc.constant("ym"), byte, byte),
    fc.tuple(
      fc.constant("ym"),
      fc.constantFrom(KON, 0x0f, 0x10, 0x14, 0x18, 0x19, 0x1b, 0x3f),
      byte,
    ),
    fc.tuple(fc.constant("ym"), fc.constant(KON), fc.constantFrom(0x07, 0x7f)),
  );
  const step = fc.record({
    wait: fc.oneof(fc.nat(8), fc.nat(600), fc.nat(60_000), fc.nat(TICK_RATE / 25)),
    cuts: fc.array(fc.nat(1000), { maxLength: 4 }),
    write,
  });
  const script = fc.array(step, { minLength: 30, maxLength: 60 });

  /** Plays a script, handing the rig to `interrupt` at each cut. */
  function perform(steps, interrupt) {
    let rig = sineVoice({}, 7);
    const sound = [];
    for (const { wait, cuts, write } of steps) {
      const start = rig.tick;
      for (const cut of interrupt ? cuts.toSorted((a, b) => a - b) : []) {
        rig.tick = start + Math.floor((wait * cut) / 1000);
        rig = interrupt(rig, sound);
      }
      rig.tick = start + wait;
      rig[write[0]](...write.slice(1));
      rig.chips.publishAudio();
      sound.push(rig.reader.take());
    }
    sound.push(rig.flush());
    return {
      sound: Buffer.concat(sound.map((part) => Buffer.from(part.buffer))),
      state: Buffer.from(rig.state.region),
    };
  }

  function expectNoEffect(interrupt, numRuns) {
    fc.assert(
      fc.property(script, (steps) => {
        const [whole, sliced] = [perform(steps), perform(steps, interrupt)];
        expect(sliced.sound.equals(whole.sound)).toBe(true);
        expect(sliced.state.equals(whole.state)).toBe(true);
      }),
      { numRuns },
    );
  }

  it("changes neither sound nor state", () => {
    expectNoEffect((rig, sound) => {
      sound.push(rig.flush());
      return rig;
    }, 40);
  });

  it("nor does reading the chips", () => {
    expectNoEffect((rig) => {
      rig.chips.readYm(rig.now);
      rig.chips.readPcm(0, rig.now);
      return rig;
    }, 20);
  });

  it("nor does moving the state to another machine", () => {
    let spare = new SoundRig();
    expectNoEffect((rig, sound) => {
      sound.push(rig.flush());
      const heir = spare;
      heir.state.region.set(rig.state.region);
      heir.chips.refreshSound();
      heir.tick = rig.tick;
      spare = rig;
      return heir;
    }, 20);
  });
});
