/** The file that holds a SaveKey's memory, a cartridge's flash or the X16's NVRAM between runs. */

import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { inFile, InputError } from "../../web/emulator/errors.ts";
import { isBuiltInGame } from "../../web/emulator/files/built-in.ts";
import {
  changedPages,
  checkImageSize,
  imageOf,
  type KeptKind,
  type KeptMemory,
  NVRAM,
  pageOf,
  type Pages,
  replacesUnseen,
  SAVE_KEY,
} from "../../web/emulator/kept-memory.ts";
import type { Machine } from "../../web/emulator/machine.ts";
import { writeFileAtomically } from "./atomic-file.ts";
import { onDisk } from "./files.ts";
import type { FoundProgram } from "./find-program.ts";
import { realPath } from "./inputs.ts";
import { whileLocked } from "./lock.ts";
import type { MachineOptions } from "./machine-options.ts";
import { rescueFile } from "./rescue.ts";
import { complain } from "./standard-streams.ts";

/** Such as /dev/stdin, which has nothing beside it. */
export const STREAM = /^\/(dev\/(stdin$|fd\/)|proc\/)/;

interface Home {
  /** Without it, the memory has nowhere to go. */
  path: string | undefined;
  isUsersChoice?: boolean;
  /** Whether the game is already under way, and goes by what it read before it was resumed. */
  isResumed?: boolean;
}

export class KeptFile {
  readonly path: string | undefined;
  /** What the file held when the run began. */
  private readonly before: Uint8Array;
  /** What the game takes it to hold. */
  private readonly known: Uint8Array;

  /** Fills the machine's memory from the file. */
  constructor(
    private readonly memory: KeptMemory,
    private readonly home: Home,
  ) {
    const { kind, bytes } = memory;
    const own = bytes.slice();
    const image = home.path === undefined ? own : readImage(kind, home.path);
    if (image) bytes.set(image);
    this.path = home.path;
    this.before = image ?? imageOf(kind);
    this.known = home.isResumed ? own : this.before;
  }

  get hasChanged(): boolean {
    return this.changes().length > 0;
  }

  /** Stores all of this run's changes, or else none, and then throws to say where they are. */
  store(): void {
    const { path } = this;
    if (path === undefined || !this.hasChanged) return;
    try {
      whileLocked(dirname(realPath(path)), () => this.mergeInto(path));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const outcome = inFile(error.message, () => this.keepCopy(path));
      throw new InputError(`${error.message}; ${outcome}`, { cause: error });
    }
  }

  /** Keeps the memory in a new folder near `path`, and tells of it. */
  keepCopy(path: string): string {
    const { kind, bytes } = this.memory;
    const name = this.path === undefined ? `${path}.${kind.name}` : path;
    return `the ${kind.noun} as this run left it is ${rescueFile(name, bytes.slice())}`;
  }

  private changes(): Pages {
    return changedPages(this.memory.kind, this.memory.bytes, this.before);
  }

  /** Another run may have stored pages of its own meanwhile. */
  private mergeInto(path: string): void {
    const { kind } = this.memory;
    const old = readImage(kind, path);
    const image = old ?? this.before.slice();
    for (const [address, data] of this.changes()) {
      const before = pageOf(kind, this.known, address);
      if (replacesUnseen(kind, pageOf(kind, image, address), { data, before }))
        throw new InputError(`${path}: not updated, as something else has saved in the same place`);
      image.set(data, address);
    }
    onDisk(path, () => writeFileAtomically(path, image));
    if (!old && !this.home.isUsersChoice) complain(`${path}: made, to keep the ${kind.noun}`);
  }
}

/** Ties each of a new machine's kept memories to its file. */
export function openKeptFiles(
  { board: { keptMemories = [] }, state }: Machine,
  program: string | undefined,
  found: FoundProgram,
  { savekey, nvram }: MachineOptions,
): KeptFile[] {
  const main = programPath(program, found);
  const { opened } = found;
  const isResumed = opened.kind === "state";
  const isReplay = isResumed && opened.state.replay;
  // The NVRAM has a file only if the user names one.
  const [kind, path] = nvram === undefined ? [SAVE_KEY, savekey] : [NVRAM, nvram];
  const memories = kind === NVRAM ? [{ kind, bytes: state.bytes(kind.name) }] : keptMemories;
  const chosen = isReplay ? undefined : memories.find((memory) => memory.kind === kind);
  if (path !== undefined) {
    const why = isReplay ? `a replay brings its own ${kind.noun}` : "no SaveKey is plugged in";
    if (chosen) checkChoice(kind, path, main);
    else complain(`${path}: not used, as ${why}`);
  }
  return memories.map((memory) =>
    memory === chosen && path !== undefined
      ? new KeptFile(memory, { path, isUsersChoice: true, isResumed })
      : new KeptFile(memory, { path: main && `${main}.${memory.kind.name}` }),
  );
}

/** Undefined if there is no such file yet. */
export function readImage(kind: KeptKind, path: string): Uint8Array | undefined {
  if (!existsSync(path)) return undefined;
  return onDisk(path, () => {
    const stats = statSync(path);
    if (!stats.isFile()) throw new InputError("that is not an ordinary file");
    // Scripts for x16emu start one with `touch`.
    if (kind === NVRAM && stats.size === 0) return undefined;
    checkImageSize(kind, stats.size);
    return new Uint8Array(readFileSync(path));
  });
}

/** Where the program is, or would be if its archive were unpacked. */
function programPath(
  program: string | undefined,
  { opened, loose }: FoundProgram,
): string | undefined {
  if (program === undefined || opened.kind === "state") return undefined;
  if (isBuiltInGame(program) || STREAM.test(program)) return undefined;
  const isFolder = statSync(program).isDirectory();
  return loose?.file ?? join(isFolder ? program : dirname(program), basename(opened.path));
}

/** A program may be just the size of the memory, as a 32K cartridge is of a SaveKey. */
export function checkChoice(kind: KeptKind, path: string, program: string | undefined): void {
  if (!existsSync(dirname(path))) throw new InputError(`${path}: no such folder`);
  if (program === undefined || realPath(path) !== realPath(program)) return;
  const what =
    kind === SAVE_KEY ? "the cartridge, not a SaveKey's" : `the program, not the ${kind.noun}'s`;
  throw new InputError(`${path}: that is ${what} file`);
}
