/** Numbers as 6502 programmers write them. */

import { hex } from "../emulator/bytes.ts";

export function dollar(value: number, digits: number = 4): string {
  return value < 0 ? `-$${hex(-value, digits)}` : `$${hex(value, digits)}`;
}

export function hexBytes(bytes: Iterable<number>): string {
  return Array.from(bytes, (byte) => hex(byte, 2)).join(" ");
}

/** The status register, with a capital for each flag that is set. */
export function flagLetters(p: number): string {
  return Array.from("nv--dizc", (flag, i) => (p & (0x80 >> i) ? flag.toUpperCase() : flag)).join(
    "",
  );
}

/** A piece of a user's text, short enough and plain enough to go in a one-line message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}
