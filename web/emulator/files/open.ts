/** Works out what to do with whatever a user opens: a file, an archive, a folder, or several at once. */

import { inFile, InputError, rethrowInFile } from "../errors.ts";
import { readSavedState, type SavedState } from "../formats/saved-state.ts";
import { has } from "../machines.ts";
import {
  baseName,
  cleanPath,
  foldName,
  joinPath,
  type NamedFile,
  parentOf,
  sizeOfFiles,
  stemOf,
} from "../named-file.ts";
import type { Setup } from "../setup.ts";
import { checkRomCanStart, hasRomSize, romHash } from "../x16/system-rom.ts";
import { autobooted } from "./autoboot.ts";
import type { ProgramHelp } from "./help.ts";
import { checkIsWhole, hasVcsResetVector, identify, type Kind, VCS_KINDS } from "./identify.ts";
import { checkSize } from "./limits.ts";
import { type Manifest, readManifest } from "./manifest.ts";
import { setupFor } from "./program.ts";
import { gunzip, isZip } from "./zip.ts";

export interface OpenedProgram {
  kind: "program";
  /** For people to read. */
  name: string;
  setup: Setup;
  /** The program's path among `files`, which are all that came with it, symbols and sources too. */
  path: string;
  files: NamedFile[];
  /** The folder among them that is the drive: the program's, or its manifest's. The default is the top. */
  root?: string;
  /** @internal */
  help?: ProgramHelp;
}

export type Opened =
  | OpenedProgram
  /** Several programs could start. Open the same files again, with one of these as `start`. */
  | { kind: "choice"; paths: string[] }
  | { kind: "rom"; name: string; data: Uint8Array; hash: string }
  /** `rom` is the system ROM that the state names, if that came with it. */
  | { kind: "state"; name: string; state: SavedState; rom?: Uint8Array };

export interface OpenOptions {
  /** The path of the file to start. */
  start?: string;
  /** Takes the file as a 2600 cartridge with this mapper. */
  scheme?: string;
  /** The files have been opened before and may have saves, so a listing's bad lines do not refuse it. */
  isKept?: boolean;
  /** Picks files, given or unpacked, to treat as if they were not there. */
  passesOver?(file: NamedFile): boolean;
}

interface Identified extends NamedFile {
  kind: Kind;
}

/** What to start, likeliest first. A rank counts only if those before it are empty. */
const RANKS: Kind[][] = [
  ["prg", "listing", "x16-cartridge", "vcs-cartridge"],
  ["sd-image"],
  ["other-prg"],
  ["state"],
  ["system-rom"],
  ["binary"],
  ["scheme-named"],
];

/** What file managers leave in folders and archives. */
const LITTER = /(^|\/)(__MACOSX\/|\._|(\.DS_Store|Thumbs\.db|desktop\.ini)$)/i;

/** A path that ends in `/` is a folder. Rejects with an `InputError` that names the file at fault. */
export async function openFiles(
  given: readonly NamedFile[],
  options: OpenOptions = {},
): Promise<Opened> {
  const label = given.length === 1 ? given[0].path : `${given.length} files`;
  inFile(label, () => checkSize(sizeOfFiles(given), given.length));
  const files = await unpack(given, options);
  const manifestFile = files
    .filter((file) => file.kind === "manifest")
    .sort(byDepth)
    .at(0);
  const manifest = manifestFile && inFile(manifestFile.path, () => readManifest(manifestFile.data));
  const start =
    options.start ??
    (manifest?.start && joinPath(parentOf(manifestFile!.path), cleanPath(manifest.start)));

  const isAlone = given.length === 1 && files.length === 1 && files[0].data === given[0].data;
  const candidates = start
    ? [findFile(files, start, manifestFile?.path ?? label)]
    : isAlone && !manifest
      ? files
      : preferring(manifest?.resources ?? [], startable(files));
  if (candidates.length === 0) throw new InputError(`${label}: there is no program to start`);
  if (candidates.length > 1)
    return { kind: "choice", paths: candidates.map((file) => file.path).sort() };

  const [main] = candidates;
  const governs = manifestFile && isBelow(parentOf(manifestFile.path), main.path);
  const root = parentOf((governs ? manifestFile : main).path);
  const opened = inFile(main.path, () =>
    open(main, files, root, governs ? manifest : undefined, options),
  );
  const rom = files.find(({ data }) => data === romOf(opened));
  if (rom) inFile(rom.path, () => checkRomCanStart(rom.data));
  return opened;
}

/** The system ROM that is to be taken on. A state's is whichever it was saved with. */
function romOf(opened: Opened): Uint8Array | undefined {
  if (opened.kind === "rom") return opened.data;
  return opened.kind === "program" && has(opened.setup, "systemRom") ? opened.setup.rom : undefined;
}

function open(
  main: Identified,
  files: Identified[],
  root: string,
  manifest: Manifest | undefined,
  { scheme, isKept }: OpenOptions,
): Opened {
  const name = baseName(main.path);
  if (main.kind === "state") {
    checkIsWhole(main);
    const state = readSavedState(main.data);
    const rom = files.find(({ data }) => hasRomSize(data) && romHash(data) === state.romHash);
    return { kind: "state", name, state, rom: rom?.data };
  }
  if (main.kind === "system-rom")
    return { kind: "rom", name, data: main.data, hash: romHash(main.data) };
  const [rom, sdCard] = ["system-rom", "sd-image"].map(
    (kind) => files.find((file) => file.kind === kind)?.data,
  );
  const drive = files
    .filter(({ path, kind }) => isBelow(root, path) && kind !== "system-rom" && kind !== "sd-image")
    .map(({ path, data }) => ({ path: root === "" ? path : path.slice(root.length + 1), data }))
    .filter(({ path }) => path !== "");
  // A card that merely lies beside a program's own files is not meant to take their place.
  const hasOwnFiles = drive.filter(({ path }) => !path.endsWith("/")).length !== 1;
  const x16 = {
    ...manifest?.settings,
    files: drive,
    ...(rom && { rom }),
    ...(sdCard && !hasOwnFiles && { sdCard }),
  };
  const isNamed = manifest?.start !== undefined && hasName(main, manifest.start);
  if (isNamed && manifest.address !== undefined) Object.assign(x16, { address: manifest.address });
  const kind = isNamed ? kindAsNamed(main, manifest) : main.kind;
  const setup = setupFor(main, kind, { x16, scheme, isKept });
  return {
    kind: "program",
    name: manifest?.name ?? name,
    setup,
    path: main.path,
    root,
    files: files.map(({ path, data }) => ({ path, data })),
  };
}

/** A manifest says what its program is, where the file's own name and content do not. */
function kindAsNamed({ kind, data }: Identified, { isListing }: Manifest): Kind {
  const isUnclear = kind === "unknown" || (kind === "binary" && !hasVcsResetVector(data));
  if (!isUnclear) return kind;
  return isListing ? "listing" : "other-prg";
}

/** Of several programs, the one that a manifest lists among its resources, if it lists just one. */
function preferring(resources: string[], programs: Identified[]): Identified[] {
  const listed = programs.filter((file) => resources.some((path) => hasName(file, path)));
  return listed.length === 1 ? listed : programs;
}

function hasName(file: NamedFile, path: string): boolean {
  return foldName(baseName(file.path)) === foldName(baseName(cleanPath(path)));
}

/** Archives are opened unless a program came beside them, in which case they are only its data. */
async function unpack(
  given: readonly NamedFile[],
  { start, passesOver }: OpenOptions,
): Promise<Identified[]> {
  const isThere = (file: NamedFile): boolean => !passesOver?.(file);
  const files = tidy(given).filter(isThere);
  const isArchive = ({ kind }: Identified): boolean => kind === "zip" || kind === "gzip";
  const hasProgram = files.some((file) =>
    start
      ? file.path === start && !isArchive(file) && file.kind !== "state"
      : RANKS[0].includes(file.kind),
  );
  if (hasProgram) return files;
  const unpacked = files.filter((file) => !isArchive(file));
  let total = 0;
  for (const archive of files.filter(isArchive)) {
    try {
      const inner = tidy(await contentsOf(archive, files.length > 1)).filter(isThere);
      checkSize((total += sizeOfFiles(inner)));
      unpacked.push(...inner);
    } catch (error) {
      rethrowInFile(archive.path, error);
    }
  }
  return unpacked;
}

/** `apart` keeps an archive's files in a folder of its own name. */
async function contentsOf(file: Identified, apart: boolean): Promise<NamedFile[]> {
  checkIsWhole(file);
  if (file.kind === "gzip")
    return [{ path: file.path.replace(/\.gz$/i, ""), data: gunzip(file.data) }];
  if (!isZip(file.data)) throw new InputError("this is not a ZIP archive");
  const { unzip } = await import("./unzip.ts");
  return (await unzip(file.data)).map(({ path, data }) => ({
    path: apart ? `${file.path}/${path}` : path,
    data,
  }));
}

function tidy(files: readonly NamedFile[]): Identified[] {
  return files
    .filter(({ path }) => cleanPath(path) !== "")
    .map(({ path, data }) => ({
      path: cleanPath(path).normalize("NFC") + (/[\\/]$/.test(path) ? "/" : ""),
      data,
    }))
    .filter(({ path }) => !LITTER.test(path))
    .map((file) => ({ ...file, kind: identify(file) }));
}

function startable(files: Identified[]): Identified[] {
  const programs = files.filter((file) => !isSourceOfCartridge(file, files));
  const ranked = RANKS.map((kinds) => programs.filter((file) => kinds.includes(file.kind)));
  const likeliest = ranked.find((rank) => rank.length > 0) ?? [];
  const chosen = autobooted(likeliest);
  return chosen ? [chosen] : likeliest;
}

/** batari Basic builds `game.bas` into `game.bas.bin`, which people also rename `game.bin`. */
function isSourceOfCartridge({ path, kind }: Identified, files: Identified[]): boolean {
  if (kind !== "listing") return false;
  const name = foldName(baseName(path));
  return files.some((other) => {
    if (!VCS_KINDS.includes(other.kind)) return false;
    const stem = stemOf(other.path);
    return stem === name || (stem === stemOf(path) && hasVcsResetVector(other.data));
  });
}

function findFile(files: Identified[], path: string, namedBy: string): Identified {
  const wanted = foldName(cleanPath(path));
  const found =
    files.find((file) => file.path === path) ??
    files.find((file) => foldName(file.path) === wanted) ??
    files.find((file) => foldName(file.path).endsWith(`/${wanted}`));
  if (!found) throw new InputError(`${namedBy}: the program to start, ${path}, is missing`);
  return found;
}

function isBelow(folder: string, path: string): boolean {
  return folder === "" || path.startsWith(`${folder}/`);
}

function byDepth(a: NamedFile, b: NamedFile): number {
  return a.path.split("/").length - b.path.split("/").length;
}
