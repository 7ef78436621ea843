/** The steps of `beam65 pack`. */

import { join } from "node:path";
import { inBytes } from "../../../web/emulator/english.ts";
import { InputError, rethrowInFile } from "../../../web/emulator/errors.ts";
import { type NamedFile, sizeOfFiles } from "../../../web/emulator/named-file.ts";
import type { PackedGame } from "../../../web/emulator/packed/game.ts";
import { KIT_FOLDER } from "../../../web/emulator/packed/layout.ts";
import { packGame } from "../../../web/emulator/packed/site.ts";
import { neverTaken, type Verdict } from "../../../web/emulator/publishing/choose.ts";
import { packAsFile } from "../../../web/emulator/publishing/forms.ts";
import { defaultId, defaultTitle, labelled } from "../../../web/emulator/publishing/labels.ts";
import { IS_ROM } from "../../../web/emulator/publishing/official-rom.ts";
import { planPack, ROM_WARNING } from "../../../web/emulator/publishing/plan.ts";
import { matches, type Wish } from "../../../web/emulator/publishing/wishes.ts";
import { packageAssets } from "../../common/assets.ts";
import { complain, some } from "../../common/standard-streams.ts";
import type { PackOptions } from "./options.ts";
import { checkOut, formOf, writePackFiles } from "./output.ts";
import { findProject } from "./project.ts";
import { listFiles } from "./report.ts";

export async function publish(program: string | undefined, options: PackOptions): Promise<void> {
  const { out } = options;
  const found = await findProject(program, options);
  const earlierId = checkOut(out);
  const named = options.title ?? found.title ?? defaultTitle(found.names);
  const { title, id, help } = labelled(
    { title: named, id: options.id ?? defaultId(named), about: options.helpText },
    found.help,
  );
  const { verdicts, warnings, contents } = await planPack(found.project, packageAssets).catch(
    (error) => rethrowInFile(program ?? title, error),
  );
  checkWishes(found.project.wishes ?? [], verdicts);

  const hasDebugger = Boolean(options.debugger ?? options.sources);
  const files = await filesOf({ ...contents, title, id, help, hasDebugger }, out);
  writePackFiles(files, found.inputs);

  // One in an archive or above the drive is not among the drive's files.
  const roms = verdicts.some(({ reason }) => reason === IS_ROM) ? [] : found.roms;
  const all = [...verdicts, ...roms.map(({ path, data }) => neverTaken(path, data.length, IS_ROM))];
  for (const line of listFiles(all)) console.log(line);
  console.log(`Wrote "${title}" to ${out}: ${inBytes(sizeOfFiles(files))} with the player`);
  const advice =
    options.id === undefined ? "; on a site that others share, make it yours with --id" : "";
  console.log(`Players' saves are kept under the id "${id}"${advice}`);

  const rom = options.rom ?? all.find(({ reason }) => reason === IS_ROM)?.path;
  if (rom !== undefined) complain(`${rom}: ${ROM_WARNING}`);
  warnings.forEach(complain);
  const saves = verdicts.filter(({ isTaken, mayBeSave }) => isTaken && mayBeSave);
  if (saves.length > 0) {
    const names = some(saves.map(({ path }) => path));
    complain(`every player will start with ${names}; leave your own saves out with --exclude`);
  }
  if (options.sources && contents.files.length <= 1)
    complain("--sources: no symbol file lies beside the program, so no source is taken");
  if (earlierId !== undefined && earlierId !== id)
    complain(
      `the pack that was there had the id "${earlierId}"; for players to keep its saves, give that with --id`,
    );
}

/** A file to leave out may be a save that has not been made yet. */
function checkWishes(wishes: readonly Wish[], verdicts: readonly Verdict[]): void {
  for (const wish of wishes) {
    const matching = verdicts.filter(({ path }) => matches(wish, path));
    const option = `${wish.takes ? "--include" : "--exclude"} ${wish.pattern}`;
    if (matching.length === 0 && wish.takes)
      throw new InputError(`${option}: nothing on the game's drive has that name`);
    if (matching.length === 0) complain(`${option}: nothing on the game's drive has that name`);
    else if (matching.every(({ isFixed, isTaken }) => isFixed && isTaken !== wish.takes))
      complain(`${option}: it has no effect (${matching[0].path}: ${matching[0].reason})`);
  }
}

/** Their paths are on disk. */
async function filesOf(game: PackedGame, out: string): Promise<NamedFile[]> {
  const form = formOf(out);
  if (form !== "folder") return [{ path: out, data: await packAsFile(game, builtAssets, form) }];
  const site = await packGame(game, builtAssets, "site");
  return site.map(({ path, data }) => ({ path: join(out, path), data }));
}

function builtAssets(path: string): Promise<Uint8Array> {
  return packageAssets(path).catch((cause) => {
    if (!path.startsWith(KIT_FOLDER)) throw cause;
    throw new InputError("the player has not been built; run npm run build", { cause });
  });
}
