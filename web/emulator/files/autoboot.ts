/**
 * An X16 runs `AUTOBOOT.X16` at power-on, so a release that has one has said what to start. Most
 * only hand over to the real program. That is then started in its place, since it is what the
 * symbols describe and what the saves are kept under.
 */

import { baseName, foldName, joinPath, type NamedFile, parentOf } from "../named-file.ts";
import { BASIC_START, linesOfPrg } from "../x16/basic/lines.ts";
import { decodeIso } from "../x16/charset.ts";
import { AUTOBOOT, loadAddressOf } from "../x16/prg.ts";

/** LOAD's token, a name with no path, and no bank or address to load it into. */
const LOADS_A_PROGRAM = /^ *\x93 *"([^"/]+)" *(, *8 *(, *[01] *)?)?(:|$)/;

/** The one of `programs` that an `AUTOBOOT.X16` at their top would hand over to, or else that file itself. */
export function autobooted<T extends NamedFile>(programs: readonly T[]): T | undefined {
  const boot = programs.find(({ path }) => foldName(baseName(path)) === foldName(AUTOBOOT));
  if (!boot) return undefined;
  const top = parentOf(boot.path);
  if (top !== "" && programs.some(({ path }) => !path.startsWith(`${top}/`))) return undefined;

  const name = LOADS_A_PROGRAM.exec(decodeIso(linesOfPrg(boot.data).at(0)?.bytes ?? []))?.[1];
  if (name === undefined) return boot;
  const next = programs.find(({ path }) => foldName(path) === foldName(joinPath(top, name)));
  return next && loadAddressOf(next.data) === BASIC_START ? next : boot;
}
