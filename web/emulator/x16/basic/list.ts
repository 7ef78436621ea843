/** Writes tokenised lines as text, which reads back as the same bytes. */

import { hex } from "../../bytes.ts";
import { decodeIso } from "../charset.ts";
import { bytesOfToken, keywordAt, KEYWORDS, Token } from "./keywords.ts";
import type { Line } from "./lines.ts";
import {
  type Charset,
  charsetOf,
  codesNamed,
  graphicOfCode,
  isControl,
  nameOfCode,
} from "./petscii.ts";

/** A keyword or a character of a line. */
export interface Piece {
  /** Where it starts among the line's bytes. */
  offset: number;
  text: string;
  /** `code` is what is neither a keyword, nor in quotes, nor the text of a REM or DATA. */
  kind: "keyword" | "code" | "string" | "remark" | "data";
}

const QUOTE = 0x22;
const COLON = 0x3a;

/** One text for each line, with its number, as LIST shows it. */
export function listProgram(lines: readonly Line[]): string[] {
  const listIn = (charset: Charset): string[] =>
    lines.map(({ number, bytes }) => `${number} ${listLine(bytes, charset)}`);
  const listed = listIn("petscii");
  return charsetOf(listed.join("\n")) === "iso" ? listIn("iso") : listed;
}

/** A line's text, without its number. */
export function listLine(bytes: Uint8Array, charset: Charset = "petscii"): string {
  return piecesOf(bytes, charset)
    .map(({ text }) => text)
    .join("");
}

export function piecesOf(bytes: Uint8Array, charset: Charset = "petscii"): Piece[] {
  const pieces = split(bytes, charset);
  let rest = "";
  for (let i = pieces.length - 1; i >= 0; i--) {
    const piece = pieces[i];
    const own = bytes.subarray(piece.offset, pieces[i + 1]?.offset);
    if (isMisread(piece, rest)) piece.text = Array.from(own, spelledInHex).join("");
    rest = piece.text + rest;
  }
  return pieces;
}

/** The text of a string's bytes, such as a variable's. */
export function listString(bytes: Iterable<number>, charset: Charset = "petscii"): string {
  return Array.from(bytes, (code) => spelled(code, "string", charset)).join("");
}

function split(bytes: Uint8Array, charset: Charset): Piece[] {
  const pieces: Piece[] = [];
  let [within, isQuoted]: [Piece["kind"], boolean] = ["code", false];
  for (let offset = 0; offset < bytes.length;) {
    const code = bytes[offset];
    const keyword = within === "code" && !isQuoted ? keywordAt(bytes, offset) : undefined;
    if (keyword) {
      pieces.push({ offset, text: keyword.name, kind: "keyword" });
      if (code === Token.Rem) within = "remark";
      if (code === Token.Data) within = "data";
      offset += bytesOfToken(keyword.token).length;
      continue;
    }
    if (code === COLON && within === "data" && !isQuoted) within = "code";
    const kind = isQuoted || code === QUOTE ? "string" : within;
    if (code === QUOTE) isQuoted = !isQuoted;
    const text = spelled(code, kind, charset);
    pieces.push({ offset: offset++, text, kind: within === "remark" ? within : kind });
  }
  return pieces;
}

function spelled(code: number, kind: Piece["kind"], charset: Charset): string {
  if (code >= 0x20 && code <= 0x5f) return String.fromCharCode(code);
  if (code === Token.Pi && (charset === "petscii" || kind === "code")) return "π";
  if (kind === "code") return spelledInHex(code);
  const isText = kind !== "data";
  if (isText && charset === "iso" && !isControl(code) && /[^\x7f\xa0\xad]/.test(decodeIso([code])))
    return decodeIso([code]);
  if (isText && charset === "petscii") {
    // A shifted letter is a capital or a graphic, as the program chooses.
    const isLetter = code >= 0xc1 && code <= 0xda && kind === "string";
    const character = isLetter ? String.fromCharCode(code - 0x60) : graphicOfCode(code);
    if (character) return character;
  }
  const name = nameOfCode(code);
  return name ? `{${name}}` : spelledInHex(code);
}

function spelledInHex(code: number): string {
  return `{$${hex(code, 2).toLowerCase()}}`;
}

/** Tools write what nobody can type, such as a variable whose name holds a keyword. */
function isMisread({ offset, text, kind }: Piece, rest: string): boolean {
  const line = text + rest;
  if ((offset === 0 && /^[ \d]/.test(text)) || line === " ") return true;
  if (/^\\X[\dA-F]{2}/i.test(line)) return true;
  if (text === "{") return codesNamed(/^[^{}]*(?=\})/.exec(rest)?.[0] ?? "") !== undefined;
  if (kind !== "keyword" && kind !== "code") return false;
  const read = KEYWORDS.find(({ name }) => line.startsWith(name))?.name;
  return kind === "keyword" ? read !== text : read !== undefined || text === "?";
}
