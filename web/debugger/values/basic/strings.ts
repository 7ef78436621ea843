/** A string's bytes as a listing spells them, such as `{clr}HELLO`, and back. */

import { InputError } from "../../../emulator/errors.ts";
import { listString } from "../../../emulator/x16/basic/list.ts";
import { type Charset, codesNamed } from "../../../emulator/x16/basic/petscii.ts";
import { EDITOR_MODE, ISO_MODE } from "../../../emulator/x16/typist.ts";
import { quote } from "../../format.ts";
import type { Memory } from "./tables.ts";

const CODES = Array.from({ length: 0x100 }, (_, code) => code);

/** The one in which the screen would show a string now. */
export function charsetIn(memory: Memory): Charset {
  return memory.peek(EDITOR_MODE) & ISO_MODE ? "iso" : "petscii";
}

export function stringText(bytes: readonly number[], charset: Charset): string {
  return `"${listString(bytes, charset).replaceAll('"', "{$22}")}"`;
}

/** `text` is what stands between the quotes. */
export function bytesOfString(text: string, charset: Charset): number[] {
  return (text.match(/\{[^{}]*\}|./gsu) ?? []).flatMap((part) => {
    if (/^\{\$00\}$/.test(part)) return 0;
    const named = part.length > 2 ? codesNamed(part.slice(1, -1)) : undefined;
    return named ?? Array.from(part, (character) => codeOf(character, charset));
  });
}

/** Some of PETSCII's shapes have two codes, of which the keyboard gives the higher. */
function codeOf(character: string, charset: Charset): number {
  const code = CODES.findLast((candidate) => listString([candidate], charset) === character);
  if (code === undefined) throw new InputError(`the X16 has no ${quote(character)}`);
  return code;
}
