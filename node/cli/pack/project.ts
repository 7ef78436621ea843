/** Finds on disk what `beam65 pack` is to pack. */

import { existsSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { readerOf } from "../../../web/debugger/index.ts";
import { gatherOurSymbols, gatherSymbols } from "../../../web/debugger/symbols/gather.ts";
import { InputError } from "../../../web/emulator/errors.ts";
import { isBuiltInGame } from "../../../web/emulator/files/built-in.ts";
import type { ProgramHelp } from "../../../web/emulator/files/help.ts";
import type { Kind } from "../../../web/emulator/files/identify.ts";
import type { OpenedProgram } from "../../../web/emulator/files/open.ts";
import { has } from "../../../web/emulator/machines.ts";
import type { NamedFile } from "../../../web/emulator/named-file.ts";
import { isEarlierPack } from "../../../web/emulator/publishing/earlier.ts";
import { isOfficialRom } from "../../../web/emulator/publishing/official-rom.ts";
import { partsOfOpened } from "../../../web/emulator/publishing/opened.ts";
import type { Project } from "../../../web/emulator/publishing/plan.ts";
import type { Wish } from "../../../web/emulator/publishing/wishes.ts";
import type { Setup } from "../../../web/emulator/setup.ts";
import { isSystemRom } from "../../../web/emulator/x16/system-rom.ts";
import { packageAssets } from "../../common/assets.ts";
import { CardFile } from "../../common/card/card-file.ts";
import { type DiskFolder, folderOf } from "../../common/disk-folder.ts";
import { driveSettings, hasCard } from "../../common/drive-settings.ts";
import { findProgram, type FoundProgram, isCardFile } from "../../common/find-program.ts";
import { gatherFolder } from "../../common/gather.ts";
import { inputsOf, realPath } from "../../common/inputs.ts";
import { STREAM } from "../../common/kept-file.ts";
import { kindOf, readLargeFile, readSmallFile } from "../../common/large-files.ts";
import { driveFolder } from "../../common/open-machine.ts";
import { portable } from "../../common/symbols.ts";
import { readerNear } from "../served-sources.ts";
import type { PackOptions } from "./options.ts";

export interface FoundProject {
  project: Project;
  /** What its title may be taken from: the program's name, and then those of what it lies in. */
  names: string[];
  /** The title that it has by its manifest, or as one of ours. */
  title?: string;
  help?: ProgramHelp;
  /** The files on disk that it is built from. */
  inputs: string[];
  /** Official ROMs that came with it. */
  roms: NamedFile[];
}

/** A folder further up than this is not the game's. */
const FOLDERS_NAMED = 3;

export async function findProject(
  program: string | undefined,
  options: PackOptions,
): Promise<FoundProject> {
  const source = program ?? options.bas ?? options.cart ?? options.cartbin ?? options.sdcard;
  if (source === undefined) throw new InputError("say what to pack: beam65 pack PROGRAM -o OUT");
  const isOurs = program !== undefined && isBuiltInGame(program);
  const kind = program === undefined || isOurs ? undefined : kindOf(program);
  checkIsGame(source, kind);

  const roms: NamedFile[] = [];
  function passesOver(file: NamedFile): boolean {
    if (isOfficialRom(file.data)) roms.push(file);
    return isSystemRom(file.data) || isEarlierPack(file.data);
  }
  // On a card, the program to start is found among the card's own files.
  const startsOnCard = program === undefined || isCardFile(program, kind);
  const start = startsOnCard ? undefined : options.start;
  const found = await findProgram(program, { ...options, start, rom: undefined }, true, passesOver);
  const { opened, cardFile } = found;
  if (opened.kind === "state") throw notAGame(source);

  // What lies beside a stream is the system's, and no game's.
  const hasFolder = options.fsroot !== undefined || !STREAM.test(source);
  const folder = hasFolder ? driveFolder(found, options, program) : undefined;
  const setup = await setupOf(found, opened, folder, options);
  const parts = partsOfOpened(opened);
  const cart = options.cart ?? options.cartbin;
  const onDrive = (file: string): string => pathOn(folder, file) ?? basename(file);
  const main =
    found.loose && parts.programs.map((it) => ({ ...it, path: onDrive(found.loose!.file) }));
  const programs = [
    ...(main ?? parts.programs),
    ...(options.bas ? [{ path: onDrive(options.bas), data: readSmallFile(options.bas) }] : []),
    ...(cart && has(setup, "drive") ? [{ path: onDrive(cart), data: setup.cartridge! }] : []),
  ];
  const project: Project = {
    setup,
    programs,
    start: startsOnCard ? options.start : undefined,
    listed: parts.listed,
    sources: options.sources ? await sourcesOf(found, opened, isOurs) : [],
    wishes: (options.include ?? options.exclude)?.map((wish) => fromDrive(wish, folder)),
    output: pathOn(folder, options.out),
  };
  const around = resolve(found.loose?.file ?? cardFile ?? source)
    .split(sep)
    .reverse();
  return {
    project,
    names: [...parts.names, ...around.slice(0, FOLDERS_NAMED)],
    title: isOurs ? opened.name : parts.title,
    help: opened.help,
    inputs: inputsOf(program, options, found, []),
    roms,
  };
}

function checkIsGame(program: string, kind: Kind | undefined): void {
  if (kind === "state") throw notAGame(program);
  if (kind === "system-rom")
    throw new InputError(
      `${program}: this is a system ROM, and a pack never takes the official ROM`,
    );
  if ((kind === "zip" || kind === "unknown") && isEarlierPack(readLargeFile(program)))
    throw new InputError(
      `${program}: this is a pack already; give the program that it was made of`,
    );
}

function notAGame(path: string): InputError {
  return new InputError(
    `${path}: a saved state or a replay cannot be packed, since a game starts from its beginning; pack the program itself`,
  );
}

async function setupOf(
  found: FoundProgram,
  opened: OpenedProgram,
  folder: DiskFolder | undefined,
  options: PackOptions,
): Promise<Setup> {
  const withCard = hasCard(found, options);
  if (withCard && options.hostfsdev !== undefined)
    throw new InputError("--hostfsdev: only the official ROM can have both a card and a folder");
  return {
    ...opened.setup,
    ...found.settings,
    ...driveSettings(options, folder?.path, withCard),
    ...(folder && { folder, files: [] }),
    ...(found.cardFile && { sdCard: await CardFile.read(found.cardFile) }),
  } as Setup;
}

function sourcesOf(
  { loose }: FoundProgram,
  { path, files, setup }: OpenedProgram,
  isOurs: boolean,
): Promise<NamedFile[]> {
  if (isOurs) return gatherOurSymbols(setup, packageAssets);
  if (!loose) return gatherSymbols(path, readerOf(files));
  const beside = gatherFolder(folderOf(loose.file)).files;
  return gatherSymbols(basename(loose.file), readerNear(loose.file, beside));
}

/** A shell completes a path from the current folder, which need not be the drive. */
function fromDrive(wish: Wish, folder: DiskFolder | undefined): Wish {
  const isPath = /[\\/]/.test(wish.pattern) && existsSync(wish.pattern);
  const path = isPath && pathOn(folder, wish.pattern);
  return path ? { ...wish, pattern: `/${path}` } : wish;
}

/** Where a file lies on the drive, or will once it is written. */
function pathOn(drive: DiskFolder | undefined, file: string): string | undefined {
  if (!drive) return undefined;
  const path = relative(
    realPath(drive.path),
    join(realFolder(dirname(resolve(file))), basename(file)),
  );
  return isAbsolute(path) || ["", ".."].includes(path.split(sep)[0]) ? undefined : portable(path);
}

function realFolder(path: string): string {
  return existsSync(path) ? realPath(path) : join(realFolder(dirname(path)), basename(path));
}
