import { expect } from "vitest";
import { API, bytesOf, EXTAPI, OP, pattern, RAM_BANK, ROM_BANK, VERA, word } from "./api.ts";
import { firmwareCases } from "./harness.ts";
import { encode, expand } from "./lzsa2.ts";

/** Every form of offset and of both lengths, at the edges between the forms. */
const COMMANDS = [
  [1, 1, 2],
  [0, 1, 8],
  [2, 2, 9],
  [3, 7, 23],
  [17, 32, 24],
  [18, 33, 255],
  [255, 512, 256],
  [256, 513, 8000],
  [5, 8704, 3],
  [1, 8705, 40],
  [1, 8705, 2],
  [0, 257, 5],
  [0, 1025, 5],
].map(([count, distance, length], i) => ({
  literals: pattern(count + i).slice(i),
  distance,
  length,
}));
const TAIL = bytesOf("THE END");
const PACKED = encode(COMMANDS, TAIL);
const UNPACKED = expand(COMMANDS, TAIL);

firmwareCases("memory calls", [
  ...[0, 1, 256, 700].flatMap((length) => [
    {
      name: `memory_fill writes ${length} bytes of RAM`,
      clobbers: [1],
      run(x16) {
        x16.setR(0x20f0, length);
        expect(x16.call(API.memory_fill, { a: 9 }).a).toBe(9);
        expect(x16.read(0x20ef, length + 2)).toEqual([0, ...Array(length).fill(9), 0]);
        expect(x16.r(0)).toBe(0x20f0);
      },
    },
    {
      name: `memory_fill sends ${length} bytes to a port`,
      clobbers: [1],
      run(x16) {
        x16.seek(0x1000);
        x16.setR(VERA.DATA0, length);
        x16.call(API.memory_fill, { a: 9 });
        expect(x16.vram(0x1000, length)).toEqual(Array(length).fill(9));
        expect(x16.peekWord(VERA.ADDR)).toBe(0x1000 + length);
      },
    },
    ...[0x2005, 0x1ffb].map((target) => ({
      name: `memory_copy moves ${length} overlapping bytes ${target > 0x2000 ? "up" : "down"}`,
      clobbers: [2],
      run(x16) {
        x16.write(0x2000, pattern(length));
        x16.setR(0x2000, target, length);
        x16.call(API.memory_copy);
        expect(x16.read(target, length)).toEqual(pattern(length));
        expect([x16.r(0), x16.r(1)]).toEqual([0x2000, target]);
      },
    })),
  ]),
  {
    name: "memory_copy goes to a port, between ports and back",
    clobbers: [2],
    run(x16) {
      const copy = (from, to) => {
        x16.setR(from, to, 600);
        x16.call(API.memory_copy);
      };
      x16.write(0x2000, pattern(600));
      x16.seek(0x1000);
      copy(0x2000, VERA.DATA0);
      x16.seek(0x1000);
      x16.store(VERA.CTRL, 1);
      x16.seek(0x4000);
      copy(VERA.DATA0, VERA.DATA1);
      x16.seek(0x4000);
      copy(VERA.DATA1, 0x3000);
      expect(x16.read(0x3000, 601)).toEqual([...pattern(600), 0]);
    },
  },
  {
    name: "memory_crc gives the standard check value, from RAM and from a port",
    clobbers: [1],
    run(x16) {
      x16.write(0x20fc, bytesOf("123456789"));
      x16.write(0x1000, bytesOf("123456789"), "vram");
      x16.seek(0x1000);
      for (const source of [0x20fc, VERA.DATA0]) {
        x16.setR(source, 9, 0);
        x16.call(API.memory_crc);
        expect([x16.r(0), x16.r(2)]).toEqual([source, 0x29b1]);
      }
    },
  },
  {
    name: "memory_decompress expands every form of command",
    clobbers: [2, 3, 4],
    run(x16) {
      x16.write(0x2000, PACKED);
      x16.setR(0x2000, 0x3000);
      x16.call(API.memory_decompress);
      expect(x16.read(0x3000, UNPACKED.length)).toEqual(UNPACKED);
      expect(x16.r(0)).toBe(0x2000 + PACKED.length);
      expect(x16.r(1)).toBe(0x3000 + UNPACKED.length);
    },
  },
  {
    name: "memory_decompress expands into VRAM, across the 64 KB line",
    clobbers: [2, 3, 4],
    run(x16) {
      x16.write(0x2000, PACKED);
      x16.seek(0xf000);
      x16.setR(0x2000, VERA.DATA0);
      x16.call(API.memory_decompress);
      expect(x16.vram(0xf000, UNPACKED.length)).toEqual(UNPACKED);
    },
  },
  {
    name: "memory_decompress_from_func takes its bytes from the program",
    clobbers: [2, 3],
    run(x16) {
      x16.write(0x2000, PACKED);
      x16.write(0x30, word(0x2000));
      x16.write(0x400, [
        OP.LDA_INDIRECT,
        0x30,
        OP.INC_ZP,
        0x30,
        OP.BNE,
        2,
        OP.INC_ZP,
        0x31,
        OP.RTS,
      ]);
      x16.setR(0, 0x3000, 0, 0, 0x400);
      x16.extapi(EXTAPI.memory_decompress_from_func);
      expect(x16.read(0x3000, UNPACKED.length)).toEqual(UNPACKED);
    },
  },
  {
    name: "stash and fetch reach another RAM bank",
    run(x16) {
      x16.write(0x30, word(0xa100));
      x16.write(0x3b2, [0x30]);
      expect(x16.call(API.stash, { a: 0x99, x: 3, y: 5 })).toMatchObject({ a: 0x99, y: 5 });
      expect(x16.read(3 * 0x2000 + 0x105, 1, "ram")).toEqual([0x99]);
      expect(x16.call(API.fetch, { a: 0x30, x: 3, y: 5 })).toMatchObject({
        a: 0x99,
        y: 5,
        n: true,
      });
      expect(x16.peek(RAM_BANK)).toBe(1);
    },
  },
  {
    name: "fetch reads the version from ROM bank 0, and a full block from the glyphs in bank 6",
    run(x16) {
      x16.write(0x30, [...word(0xff80), ...word(0xc000 + 0x62 * 8)]);
      expect(x16.call(API.fetch, { a: 0x30, x: 0 }).a).toBe(49);
      expect(x16.call(API.fetch, { a: 0x32, x: 6, y: 7 }).a).toBe(0xff);
    },
  },
  {
    name: "JSRFAR maps a RAM bank for the call, and passes registers both ways",
    run(x16) {
      const bank = x16.peek(ROM_BANK);
      x16.write(3 * 0x2000, [OP.LDX_ZP, RAM_BANK, OP.INC_A, OP.SEC, OP.RTS], "ram");
      x16.write(0x4fc, [OP.JSR, ...word(API.JSRFAR), ...word(0xa000), 3, OP.RTS]);
      expect(x16.call(0x4fc, { a: 7, y: 9 })).toMatchObject({ a: 8, x: 3, y: 9, c: true });
      expect(x16.read(RAM_BANK, 2)).toEqual([1, bank]);
    },
  },
  ...[0, 4, 10].map((bank) => ({
    name: `JSRFAR reaches the jump table in ROM bank ${bank}`,
    run(x16) {
      x16.write(0x400, [OP.JSR, ...word(API.JSRFAR), ...word(API.IOBASE), bank, OP.RTS]);
      expect(x16.call(0x400, { a: 7 })).toMatchObject({ a: 7, x: 0, y: 0x9f });
    },
  })),
  {
    name: "MEMTOP and MEMBOT get and set the bounds",
    run(x16) {
      expect(x16.call(API.MEMTOP, { c: true })).toMatchObject({ a: 64, x: 0, y: 0x9f });
      expect(x16.call(API.MEMBOT, { c: true })).toMatchObject({ x: 0, y: 8 });
      x16.call(API.MEMTOP, { a: 32, x: 1, y: 0x90 });
      x16.call(API.MEMBOT, { x: 2, y: 0x10 });
      expect(x16.call(API.MEMTOP, { c: true })).toMatchObject({ a: 32, x: 1, y: 0x90 });
      expect(x16.call(API.MEMBOT, { c: true })).toMatchObject({ x: 2, y: 0x10 });
    },
  },
  {
    name: "RAMTAS restores the bounds",
    oursOnly: "the official one also clears the stack under its caller",
    run(x16) {
      x16.call(API.MEMTOP, { a: 32, x: 1, y: 0x90 });
      x16.call(API.RAMTAS, { i: true });
      expect(x16.call(API.MEMTOP, { c: true, i: true })).toMatchObject({ a: 64, x: 0, y: 0x9f });
    },
  },
]);
