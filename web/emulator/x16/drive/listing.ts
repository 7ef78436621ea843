/** A directory as Commodore drives give it: a BASIC program whose line numbers are the sizes. */

import { bytesOfWord, concatBytes, hex } from "../../bytes.ts";
import { BASIC_START } from "../basic/lines.ts";
import { encodeIso } from "../charset.ts";
import type { Entry } from "./folder.ts";
import { fits, type Names } from "./names.ts";
import { Code, DosError } from "./status.ts";

/** `$`, then `=T` for times, `=L` for the long form or `=C` for the path, a pattern, and filters. */
const REQUEST = /^\$(?:=([TLC]))?([^,=]*)[^=]*=?(.*)$/s;
const NAME_WIDTH = 16;
const REVERSE_ON = "\x12";
const MAX_NUMBER = 0xffff;
/** The host's file times would make a run depend on more than its files. */
const TIME = "2000-01-01 00:00:00";

export function listDirectory(request: string, names: Names): Uint8Array {
  const [, form, pattern, filters] = REQUEST.exec(request)!;
  // A filter is known by its first letter: P for files, D for directories, A for hidden ones too.
  const wants = (letter: string): boolean => filters.split(",").some((word) => word[0] === letter);
  const place = names.resolve(/^\d$/.test(pattern) ? "" : pattern.replace(/^[^:]*\/$/, "$&*"));
  const { directory } = place;
  if (directory === undefined) throw new DosError(Code.NotFound);
  const name = place.name || "*";
  const links = directory === "" ? [] : [".", ".."].filter((link) => fits(link, name));
  const entries =
    form === "C"
      ? [...directory.split("/").filter(Boolean).reverse(), "/"].map(asDirectory)
      : [
          ...links.map(asDirectory),
          ...names.matches({ directory, name, withHidden: wants("A") }, "any"),
        ].filter(({ isDirectory }) => !wants(isDirectory ? "P" : "D"));
  const title = `/${directory}`.slice(-NAME_WIDTH).padEnd(NAME_WIDTH);
  return concatBytes([
    bytesOfWord(BASIC_START),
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
  const number = Math.min(long ? Math.floor(size / 1024) : Math.ceil(size / 256), MAX_NUMBER);
  const gap = " ".repeat(Math.max(4 - String(number).length, 0));
  let text = `${long ? "KB" : ""}${gap}${`"${name}"`.padEnd(NAME_WIDTH + 2)} ${isDirectory ? "DIR" : "PRG"} `;
  if (long || form === "T") text += ` ${TIME} `;
  if (long) text += `${isDirectory ? "10" : "20"} ${hex(size, 8)} `;
  return line(number, text);
}

/** The link to the next line is a dummy, which LOAD repairs. */
function line(number: number, text: string): number[] {
  return [1, 1, ...bytesOfWord(number), ...encodeIso(text), 0];
}
