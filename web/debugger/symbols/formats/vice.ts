/** VICE label files, as `ld65 -Ln`, ACME, 64tass and Kick Assembler write: `al C:080D .start`. */

import { InputError } from "../../../emulator/errors.ts";
import { quote } from "../../format.ts";
import { type FileSymbol, splitLines, type SymbolFile } from "../symbol-file.ts";
import { MACRO_LABEL } from "./ca65/statements.ts";
import { forEachLine, type Reading } from "./format.ts";
import { withProg8Names } from "./prog8/names.ts";

const LABEL = /^(?:al|add_label)\s+(?:C:)?\$?([0-9a-f]{1,8})\s+\.?([^\s;]+)(?:\s*;.*)?$/i;
/** These files are really monitor scripts, and some assemblers add breakpoints to them. */
const IGNORED = /^(?:[;#]|(?:break|bk|watch|trace|del|delete)\b)/i;
const ACME_LINE = /^(?:al C:[0-9a-f]{4,8} \.\w+)?$/;
const CHEAP_LOCAL = /^@|:_[^:]*$/;

/**
 * ACME writes three groups with a blank line between them: unused numbers, used numbers, and
 * addresses. This gives the number of the line after which the addresses come, or 0.
 */
function endOfAcmeNumbers(text: string): number {
  const lines = splitLines(text.trimEnd()).map((line) => line.trim());
  const isAcme = lines.every((line) => ACME_LINE.test(line));
  return isAcme && lines.filter((line) => line === "").length === 2 ? lines.lastIndexOf("") + 1 : 0;
}

export function readLabels(text: string, reading: Reading): SymbolFile {
  const symbols: FileSymbol[] = [];
  const endOfNumbers = endOfAcmeNumbers(text);
  forEachLine(text, reading, (untrimmed, number) => {
    const line = untrimmed.trim();
    if (IGNORED.test(line)) return;
    const match = LABEL.exec(line);
    if (!match) throw new InputError(`expected "al ADDRESS .name", not ${quote(line)}`);
    const value = parseInt(match[1], 16);
    const name = match[2];
    if (MACRO_LABEL.test(name)) return;
    const isNumber = number < endOfNumbers;
    const isConstant = isNumber || name.startsWith("__");
    symbols.push({
      name,
      aliases: /^_[^_]/.test(name) ? [name.slice(1)] : (/(?<=:)_[^:]*$/.exec(name)?.slice() ?? []),
      kind: isConstant ? "constant" : CHEAP_LOCAL.test(name) ? "local" : "label",
      // A far address is as likely to be in video memory as in a bank, so it is kept whole.
      address: isNumber ? value | 0 : value,
    });
  });
  return { symbols: symbols.map(withProg8Names), routines: [], lines: [] };
}
