/** A pack as one file: a page that holds everything, or a site in a ZIP. */

import { zipSync } from "fflate";
import type { Assets } from "../assets.ts";
import { InputError } from "../errors.ts";
import { FIXED_TIME } from "../formats/pack.ts";
import type { NamedFile } from "../named-file.ts";
import type { PackedGame } from "../packed/game.ts";
import { packGame } from "../packed/site.ts";

export type FileForm = "html" | "zip";

/**
 * itch.io's limit for one file in a ZIP. A site has two files with short names, so it is always
 * within the others: 1,000 files, paths of 240 characters, and 500 MB in all.
 */
const ITCH_MEGABYTES = 200;

export async function packAsFile(
  game: PackedGame,
  assets: Assets,
  form: FileForm,
): Promise<Uint8Array> {
  if (form === "html") return (await packGame(game, assets, "file"))[0].data;
  return archiveOf(await packGame(game, assets, "site"));
}

function archiveOf(site: readonly NamedFile[]): Uint8Array {
  if (site.some(({ data }) => data.length > ITCH_MEGABYTES * 1e6)) {
    throw new InputError(
      `the game packs to more than the ${ITCH_MEGABYTES} MB that itch.io takes in one file; leave some of it out`,
    );
  }
  return zipSync(Object.fromEntries(site.map(({ path, data }) => [path, data])), {
    mtime: FIXED_TIME,
  });
}
