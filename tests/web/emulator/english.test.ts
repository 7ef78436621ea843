import { expect, test } from "vitest";
import { counted, groupedCount, inBytes } from "../../../web/emulator/english.ts";
import { readCartridge } from "../../../web/emulator/vcs/cartridge.ts";

test("only one of a thing is singular", () => {
  expect([0, 1, 2].map((count) => counted(count, "byte"))).toEqual([
    "0 bytes",
    "1 byte",
    "2 bytes",
  ]);
  expect([1, 2].map((count) => counted(count, "match", "matches"))).toEqual([
    "1 match",
    "2 matches",
  ]);
});

test("thousands are grouped only where that is asked for", () => {
  expect([1, 999, 2752].map((count) => groupedCount(count, "cycle"))).toEqual([
    "1 cycle",
    "999 cycles",
    "2,752 cycles",
  ]);
  expect([1, 1234567].map(inBytes)).toEqual(["1 byte", "1,234,567 bytes"]);
  expect(counted(3600, "frame")).toBe("3600 frames");
});

test.each([
  ["F8", "an F8"],
  ["E0", "an E0"],
  ["SB", "an SB"],
  ["X07", "an X07"],
  ["UA", "a UA"],
  ["0840", "a 0840"],
  ["DPC+", "a DPC+"],
])("a cartridge of one byte is refused as %s in good English", (scheme, words) => {
  const read = () => readCartridge(Uint8Array.of(0), scheme);
  expect(read).toThrow(`${words} cartridge is`);
  expect(read).toThrow(/this is 1 byte$/);
});
