/** The host must store a line just as the official ROM does when it is typed. */

import fc from "fast-check";
import { expect, test } from "vitest";
import { KEYWORDS } from "../../../../../web/emulator/x16/basic/keywords.ts";
import { prgOf } from "../../../../../web/emulator/x16/basic/lines.ts";
import { listProgram } from "../../../../../web/emulator/x16/basic/list.ts";
import { parseListing } from "../../../../../web/emulator/x16/basic/listing.ts";
import { freshPrompt } from "../../../../roms/firmware/basic/prompt.ts";
import { recordedCases } from "../../../../support/recorded-cases.ts";

const VARIABLES_START = 0x3e1;
const NAMES = KEYWORDS.map(({ name }) => name);
const escaped = (code) => `\\X${code.toString(16).toUpperCase()}`;
const shortened = (name, length) =>
  name.length > length + 1 ? name.slice(0, length) + escaped(name.charCodeAt(length) + 0x80) : name;

const piece = fc.oneof(
  fc.constantFrom(...NAMES),
  fc.constantFrom(...NAMES).map((name) => name.toLowerCase()),
  fc
    .tuple(fc.constantFrom(...NAMES), fc.integer({ min: 1, max: 5 }))
    .map(([name, length]) => shortened(name, length)),
  fc.constantFrom('"', '"', ":", " ", "?", "REM", "DATA", "\\X05", "\\X9E"),
  fc.constantFrom(..."AEZaz019$%#(),;.@[]_`|~é£"),
  fc.integer({ min: 0xa0, max: 0xff }).map(escaped),
);
const randomLines = (seed) =>
  fc
    .sample(fc.array(piece, { maxLength: 9, size: "max" }), { seed, numRuns: 150 })
    .map((pieces, i) => `${i} X${pieces.join("")}`)
    .join("\n");

const LISTINGS = {
  "spaces in and around the number": '1 0 2 A\n  10   ?  "A"  \n20"OPEN  \n30:\n0 A\n63999 B',
  "lines out of order, repeated and deleted": "30 C\n10 A\n20 B\n10 D\n30\n40",
  "REM and DATA": '1 REM PRINT ? "X":END\n2 DATA PRINT,"A:B",?:PRINT\n3 RESET:?:GEOS?',
  "keywords inside names and numbers": "1 SCORE=$DEF+$1E+%101:FORT=STOP:GO TO1",
  "shortened keywords": "1 P\\XCF1:G\\XCFS:VP\\XCF:PRIN\\XD4:T\\XC1:M\\XCF:\\XAB:LEFT\\XA4",
  "control codes and graphics": '1 \\X12A\\X92B"\\X93\\X11\\XE9\\X61\\XDE~C\\X14"\\XFF\\XDE\\XA0',
  "small letters": '1 print "Hello":rem Hi\n2 data Hi,"Hi"',
  "ISO mode": '\\X0F\n1 print "Héllo\\XDE":A=\\XFF:rem Hi é\n2 data Hi é,"Hi":B$=C$',
  ...Object.fromEntries(
    [0, 1, 2].map((n) => [
      `every keyword, part ${n + 1}`,
      NAMES.slice(n * 60, n * 60 + 60)
        .map((name, i) => `${i} ${name}`)
        .join("\n"),
    ]),
  ),
  ...Object.fromEntries([1, 2, 3].map((seed) => [`random lines ${seed}`, randomLines(seed)])),
  ...Object.fromEntries(
    [4, 5].map((seed) => [
      `random lines in ISO mode ${seed}`,
      `\\X0F\n${randomLines(seed).replace(/[a-z~]/g, "Q")}`,
    ]),
  ),
};

async function typedOn(rom, listing) {
  const x16 = await freshPrompt(rom);
  x16.machine.board.typist.typeText(`${listing}\n`);
  x16.waitForInput(6000);
  x16.machine.runFrames(2);
  return x16.read(0x801, x16.peekWord(VARIABLES_START) - 0x801);
}

recordedCases(
  "tokenising on the host",
  Object.entries(LISTINGS).map(([name, listing]) => ({
    name,
    async observe(rom) {
      const bytes = rom
        ? await typedOn(rom, listing)
        : prgOf(parseListing(listing).lines).subarray(2);
      return { inputs: listing, outcome: { program: Buffer.from(bytes).toString("hex") } };
    },
  })),
);

test("any line that is listed reads back as the same bytes", () => {
  const part = fc.oneof(
    fc.integer({ min: 1, max: 255 }).map((code) => [code]),
    fc
      .constantFrom(
        '"',
        " ",
        "TO",
        "{red}",
        "{",
        "\\X41",
        "\xce\x90",
        "\x8f",
        "\x83",
        "\xc7(15)",
        "\xcb\xa4",
      )
      .map((text) => [...Buffer.from(text, "latin1")]),
  );
  fc.assert(
    fc.property(fc.array(part, { minLength: 1, maxLength: 12 }), (parts) => {
      const lines = [Uint8Array.of(0x80), Uint8Array.from(parts.flat())].map((bytes, number) => ({
        number,
        bytes,
      }));
      expect(prgOf(parseListing(listProgram(lines).join("\n")).lines)).toEqual(prgOf(lines));
    }),
    { seed: 1, numRuns: 5000 },
  );
});
