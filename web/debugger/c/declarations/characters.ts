/** What `char` and literals mean at one point in a file, which the target and pragmas decide. */

import type { CharacterSet } from "../../values/types.ts";

export interface Characters {
  /** Whether a plain `char` is. */
  signed: boolean;
  /** The target's. */
  native: CharacterSet;
  /** What `#pragma charmap` has changed. A code's new value may not be known. */
  remapped: ReadonlyMap<number, number | undefined>;
  /** Why a plain `char` may have the other sign. */
  doubt?: string;
}

/** The set that text is in. There is none for any other code, such as the screen's. */
export function setOf(characters: Characters): CharacterSet | undefined {
  const [capital, small] = [0x41, 0x61].map((code) => translate(code, characters));
  if (capital === 0x41 && small === 0x61) return "ascii";
  return capital === 0xc1 && small === 0x41 ? "petscii" : undefined;
}

/** The byte that the compiler makes of an ASCII code, if that is known. */
export function translate(code: number, { native, remapped }: Characters): number | undefined {
  if (remapped.has(code)) return remapped.get(code);
  if (code === 0 || native === "ascii") return code;
  if (code >= 0x20 && code <= 0x40) return code;
  if (code >= 0x41 && code <= 0x5a) return code + 0x80;
  if (code >= 0x61 && code <= 0x7a) return code - 0x20;
  return code === 0x0a ? 0x0d : undefined;
}

const ESCAPES: Record<string, number> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };

/** The codes between a literal's quotes. Beyond ASCII they depend on how the file was saved, so there are none. */
export function codesOf(literal: string): number[] | undefined {
  if (/[^\0-\x7f]/.test(literal)) return undefined;
  const inside = literal.replace(/^L?.|.$/g, "");
  return [...inside.matchAll(/\\[xX]([\da-fA-F]+)|\\([0-7]{1,3})|\\(.)|./g)].map(
    ([plain, hex, octal, escaped]) => {
      if (hex ?? octal) return hex ? parseInt(hex, 16) : parseInt(octal, 8);
      return ESCAPES[escaped] ?? (escaped ?? plain).charCodeAt(0);
    },
  );
}
