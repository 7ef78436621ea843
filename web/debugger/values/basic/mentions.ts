/** The variables that a program names, whether or not it has set them yet. */

import { piecesOf } from "../../../emulator/x16/basic/list.ts";
import type { StoredLines } from "../../interpreter.ts";
import { basicName } from "../../language/basic-syntax.ts";
import { keyOf } from "./tables.ts";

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

  constructor(readonly lines: StoredLines) {
    for (const { bytes } of lines.values()) {
      for (const [, name, bracket] of codeOf(bytes).matchAll(NAME)) {
        if (!name) continue;
        const isArray = bracket !== "" && !name.startsWith("FN ");
        const key = listedName(keyOf(name), isArray);
        if (!this.spellings.has(key)) this.spellings.set(key, listedName(name, isArray));
        this.words.add(name);
      }
    }
  }

  hasWord(word: string): boolean {
    return this.words.has(basicName(word));
  }

  spelling(key: string): string | undefined {
    return this.spellings.get(key);
  }
}
