/**
 * A tokenised program is a chain of lines. Each has the address of the next, its own number, its
 * text and a zero. An address whose high byte is zero ends the chain.
 */

import { bytesOfWord, concatBytes, wordAt } from "../../bytes.ts";

export const BASIC_START = 0x0801;
/** The link and the line number. */
export const LINE_HEADER_SIZE = 4;

export interface Line {
  number: number;
  /** Its tokenised text, without the zero that ends it. */
  bytes: Uint8Array;
}

export interface StoredLine extends Line {
  /** Where its link is. Its text starts `LINE_HEADER_SIZE` bytes later. */
  address: number;
}

/**
 * The lines of the program with which `memory` starts, whose first byte has the address `start`.
 * Like LOAD, this goes by the zeros and trusts no link, so a damaged program cannot lead it astray.
 * A line that `memory` cuts off is left out.
 */
export function linesIn(memory: Uint8Array, start: number = BASIC_START): StoredLine[] {
  const lines: StoredLine[] = [];
  for (let at = 0; memory[at + 1] > 0;) {
    const end = memory.indexOf(0, at + LINE_HEADER_SIZE);
    if (end < 0) break;
    const bytes = memory.slice(at + LINE_HEADER_SIZE, end);
    lines.push({ number: wordAt(memory, at + 2), address: start + at, bytes });
    at = end + 1;
  }
  return lines;
}

/** The lines of a PRG, at the addresses that LOAD gives them. */
export function linesOfPrg(prg: Uint8Array): StoredLine[] {
  return linesIn(prg.subarray(2));
}

export function sizeOfLine({ bytes }: Line): number {
  return LINE_HEADER_SIZE + bytes.length + 1;
}

/** Without the link that ends the chain. */
export function sizeOfLines(lines: readonly Line[]): number {
  return lines.reduce((size, line) => size + sizeOfLine(line), 0);
}

/** The file that SAVE would write. */
export function prgOf(lines: readonly Line[]): Uint8Array {
  let next = BASIC_START;
  const stored = lines.flatMap((line) => {
    next += sizeOfLine(line);
    return [bytesOfWord(next), bytesOfWord(line.number), line.bytes, [0]];
  });
  return concatBytes([bytesOfWord(BASIC_START), ...stored, bytesOfWord(0)]);
}

/** The program after `typed` is entered: each replaces the line of its number, and an empty one deletes it. */
export function withLines<T extends Line>(program: readonly T[], typed: readonly T[]): T[] {
  const byNumber = new Map([...program, ...typed].map((line) => [line.number, line]));
  return [...byNumber.values()]
    .filter(({ bytes }) => bytes.length > 0)
    .sort((a, b) => a.number - b.number);
}
