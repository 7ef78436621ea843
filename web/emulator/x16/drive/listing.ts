/** A directory as Commodore drives give it: a BASIC program whose line numbers are the sizes. */

import { concatBytes, hex } from "../../bytes.ts";
import { encodeIso } from "../charset.ts";
import { BASIC_START } from "../prg.ts";
import type { Entry } from "./folder.ts";
import type { Names } from "./names.ts";

/** `$`, then `=T` for times, `=L` for the long form or `=C` for the path, then a pattern and a type. */
const REQUEST = /^\$(?:=([TLC]))?(.*?)(?:=([A-Z]))?$/s;
const NAME_WIDTH = 16;
const REVERSE_ON = "\x12";
const MAX_NUMBER = 0xffff;
/** The host's file times would make a run depend on more than its files. */
const TIME = "2000-01-01 00:00:00";

export function listDirectory(request: string, names: Names): Uint8Array {
  const [, form, pattern, type] = REQUEST.exec(request)!;
  const { directory, name } = names.resolve(/^\d$/.test(pattern) ? "" : pattern);
  const kind = type === "D" ? "directory" : type === "P" ? "file" : "any";
  const entries =
    form === "C"
      ? [...directory.split("/").filter(Boolean).reverse(), "/"].map(asDirectory)
      : [
          ...(directory !== "" && name === "" ? [".", ".."].map(asDirectory) : []),
          ...names.matches({ directory, name: name || "*" }, kind),
        ];
  const title = `/${directory}`.slice(-NAME_WIDTH).padEnd(NAME_WIDTH);
  return concatBytes([
    [BASIC_START & 0xff, BASIC_START >> 8],
    line(0, `${REVERSE_ON}"${title}" HOST `),
    ...entries.map((entry) => entryLine(entry, form)),
    line(MAX_NUMBER, "BLOCKS FREE."),
    [0, 0],
  ]);
}

function asDirectory(name: string): Entry {
  return { name, isDirectory: true, size: 0 };
}

function entryLine({ name, isDirectory, size }: Entry, form: string | undefined): number[] {
  const long = form === "L";
  const number = Math.min(Math.ceil(size / (long ? 1024 : 256)), MAX_NUMBER);
  const gap = " ".repeat(Math.max(4 - String(number).length, 0));
  let text = `${long ? "KB" : ""}${gap}${`"${name}"`.padEnd(NAME_WIDTH + 2)} ${isDirectory ? "DIR" : "PRG"} `;
  if (long || form === "T") text += ` ${TIME} `;
  if (long) text += `${isDirectory ? "10" : "20"} ${hex(size, 8)} `;
  return line(number, text);
}

/** The link to the next line is a dummy, which LOAD repairs. */
function line(number: number, text: string): number[] {
  return [1, 1, number & 0xff, number >> 8, ...encodeIso(text), 0];
}
