/** The variables that a program names, whether or not it has set them yet. */

import type { Machine } from "../../../emulator/machine.ts";
import { LINE_HEADER_SIZE, linesIn } from "../../../emulator/x16/basic/lines.ts";
import { piecesOf } from "../../../emulator/x16/basic/list.ts";
import { Pointer } from "../../basic/layout.ts";
import { basicName } from "../../language/basic-syntax.ts";
import { BASIC_RAM, keyOf, Tables } from "./tables.ts";

/** Numbers are matched too, so that the letters of `$FF` and `1E5` are not taken for names. */
const NAME = /\$[\dA-F]+|[\d.]+(?:E\d*)?|((?:FN )?[A-Z][A-Z\d]*[$%]?)(\(?)/g;

function codeOf(bytes: Uint8Array): string {
  const parts = piecesOf(bytes).map(({ kind, text }) => {
    if (kind === "keyword" && text === "FN") return ":FN ";
    return kind === "code" && text.length === 1 ? text.trim() : ":";
  });
  return parts.join("");
}

/** With `()` after it for an array. */
export function listedName(name: string, isArray: boolean): string {
  return isArray ? `${name}()` : name;
}

export class Mentions {
  /** Each as the program first writes it, by what counts of it. Both are as `listedName` gives them. */
  private readonly spellings = new Map<string, string>();
  private readonly words = new Set<string>();

  private constructor(private readonly program: Uint8Array) {
    for (const { bytes } of linesIn(program)) {
      for (const [, name, bracket] of codeOf(bytes).matchAll(NAME)) {
        if (!name) continue;
        const isArray = bracket !== "" && !name.startsWith("FN ");
        const key = listedName(keyOf(name), isArray);
        if (!this.spellings.has(key)) this.spellings.set(key, listedName(name, isArray));
        this.words.add(name);
      }
    }
  }

  /** Those of the program in memory, which are `known` if it has not changed. */
  static in(machine: Machine, known?: Mentions): Mentions {
    const tables = new Tables(machine);
    const start = tables.word(Pointer.ProgramStart);
    // Machine code may follow the lines, and change as it runs.
    let end = start;
    while (
      end >= BASIC_RAM.start &&
      end < BASIC_RAM.end &&
      tables.word(end) > end + LINE_HEADER_SIZE
    )
      end = tables.word(end);
    const isWhole = end >= BASIC_RAM.start && end < BASIC_RAM.end && tables.peek(end + 1) === 0;
    const program = isWhole ? machine.read(start, end + 2 - start) : new Uint8Array();
    const isSame =
      known?.program.length === program.length &&
      known.program.every((byte, i) => byte === program[i]);
    return isSame ? known : new Mentions(program);
  }

  hasWord(word: string): boolean {
    return this.words.has(basicName(word));
  }

  spelling(key: string): string | undefined {
    return this.spellings.get(key);
  }
}
