/** The file that holds a SaveKey's memory, or a cartridge's flash, between runs. */

import { existsSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { inFile, InputError } from "../../web/emulator/errors.ts";
import { isBuiltInGame } from "../../web/emulator/files/built-in.ts";
import {
  changedPages,
  checkImageSize,
  imageOf,
  type KeptKind,
  type KeptMemory,
  pageOf,
  type Pages,
  replacesUnseen,
  SAVE_KEY,
} from "../../web/emulator/kept-memory.ts";
import type { Machine } from "../../web/emulator/machine.ts";
import { writeFileAtomically } from "./atomic-file.ts";
import { onDisk, readUserFile } from "./files.ts";
import type { FoundProgram } from "./find-program.ts";
import { realPath } from "./inputs.ts";
import { whileLocked } from "./lock.ts";
import { rescueFile } from "./rescue.ts";
import { complain } from "./standard-streams.ts";

/** Such as /dev/stdin, which has nothing beside it. */
const STREAM = /^\/(dev\/(stdin$|fd\/)|proc\/)/;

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

/** Ties each of a new machine's kept memories to its file. `chosen` is the user's for the SaveKey. */
export function openKeptFiles(
  { board: { keptMemories = [] } }: Machine,
  program: string | undefined,
  found: FoundProgram,
  chosen: string | undefined,
): KeptFile[] {
  const cartridge = cartridgePath(program, found);
  const { opened } = found;
  const isResumed = opened.kind === "state";
  const isReplay = isResumed && opened.state.replay;
  const saveKey = isReplay ? undefined : keptMemories.find(({ kind }) => kind === SAVE_KEY);
  if (chosen !== undefined) {
    const why = isReplay ? "a replay brings its own SaveKey" : "no SaveKey is plugged in";
    if (saveKey) checkChoice(chosen, cartridge);
    else complain(`${chosen}: not used, as ${why}`);
  }
  return keptMemories.map((memory) =>
    memory === saveKey && chosen !== undefined
      ? new KeptFile(memory, { path: chosen, isUsersChoice: true, isResumed })
      : new KeptFile(memory, { path: cartridge && `${cartridge}.${memory.kind.name}` }),
  );
}

/** Undefined if there is no such file yet. */
export function readImage(kind: KeptKind, path: string): Uint8Array | undefined {
  if (!existsSync(path)) return undefined;
  onDisk(path, () => {
    const stats = statSync(path);
    if (!stats.isFile()) throw new InputError("that is not an ordinary file");
    checkImageSize(kind, stats.size);
  });
  return readUserFile(path);
}

/** Where the cartridge is, or would be if its archive were unpacked. */
function cartridgePath(
  program: string | undefined,
  { opened, loose }: FoundProgram,
): string | undefined {
  if (program === undefined || opened.kind === "state") return undefined;
  if (isBuiltInGame(program) || STREAM.test(program)) return undefined;
  const isFolder = statSync(program).isDirectory();
  return loose?.file ?? join(isFolder ? program : dirname(program), basename(opened.path));
}

/** A 32K cartridge is just the size of a SaveKey. */
function checkChoice(path: string, cartridge: string | undefined): void {
  if (!existsSync(dirname(path))) throw new InputError(`${path}: no such folder`);
  if (cartridge !== undefined && realPath(path) === realPath(cartridge))
    throw new InputError(`${path}: that is the cartridge, not a SaveKey's file`);
}
