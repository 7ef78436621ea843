/** Works out what a game's pack holds. The command and the app differ only in where they find the files. */

import type { Assets } from "../assets.ts";
import { isSameBytes } from "../bytes.ts";
import { InputError } from "../errors.ts";
import { definitionOf, has, withSettings } from "../machines.ts";
import { baseName, foldName, joinPath, type NamedFile, parentOf } from "../named-file.ts";
import type { PackedGame } from "../packed/game.ts";
import type { Setup } from "../setup.ts";
import { Fat32Folder } from "../x16/drive/fat32.ts";
import { type Folder, LayeredFolder } from "../x16/drive/folder.ts";
import {
  alwaysTaken,
  chooseFiles,
  NOT_WANTED,
  THE_PROGRAM,
  type Verdict,
  whyNever,
} from "./choose.ts";
import { whyBarred } from "./official-rom.ts";
import { autobootOn, fileOn, startOn } from "./starts.ts";
import { tryOut } from "./trial.ts";
import { type Wish, wishFor } from "./wishes.ts";

export interface Project {
  /** As the game runs for its author, with its drive or card. */
  setup: Setup;
  /** The files of the setup's program, listing or cartridge, by their paths on the drive if they are on it. */
  programs: NamedFile[];
  /** For a setup with no program: the path of the one on its drive to start. */
  start?: string;
  /** Paths on the drive that a manifest gives. */
  listed?: string[];
  /** Symbols and sources for the debugger, by their paths from the first program's folder. */
  sources?: NamedFile[];
  wishes?: Wish[];
  /** Where the pack will be written, if that is on the drive. */
  output?: string;
}

export interface Plan {
  contents: Pick<PackedGame, "setup" | "path" | "files">;
  /** On every file, the programs first. */
  verdicts: Verdict[];
  /** Each is a clause, with no capital or full stop. */
  warnings: string[];
}

/** What belongs to one run or one computer. A card's files go on the drive, which is how our firmware sees them. */
const NOT_PACKED = ["rom", "sdCard", "cardImage", "folder", "withheld", "clock", "nvram", "echo"];

export async function planPack(project: Project, assets: Assets): Promise<Plan> {
  const { wishes = [], output } = project;
  const drive = driveOf(project.setup);
  const { setup, programs } = withStart(project, drive);
  for (const { path, data } of programs) {
    const reason = await whyBarred(data);
    if (reason) throw new InputError(`${path} cannot be packed: ${reason}`);
  }

  const trial = await tryOut(
    { ...withSettings(setup, { files: [] }), folder: drive } as Setup,
    assets,
  );
  const own = programs.flatMap(({ path, data }) => {
    const there = fileOn(drive, path);
    return there && isSameBytes(there.data, data) ? [there.path] : [];
  });
  const chosen = await chooseFiles(drive, {
    // A listing is searched as text, whatever its file's encoding.
    programs: [...programs.map(({ data }) => data), ...listingOf(setup)],
    own: new Set(own),
    listed: (project.listed ?? []).flatMap((path) => fileOn(drive, path)?.path ?? []),
    trial,
    wishes,
    output,
  });
  const home = parentOf(programs.at(0)?.path ?? "");
  const sources = await chooseSources(project.sources ?? [], home, wishes);
  const taken = new Set(chosen.files.map(({ path }) => path));
  const forDebugger = new Set(sources.verdicts.map(({ path }) => foldName(path)));
  const verdicts: Verdict[] = [
    ...programs.map(({ path, data }) => alwaysTaken(path, data.length, THE_PROGRAM)),
    ...chosen.verdicts.filter(
      ({ path, isTaken }) => !own.includes(path) && (isTaken || !forDebugger.has(foldName(path))),
    ),
    ...sources.verdicts.filter(({ path }) => !taken.has(path)),
  ];

  const warnings = [
    trial.failure,
    ...[...trial.read]
      .filter((path) => !taken.has(path) && !verdicts.find((it) => it.path === path)?.mayBeSave)
      .map((path) => `the game reads ${path} as it starts, and that is left out`),
    has(project.setup, "systemRom") && project.setup.rom && ROM_WARNING,
    has(setup, "drive") && setup.run === false && "the program is loaded, but not started",
    programs.length === 0 && "nothing on the drive starts by itself, so the game opens at READY",
  ].filter((warning) => typeof warning === "string");
  const main = programs.slice(0, 1).map(({ path, data }) => ({ path: baseName(path), data }));
  return {
    contents: {
      setup: withSettings(setup, { files: chosen.files }),
      path: main.at(0)?.path ?? "",
      files: [...main, ...sources.files],
    },
    verdicts,
    warnings,
  };
}

export const ROM_WARNING =
  "a pack never takes the official ROM or any other, so the game will run on the built-in firmware";

/** A machine with no drive has an empty one. */
export function driveOf(setup: Setup): Folder {
  if (!has(setup, "drive")) return new LayeredFolder([]);
  const { sdCard, files = [], folder } = setup;
  return sdCard ? new Fat32Folder(sdCard) : new LayeredFolder(files, folder);
}

function listingOf(setup: Setup): string[] {
  return has(setup, "drive") && setup.basic !== undefined ? [setup.basic] : [];
}

/** The setup with only what lasts, and with something to start if its drive has that. */
function withStart(project: Project, drive: Folder): Pick<Project, "setup" | "programs"> {
  const lasting = Object.entries(project.setup).filter(([name]) => !NOT_PACKED.includes(name));
  const setup = Object.fromEntries(lasting) as Setup;
  if (definitionOf(setup).mainFile(setup) !== undefined)
    return { setup, programs: [...project.programs, ...unnamedParts(setup, project.programs)] };
  const autoboot = project.start === undefined && autobootOn(drive);
  if (autoboot) return { setup, programs: [autoboot] };
  const start = startOn(drive, project.start);
  if (!start) return { setup, programs: [] };
  const startIn = parentOf(start.path);
  return {
    setup: withSettings(setup, { program: start.data, ...(startIn && { startIn }) }),
    programs: [start],
  };
}

/** What the setup holds and no file stands for, as when it came out of a state. */
function unnamedParts(setup: Setup, named: readonly NamedFile[]): NamedFile[] {
  const texts = named.length === 0 ? listingOf(setup) : [];
  return [
    ...Object.entries(setup).filter(([, value]) => value instanceof Uint8Array),
    ...texts.map((text) => ["listing", new TextEncoder().encode(text)] as const),
  ]
    .filter(([, data]) => !named.some((file) => isSameBytes(file.data, data)))
    .map(([part, data]) => ({ path: `(${part})`, data }));
}

/** A symbol file names all that went into the program, and that may be anything. */
async function chooseSources(
  sources: readonly NamedFile[],
  home: string,
  wishes: readonly Wish[],
): Promise<{ verdicts: Verdict[]; files: NamedFile[] }> {
  const files = sources.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const verdicts: Verdict[] = [];
  for (const { path: fromHome, data } of files) {
    const path = joinPath(home, fromHome);
    const never = await whyNever(data);
    const isTaken = !never && wishFor(wishes, path) !== false;
    const reason = never ?? (isTaken ? "for the debugger" : NOT_WANTED);
    verdicts.push({ path, size: data.length, isTaken, reason, isFixed: !!never });
  }
  return { verdicts, files: files.filter((_, i) => verdicts[i].isTaken) };
}
