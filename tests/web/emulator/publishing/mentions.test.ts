import { expect, test } from "vitest";
import { Mentions } from "../../../../web/emulator/publishing/mentions.ts";

const bytesOf = (text) => new Uint8Array(Buffer.from(text, "latin1"));

test.each([
  ["\0STORY.TXT\0", "text/story.txt"],
  ["\xd3TORY\xa4A.TXT", "Story_a.txt"],
  ["TILES.BINSTORY.TXTMAP.BIN", "STORY.TXT"],
  ["\0level%02d.txt\0", "LEVEL07.TXT"],
  ["\0LEVEL0.MAP", "LEVEL12.MAP"],
  ['"ROOM"\xaaN$\xaa".TXT"', "ROOM3.TXT"],
  ["\0intro\0%s.txt\0", "INTRO.TXT"],
  ['"$:*.WAV"', "ANY.WAV"],
  ['"A.S,S,R"', "a.s"],
  ["\0CAF\xc9.TXT", "CAFÉ.TXT"],
])("%j names %s", (text, path) => {
  expect(new Mentions(bytesOf(text)).has(path)).toBe(true);
});

test.each([
  ["\0GAME.SAV\0", "game.s"],
  ["\x20a.s\x60", "a.s"],
  ['"ROOM"\xaaN$\xaa".TXT"', "NOTES.TXT"],
  ['"GAME OVER":LOAD "PART2.BAS"', "game.bas"],
  ["\0STORYATXT\0", "story.txt"],
])("%j does not name %s", (text, path) => {
  expect(new Mentions(bytesOf(text)).has(path)).toBe(false);
});
