/** VICE label files, as `ld65 -Ln`, ACME, 64tass and Kick Assembler write: `al C:080D .start`. */

import { InputError } from "../../../emulator/errors.ts";
import { quote } from "../../format.ts";
import type { FileSymbol, SymbolFile } from "../symbol-file.ts";
import { forEachLine, type Reading, type SymbolFormat } from "./format.ts";

const LABEL = /^(?:al|add_label)\s+(?:C:)?\$?([0-9a-f]{1,8})\s+\.?([^\s;]+)(?:\s*;.*)?$/i;
/** These files are really monitor scripts, and some assemblers add breakpoints to them. */
const IGNORED = /^(?:[;#]|(?:break|bk|watch|trace)\b)/i;

export const VICE_LABELS: SymbolFormat = {
  extensions: ["lbl", "vs", "labels", "sym"],
  recognises: (text) => /^[ \t]*(?:al|add_label)[ \t]/im.test(text),
  read: readLabels,
};

function readLabels(text: string, reading: Reading): SymbolFile {
  const symbols: FileSymbol[] = [];
  forEachLine(text, reading, (untrimmed) => {
    const line = untrimmed.trim();
    if (IGNORED.test(line)) return;
    const match = LABEL.exec(line);
    if (!match) throw new InputError(`expected "al ADDRESS .name", not ${quote(line)}`);
    const value = parseInt(match[1], 16);
    const name = match[2];
    symbols.push({
      name,
      aliases: /^_[^_]/.test(name) ? [name.slice(1)] : [],
      kind: name.startsWith("__") ? "constant" : name.startsWith("@") ? "local" : "label",
      // A far address is as likely to be in video memory as in a bank, so it is kept whole.
      address: value,
    });
  });
  return { symbols, routines: [], lines: [] };
}
