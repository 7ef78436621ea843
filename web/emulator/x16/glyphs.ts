/** What the X16's twelve character sets show for each code, in Unicode. */

import { createSinglebyteDecoder } from "@exodus/bytes/single-byte.js";
import { UNREADABLE } from "../text.ts";
import { graphicAt, isControl } from "./basic/petscii.ts";
import { decodeIso } from "./charset.ts";
import { ISO_MODE } from "./typist.ts";

/** `upper` is PETSCII with capitals and graphics, and `lower` is PETSCII with both cases. */
export type CharacterSetName =
  "upper" | "lower" | "iso" | "cp437" | "cyrillic" | "eastern" | "katakana";

const SET_NUMBER = 0x0f;
/** By the number that `screen_set_charset` takes. Most come both bold and thin. */
const SETS: readonly (CharacterSetName | undefined)[] = [
  ...([undefined, "iso", "upper", "lower", "upper", "lower", "iso"] as const),
  ...(["cp437", "cyrillic", "cyrillic", "eastern", "eastern", "katakana"] as const),
];

const CP437_LOW = " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
const CP437_HIGH =
  "⌂ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ";
const DELETE = 0x7f;
const NO_BREAK_SPACE = 0xa0;
/** JIS X 0201 has them in Unicode's order. */
const KATAKANA = { first: 0xa1, last: 0xdf, codePoint: 0xff61 };

const REVERSED = 0x80;
const UPPER_TEXT = "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[£]↑← !\"#$%&'()*+,-./0123456789:;<=>?";
/** The screen codes at which the lower-case set has other graphics. */
const LOWER_GRAPHICS: Readonly<Record<number, string>> = {
  0x5e: "🮖",
  0x5f: "🮘",
  0x69: "🮙",
  0x7a: "✓",
};
/** The screen code of the first of each 32 PETSCII codes. Control codes have none. */
const SCREEN_CODES = [NaN, 0x20, 0x00, 0x40, NaN, 0x60, 0x40, 0x60];
const PI = { petscii: 0xff, screen: 0x5e };

function petsciiGlyph(screenCode: number, hasBothCases: boolean): string {
  const code = screenCode & ~REVERSED;
  const text = UPPER_TEXT[code % UPPER_TEXT.length];
  if (code < UPPER_TEXT.length) return hasBothCases ? text.toLowerCase() : text;
  if (hasBothCases && /[A-Z]/.test(text)) return text;
  if (hasBothCases && code in LOWER_GRAPHICS) return LOWER_GRAPHICS[code];
  return code === PI.screen ? "π" : graphicAt(code < 0x60 ? code + 0x80 : code + 0x40);
}

function withAscii(high: (code: number) => string): (code: number) => string {
  return (code) =>
    isControl(code) || code === DELETE || code === NO_BREAK_SPACE
      ? " "
      : code < DELETE
        ? String.fromCharCode(code)
        : high(code);
}

function standard(encoding: string): (code: number) => string {
  return withAscii((code) => createSinglebyteDecoder(encoding)(Uint8Array.of(code)));
}

export const GLYPHS: Readonly<Record<CharacterSetName, (code: number) => string>> = {
  upper: (code) => petsciiGlyph(code, false),
  lower: (code) => petsciiGlyph(code, true),
  iso: withAscii((code) => decodeIso([code])),
  cp437: (code) => CP437_LOW[code] ?? CP437_HIGH[code - DELETE] ?? String.fromCharCode(code),
  cyrillic: standard("iso-8859-5"),
  eastern: standard("iso-8859-16"),
  katakana: withAscii((code) =>
    code >= KATAKANA.first && code <= KATAKANA.last
      ? String.fromCharCode(KATAKANA.codePoint + code - KATAKANA.first)
      : UNREADABLE,
  ),
};

/** The set that the KERNAL last loaded, by the byte at `EDITOR_MODE`. */
export function setInUse(mode: number): CharacterSetName {
  return SETS[mode & SET_NUMBER] ?? (mode & ISO_MODE ? "iso" : "upper");
}

const RETURNS = [0x0d, 0x8d];
const CURSOR_RIGHT = 0x1d;

/** What CHROUT makes of a byte. BASIC moves the cursor right after a number, and for TAB. */
export function printedGlyph(byte: number, mode: number): string {
  if (RETURNS.includes(byte)) return "\n";
  if (byte === CURSOR_RIGHT) return " ";
  if (isControl(byte)) return "";
  const screenCode = byte === PI.petscii ? PI.screen : SCREEN_CODES[byte >> 5] + (byte & 0x1f);
  return GLYPHS[setInUse(mode)](mode & ISO_MODE ? byte : screenCode);
}
