import { describe, expect, it } from "vitest";
import { SCHEME_NAMES } from "../../../web/emulator/vcs/schemes.ts";
import { runCycles } from "../../support/machines.ts";
import { bootPlain, execute, jmp, jsr, lda, NOP, set } from "../../support/vcs.ts";

const K = 1024;

/**
 * A cartridge in which every byte is the number of its kilobyte, with helpers that run single
 * accesses from RAM.
 */
async function board(scheme: string, size: number) {
  const image = Uint8Array.from({ length: size }, (_, offset) => offset >> 10);
  const machine = await bootPlain(image, { scheme });
  machine.run(1);
  const run = (code: number[], count: number) => {
    machine.write(0x80, code);
    execute(machine, 0x80, count);
    return machine.registers.a;
  };
  return {
    machine,
    run,
    read: (address: number) => run(lda(address), 1),
    write: (address: number, value = 0) => run(set(address, value), 2),
    /** The kilobyte of the image in each quarter of the window. */
    window: () => [0x1300, 0x1700, 0x1b00, 0x1f00].map((address) => machine.peek(address)),
  };
}

const bank4K = (bank: number) => [0, 1, 2, 3].map((quarter) => bank * 4 + quarter);

/** The scheme, its kilobytes, and the addresses that select its first bank and its last. */
const HOTSPOTS = [
  ["F8", 8, 0x1ff8, 0x1ff9],
  ["F6", 16, 0x1ff6, 0x1ff9],
  ["F4", 32, 0x1ff4, 0x1ffb],
  ["EF", 64, 0x1fe0, 0x1fef],
  ["DF", 128, 0x1fc0, 0x1fdf],
  ["BF", 256, 0x1f80, 0x1fbf],
  ["FA", 12, 0x1ff8, 0x1ffa],
  ["FA2", 24, 0x1ff5, 0x1ffa],
  ["FA2", 28, 0x1ff5, 0x1ffb],
  ["JANE", 16, 0x1ff0, 0x1ff9],
  ["UA", 8, 0x0220, 0x02c0],
  ["UASW", 8, 0x0240, 0x02a0],
  ["0840", 8, 0x0800, 0x0c40],
  ["0FA0", 8, 0x06a0, 0x0fc0],
  ["SB", 128, 0x0800, 0x091f],
  ["MDM", 32, 0x0800, 0x0807],
  ["X07", 64, 0x080d, 0x08fd],
];

/** The scheme, its kilobytes, and the write and read ports of one RAM cell. */
const RAM_PORTS = [
  ["4KSC", 4, 0x107f, 0x10ff],
  ["F8SC", 8, 0x107f, 0x10ff],
  ["F6SC", 16, 0x1000, 0x1080],
  ["F4SC", 32, 0x1001, 0x1081],
  ["EFSC", 64, 0x1001, 0x1081],
  ["DFSC", 128, 0x1001, 0x1081],
  ["BFSC", 256, 0x1001, 0x1081],
  ["FA", 12, 0x10ff, 0x11ff],
  ["FA2", 28, 0x10ff, 0x11ff],
  ["CV", 2, 0x17ff, 0x13ff],
  ["CV", 4, 0x1400, 0x1000],
  ["E7", 16, 0x1805, 0x1905],
  ["WD", 8, 0x107f, 0x103f],
];

const TESTED_SINGLY = "2K 4K F0 WF8 FC FE E0 03E0 3F 3E 3E+ WDSW DPC AR".split(" ");
const TESTED_WITH_THE_ARM = ["DPC+", "CDF", "CDFJ", "CDFJ+"];

it("has a test below for every scheme", () => {
  const tested = [...HOTSPOTS, ...RAM_PORTS]
    .map(([scheme]) => scheme)
    .concat(TESTED_SINGLY, TESTED_WITH_THE_ARM);
  expect(new Set(tested)).toEqual(new Set(SCHEME_NAMES));
});

describe("boards that switch the whole window", () => {
  it.each(HOTSPOTS)("%s switches on a read or a write", async (scheme, size, first, last) => {
    const { machine, read, write, window } = await board(scheme, size * K);
    read(first);
    expect(window()).toEqual(bank4K(0));
    write(last, 1);
    expect(window()).toEqual(bank4K(size / 4 - 1));
    machine.peek(first);
    expect(machine.bankAt(0xf300)).toBe(size / 4 - 1);
    expect(machine.board.romOffsetAt(0xf300)).toBe((size - 4) * K + 0x300);
  });

  it("4K is fixed, and 2K appears twice", async () => {
    expect((await board("4K", 4 * K)).window()).toEqual([0, 1, 2, 3]);
    const small = await board("2K", 2 * K);
    expect([small.window(), small.machine.bankAt(0xf000)]).toEqual([[0, 1, 0, 1], -1]);
  });

  it("F8 answers a hotspot from the bank that it selects", async () => {
    const { read } = await board("F8", 8 * K);
    expect([read(0x1ff8), read(0x1ff9)]).toEqual([3, 7]);
  });

  it("FA needs data line 0 high", async () => {
    const { write, window } = await board("FA", 12 * K);
    write(0x1ff8, 0xfe);
    expect(window()).toEqual(bank4K(2));
  });

  it("F0 steps round its banks", async () => {
    const { read } = await board("F0", 64 * K);
    expect([read(0x1ff0), read(0x1ff0)]).toEqual([3, 7]);
  });

  it("WF8 takes its bank from the data", async () => {
    const { write, window } = await board("WF8", 8 * K);
    expect([0x08, 0x04].map((value) => (write(0x1ff8, value), window()[0]))).toEqual([0, 4]);
  });

  it("FC latches a bank, and switches on a read of $1FFC", async () => {
    const { read, write, window } = await board("FC", 32 * K);
    write(0x1ff8, 2);
    write(0x1ff9, 1);
    expect(window()).toEqual(bank4K(0));
    read(0x1ffc);
    expect(window()).toEqual(bank4K(6));
  });

  it("MDM locks", async () => {
    const { read, window } = await board("MDM", 32 * K);
    read(0x0883);
    read(0x0801);
    expect(window()).toEqual(bank4K(3));
  });

  it("X07 switches between its last two banks on TIA accesses", async () => {
    const { read, write, window } = await board("X07", 64 * K);
    read(0x08ed);
    write(0x49);
    expect(window()).toEqual(bank4K(15));
  });

  it("FE follows the high byte of a JSR at the top of the stack", async () => {
    const { machine, run, window } = await board("FE", 8 * K);
    const call = (address: number, sp: number) => {
      machine.send({ type: "register", name: "sp", value: sp });
      run(jsr(address), 1);
      return window()[0];
    };
    expect([call(0xd000, 0xff), call(0xf000, 0xf0), call(0xf000, 0xff)]).toEqual([4, 4, 0]);
  });
});

describe("cartridge RAM", () => {
  it.each(RAM_PORTS)("on %s has a write port and a read port", async (scheme, size, into, from) => {
    const { machine, read, write } = await board(scheme, size * K);
    write(into, 0x5a);
    write(from, 0x11);
    expect([read(from), machine.board.romOffsetAt(from)]).toEqual([0x5a, -1]);
    read(into);
    expect(read(from), "a read of the write port stores the bus").toBe(into >> 8);
  });
});

describe("boards with segments", () => {
  it("E7 in 12K has two hotspots for each of its first two banks", async () => {
    const { read, window } = await board("E7", 12 * K);
    const hotspots = [0x1fe1, 0x1fe0, 0x1fe3, 0x1fe2, 0x1fe6];
    expect(hotspots.map((address) => (read(address), window()[0]))).toEqual([2, 0, 2, 0, 8]);
  });

  it("WDSW puts the slices of its dump back in order", async () => {
    const { window } = await board("WDSW", 8 * K + 3);
    expect(window()).toEqual([0, 0, 1, 2]);
  });

  it.each([
    ["E0", [0x1fe3, 0x1fe8, 0x1ff1]],
    ["03E0", [0x03e3, 0x03d0, 0x03b1]],
  ])("%s switches three quarters separately", async (scheme, hotspots) => {
    const { read, window } = await board(scheme, 8 * K);
    hotspots.forEach(read);
    expect(window()).toEqual([3, 0, 1, 7]);
  });

  it("E7 has ROM or RAM below, and four pages of RAM", async () => {
    const { read, write, window } = await board("E7", 16 * K);
    read(0x1fe2);
    expect(window()).toEqual([4, 5, 14, 15]);
    read(0x1fe7);
    write(0x1000, 0x77);
    for (const page of [0, 3]) {
      read(0x1fe8 + page);
      write(0x1800, page + 1);
    }
    read(0x1fe8);
    expect([read(0x1400), read(0x1900)]).toEqual([0x77, 1]);
  });

  it("WD changes its arrangement three cycles after the read", async () => {
    const { run, window } = await board("WD", 8 * K);
    run([0xa5, 0x33, NOP], 2);
    expect(window()).toEqual([0, 0, 1, 3]);
    run([NOP], 1);
    expect(window()).toEqual([7, 4, 2, 3]);
  });

  it("3F latches any low access that the cartridge's own code follows", async () => {
    const { machine, write, window } = await board("3F", 8 * K);
    write(0x3f, 1);
    machine.write(0x1800, [...set(0x45, 2), NOP, ...set(0x05, 2), NOP]);
    execute(machine, 0x80, 1);
    execute(machine, 0x1800, 3);
    expect(window()).toEqual([0, 1, 6, 7]);
    execute(machine, 0x1805, 3);
    expect(window()).toEqual([4, 5, 6, 7]);
  });

  it("3E switches ROM by $3F and RAM by $3E", async () => {
    const { read, write, window } = await board("3E", 16 * K);
    for (const bank of [0, 31]) {
      write(0x3e, bank);
      write(0x1400, bank + 100);
    }
    write(0x3f, 5);
    expect(window()).toEqual([10, 11, 14, 15]);
    write(0x3e, 0);
    expect(read(0x1000)).toBe(100);
  });

  it("3E+ does so for each quarter", async () => {
    const { read, write, window } = await board("3E+", 16 * K);
    write(0x3f, (2 << 6) | 9);
    expect(window()).toEqual([0, 0, 9, 0]);
    write(0x3e, (1 << 6) | 63);
    write(0x1600, 0x42);
    expect(read(0x1400)).toBe(0x42);
  });

  it("maps the window again after a restore", async () => {
    const { machine, read, window } = await board("E0", 8 * K);
    const before = machine.snapshot();
    read(0x1fe0);
    machine.restore(before);
    expect([window(), read(0x1000)]).toEqual([[4, 5, 6, 7], 4]);
  });
});

describe("the DPC", () => {
  /** Graphics in which the byte for a count is that count's low byte. */
  async function dpc() {
    const rig = await board("DPC", 10 * K);
    const graphics = Array.from({ length: 2 * K }, (_, offset) => ~offset & 0xff);
    rig.machine.write(8 * K, graphics, "rom");
    return { ...rig, reads: (port, times) => Array.from({ length: times }, () => rig.read(port)) };
  }

  it("switches its program as F8", async () => {
    const { read } = await dpc();
    expect([read(0x1ff8), read(0x1ff9)]).toEqual([3, 7]);
  });

  it("counts down through the graphics, masked between top and bottom", async () => {
    const { write, reads } = await dpc();
    write(0x1042, 0x21);
    write(0x104a, 0x1f);
    write(0x1052, 0x22);
    expect(reads(0x1012, 4)).toEqual([0, 0x21, 0x20, 0]);
    expect(reads(0x180a, 1)).toEqual([0x1e]);
  });

  it.each([
    [0x1018, 0x3c],
    [0x1020, 0xc3],
    [0x1028, 0x61],
    [0x1030, 0x86],
    [0x1038, 0xff],
  ])("at port %i turns $C3 into %i", async (port, value) => {
    const { read, write } = await dpc();
    write(0x1040, 0xc3);
    write(0x1050, 0xc3);
    expect(read(port)).toBe(value);
  });

  it("has a random sequence of 255 values", async () => {
    expect(new Set((await dpc()).reads(0x1000, 256)).size).toBe(255);
  });

  it("plays a voice from its oscillator", async () => {
    const { machine, read, write } = await dpc();
    write(0x1047, 19);
    write(0x104f, 9);
    write(0x105f, 0x30);
    write(0x1057);
    let levels = "";
    for (const end = machine.cycles + 11932; machine.cycles < end;) levels += read(0x1006);
    // A hundredth of a second at 20,000 / 20 Hz.
    expect(levels.match(/60/g)).toHaveLength(10);
  });
});

describe("the Supercharger", () => {
  /** A load of one page, which goes to $F100 in the first bank and starts there. */
  function load(number: number, code: number[], control = 0b00110) {
    const bytes = new Uint8Array(8448);
    bytes.set(code);
    bytes.set([0x00, 0xf1, control, 1, 0, number], 8192);
    bytes[8192 + 16] = 1 << 2;
    return [...bytes];
  }

  async function started(...loads: number[][]) {
    const machine = await bootPlain(Uint8Array.from(loads.flat()), { scheme: "AR" });
    runCycles(machine, 8000);
    return machine;
  }

  const spin = (code: number[]) => [...code, ...jmp(0xf100 + code.length)];

  it("starts the first load as the original loader leaves things", async () => {
    const machine = await started(load(0, spin([])));
    expect(machine.registers).toMatchObject({ pc: 0xf100, x: 0xff, y: 0, sp: 0xff });
    expect(machine.peek(0x80)).toBe(0b00110);
  });

  it.each([
    [0b00110, 0x42],
    [0b00100, 0x00],
  ])("with control %i leaves %i at the fifth address after $F042", async (control, value) => {
    const machine = await started(load(0, spin([...lda(0xf042), NOP, ...lda(0xf500)]), control));
    expect(machine.peek(0xf500)).toBe(value);
  });

  it("lays out its banks by the control byte", async () => {
    const machine = await started(load(0, spin([...lda(0xf00c), ...lda(0xfff8)]), 0b00100));
    expect([machine.bankAt(0xf000), machine.bankAt(0xf800)]).toEqual([0, 2]);
  });

  it("fetches the load that a game names at $FA, and waits for one that is missing", async () => {
    const ask = (number: number) => load(0, [...set(0xfa, number), ...jmp(0xf800)]);
    const next = load(7, spin(set(0xa0, 0x77)));
    expect((await started(ask(7), next)).peek(0xa0)).toBe(0x77);
    expect((await started(ask(8), next)).registers.pc).toBeGreaterThan(0xf800);
  });
});
