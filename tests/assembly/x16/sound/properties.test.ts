import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SAMPLE_TICKS, SoundRig, TICK_RATE } from "./rig.ts";
import { KON, sineVoice } from "./ym-voice.ts";

const [AUDIO_CTRL, AUDIO_RATE, AUDIO_DATA] = [0, 1, 2];
const TIMER_CONTROL = 0x14;

const byte = fc.nat(255);
const write = fc.oneof(
  fc.tuple(fc.constant("psg"), fc.nat(63), byte),
  fc.tuple(fc.constant("pcm"), fc.nat(2), byte),
  fc.tuple(fc.constant("pcm"), fc.constant(AUDIO_DATA), byte, byte, byte, byte, byte, byte),
  fc.tuple(fc.constant("ym"), byte, byte),
  fc.tuple(
    fc.constant("ym"),
    fc.constantFrom(KON, 0x0f, 0x10, TIMER_CONTROL, 0x18, 0x19, 0x1b, 0x3f),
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

const joined = (sound) => Buffer.concat(sound.map((part) => Buffer.from(part.buffer)));

/** All that the CPU can find out. */
const readings = ({ chips, now }) => [
  chips.readPcm(AUDIO_CTRL, now),
  chips.pcmAlmostEmpty(now),
  chips.readYm(now),
  chips.ymIrq(),
];

/** Plays a script, handing the rig to `interrupt` at each cut. */
function perform(steps, interrupt?, rig = sineVoice({}, 7)) {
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
  return { sound: joined(sound), state: Buffer.from(rig.state.region) };
}

function expectSame(one, other) {
  expect(one.sound.equals(other.sound)).toBe(true);
  expect(one.state.equals(other.state)).toBe(true);
}

describe("slicing", () => {
  function expectNoEffect(interrupt, numRuns) {
    fc.assert(
      fc.property(script, (steps) => expectSame(perform(steps, interrupt), perform(steps))),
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
      readings(rig);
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

describe("the YM2151's pipeline", () => {
  const registers = fc.uint8Array({ minLength: 256, maxLength: 256 });

  /** Strikes every channel, loud and quick to attack, and listens in stretches of `stride` ticks. */
  function strike(values, stride) {
    const rig = new SoundRig();
    for (const address of [0x0f, 0x18, 0x19, 0x1b]) rig.ym(address, values[address]);
    for (let address = 0x20; address < 0x100; address++) rig.ym(address, values[address]);
    for (let slot = 0; slot < 32; slot++) {
      rig.ym(0x60 + slot, values[0x60 + slot] & 0x1f);
      rig.ym(0x80 + slot, values[0x80 + slot] | 0x18);
    }
    for (let channel = 0; channel < 8; channel++) rig.ym(KON, 0x78 | channel);
    const sound = [];
    for (const end = rig.tick + 400_000; rig.tick < end; sound.push(rig.flush()))
      rig.tick += stride;
    return { sound: joined(sound), state: Buffer.from(rig.state.region) };
  }

  it("gives the same when it is full as when it holds one sample at a time", () => {
    fc.assert(
      fc.property(registers, (values) => expectSame(strike(values, 400_000), strike(values, 400))),
      { numRuns: 15 },
    );
  });
});

describe("a PCM player that lags", () => {
  const burst = fc.record({
    control: fc.nat(0x3f),
    rate: fc.oneof(fc.constant(128), byte),
    length: fc.oneof(fc.nat(30), fc.integer({ min: 900, max: 5000 })),
    gap: fc.oneof(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 100, max: 160 })),
    polls: fc.integer({ min: 1, max: 40 }),
    pause: fc.nat(30 * SAMPLE_TICKS),
  });

  /** With `isChased` the player is brought up in the middle of each fetch, and before each access. */
  function stream(bursts, isChased) {
    const rig = new SoundRig();
    const { chips } = rig;
    const [sound, flags, states] = [[], [], []];
    function wait(ticks) {
      const end = rig.tick + ticks;
      if (isChased) {
        let tick = Math.ceil(rig.tick / SAMPLE_TICKS) * SAMPLE_TICKS + 2;
        for (; tick < end; tick += SAMPLE_TICKS) chips.advanceSound(BigInt(tick));
        chips.advanceSound(BigInt(end));
      }
      rig.tick = end;
      flags.push(readings(rig).join());
    }
    for (const { control, rate, length, gap, polls, pause } of bursts) {
      rig.pcm(AUDIO_CTRL, control);
      rig.pcm(AUDIO_RATE, rate);
      for (let i = 0; i < length; i++) {
        wait(gap);
        chips.writePcm(AUDIO_DATA, (i * 167 + length) & 0xff, rig.now);
      }
      // A run may end on the very tick of a write.
      sound.push(rig.flush());
      states.push(Buffer.from(rig.state.region));
      for (let i = 0; i < polls; i++) wait(1 + pause);
    }
    return { sound: joined(sound), state: Buffer.concat(states), flags: flags.join(" ") };
  }

  it("gives the flags, sound and state of one that keeps up", () => {
    fc.assert(
      fc.property(fc.array(burst, { minLength: 3, maxLength: 5 }), (bursts) => {
        const [lagging, chased] = [stream(bursts, false), stream(bursts, true)];
        expect(lagging.flags === chased.flags).toBe(true);
        expectSame(lagging, chased);
      }),
      { numRuns: 20 },
    );
  });
});

describe("an unseen run", () => {
  /** Both timers run, with CSM, and the FIFO is on its way down to AFLOW. */
  function busyRig() {
    const rig = sineVoice({}, 7);
    rig.ym(TIMER_CONTROL, 0x8f);
    rig.pcm(AUDIO_DATA, ...Array(1500).keys());
    rig.pcm(AUDIO_RATE, 5);
    rig.psg(0, 0, 0x08, 0xff, 0x3f);
    rig.flush();
    return rig;
  }

  function observe(steps, rig) {
    const observed = [];
    function look() {
      rig.chips.advanceSound(rig.now);
      observed.push([...readings(rig), rig.chips.nextSoundEvent()]);
      return rig;
    }
    return { ...perform(steps, look, rig), observed };
  }

  it("makes no samples, shows the CPU the same, and leaves no trace after a restore", () => {
    fc.assert(
      fc.property(script, (steps) => {
        const seen = observe(steps, busyRig());
        const rig = busyRig();
        const [tick, snapshot] = [rig.tick, rig.state.region.slice()];
        rig.chips.setUnseen(true);
        const unseen = observe(steps, rig);
        expect(unseen.observed).toEqual(seen.observed);
        expect(unseen.sound).toHaveLength(0);

        rig.chips.setUnseen(false);
        rig.state.region.set(snapshot);
        rig.chips.refreshSound();
        rig.tick = tick;
        expectSame(observe(steps, rig), seen);
      }),
      { numRuns: 20 },
    );
  });
});
