import { describe, expect, it } from "vitest";
import {
  bootPlain,
  cartridge,
  execute,
  frameLoop,
  JAM,
  jmp,
  lda,
  LINE,
  NOP,
  R,
  repeat,
  set,
  VERTICAL_SYNC,
} from "../../support/vcs.ts";

const WSYNC = [0x85, R.WSYNC];

/** A console just out of reset, with `code` at $F000. */
async function loaded(code: number[]) {
  const machine = await bootPlain(cartridge(code));
  machine.run(1);
  return machine;
}

function lineCounts(machine, frames: number) {
  return Array.from({ length: frames }, () => (machine.runFrame(), machine.frame().lines));
}

describe("the bus", () => {
  it("halts the CPU from WSYNC until the next line begins", async () => {
    const machine = await loaded([...WSYNC, NOP]);
    execute(machine, 0xf000, 2);
    expect(machine.cycles).toBe(LINE + 2);
  });

  it("halts only at a read, so both writes of INC WSYNC fall in one line", async () => {
    const machine = await loaded([0xe6, R.WSYNC, NOP]);
    const start = machine.cycles;
    execute(machine, 0xf000, 1);
    expect(machine.cycles - start).toBe(5);
    execute(machine, 0xf002, 1);
    expect(machine.cycles).toBe(LINE + 2);
  });

  it("does not halt for a WSYNC that ends with its line", async () => {
    const machine = await loaded([...WSYNC, ...Array(35).fill(NOP), 0x24, 0x80, ...WSYNC, NOP]);
    execute(machine, 0xf000, 39);
    expect(machine.cycles).toBe(2 * LINE + 2);
  });

  it.each([
    [[0xa5, 0x3e], 0x3e],
    [lda(0x073e), 0x07],
    [[0xa5, 0x70], 0x30],
    [[0xa5, 0x3c], 0xbc],
  ])("leaves the last byte on lines that the TIA does not drive", async (code, value) => {
    const machine = await loaded(code);
    execute(machine, 0xf000, 1);
    expect(machine.registers.a).toBe(value);
  });

  it("tells viewers where the beam is", async () => {
    const machine = await loaded([...VERTICAL_SYNC, ...repeat(9, WSYNC), NOP]);
    while (machine.registers.pc !== 0xf000 + VERTICAL_SYNC.length + 8)
      machine.run(machine.cycles + 1);
    expect([machine.state.struct("tv").line, machine.state.struct("beam").clock]).toEqual([9, 18]);
  });
});

describe("the TV", () => {
  it("starts a frame with the line on which VSYNC ends", async () => {
    const machine = await loaded(
      frameLoop(262, { first: set(R.COLUBK, 14), each: set(R.COLUBK, 0) }),
    );
    machine.runFrames(3);
    const { width, height, lines, pixels } = machine.frame();
    expect([width, height, lines]).toEqual([160, 262, 262]);
    expect([pixels[159 * 4], pixels[(160 + 159) * 4]]).toEqual([240, 0]);
  });

  it.each([
    ["ntsc", 262, 59.92],
    ["pal", 312, 49.86],
  ])("on %s makes frames of %i lines by itself when there is no VSYNC", async (tv, lines, rate) => {
    for (const code of [jmp(0xf000), [JAM], [...set(R.VSYNC, 2), ...jmp(0xf000)]]) {
      const machine = await bootPlain(cartridge(code), { tv });
      expect(lineCounts(machine, 2)).toEqual([lines, lines]);
      expect(machine.description.frameRate).toBeCloseTo(rate, 2);
    }
  });

  it("keeps its window for a short frame, and is dark below it", async () => {
    const machine = await loaded(frameLoop(200, { first: set(R.COLUBK, 14) }));
    machine.runFrames(5);
    const { lines, height, visibleTop, visibleHeight, pixels } = machine.frame();
    expect([lines, height]).toEqual([200, visibleTop + visibleHeight]);
    expect([...pixels.subarray(200 * 640 - 4, 200 * 640 + 4)]).toEqual([
      240, 240, 240, 255, 0, 0, 0, 255,
    ]);
  });

  it("ignores a VSYNC too short to integrate", async () => {
    const machine = await loaded(
      frameLoop(262, { each: [...set(R.VSYNC, 2), ...set(R.VSYNC, 0)] }),
    );
    expect(lineCounts(machine, 3).slice(1)).toEqual([262, 262]);
  });

  it("follows a cartridge that draws from RAM, with frames of uneven length", async () => {
    const EXTRA = 0xf0;
    const kernel = [...repeat(240, [...WSYNC, 0x86, R.COLUBK]), 0x60];
    const install = kernel.flatMap((byte, i) => set(0x80 + i, byte));
    const start = [0xa2, 0xff, 0x9a, ...install, ...set(EXTRA, 3)];
    // EXTRA goes 40, 3, 40 ... and that many lines follow the kernel.
    const pad = [0xa5, EXTRA, 0x49, 43, 0x85, EXTRA, 0xaa, ...WSYNC, 0xca, 0xd0, 0xfb];
    const frame = [...VERTICAL_SYNC, 0x20, 0x80, 0x00, ...pad, ...jmp(0xf000 + start.length)];
    const machine = await loaded([...start, ...frame]);

    expect(lineCounts(machine, 5).slice(1)).toEqual([283, 246, 283, 246]);
    const { pixels } = machine.frame();
    const rows = Array.from({ length: 240 }, (_, y) => pixels.subarray((y + 1) * 640).slice(0, 3));
    expect(new Set(rows.map(String)).size).toBe(121);
  });
});
