import { expect, test } from "vitest";
import { GLYPHS } from "../../../../web/emulator/x16/glyphs.ts";

const CODES = Array.from({ length: 0x100 }, (_, code) => code);

test.each(Object.keys(GLYPHS))("%s gives one character for each code", (name) => {
  expect(CODES.filter((code) => [...GLYPHS[name](code)].length !== 1)).toEqual([]);
});

test.each([
  ["cp437", [0x00, 0x01, 0x1f, 0x20, 0x7e, 0x7f, 0x80, 0xbf, 0xc0, 0xfe, 0xff], " ☺▼ ~⌂Ç┐└■ "],
  ["cyrillic", [0x1f, 0x7f, 0x9f, 0xa0, 0xa1, 0xf0, 0xff], "    Ё№џ"],
  ["eastern", [0xa0, 0xa1, 0xaa, 0xff], " ĄȘÿ"],
  ["katakana", [0xa0, 0xa1, 0xdf, 0xe0], " ｡ﾟ�"],
  ["upper", [0x00, 0x1f, 0x3f, 0x40, 0x60, 0x7f], "@←?─ ▚"],
  ["lower", [0x1a, 0x5a, 0x5f, 0x7a], "zZ🮘✓"],
])("%s is right at the ends of its ranges", (name, codes, expected) => {
  expect(codes.map(GLYPHS[name]).join("")).toBe(expected);
});
