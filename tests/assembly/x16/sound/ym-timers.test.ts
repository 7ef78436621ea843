import { describe, expect, it } from "vitest";
import { amplitudeAt, peak } from "../../../support/audio.ts";
import { SoundRig, TICK_RATE, YM_BUSY_TICKS, YM_RATE } from "./rig.ts";
import { C2, CLKA1, CLKA2, CLKB, KC, sineVoice, TIMERS, TL } from "./ym-voice.ts";

const [LOAD_A, LOAD_B, ENABLE_A, ENABLE_B, RESET_A, RESET_B, CSM] = [1, 2, 4, 8, 16, 32, 128];
const BUSY = 0x80;
const TICKS_PER_SAMPLE = TICK_RATE / YM_RATE;

const status = (rig) => rig.chips.readYm(rig.now);

/** Follows the chip's events as the board does, and gives the ticks of its first interrupts. */
function interrupts(rig, control, reset, count) {
  rig.ym(TIMERS, control);
  return Array.from({ length: count }, () => {
    const tick = rig.chips.nextSoundEvent();
    rig.chips.advanceSound(tick - 1n);
    expect(rig.chips.ymIrq()).toBe(0);
    rig.chips.advanceSound(tick);
    expect(rig.chips.ymIrq()).toBe(1);
    rig.tick = Number(tick);
    rig.ym(TIMERS, control | reset);
    return Number(tick);
  });
}

const inSamples = (ticks) => ticks.map((tick) => Math.round(tick / TICKS_PER_SAMPLE));

describe("YM2151 timers", () => {
  it("A interrupts every 1024 − CLKA samples", () => {
    const rig = new SoundRig();
    rig.ym(CLKA1, 901 >> 2);
    rig.ym(CLKA2, 901 & 3);
    expect(inSamples(interrupts(rig, LOAD_A | ENABLE_A, RESET_A, 3))).toEqual([125, 248, 371]);
  });

  it("B interrupts every 16 × (256 − CLKB) samples, on a prescaler that never stops", () => {
    const rig = new SoundRig();
    rig.ym(CLKB, 246);
    rig.tick += Math.round(20 * TICKS_PER_SAMPLE);
    expect(inSamples(interrupts(rig, LOAD_B | ENABLE_B, RESET_B, 3))).toEqual([176, 336, 496]);
  });

  it("keep each flag until its own reset", () => {
    const rig = new SoundRig();
    rig.ym(TIMERS, LOAD_A | LOAD_B | ENABLE_A | ENABLE_B);
    rig.skip(5000);
    expect([status(rig), rig.chips.peekYm()]).toEqual([3, 3]);
    rig.ym(TIMERS, RESET_A);
    expect([status(rig), rig.chips.ymIrq()]).toEqual([2, 1]);
    rig.ym(TIMERS, RESET_B);
    expect([status(rig), rig.chips.ymIrq()]).toEqual([0, 0]);
  });

  it.each([
    ["not enabled", LOAD_A | LOAD_B],
    ["not loaded", ENABLE_A | ENABLE_B],
  ])("set no flag when %s", (_name, control) => {
    const rig = new SoundRig();
    rig.ym(TIMERS, control);
    rig.skip(5000);
    expect(status(rig)).toBe(0);
  });

  it("strike every key at A's rate in CSM mode", () => {
    const strikes = (control) => {
      const rig = sineVoice({ [CLKA1]: 768 >> 2 }, 5);
      rig.ym(TIMERS, control);
      return rig.listen(8000).left;
    };
    expect(peak(strikes(LOAD_A))).toBe(0);
    const samples = strikes(LOAD_A | CSM);
    expect(amplitudeAt(samples, YM_RATE / 256)).toBeGreaterThan(100);
    expect(amplitudeAt(samples, (1.5 * YM_RATE) / 256)).toBeLessThan(10);
  });
});

describe("YM2151 ports", () => {
  it("are busy for 64 clocks after a data write, and lose data written meanwhile", () => {
    const { chips, state } = new SoundRig();
    const free = 1000n + BigInt(YM_BUSY_TICKS);
    chips.writeYm(0, KC, 900n);
    expect(chips.readYm(950n)).toBe(0);
    chips.writeYm(1, 0x11, 1000n);
    chips.writeYm(1, 0x22, free - 1n);
    expect([chips.readYm(free - 1n), chips.readYm(free)]).toEqual([BUSY, 0]);
    expect(state.bytes("ymRegisters")[KC]).toBe(0x11);
  });

  it("forget everything on a reset", () => {
    const rig = sineVoice({ [TIMERS]: LOAD_A | ENABLE_A | CSM, [TL + C2]: 1 });
    rig.skip(2000);
    rig.chips.resetSound(rig.now);
    rig.skip(32);
    expect([peak(rig.listen(2000).left), status(rig)]).toEqual([0, 0]);
    expect(rig.state.bytes("ymRegisters")).toEqual(new Uint8Array(256));
  });
});
