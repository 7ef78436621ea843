/** The languages that sources are written in, read well enough to colour them and to point at a name. */

import { extensionOf } from "../../../emulator/named-file.ts";
import { readAssembly } from "./assembly.ts";
import { readBatariBasic } from "./batari-basic.ts";
import { readC } from "./c.ts";
import { readDasmListing } from "./dasm-listing.ts";
import { readProg8 } from "./prog8.ts";
import type { Reader, Token } from "./scanner.ts";

const READERS = new Map<string, Reader>([
  ["c", readC],
  ["h", readC],
  ["p8", readProg8],
  ["bas", readBatariBasic],
  ["lst", readDasmListing],
  ["txt", readDasmListing],
]);

/** DASM's headers, such as vcs.h, are named as C's are. Outside its comments, no line of C looks like these. */
const ASSEMBLY_LINE =
  /^[ \t]*;.*\w|^\w*[ \t]+(?:processor|seg|mac|equ|ds)[ \t]+[\w$]|^\w+[ \t]*=[ \t]*\$/im;
const BLOCK_COMMENTS = /\/\*[^]*?\*\//g;

export function tokensOf(file: string, text: string): Token[] {
  const extension = extensionOf(file);
  const isAssembly = extension === "h" && ASSEMBLY_LINE.test(text.replace(BLOCK_COMMENTS, ""));
  const read = (!isAssembly && READERS.get(extension)) || readAssembly;
  return read(text, 0, text.length);
}
