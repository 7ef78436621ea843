/** Finds what PROGRAM names, and what the options add to it. */

import { existsSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { inFile, InputError } from "../../web/emulator/errors.ts";
import { bareX16, isBuiltInGame, openBuiltIn } from "../../web/emulator/files/built-in.ts";
import type { Kind } from "../../web/emulator/files/identify.ts";
import {
  type Opened,
  type OpenedProgram,
  openFiles,
  type OpenOptions,
} from "../../web/emulator/files/open.ts";
import { isGzip } from "../../web/emulator/files/zip.ts";
import { has } from "../../web/emulator/machines.ts";
import { foldName, type NamedFile } from "../../web/emulator/named-file.ts";
import type { Setup } from "../../web/emulator/setup.ts";
import { checkRomCanStart } from "../../web/emulator/x16/system-rom.ts";
import { packageAssets } from "./assets.ts";
import { CardFile } from "./card/card-file.ts";
import { DiskFolder } from "./disk-folder.ts";
import { gatherFolder } from "./gather.ts";
import { kindOf, readLargeFile } from "./large-files.ts";
import { type MachineOptions, settingsFor } from "./machine-options.ts";
import { complain } from "./standard-streams.ts";

export interface FoundProgram {
  opened: Extract<Opened, { kind: "program" | "state" }>;
  /** What the options say, to go over the program's own setup. */
  settings: Partial<Setup>;
  /** What `opened` came from. */
  files: NamedFile[];
  openOptions: OpenOptions;
  /** Absent for a program that is built in, or comes out of an archive. */
  loose?: Loose;
  /** The path of the SD card's image, plain or gzipped, if that is a file of its own. */
  cardFile?: string;
}

type Source = Pick<FoundProgram, "files" | "loose" | "cardFile"> & { opened: Opened };

interface Loose {
  /** The program's own file. */
  file: string;
  /** The folder that it sees as its drive. */
  folder: string;
}

const GZIPPED_CARD = /\.img\.gz$/i;

/** With `leaveCard`, the caller opens `cardFile` itself, and the setup need not hold the card's bytes. */
export async function findProgram(
  program: string | undefined,
  options: MachineOptions,
  leaveCard: boolean = false,
  passesOver?: OpenOptions["passesOver"],
): Promise<FoundProgram> {
  const openOptions = { start: options.start, scheme: options.scheme };
  const { opened, ...source } = await open(program, { ...openOptions, passesOver }, leaveCard);
  if (opened.kind === "choice") {
    throw new InputError(
      `${program}: it holds several programs; pick one with --start: ${opened.paths.join(", ")}`,
    );
  }
  if (opened.kind === "rom") {
    const bare = await findProgram(undefined, options, leaveCard);
    return { ...bare, settings: { ...bare.settings, rom: opened.data } as Partial<Setup> };
  }

  const { machine } = opened.kind === "state" ? opened.state.setup : opened.setup;
  const settings = settingsFor(machine, options, program ?? opened.name);
  if (opened.kind === "state") Object.assign(settings, opened.rom && { rom: opened.rom });
  else if ("rom" in settings) inFile(options.rom!, () => checkRomCanStart(settings.rom!));
  const found = { ...source, opened, settings, openOptions };
  if (options.sdcard === undefined) return found;
  if (opened.kind === "state") {
    complain(`${options.sdcard}: not used, as a state brings its own drive`);
    return found;
  }
  const { sdCard, cardFile } = await findCard(options.sdcard, leaveCard);
  return { ...found, cardFile, settings: { ...settings, sdCard } as Partial<Setup> };
}

/** The card may be a file of its own, or come out of an archive or a pipe. */
async function findCard(
  path: string,
  leaveCard: boolean,
): Promise<{ sdCard?: Uint8Array; cardFile?: string }> {
  const kind = kindOf(path);
  if (kind !== undefined && kind !== "zip")
    return { cardFile: path, sdCard: leaveCard ? undefined : await CardFile.read(path) };
  const sdCard = cardIn((await openGiven(dirname(path), [readGiven(path)], {})).opened);
  if (!sdCard) throw new InputError(`${path}: it must hold one SD card image and no programs`);
  return { sdCard };
}

async function open(
  program: string | undefined,
  options: OpenOptions,
  leaveCard: boolean,
): Promise<Source> {
  if (program === undefined) return { opened: bareX16(), files: [] };
  if (isBuiltInGame(program)) {
    const opened = await openBuiltIn(program, packageAssets);
    return { opened, files: opened.files };
  }
  if (existsSync(program) && statSync(program).isDirectory()) return openFolder(program, options);
  const kind = kindOf(program);
  if (kind === "manifest") return openFolder(dirname(program), options);
  if (isCardFile(program, kind) && (options.start ?? options.scheme) === undefined) {
    const name = basename(program).replace(/\.gz$/i, "");
    if (leaveCard) return { opened: { ...bareX16(), name }, files: [], cardFile: program };
    // This finishes any save that was cut short.
    (await CardFile.open(program)).close();
  }
  const source = await openGiven(dirname(program), [readGiven(program)], options);
  // A pipe cannot be stored to.
  return kind === undefined ? { ...source, cardFile: undefined } : source;
}

export function isCardFile(path: string, kind: Kind | undefined): boolean {
  return kind === "sd-image" || (kind === "gzip" && GZIPPED_CARD.test(path));
}

function readGiven(path: string): NamedFile {
  return { path: basename(path), data: readLargeFile(path) };
}

async function openFolder(folder: string, options: OpenOptions): Promise<Source> {
  const { files, warning } = gatherFolder(new DiskFolder(folder));
  try {
    return await openGiven(folder, files, options);
  } catch (error) {
    if (!(error instanceof InputError) || !warning) throw error;
    throw new InputError(`${error.message} (${warning})`, { cause: error });
  }
}

async function openGiven(
  folder: string,
  files: NamedFile[],
  options: OpenOptions,
): Promise<Source> {
  const opened = await namingFolder(folder, files, () => openFiles(files, options));
  if (opened.kind !== "program") return { opened, files };
  const card = locateCard(opened, files);
  const cardFile = card && join(folder, card.path);
  return { opened, files, loose: locate(opened, folder, files), cardFile };
}

/** The disk may spell a path otherwise than `opened` does, so the file is known by its bytes. */
function locate(
  { path, root = "", files }: OpenedProgram,
  folder: string,
  given: NamedFile[],
): Loose | undefined {
  const { data } = files.find((file) => file.path === path)!;
  const own = given.find((file) => file.data === data)?.path;
  if (own === undefined) return undefined;
  const depth = root === "" ? 0 : root.split("/").length;
  return {
    file: join(folder, own),
    folder: join(folder, ...dirname(own).split("/").slice(0, depth)),
  };
}

/** The given file that is the card, or that is the card gzipped. */
function locateCard(opened: OpenedProgram, given: NamedFile[]): NamedFile | undefined {
  const card = opened.files.find(({ data }) => data === cardIn(opened));
  const isGzipped = ({ path, data }: NamedFile): boolean =>
    isGzip(data) && foldName(path).replace(/\.gz$/, "") === foldName(card!.path);
  return card && given.find((file) => file.data === card.data || isGzipped(file));
}

function cardIn(opened: Opened): Uint8Array | undefined {
  return opened.kind === "program" && has(opened.setup, "drive") ? opened.setup.sdCard : undefined;
}

/** Errors come with paths inside the folder. Users know the file by the path that they typed. */
async function namingFolder(
  folder: string,
  files: NamedFile[],
  action: () => Promise<Opened>,
): Promise<Opened> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const own = files.some(({ path }) => error.message.startsWith(`${path}: `));
    const prefix = own
      ? folder === "."
        ? ""
        : join(folder, "/")
      : `${join(folder, files.length === 1 ? files[0].path : "")}: `;
    throw new InputError(prefix + error.message.replace(/^\d+ files: /, ""), { cause: error });
  }
}
