/** What F5 should run, in a project that has no launch.json to say. */

import { basename, extname } from "node:path";

/** In order of preference. A `.bin` is often data, and a `.bas` may be batari Basic's source. */
const KINDS = [[".prg", ".a26", ".crt"], [".bin"], [".bas"]];

/** A glob for them all, in either case. */
export const PROGRAMS = `**/*{${KINDS.flat().flatMap((kind) => [kind, kind.toUpperCase()])}}`;

/** Those named after the file being edited, if there are any, and of those the likeliest kind. */
export function likelyPrograms(files: string[], edited: string | undefined): string[] {
  const namesakes = files.filter((file) => edited && stemOf(file) === stemOf(edited));
  const pool = namesakes.length > 0 ? namesakes : files;
  const byKind = KINDS.map((kinds) =>
    pool.filter((file) => kinds.includes(extname(file).toLowerCase())),
  );
  const likely = byKind.find((found) => found.length > 0) ?? [];
  return edited && likely.includes(edited) ? [edited] : likely.sort();
}

/** batari Basic makes `game.bas.bin` from `game.bas`. */
function stemOf(file: string): string {
  return basename(file).split(".")[0].toLowerCase();
}
