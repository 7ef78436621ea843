import { describe, expect, it } from "vitest";
import {
  armCartridge,
  bootArm,
  DPC_PLUS as D,
  ORIGIN,
  wordBytes,
} from "../../../support/harmony.ts";
import { runCycles } from "../../../support/machines.ts";
import { bootPlain, execute, lda, sta } from "../../../support/vcs.ts";
import { fetch, get, PHA, play, put, runTo, TICK } from "./rig.ts";

const DISPLAY_IN_IMAGE = 0x6c00;
const FREQUENCIES_IN_IMAGE = 0x7c00;

/** Each byte of the display data is its address's low byte plus its page. */
const DISPLAY = Array.from({ length: 0x1000 }, (_, i) => (i + (i >> 8)) & 0xff);
const data = { [DISPLAY_IN_IMAGE]: DISPLAY };

const run = (code, parts = {}) => play("DPC+", code, { data, ...parts });
const pushedBy = async (code, parts = {}) => (await run(code, parts)).pushed;
const point = (n, to) => [...put(D.LOW + n, to & 0xff), ...put(D.HI + n, to >> 8)];
const pointFraction = (n, to) => [...put(D.FRACLOW + n, to & 0xff), ...put(D.FRACHI + n, to >> 8)];

describe("DPC+'s fetchers", () => {
  it.each([0, 1, 2, 3, 4, 5, 6, 7])("number %i counts up by itself, and wraps at 4K", async (n) => {
    const other = (n + 1) % 8;
    const code = [point(n, 0xffe), point(other, 0x210), get(D.DATA + n, 4), get(D.DATA + other)];
    expect(await pushedBy(code)).toEqual([0x0d, 0x0e, 0, 1, 0x12]);
  });

  it("give data and a flag only within their window", async () => {
    const window = [point(2, 0x1fe), put(D.TOP + 2, 0xff), put(D.BOT + 2, 0x02)];
    const reads = Array(5).fill([...get(D.FLAG + 2), ...get(D.DATAW + 2)]);
    const [shut, open] = [[0, 0], 0xff];
    expect(await pushedBy([...window, ...reads])).toEqual(
      [shut, shut, open, 2, open, 3, shut].flat(),
    );
  });

  it("step by a fraction, which a new increment clears", async () => {
    const reads = (count) => get(D.FRACDATA + 3, count);
    const step = put(D.FRACINC + 3, 0x60);
    const code = [pointFraction(3, 0x1ff), step, reads(5), step, reads(4), get(D.DATA + 3)];
    expect(await pushedBy(code)).toEqual([0, 0, 0, 2, 2, 2, 2, 2, 3, 0]);
  });

  it.each([
    ["keep the fraction on a write to FRACLOW", [], [0, 0x10, 0x11]],
    ["clear it, if the driver has that instruction", [0xe3ceeaff], [0, 0x10, 0x10]],
  ])("%s", async (_name, driverWords, expected) => {
    const code = [put(D.FRACINC, 0x80), get(D.FRACDATA), put(D.FRACLOW, 0x10), get(D.FRACDATA, 2)];
    expect(await pushedBy(code, { driverWords })).toEqual(expected);
  });

  it("write upwards and push downwards", async () => {
    const writes = [point(1, 0xfff), put(D.WRITE + 1, 0xa1, 0xa2)];
    const pushes = [point(6, 0x301), put(D.PUSH + 6, 0xb1, 0xb2), get(D.DATA + 6, 2)];
    const { display, pushed } = await run([...writes, ...pushes, point(0, 0), put(D.PUSH, 0xc1)]);
    expect([display(0xfff, 1), display(0, 2), pushed]).toEqual([[0xc1], [0xa2, 1], [0xb2, 0xb1]]);
  });

  it("take one byte from an indexed store, despite its dummy read", async () => {
    const store = [0xa2, 4, 0xa9, 0x77, 0x9d, D.WRITE & 0xff, D.WRITE >> 8];
    expect((await run([store])).display(0, 3)).toEqual([0x77, 1, 2]);
  });
});

describe("DPC+'s random numbers", () => {
  const whole = [get(D.RANDOM1), get(D.RANDOM2), get(D.RANDOM3)];

  it("start as its name, and step both ways", async () => {
    const code = [...whole, get(D.RANDOM0NEXT, 2), get(D.RANDOM0PRIOR, 2), ...whole];
    const [d, ...rest] = Buffer.from("DPC+");
    expect(await pushedBy(code)).toEqual([...rest, 0x6a, 0xad, 0x6a, d, ...rest]);
  });

  it("can be set, and reset", async () => {
    const seed = [0x00, 0x04, 0x00, 0x00].map((byte, i) => put(D.RWRITE + i, byte));
    const code = [...seed, get(D.RANDOM0NEXT), ...whole, put(D.RRESET, 0), get(D.RANDOM3)];
    expect(await pushedBy(code)).toEqual([...wordBytes(0x80000000 ^ 0x10adab1e), 0x2b]);
  });
});

describe("DPC+'s fast fetch", () => {
  const [on, off] = [put(D.FASTFETCH, 0), put(D.FASTFETCH, 1)];

  it("makes LDA # read a register, only while it is on", async () => {
    const code = [point(0, 0x40), fetch(8), on, fetch(8, 8, D.RANDOM3, 0x28), off, fetch(8)];
    expect(await pushedBy(code)).toEqual([8, 0x40, 0x41, 0x2b, 0x28, 8]);
  });

  it("leaves other instructions alone, and code in the console's RAM", async () => {
    const others = [0xa2, 8, 0x8a, PHA, 0xa0, 8, 0x98, PHA];
    const inRam = [0xa9, 8, 0x60].map((byte, i) => put(0x80 + i, byte));
    const code = [point(0, 0x40), ...inRam, on, others, [0x20, 0x80, 0, PHA], fetch(8)];
    expect(await pushedBy(code)).toEqual([8, 8, 8, 0x40]);
  });

  it("fetches for an LDA # that a BIT skips, since the cartridge sees only bytes", async () => {
    expect(await pushedBy([on, [0x2c, 0xa9, 8], fetch(8)])).toEqual([1]);
  });

  it("takes two cycles, sets the flags, and leaves its byte on the bus", async () => {
    const before = [...point(0, 0x90), ...on];
    const machine = await bootArm("DPC+", { code: [...before, 0xa9, 8], data });
    const start = runTo(machine, before.length);
    expect(runTo(machine, before.length + 2) - start).toBe(2);
    expect([machine.registers.p & 0x82, machine.state.struct("bus").data]).toEqual([0x80, 0x90]);
  });
});

describe("DPC+'s functions", () => {
  const call = (number, ...parameters) => [
    ...put(D.PARAMETER, ...parameters),
    ...put(D.CALLFUNCTION, number),
  ];

  it("copy from any bank to where a fetcher points, and leave it there", async () => {
    const parts = { data: { ...data, [0xc00 + 0x2345]: [0xd1, 0xd2, 0xd3, 0xd4] } };
    const code = [point(5, 0x20), call(1, 0x45, 0x23, 5, 3), get(D.DATA + 5, 4)];
    expect(await pushedBy(code, parts)).toEqual([0xd1, 0xd2, 0xd3, 0x23]);
  });

  it("fill, and start their parameters again after each call", async () => {
    const code = [call(0, 1, 2), call(2, 0xee, 0, 0, 3, 9, 9, 9, 9, 9), call(2, 0xdd, 0, 0, 1)];
    expect((await run(code)).display(0, 4)).toEqual([0xdd, 0xee, 0xee, 3]);
  });

  // The driver takes 89 of the ARM's cycles, and 9 or 6 a byte, at 58.67 to one of the console's.
  it.each([
    [0, 0, 7],
    [1, 255, 45],
    [2, 255, 33],
  ])("number %i on %i bytes holds the 6507 for %i cycles", async (number, count, cycles) => {
    const code = call(number, 0, 0, 0, count);
    const machine = await bootArm("DPC+", { code });
    const start = runTo(machine, code.length - 3) + 4;
    expect(runTo(machine, code.length) - start).toBe(cycles);
  });
});

describe("DPC+'s music", () => {
  it("adds three waveforms, each at the frequency of its note", async () => {
    const steps = [1, 2, 5];
    const waves = [1, 2, 3].flatMap((n) => Array.from({ length: 32 }, (_, i) => i * n));
    const image = armCartridge("DPC+", {
      code: [0, 1, 2].flatMap((n) => [...put(D.WAVEFORM + n, 4 + n), ...put(D.NOTE + n, 7 + n)]),
      data: {
        [DISPLAY_IN_IMAGE + 4 * 32]: waves,
        [FREQUENCIES_IN_IMAGE + 4 * 7]: wordBytes(...steps.map((step) => step << 27)),
      },
    });
    const machine = await bootPlain(image);
    const tickAfter = (offset) => Math.floor((runTo(machine, offset) - 1) / TICK);
    const starts = [14, 28, 42].map(tickAfter);
    for (let tick = 10; tick < 2000; tick += 37) {
      runCycles(machine, Math.round((tick + 0.5) * TICK) - machine.cycles);
      const samples = steps.map((step, n) => (((tick - starts[n]) * step) % 32) * (n + 1));
      expect(machine.peek(D.AMPLITUDE)).toBe(samples[0] + samples[1] + samples[2]);
    }
  });
});

describe("a DPC+ cartridge", () => {
  it("starts in bank 5, and switches on a read or a write", async () => {
    const machine = await bootArm("DPC+");
    runTo(machine, 0);
    expect(machine.bankAt(ORIGIN)).toBe(5);
    for (const bank of [0, 1, 2, 3, 4, 5]) {
      machine.write(0xc00 + bank * 0x1000 + 0x800, [0x70 + bank], "rom");
      machine.write(0x80, (bank & 1 ? sta : lda)(0x1ff6 + bank));
      execute(machine, 0x80, 1);
      expect([machine.bankAt(ORIGIN), machine.peek(0xf800)]).toEqual([bank, 0x70 + bank]);
    }
  });

  it("starts with its driver, display data and frequencies in RAM", async () => {
    const image = armCartridge("DPC+", { data: { ...data, 0x7ffc: [1, 2, 3, 4] } });
    const ram = (await bootPlain(image)).read(0, 0x2000, "cartram");
    expect(ram).toEqual(Uint8Array.of(...image.subarray(0, 0xc00), ...image.subarray(0x6c00)));
  });

  it("has only ROM where a PlusCart has its network, as on a Harmony", async () => {
    const replies = { 0x6bf2: [0x5a, 0] };
    const send = [put(0x1ff0, 1, 2), put(0x1ff1, 3)];
    const pushed = await pushedBy([...send, get(0x1ff3), get(0x1ff2)], { data: replies });
    expect(pushed).toEqual([0, 0x5a]);
  });

  it("shows a debugger what a read would give, and changes nothing", async () => {
    const { machine } = await run([point(0, 0x40), put(D.FRACINC, 0x80), put(D.NOTE, 1)]);
    const before = machine.snapshot().memory.slice();
    const window = machine.read(0x1000, 0x1000);
    expect([window[0], window[4], window[8]]).toEqual([0x6a, 0x2b, 0x40]);
    expect(Buffer.compare(machine.snapshot().memory, before)).toBe(0);
  });
});
