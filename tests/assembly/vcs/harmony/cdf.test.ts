import { describe, expect, it } from "vitest";
import {
  armCartridge,
  BOARDS,
  bootArm,
  callArm,
  CDF,
  CDF_KINDS,
  DRIVER_WORDS,
  ORIGIN,
  SRAM,
  wordBytes,
} from "../../../support/harmony.ts";
import { runCycles } from "../../../support/machines.ts";
import { bootPlain, execute, JAM, jmp, lda, sta } from "../../../support/vcs.ts";
import { fetch, PHA, play, put, runTo, TICK } from "./rig.ts";

const DSCOMM = 32;
const FAST = put(CDF.SETMODE, 0xf0);
const SAMPLES = put(CDF.SETMODE, 0x00);
const SLOW = put(CDF.SETMODE, 0xff);

/** Fills the display data from `address`, which is where DSCOMM is left. */
const fill = (address, bytes) => [
  ...put(CDF.DSPTR, address >> 8, address & 0xff),
  ...put(CDF.DSWRITE, ...bytes),
];

/** Thumb source to store a word in RAM. */
const poke = (offset, word) => `ldr r0, =${SRAM + offset}; ldr r1, =${word >>> 0}; str r1, [r0];`;

/** Thumb source to point a stream, whose increment is in 256ths of a byte. */
function stream(kind, number, address, increment = 0x100) {
  const { pointers, increments, pointerShift } = BOARDS[kind];
  return (
    poke(pointers + 4 * number, address << pointerShift) + poke(increments + 4 * number, increment)
  );
}

/** Thumb source to call the driver, as the macros of its C header do. */
function service(kind, name, voice, value = 0) {
  const number = ["SetNote", "ResetWave", "GetWavePtr", "SetWaveSize"].indexOf(name);
  const address = BOARDS[kind].services + 4 * number + 1;
  return `movs r2, #${voice}; ldr r3, =${value >>> 0}; ldr r4, =${address}; mov lr, pc; bx r4;`;
}

/** Calls `arm` once, and then runs `code`. */
function after(kind, arm, code, parts = {}) {
  return play(kind, [callArm(kind), ...code], { arm: `mov r7, lr; ${arm} bx r7`, ...parts });
}

describe.each(CDF_KINDS)("%s", (kind) => {
  const { streams, waveforms, display, banks, startBank } = BOARDS[kind];

  it("writes display data through DSPTR and DSWRITE", async () => {
    const result = await play(kind, [fill(0x234, [1, 2, 3]), fill(0xfff, [4])]);
    expect([result.display(0x234, 3), result.display(0xfff, 1)]).toEqual([[1, 2, 3], [4]]);
  });

  it("reads each stream by its own increment, only in fast fetch", async () => {
    const arm =
      stream(kind, 0, 0x100) + stream(kind, 7, 0x100, 0x80) + stream(kind, 31, 0x101, 0x200);
    const reads = [fetch(0), FAST, fetch(0, 7, 31, 0, 7, 31, 7, streams + 1), SLOW, fetch(7)];
    const { pushed } = await after(kind, arm, [fill(0x100, [50, 51, 52, 53]), ...reads]);
    expect(pushed).toEqual([0, 50, 50, 51, 51, 50, 53, 51, streams + 1, 7]);
  });

  it("reads back through DSCOMM what it wrote", async () => {
    const code = [fill(0x20, [8, 9]), fill(0x20, []), FAST, fetch(DSCOMM, DSCOMM)];
    expect((await after(kind, stream(kind, DSCOMM, 0), code)).pushed).toEqual([8, 9]);
  });

  it("takes each fast jump from its stream, whatever that one's increment", async () => {
    const targets = [0xf300, 0xf200, 0xf400];
    const start = banks + startBank * 0x1000;
    const second = streams - 34;
    const data = {
      [start + 0x300]: [...fetch(0x71), ...jmp(0)],
      [start + 0x200]: [...fetch(0x72), ...jmp(second)],
      [start + 0x400]: [...fetch(0x73), ...jmp(0xf500)],
      [start + 0x500]: [JAM],
    };
    const arm = stream(kind, 33, 0x10, 0) + (second ? stream(kind, 34, 0x14, 0) : "");
    const list = targets.flatMap((target) => [target & 0xff, target >> 8]);
    const { pushed } = await after(kind, arm, [fill(0x10, list), FAST, jmp(0)], { data });
    expect(pushed).toEqual([0x71, 0x72, 0x73]);
  });

  it("jumps to the console's own addresses as usual", async () => {
    const code = [...FAST, ...jmp(streams - 33)];
    const machine = await bootArm(kind, { code });
    runTo(machine, FAST.length);
    machine.run(machine.cycles + 1);
    expect(machine.registers.pc).toBe(streams - 33);
  });

  it("starts in its own bank, and switches on a read or a write", async () => {
    const machine = await bootArm(kind);
    runTo(machine, 0);
    expect(machine.bankAt(ORIGIN)).toBe(startBank);
    const order = kind === "CDFJ+" ? [0, 1, 2, 3, 4, 5, 6, 0] : [6, 0, 1, 2, 3, 4, 5, 6];
    for (const [hotspot, bank] of [...order.entries()].reverse()) {
      machine.write(banks + bank * 0x1000 + 0x800, [0x70 + bank], "rom");
      machine.write(0x80, (hotspot & 1 ? sta : lda)(0x1ff4 + hotspot));
      execute(machine, 0x80, 1);
      expect([machine.bankAt(ORIGIN), machine.peek(0xf800)]).toEqual([bank, 0x70 + bank]);
    }
  });

  it("starts with its driver in RAM, and zeros after it", async () => {
    const image = armCartridge(kind);
    const ram = (await bootPlain(image, { seed: 1 })).read(0, 0x2000, "cartram");
    expect(ram).toEqual(image.slice(0, 0x2000).fill(0, 0x800));
  });

  /** After `arm`, reads AMPLITUDE in the middle of each of some ticks, and gives each with its voices. */
  async function listen(arm, mode, parts) {
    const loop = [0xa9, streams, ...jmp(ORIGIN + 5 + mode.length)];
    const code = [...callArm(kind), ...mode, ...loop];
    const machine = await bootArm(kind, { code, arm: `mov r7, lr; ${arm} bx r7`, ...parts });
    const first = Math.ceil(runTo(machine, code.length - 3) / TICK);
    return Array.from({ length: 40 }, (_, i) => {
      runCycles(machine, Math.round((first + i + 0.5) * TICK) - machine.cycles);
      const counters = machine.state.structs("voice").map(({ counter }) => counter);
      return { amplitude: machine.registers.a, counters };
    });
  }

  it("adds three waveforms of any size, from RAM or flash", async () => {
    const ramp = Array.from({ length: 64 }, (_, i) => i);
    const arm = [
      poke(display, 0x40404040) + poke(waveforms, SRAM + display),
      poke(waveforms + 4, 0x3000) + service(kind, "SetNote", 1, 1 << 27),
      poke(waveforms + 8, 0x3000) + service(kind, "SetNote", 2, 3 << 26),
      service(kind, "SetWaveSize", 2, 26),
    ].join("");
    const heard = await listen(arm, FAST, { data: { 0x3000: ramp } });
    heard.slice(1).forEach(({ amplitude, counters }, i) => {
      expect(counters.map((count, n) => (count - heard[i].counters[n]) >>> 26)).toEqual([0, 2, 3]);
      expect(amplitude).toBe(0x40 + (counters[1] >>> 27) + (counters[2] >>> 26));
    });
  });

  it.each([
    ["a driver that says nothing", [], kind === "CDFJ+" ? 12 : 20],
    ["a driver with short samples", [0xe1b03aa8], 20],
    ["a driver with both lengths", [0xe1b036a8, 0xe1b03aa8], kind === "CDFJ+" ? 12 : 20],
  ])("plays a sample, high half first, under %s", async (_name, driverWords, shift) => {
    const data = { 0x3000: Array(4).fill([0x01, 0x23, 0x45, 0x67, 0x89, 0xab, 0xcd, 0xef]).flat() };
    const arm = poke(waveforms, 0x3000) + service(kind, "SetNote", 0, 1 << shift);
    const heard = await listen(arm, SAMPLES, { data, driverWords });
    const first = heard[0].counters[0] >>> shift;
    expect(heard.map(({ amplitude }) => amplitude)).toEqual(heard.map((_, i) => (first + i) % 16));
  });

  it("tells C how far a voice has come, and starts it again", async () => {
    const keep = (offset) => `ldr r0, =${SRAM + display + offset}; str r2, [r0];`;
    const arm = [
      service(kind, "SetNote", 1, 3),
      `ldr r0, =${(10 * 3501 - 2) / 4}; wait: subs r0, #1; bne wait;`,
      service(kind, "GetWavePtr", 1) + keep(0),
      service(kind, "ResetWave", 1),
      service(kind, "GetWavePtr", 1) + keep(4),
    ].join("");
    expect((await after(kind, arm, [])).display(0, 8)).toEqual(wordBytes(30, 0));
  });
});

describe("CDFJ+", () => {
  const kind = "CDFJ+";
  const loads = [[0xa2, 0, 0x8a, PHA], [0xa0, 0, 0x98, PHA], fetch(0)];
  const ready = [fill(0, [50, 51, 52]), FAST];

  it.each([
    ["A alone", [0x135200a9, 0x135200a9], [0, 0, 50]],
    ["X too", [0x135200a2, 0x135200a9], [50, 0, 51]],
    ["Y too", [0x135200a9, 0x135200a0], [0, 50, 51]],
    ["all three", [0x135200a2, 0x135200a0], [50, 51, 52]],
  ])("fetches into %s, as its driver says", async (_name, driverWords, expected) => {
    const { pushed } = await after(kind, stream(kind, 0, 0), [...ready, ...loads], { driverWords });
    expect(pushed).toEqual(expected);
  });

  it.each([
    ["its driver's offset", "", 200],
    ["an offset that C has changed", poke(DRIVER_WORDS, 0xe2422000 + 90), 90],
  ])("numbers its streams from %s", async (_name, change, offset) => {
    const code = [...ready, fetch(0, offset - 1, offset + 1, offset + 36)];
    const parts = { driverWords: [0xe2422000 + 200] };
    const { pushed } = await after(kind, stream(kind, 1, 0) + change, code, parts);
    expect(pushed).toEqual([0, offset - 1, 50, offset + 36]);
  });

  it("reaches all of its RAM with a stream, and nothing beyond", async () => {
    const code = [fill(0x77ff, [0x61, 0x62]), FAST, fetch(0, 0)];
    const { pushed, machine } = await after(kind, stream(kind, 0, 0x77ff), code);
    expect([pushed, machine.peek(0, "rom")]).toEqual([[0x61, 0], 0]);
  });

  it("runs the code and uses the stack that its vectors name, anywhere in 512K", async () => {
    const far = 0x7f000;
    const arm = `ldr r0, =${far}; ldr r0, [r0]; push {r0}; bx lr`;
    const data = { 0x17f4: wordBytes(SRAM + 0x7fdc), [far]: [1, 2, 3, 4] };
    const { ram } = await play(kind, [callArm(kind)], { arm, data, size: 0x80000 });
    expect(ram(0x7fd8, 4)).toEqual([1, 2, 3, 4]);
  });
});
