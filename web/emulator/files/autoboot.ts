/**
 * An X16 runs `AUTOBOOT.X16` at power-on, so a release that has one has said what to start. Most are
 * one line of BASIC that loads the real program. That is then started in its place, since it is what
 * the symbols describe and what the saves are kept under.
 */

import { baseName, foldName, joinPath, type NamedFile, parentOf } from "../named-file.ts";
import { decodeIso } from "../x16/charset.ts";
import { AUTOBOOT } from "../x16/prg.ts";

/** After the load address, the link and the line number: LOAD's token and a name with no path. */
const LOADS_A_PROGRAM = /^.{6} *\x93 *"([^"/]+)"/s;
const FIRST_LINE_BYTES = 256;

/** The one of `programs` that an `AUTOBOOT.X16` at their top would start, or else that file itself. */
export function autobooted<T extends NamedFile>(programs: readonly T[]): T | undefined {
  const boot = programs.find(({ path }) => foldName(baseName(path)) === foldName(AUTOBOOT));
  if (!boot) return undefined;
  const top = parentOf(boot.path);
  if (top !== "" && programs.some(({ path }) => !path.startsWith(`${top}/`))) return undefined;

  const name = LOADS_A_PROGRAM.exec(decodeIso(boot.data.subarray(0, FIRST_LINE_BYTES)))?.[1];
  if (name === undefined) return boot;
  return programs.find(({ path }) => foldName(path) === foldName(joinPath(top, name)));
}
