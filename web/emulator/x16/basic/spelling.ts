/** Turns the characters of a listing's line into the X16's keys. */

import { isoCodeOf } from "../charset.ts";
import { type Charset, charsetOf, codeOfGraphic, codesNamed } from "./petscii.ts";
import { EXACT } from "./tokenise.ts";

/** How one listing is written. */
export interface Style {
  charset: Charset;
  /**
   * Which letters in quotes are shifted. Unshifted ones have the codes of ASCII's capitals, so it
   * is the small ones that are, unless the listing writes even its keywords in them.
   */
  shifted: "small" | "capital" | "none";
}

export interface Spelled {
  /** What braces named has `EXACT` added. */
  keys: number[];
  /** Whether it has a name in braces or a graphic, which plain typing knows nothing of. */
  hasSpecials: boolean;
  /** The characters that the X16 lacks, which have become `?`. */
  lacking: { character: string; isInText: boolean }[];
  /** What is in braces like a code's name, but is none. */
  unknownNames: string[];
}

const QUOTE = 0x22;
const QUESTION_MARK = 0x3f;
const KEY_CODE = /\\X[\dA-F]{2}/gi;
const NAME = /\{[^{}"]{1,24}\}/g;
const PARTS = new RegExp(`${KEY_CODE.source}|${NAME.source}|[^]`, "giu");

/** What editors and web pages make of plain characters. */
const TYPOGRAPHY: [RegExp, string][] = [
  [/[\t\u00a0\u2000-\u200a\u202f\u3000]/g, " "],
  [/[\u200b\ufeff]|\u200c|\u200d|\ufe0f/g, ""],
  [/[“”„]/g, '"'],
  [/[‘’]/g, "'"],
  [/[‐‑–—−]/g, "-"],
  [/…/g, "..."],
];

export function withoutTypography(text: string): string {
  return TYPOGRAPHY.reduce((plain, [fancy, by]) => plain.replace(fancy, by), text.normalize("NFC"));
}

export function styleOf(listing: string, isIsoMode: boolean): Style {
  const charset = isIsoMode ? "iso" : charsetOf(listing);
  const letters = listing.replace(KEY_CODE, "").replace(NAME, "");
  if (!/[A-Z]/.test(letters)) return { charset, shifted: "none" };
  const hasCapitalKeywords = /[A-Z]/.test(letters.replace(/"[^"\n]*"?|(?<=rem|data).*/g, ""));
  const isForPetcat =
    /chr\$ *\( *14 *\)/.test(listing) ||
    (listing.match(NAME) ?? []).some((name) => codesNamed(name.slice(1, -1)));
  return { charset, shifted: isForPetcat && !hasCapitalKeywords ? "capital" : "small" };
}

export function spell(line: string, style: Style): Spelled {
  const spelled: Spelled = { keys: [], hasSpecials: false, lacking: [], unknownNames: [] };
  let [isQuoted, statements] = [false, ""];
  const add = (character: string): void => {
    const graphic = codeOfGraphic(character);
    const key = graphic ?? isoCodeOf(inCase(character, isQuoted, style));
    spelled.hasSpecials ||= graphic !== undefined;
    if (key === undefined)
      spelled.lacking.push({ character, isInText: isQuoted || /REM|DATA[^:]*$/i.test(statements) });
    if (key === QUOTE) isQuoted = !isQuoted;
    if (!isQuoted) statements += character;
    spelled.keys.push(key ?? QUESTION_MARK);
  };
  for (const [part] of line.matchAll(PARTS)) {
    const isName = part.length > 1 && part.startsWith("{");
    const named = isName ? codesNamed(part.slice(1, -1)) : undefined;
    if (named) {
      spelled.keys.push(...named.map((code) => code + EXACT));
      spelled.hasSpecials = true;
    } else if (part.length > 1 && part.startsWith("\\")) {
      spelled.keys.push(parseInt(part.slice(2), 16));
    } else {
      if (isName && isQuoted && style.charset === "petscii") spelled.unknownNames.push(part);
      for (const character of part) add(character);
    }
  }
  return spelled;
}

function inCase(character: string, isQuoted: boolean, { charset, shifted }: Style): string {
  if (charset === "iso" || !/[a-z]/i.test(character)) return character;
  const isSmall = character === character.toLowerCase();
  const isShifted = isQuoted && shifted === (isSmall ? "small" : "capital");
  return isShifted ? character.toLowerCase() : character.toUpperCase();
}
