import { expect } from "vitest";
import { API, bytesOf, EXTAPI, OP, pattern, RAM_BANK, VECTOR, VERA, word } from "./api.ts";
import { firmwareCases } from "./harness.ts";

const BODY = pattern(700);
const FILE = [...word(0x2000), ...BODY];
const END_OF_FILE = 0x40;

function load(x16, secondary, mode, address, name = "DATA") {
  x16.putFile("DATA", FILE);
  x16.nameFile(name, { secondary });
  const [x, y] = word(address);
  const result = x16.call(API.LOAD, { a: mode, x, y });
  return result.c ? { error: result.a } : { end: result.x | (result.y << 8) };
}

function open(x16, name, number, secondary = number, device = 8) {
  x16.nameFile(name, { number, device, secondary });
  return x16.call(API.OPEN);
}

function readToEnd(x16, call = API.CHRIN) {
  const bytes = [];
  do bytes.push(x16.call(call).a);
  while (x16.call(API.READST).a === 0);
  return bytes;
}

const failure = (a) => ({ c: true, a });

firmwareCases("LOAD and SAVE", [
  ...[
    { name: "to the caller's address", secondary: 0, start: 0x3000, bytes: BODY },
    { name: "to the file's address", secondary: 1, start: 0x2000, bytes: BODY },
    { name: "with no header", secondary: 2, start: 0x3000, bytes: FILE },
  ].map(({ name, secondary, start, bytes }) => ({
    name: `LOAD ${name}`,
    run(x16) {
      expect(load(x16, secondary, 0, 0x3000)).toEqual({ end: start + bytes.length });
      expect(x16.read(start, bytes.length + 1)).toEqual([...bytes, 0]);
      expect(x16.call(API.READST).a).toBe(END_OF_FILE);
    },
  })),
  {
    name: "LOAD runs on into the next RAM bank",
    run(x16) {
      expect(load(x16, 0, 0, 0xbf80)).toEqual({ end: 0xa000 + 700 - 0x80 });
      expect(x16.peek(RAM_BANK)).toBe(2);
      expect(x16.read(0x3f80, 700, "ram")).toEqual(BODY);
    },
  },
  ...[2, 3].map((mode) => ({
    name: `LOAD with A = ${mode} goes to VRAM`,
    run(x16) {
      expect(load(x16, 0, mode, 0x4000)).toEqual({ end: 0x4000 + 700 });
      expect(x16.vram((mode - 2) * 0x10000 + 0x4000, 700)).toEqual(BODY);
    },
  })),
  {
    name: "LOAD fills RAM to its last byte, but stops short of the I/O page",
    run(x16) {
      expect(load(x16, 0, 0, 0x9f00 - 701)).toEqual({ end: 0x9eff });
      expect(load(x16, 0, 0, 0x9e00)).toEqual({ error: 16 });
      expect(x16.read(0x9e00, 256)).toEqual(BODY.slice(0, 256));
    },
  },
  {
    name: "LOAD verifies without writing",
    run(x16) {
      x16.write(0x3000, BODY);
      load(x16, 0, 1, 0x3000);
      expect(x16.call(API.READST).a & 0x10).toBe(0);
      x16.write(0x3000 + 699, [1]);
      load(x16, 0, 1, 0x3000);
      expect(x16.call(API.READST).a & 0x10).toBe(0x10);
      expect(x16.peek(0x3000 + 699)).toBe(1);
    },
  },
  {
    name: "LOAD reports a missing file, a missing device and a wrong device",
    run(x16) {
      for (const secondary of [0, 2])
        expect(load(x16, secondary, 0, 0x3000, "NONE")).toEqual({ error: 4 });
      for (const [device, error] of [
        [9, 5],
        [3, 9],
      ]) {
        x16.nameFile("DATA", { device });
        expect(x16.call(API.LOAD, { y: 0x30 })).toMatchObject(failure(error));
      }
    },
  },
  {
    name: "LOAD reads the directory",
    run(x16) {
      const { end } = load(x16, 0, 0, 0x3000, "$");
      expect(String.fromCharCode(...x16.read(0x3000, end - 0x3000))).toContain('"DATA"');
    },
  },
  {
    name: "LOAD goes through its vector",
    run(x16) {
      x16.write(0x400, [OP.LDA, 77, OP.SEC, OP.RTS]);
      x16.write(VECTOR.ILOAD, word(0x400));
      expect(load(x16, 0, 0, 0x3000)).toEqual({ error: 77 });
    },
  },
  ...[
    ["SAVE", FILE],
    ["BSAVE", BODY],
  ].map(([call, bytes]) => ({
    name: `${call} writes a range`,
    run(x16) {
      x16.write(0x2000, BODY);
      x16.write(0x30, word(0x2000));
      const [x, y] = word(0x2000 + 700);
      x16.nameFile("OUT");
      expect(x16.call(API[call], { a: 0x30, x, y }).c).toBe(false);
      expect(x16.file("OUT")).toEqual(bytes);
      x16.nameFile("");
      expect(x16.call(API[call], { a: 0x30, x, y })).toMatchObject(failure(8));
    },
  })),
  {
    name: "SETMSG turns messages on",
    run(x16) {
      x16.call(API.SETMSG, { a: 0xc0 });
      load(x16, 1, 0, 0);
      load(x16, 1, 0, 0, "NONE");
      expect(x16.screen()).toEqual([
        "",
        "SEARCHING FOR DATA",
        "LOADING FROM $2000 TO $22BC",
        "SEARCHING FOR NONE",
        "I/O ERROR #4",
      ]);
    },
  },
]);

firmwareCases("channel I/O", [
  {
    name: "a file written with CHKOUT and CHROUT reads back with CHKIN, CHRIN and GETIN",
    run(x16) {
      open(x16, "NOTE,S,W", 2);
      expect(x16.call(API.CHKOUT, { x: 2 }).c).toBe(false);
      x16.print("HI\0!");
      x16.call(API.CLRCHN);
      x16.call(API.CLOSE, { a: 2 });
      for (const call of [API.CHRIN, API.GETIN]) {
        open(x16, "NOTE", 2);
        expect(x16.call(API.CHKIN, { x: 2 }).c).toBe(false);
        expect(readToEnd(x16, call)).toEqual(bytesOf("HI\0!"));
        expect(x16.call(call, { y: 5 })).toMatchObject({ a: 13, y: 5 });
        x16.call(API.CLRCHN);
        x16.call(API.CLOSE, { a: 2 });
      }
      x16.print("BACK");
      expect(x16.screen()).toEqual(["BACK"]);
    },
  },
  {
    name: "the command channel takes a command and gives the status",
    run(x16) {
      x16.putFile("OLD", [1]);
      open(x16, "S:OLD", 15);
      x16.call(API.CHKIN, { x: 15 });
      expect(String.fromCharCode(...readToEnd(x16))).toMatch(/^01, ?FILES SCRATCHED/);
      x16.extapi(EXTAPI.clear_status);
      expect(x16.call(API.READST)).toMatchObject({ a: 0, z: true });
    },
  },
  {
    name: "MCIOUT and MACPTR move blocks, to RAM or to a port",
    run(x16) {
      x16.write(0x2000, BODY);
      open(x16, "BLOCK,S,W", 2);
      x16.call(API.CHKOUT, { x: 2 });
      expect(x16.call(API.MCIOUT, { a: 200, y: 0x20 })).toMatchObject({ c: false, x: 200, y: 0 });
      x16.call(API.CLRCHN);
      x16.call(API.CLOSE, { a: 2 });
      open(x16, "BLOCK", 2);
      x16.call(API.CHKIN, { x: 2 });
      expect(x16.call(API.MACPTR, { a: 150, y: 0x30 })).toMatchObject({ c: false, x: 150, y: 0 });
      x16.seek(0);
      const [x, y] = word(VERA.DATA0);
      expect(x16.call(API.MACPTR, { x, y, c: true })).toMatchObject({ c: false, x: 50, y: 0 });
      expect([...x16.read(0x3000, 150), ...x16.vram(0, 50)]).toEqual(BODY.slice(0, 200));
    },
  },
  {
    name: "the bus calls work on their own",
    run(x16) {
      x16.putFile("F", [1, 2, 3]);
      x16.call(API.SETTMO);
      x16.call(API.LISTEN, { a: 8 });
      x16.call(API.SECOND, { a: 0xf2 });
      x16.call(API.CIOUT, { a: bytesOf("F")[0] });
      x16.call(API.UNLSN);
      x16.call(API.TALK, { a: 8 });
      x16.call(API.TKSA, { a: 0x62 });
      expect(readToEnd(x16, API.ACPTR)).toEqual([1, 2, 3]);
      x16.call(API.UNTLK);
      x16.call(API.LISTEN, { a: 9 });
      x16.call(API.SECOND, { a: 0x6f });
      expect(x16.call(API.READST).n).toBe(true);
    },
  },
  {
    name: "each misuse has its error number",
    run(x16) {
      expect(open(x16, "F", 0)).toMatchObject(failure(6));
      expect(x16.call(API.CHKIN, { x: 1 })).toMatchObject(failure(3));
      expect(x16.call(API.CHKOUT, { x: 1 })).toMatchObject(failure(3));
      expect(open(x16, "", 1, 0, 0).c).toBe(false);
      expect(x16.call(API.CHKOUT, { x: 1 })).toMatchObject(failure(7));
      expect(open(x16, "", 1)).toMatchObject(failure(2));
      expect(open(x16, "F", 2, 2, 9)).toMatchObject(failure(5));
      expect(open(x16, "F", 3, 2, 1)).toMatchObject(failure(9));
      for (let number = 4; number <= 10; number++) expect(open(x16, "", number).c).toBe(false);
      expect(open(x16, "", 11)).toMatchObject(failure(1));
    },
  },
  {
    name: "LKUPLA and LKUPSA follow CLOSE, CLOSE_ALL and CLALL",
    run(x16) {
      const isOpen = (a) => !x16.call(API.LKUPLA, { a }).c;
      for (const number of [2, 3, 4]) open(x16, "", number, number + 3);
      open(x16, "", 5, 0, 3);
      x16.call(API.CLOSE, { a: 2 });
      expect(x16.call(API.LKUPLA, { a: 4 })).toMatchObject({ c: false, a: 4, x: 8, y: 0x67 });
      expect(x16.call(API.LKUPSA, { y: 0x66 })).toMatchObject({ c: false, a: 3, x: 8, y: 0x66 });
      expect(x16.call(API.LKUPSA, { y: 0x65 }).c).toBe(true);
      x16.call(API.CLOSE_ALL, { a: 8 });
      expect([2, 3, 4, 5].map(isOpen)).toEqual([false, false, false, true]);
      x16.call(API.CLALL);
      expect(isOpen(5)).toBe(false);
    },
  },
  {
    name: "getlfs starts on drive 8, and then gives what SETLFS was given",
    run(x16) {
      expect(x16.extapi(EXTAPI.getlfs).x).toBe(8);
      x16.call(API.SETLFS, { a: 5, x: 9, y: 7 });
      expect(x16.extapi(EXTAPI.getlfs)).toMatchObject({ a: 5, x: 9, y: 7 });
    },
  },
  {
    name: "the screen can be read as a file",
    run(x16) {
      x16.print("AB\x13");
      open(x16, "", 3, 0, 3);
      x16.call(API.CHKIN, { x: 3 });
      const line = Array.from({ length: 80 }, () => x16.call(API.CHRIN).a);
      expect(line).toEqual(bytesOf(`${"AB".padEnd(79)}\r`));
    },
  },
]);
