/**
 * Spares parsing a symbol file again, as for each test of a program. The file and all that parsing
 * it looked for are read every time, and the last result stands only if no answer has changed.
 */

import { isSameBytes } from "../../emulator/bytes.ts";
import { ContentCache } from "../../emulator/content-cache.ts";
import type { ReadFile } from "./sources.ts";
import type { LoadedSymbols } from "./symbol-file.ts";

/** Of symbol files and their sources. What is made of them takes about ten times as much. */
const MOST_BYTES = 8 * 2 ** 20;

/** Files that were asked for together. Which ones those are may depend on earlier rounds' answers. */
type Round = { path: string; data?: Uint8Array }[];

const parsed = new ContentCache<{ file: LoadedSymbols; rounds: Round[] }>(MOST_BYTES);

/** The result is shared, and must not be changed. */
export async function parseOnce(
  path: string,
  bytes: Uint8Array,
  read: ReadFile,
): Promise<LoadedSymbols> {
  const known = parsed.get(path, bytes);
  if (known && (await answersAlike(read, known.rounds))) return known.file;
  // The readers are large, so they are imported only when there is a file for them.
  const { parse } = await import("./parse.ts");
  const rounds: Round[] = [];
  const file = await parse(path, bytes, noting(read, rounds));
  const sourceBytes = rounds.flat().reduce((sum, { data }) => sum + (data?.length ?? 0), 0);
  return parsed.set(path, bytes, { file, rounds }, sourceBytes).file;
}

function noting(read: ReadFile, rounds: Round[]): ReadFile {
  let round: Round | undefined;
  return async (path) => {
    const asked: Round[number] = { path };
    if (!round) rounds.push((round = []));
    round.push(asked);
    const data = await read(path);
    asked.data = data && new Uint8Array(data);
    round = undefined;
    return data;
  };
}

/** It asks for no file that parsing would not, since a reader may take note of what is read. */
async function answersAlike(read: ReadFile, rounds: readonly Round[]): Promise<boolean> {
  for (const round of rounds) {
    const answers = await Promise.all(round.map(({ path }) => read(path)));
    if (!round.every(({ data }, i) => isSameBytes(data, answers[i]))) return false;
  }
  return true;
}
