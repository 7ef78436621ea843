import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "../../support/scratch.ts";
import { build, programs } from "../../web/debugger/c/support.ts";

const FIXTURES = new URL("../../web/debugger/fixtures/", import.meta.url);

/** A 2600 cartridge of two banks, in DASM. */
export const BANKS = fileURLToPath(new URL("banks.bin", FIXTURES));
export const BANKS_SOURCE = fileURLToPath(new URL("banks.asm", FIXTURES));
/** Its lines, and the last two are in the second bank. */
export const [FIRST, AFTER_FIRST, SECOND, AFTER_SECOND] = [24, 25, 42, 43];

/** The cartridge's files, for a folder of the test's own. */
export function banksIn(folder, sourceFolder = folder) {
  const read = (extension) => readFileSync(new URL(`banks.${extension}`, FIXTURES));
  const built = ["bin", "lst", "sym"].map((end) => [`${folder}/banks.${end}`, read(end)]);
  return { ...Object.fromEntries(built), [`${sourceFolder}/banks.asm`]: read("asm") };
}

export function buildC(files = programs("variables.c")) {
  return build(files);
}

export const LISTING = `10 DIM B(300):A$="HI"

20 FOR I=1 TO 3
30 GOSUB 100
40 NEXT
50 PRINT "TOTAL";T
60 END
100 T=T+I:B(I)=T
110 RETURN
`;

export function listing(text = LISTING) {
  return scratchFolder({ "my game.bas": text })("my game.bas");
}
