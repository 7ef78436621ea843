import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { toEntry } from "../../../web/debugger/entry.ts";
import { Debugger, finish, loadSymbolFile } from "../../../web/debugger/index.ts";
import { Timeline } from "../../../web/emulator/timeline/index.ts";
import { bootVcs, bootX16 } from "../../support/machines.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { buildIn, lacks } from "../../support/toolchains.ts";
import { readDisk, run } from "./support.ts";

const [SYS, REM, PRINT] = ["\x9e", "\x8f", "\x99"];
const FOREVER = [0xea, 0x80, 0xfd];
const word = (value) => [value & 0xff, value >> 8];

/** A PRG of BASIC lines, with `code` at `address`. */
function basic(lines: string[], address?: number, code = FOREVER) {
  const text = [];
  lines.forEach((line, i) => {
    const next = 0x801 + text.length + line.length + 5;
    text.push(...word(next), ...word(i + 1), ...Buffer.from(line, "latin1"), 0);
  });
  text.push(0, 0);
  if (address) text.push(...Array(address - 0x801 - text.length).fill(0xea), ...code);
  return Uint8Array.from([...word(0x801), ...text]);
}

function entered(machine, ...files) {
  const debug = new Debugger(new Timeline(machine));
  for (const file of files) debug.symbols.add(file);
  expect(finish(toEntry(debug))).toEqual({ reason: "done" });
  return debug;
}

const resetAddress = (machine) => machine.peek(0xfffc) | (machine.peek(0xfffd) << 8);

test("a 2600 starts at its reset vector", async () => {
  const image = new Uint8Array(0x1000).fill(0xea);
  image.set(word(0xf123), 0xffc);
  const debug = entered(await bootVcs(image, { scheme: "4K" }));
  expect(debug.machine.cpu.pc).toBe(0xf123);
  run(debug, "step 3");
  run(debug, "entry");
  expect(debug.machine.cpu.pc).toBe(0xf123);
});

test.each([
  ["a stub's SYS", { program: basic([`${SYS}2100`], 2100) }, 2100],
  ["an expression", { program: basic([`${SYS}(2000\xaa100)`], 2100) }, 2100],
  ["a SYS on a later line", { program: basic([`${REM} HI`, `${SYS} $0900`], 0x900) }, 0x900],
  ["code after BASIC's work", { program: basic([`${PRINT}1`, `${SYS}2100`], 2100) }, 2100],
  ["its load address", { program: Uint8Array.from([...word(0x4000), ...FOREVER]) }, 0x4000],
  ["the address given", { program: Uint8Array.from([0, 0x40, ...FOREVER]), address: 0x500 }, 0x500],
])("an X16 program starts at %s", async (_, setup, address) => {
  expect(entered(await bootX16(setup)).machine.cpu.pc).toBe(address);
});

test("an X16 cartridge starts after its signature", async () => {
  const cartridge = new Uint8Array(480 + 0x4000);
  cartridge.set(Buffer.from("CX16 CARTRIDGE\r\n"));
  cartridge[256] = 1;
  cartridge.set([...Buffer.from("CX16"), ...FOREVER], 480);
  expect(entered(await bootX16({ cartridge })).names.here).toEqual({ address: 0xc004, bank: 32 });
});

test.each([
  ["no program", {}],
  ["a program that is not started", { program: basic([`${SYS}2100`], 2100), run: false }],
  ["a stub that leads elsewhere", { program: basic([`${SYS}65490`], 2100) }],
])("with %s, the entry is the first instruction after reset", async (_, setup) => {
  const { machine } = entered(await bootX16(setup));
  expect([machine.frames, machine.cpu.pc]).toEqual([0, resetAddress(machine)]);
});

const ALL_BASIC = [`${PRINT}1`, `${SYS}65490`];

test.each([
  ["that is all BASIC", { program: basic(ALL_BASIC) }],
  ["with bytes after it that never run", { program: basic(ALL_BASIC, 2100) }],
  ["that boots itself", { files: [{ path: "autoboot.x16", data: basic(ALL_BASIC) }] }],
])("a program %s starts at its first line", async (_, setup) => {
  const debug = entered(await bootX16(setup));
  expect(debug.inspect.programPlace().line).toMatchObject({ number: 1, source: { line: 1 } });
});

test("from later on, it goes back there", async () => {
  const debug = entered(await bootX16({ program: basic([`${SYS}2100`], 2100) }));
  const { cycles } = debug.machine;
  finish(debug.stepFrame(3));
  run(debug, "entry");
  expect(debug.machine.cycles).toBe(cycles);
});

describe.skipIf(lacks("cl65"))("a C program", () => {
  test.each(["game.dbg", "game.lbl"])("starts at main, by %s", async (symbols) => {
    const path = scratchFolder({
      "game.c": "void f(void) {}\nint main(void) { f(); return 0; }\n",
    });
    buildIn(path(), "cl65 -t cx16 -g -Wl --dbgfile,game.dbg -Ln game.lbl -o game.prg game.c");
    const machine = await bootX16({ program: readFileSync(path("game.prg")) });
    const debug = entered(machine, await loadSymbolFile(path(symbols), readDisk));
    expect(machine.cpu.pc).toBe(debug.symbols.find("_main").address);
  });
});
