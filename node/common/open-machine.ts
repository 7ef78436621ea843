/** A machine built from the command line, and its ties to files on disk. */

import { createMachine } from "../../web/emulator/create-machine.ts";
import { InputError, rethrowInFile } from "../../web/emulator/errors.ts";
import {
  MissingRomError,
  resume,
  type SavedState,
} from "../../web/emulator/formats/saved-state.ts";
import type { Machine } from "../../web/emulator/machine.ts";
import { has } from "../../web/emulator/machines.ts";
import type { Setup } from "../../web/emulator/setup.ts";
import { packageAssets } from "./assets.ts";
import { CardFile } from "./card/card-file.ts";
import { DiskFolder, folderOf } from "./disk-folder.ts";
import { driveSettings, hasCard } from "./drive-settings.ts";
import { findProgram, type FoundProgram } from "./find-program.ts";
import { type FilesInUse, watchFilesInUse } from "./inputs.ts";
import { openKeptFiles } from "./kept-file.ts";
import type { MachineOptions } from "./machine-options.ts";
import { complain } from "./standard-streams.ts";
import { prepareStore } from "./storing.ts";

export interface OpenedMachine {
  machine: Machine;
  name: string;
  /** The file that was started, if that is loose on the disk. PROGRAM may be its folder. */
  file?: string;
  /** The events to play, if PROGRAM is a replay. */
  replay: SavedState["replay"];
  filesInUse: FilesInUse;
  /** Writes what the program has saved to its folder, card or SaveKey, or else to a copy. Call it once, last. */
  store(): Promise<void>;
}

export interface OpenOptions extends MachineOptions {
  saveState?: string;
  saveReplay?: string;
  /** A benchmark leaves a SaveKey and flash as they were, so that the next one runs the same. */
  isBench?: boolean;
}

/** The API has no moment at which a run ends, so it holds no file open and stores nothing. */
export async function openMachine(
  program: string | undefined,
  options: OpenOptions,
  caller: "command" | "api" = "command",
): Promise<OpenedMachine> {
  const found = await findProgram(program, options, true);
  const { opened, settings, cardFile } = found;
  const folder = driveFolder(found, options, program);
  const { rom, sdcard } = options;
  const drive =
    opened.kind === "program" && driveSettings(options, folder?.path, hasCard(found, options));
  const card = cardFile && caller === "command" ? await CardFile.open(cardFile) : undefined;
  const media = {
    ...drive,
    ...(folder && { folder, files: [] }),
    ...(cardFile && (card ? { cardImage: card.image } : { sdCard: await CardFile.read(cardFile) })),
  };
  let machine: Machine;
  try {
    machine =
      opened.kind === "state"
        ? await resumeState(opened.state, settings, folder, options)
        : await createMachine({ ...opened.setup, ...settings, ...media } as Setup, packageAssets);
  } catch (error) {
    card?.close();
    if (program === undefined) throw error;
    if (!(error instanceof MissingRomError)) rethrowInFile(program, error);
    const how = caller === "api" ? "as load()'s rom option" : "with --rom FILE";
    const wrong = rom === undefined ? "" : ` (${rom} is another ROM)`;
    throw new InputError(`${program}: ${error.message} ${how}${wrong}`, { cause: error });
  }
  const isState = opened.kind === "state";
  const { name, replay } = isState ? opened.state : { ...opened, replay: undefined };
  const source = (isState ? program : (cardFile ?? sdcard ?? program)) ?? name;
  if (machine.board.hint) complain(`${cardFile ?? options.bas ?? source}: ${machine.board.hint}`);
  machine.board.onHint = complain;
  const record = options.saveState ?? options.saveReplay;
  const kept = openKeptFiles(machine, program, found, options);
  const keptFiles = options.isBench ? [] : kept;
  const destination = { card, folder: isState ? undefined : folder, keptFiles, source, record };
  const keptPaths = kept.map(({ path }) => path);
  const filesInUse = watchFilesInUse(program, options, found, { machine, folder, keptPaths });
  const store = prepareStore(machine, destination);
  return { machine, name, file: found.loose?.file, replay, filesInUse, store };
}

async function resumeState(
  state: SavedState,
  settings: Partial<Setup>,
  folder: DiskFolder | undefined,
  { echo }: MachineOptions,
): Promise<Machine> {
  const rom = "rom" in settings ? settings.rom : undefined;
  const setup = { folder, ...(echo && { echo }) };
  const machine = await resume(state, packageAssets, { rom, setup });
  if (echo) machine.board.setEcho?.(echo);
  return machine;
}

export function driveFolder(
  found: FoundProgram,
  options: MachineOptions,
  program: string | undefined,
): DiskFolder | undefined {
  const { opened, loose, settings } = found;
  const needsDrive = opened.kind === "program" && has(opened.setup, "drive");
  // A card takes the folder's place, unless that has a device number of its own.
  if (needsDrive && hasCard(found, options) && !("driveUnit" in settings)) return undefined;
  if (options.fsroot !== undefined) return new DiskFolder(options.fsroot);
  if (!needsDrive) return undefined;
  if (loose) return new DiskFolder(loose.folder);
  // An archive or a built-in game brings its own drive.
  if (opened.files.length > 0) return undefined;
  const beside = options.bas ?? options.cart ?? options.cartbin;
  if (beside !== undefined) return folderOf(beside);
  return program === undefined ? new DiskFolder(".") : undefined;
}
