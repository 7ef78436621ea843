/** Does to a line what the screen editor and then BASIC do when it is typed. */

import { bytesOfToken, type Keyword, KEYWORDS, Token } from "./keywords.ts";
import { type Charset, isControl } from "./petscii.ts";

/** Added to a code that is to be stored just as it is, and not as the keyboard would have it. */
export const EXACT = 0x100;

const SPACE = 0x20;
const QUOTE = 0x22;
const COLON = 0x3a;
const QUESTION_MARK = 0x3f;
const DELETE = 0x14;
const SHIFT = 0x80;
const SHIFTED_UP_ARROW = 0xde;

const BY_FIRST_LETTER: readonly (Keyword[] | undefined)[] = Array.from(
  { length: SHIFT },
  (_, code) => KEYWORDS.filter(({ name }) => name.charCodeAt(0) === code),
);

/** The stored text of a line, from the keys that follow its number. */
export function tokenise(keys: readonly number[], charset: Charset): Uint8Array {
  const codes = offTheScreen(keys, charset);
  const bytes: number[] = [];
  let [isQuoted, isData, isRemark] = [false, false, false];
  for (let at = 0; at < codes.length;) {
    const code = codes[at];
    const isText = isQuoted || isRemark;
    const keyword = isText || isData ? undefined : keywordIn(codes, at);
    if (keyword) {
      bytes.push(...bytesOfToken(keyword.token));
      isData = keyword.token === Token.Data;
      isRemark = keyword.token === Token.Rem;
      at += keyword.length;
      continue;
    }
    at++;
    // Such a code would be taken for a token.
    if (!isText && code >= SHIFT && code < Token.Pi) continue;
    if (code === QUOTE) isQuoted = !isQuoted;
    if (code === COLON && !isQuoted) isData = false;
    // Typing would keep a name's small letters, which BASIC then takes for a syntax error.
    bytes.push(isText || isData ? code : capital(code));
  }
  return Uint8Array.from(bytes);
}

/** A line is read back from the screen, which shows control codes only in quotes, and has one glyph for some pairs of codes. */
function offTheScreen(keys: readonly number[], charset: Charset): number[] {
  const codes: number[] = [];
  let isQuoted = false;
  for (const key of keys) {
    if (key === QUOTE) isQuoted = !isQuoted;
    if (key >= EXACT) codes.push(key);
    else if (key === DELETE) codes.pop();
    else if (!isControl(key)) codes.push(charset === "iso" ? key : usualCode(key));
    else if (isQuoted && key % SHIFT !== 0) codes.push(key);
  }
  while (codes.at(-1) === SPACE) codes.pop();
  return codes.slice(
    Math.max(
      0,
      codes.findIndex((code) => code !== SPACE),
    ),
  );
}

/** PETSCII repeats $C0-$DF at $60, and $A0-$BE at $E0. */
function usualCode(key: number): number {
  const code =
    key >= 0x60 && key < 0x80 ? key + 0x60 : key >= 0xe0 && key < Token.Pi ? key - 0x40 : key;
  return code === SHIFTED_UP_ARROW ? Token.Pi : code;
}

/** ISO mode has small letters, which spell keywords too. */
function capital(code: number): number {
  return code >= 0x61 && code <= 0x7a ? code - 0x20 : code;
}

/** The first keyword that is spelled at `at`, and how many codes spell it. */
function keywordIn(
  codes: readonly number[],
  at: number,
): { token: number; length: number } | undefined {
  if (codes[at] === QUESTION_MARK) return { token: Token.Print, length: 1 };
  for (const keyword of BY_FIRST_LETTER[capital(codes[at])] ?? []) {
    const length = lengthOfMatch(keyword, codes, at);
    if (length > 0) return { token: keyword.token, length };
  }
  return undefined;
}

/** A shifted letter cuts a keyword short, as in P and Shift-O for POKE. */
function lengthOfMatch({ name }: Keyword, codes: readonly number[], at: number): number {
  for (let i = 0; i < name.length; i++) {
    const letter = name.charCodeAt(i);
    if (i > 0 && i < name.length - 1 && codes[at + i] === letter + SHIFT) return i + 1;
    if (capital(codes[at + i]) !== letter) return 0;
  }
  return name.length;
}
