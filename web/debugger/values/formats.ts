/** The formats that a user can ask for, by ending an expression as in `score as signed`. */

import { InputError } from "../../emulator/errors.ts";
import { quote } from "../format.ts";

export const FORMATS = [
  "hex",
  "unsigned",
  "signed",
  "binary",
  "ascii",
  "petscii",
  "bytes",
] as const;

export type Format = (typeof FORMATS)[number];

/** A format can read up to this many plain bytes as one number. */
export const WIDEST_NUMBER = 4;

const SUFFIX = /\s+as\s+(\w+)\s*$/;

export function splitFormat(text: string): { expression: string; format?: Format } {
  const match = SUFFIX.exec(text);
  if (!match) return { expression: text };
  const format = formatOf(text);
  if (!format)
    throw new InputError(`there is no format ${quote(match[1])}; try ${FORMATS.join(", ")}`);
  return { expression: text.slice(0, match.index), format };
}

/** The one that `text` ends with, if it is known. */
export function formatOf(text: string): Format | undefined {
  const word = SUFFIX.exec(text)?.[1].toLowerCase();
  return FORMATS.find((name) => name === word);
}

export function withoutFormat(text: string): string {
  return text.replace(SUFFIX, "");
}

export function withFormat(text: string, format: Format | undefined): string {
  return withoutFormat(text) + (format ? ` as ${format}` : "");
}
