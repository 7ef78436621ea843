/** Text, as a program holds it. */

import { hex } from "../../emulator/bytes.ts";
import { InputError } from "../../emulator/errors.ts";
import { UNREADABLE } from "../../emulator/text.ts";
import { quote } from "../format.ts";
import type { CharacterSet } from "./types.ts";

function run(code: number, characters: string): [number, string][] {
  return Array.from(characters, (character, i) => [code + i, character]);
}

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const COMMON = [
  ...run(0, "\0"),
  ...run(9, "\t"),
  ...run(0x20, ` !"#$%&'()*+,-./0123456789:;<=>?@`),
];

/** PETSCII is as cc65 translates a literal: to the set with small letters, with look-alikes for what it lacks. */
const CHARACTERS: Record<CharacterSet, ReadonlyMap<number, string>> = {
  ascii: new Map([
    ...COMMON,
    ...run(0x41, `${LETTERS.toUpperCase()}[\\]^_\`${LETTERS}{|}~`),
    [0x0a, "\n"],
    [0x0d, "\r"],
  ]),
  petscii: new Map([
    ...COMMON,
    ...run(0x41, `${LETTERS}[`),
    ...run(0x5d, "]^"),
    ...run(0xc1, LETTERS.toUpperCase()),
    ...[0x0d, 0x0a, 0xbf, 0xa4, 0xad, 0xb3, 0xdd, 0xab, 0xb1].flatMap((code, i) =>
      run(code, "\n\r\\_`{|}~"[i]),
    ),
  ]),
};

const ESCAPED: Record<string, string> = {
  "\0": "\\0",
  "\t": "\\t",
  "\n": "\\n",
  "\r": "\\r",
  "\\": "\\\\",
};

/** Bytes as a C literal, between two of `mark`. */
export function literal(bytes: readonly number[], set: CharacterSet, mark: '"' | "'"): string {
  const spell = (byte: number): string => {
    const character = CHARACTERS[set].get(byte);
    if (character === undefined) return `\\x${hex(byte, 2)}`;
    return character === mark ? `\\${mark}` : (ESCAPED[character] ?? character);
  };
  return mark + bytes.map(spell).join("") + mark;
}

export function textOfBytes(bytes: readonly number[], set: CharacterSet): string {
  return bytes.map((byte) => CHARACTERS[set].get(byte) ?? UNREADABLE).join("");
}

export function codeOf(character: string, set: CharacterSet): number {
  for (const [code, candidate] of CHARACTERS[set]) if (candidate === character) return code;
  throw new InputError(`${set.toUpperCase()} has no ${quote(character)}`);
}

/** The reverse of `literal`, given what stands between the marks. */
export function bytesOfLiteral(text: string, set: CharacterSet): number[] {
  const unescaped = (part: string): string =>
    Object.keys(ESCAPED).find((character) => ESCAPED[character] === part) ??
    part.replace(/^\\/, "");
  return (text.match(/\\x[0-9a-f]{2}|\\?./giu) ?? []).map((part) =>
    /^\\x./.test(part) ? parseInt(part.slice(2), 16) : codeOf(unescaped(part), set),
  );
}
