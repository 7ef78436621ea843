/** Save states, and replays, which are a state and the events after it. See docs/formats/states.md. */

import { z } from "zod/mini";
import { MOST_FAULTS } from "../../../abi/checks.ts";
import type { Assets } from "../assets.ts";
import { bytesSchema, countSchema } from "../byte-schema.ts";
import { createMachine } from "../create-machine.ts";
import { InputError } from "../errors.ts";
import type { Machine, Snapshot } from "../machine.ts";
import { definitionOf, has, storedSetup } from "../machines.ts";
import type { NamedFile } from "../named-file.ts";
import type { Setup } from "../setup.ts";
import type { Recording } from "../timeline/index.ts";
import { romHash } from "../x16/system-rom.ts";
import { type ChipState, chipStateSchema, readChips, writeChips } from "./chip-state.ts";
import { stampedEventSchema } from "./event-schema.ts";
import { readPack, writePack } from "./pack.ts";
import { checkRanges } from "./ranges.ts";

export const STATE_EXTENSION = ".b65state";
export const REPLAY_EXTENSION = ".b65replay";

type Document = Record<string, unknown>;

/** The one at index n turns a document of version n + 1 into the next version. */
const MIGRATIONS: ((document: Document) => Document)[] = [
  // Version 2 leaves out what can be rebuilt. Version 1's copies of it are never read.
  (document) => document,
];
export const STATE_VERSION = MIGRATIONS.length + 1;

const headerSchema = z.looseObject({
  format: z.literal("beam65-state"),
  version: z.int().check(z.positive()),
});

const stateSchema = z.object({
  /** The program's, for people to read. */
  name: z._default(z.string(), "Saved state"),
  setup: storedSetup,
  /** The SHA-256 of the system ROM that the state needs and may not hold. */
  romHash: z.optional(z.string().check(z.regex(/^[0-9a-f]{64}$/))),
  /** That ROM's release, for people to read. */
  romRelease: z.optional(z.string()),
  /** Which of the setup's files the program has read; in a replay, by its end. */
  filesRead: z.optional(z.array(z.string())),
  chips: chipStateSchema,
  /** What the checks knew and had found, if they were on. */
  checks: z.optional(chipStateSchema),
  host: z.optional(z.unknown()),
  /** A PNG. */
  thumbnail: z.optional(bytesSchema),
  replay: z.optional(z.object({ events: z.array(stampedEventSchema), endCycle: countSchema })),
});
export type SavedState = z.infer<typeof stateSchema>;

export interface StateLabel {
  name: string;
  thumbnail?: Uint8Array;
}

export function saveState(machine: Machine, label: StateLabel): Uint8Array {
  return writeSavedState(stateOf(machine, label));
}

export function saveReplay(machine: Machine, recording: Recording, label: StateLabel): Uint8Array {
  return writeSavedState(replayOf(machine, recording, label));
}

export function stateOf(
  machine: Machine,
  label: StateLabel,
  snapshot: Snapshot = machine.snapshot(),
): SavedState {
  return {
    ...label,
    ...machine.board.describeForFile(),
    chips: readChips(machine.state.over(snapshot.memory)),
    ...(snapshot.checks && { checks: readChips(machine.checker.state.over(snapshot.checks)) }),
    host: snapshot.host,
  } as SavedState;
}

export function replayOf(
  machine: Machine,
  { start, events, endCycle }: Recording,
  label: StateLabel,
): SavedState {
  return { ...stateOf(machine, label, start), replay: { events, endCycle } };
}

export function writeSavedState(state: SavedState): Uint8Array {
  return writePack({ format: "beam65-state", version: STATE_VERSION, ...state });
}

export function readSavedState(data: Uint8Array): SavedState {
  const header = headerSchema.safeParse(readPack(data));
  if (!header.success) throw new InputError("this is not a beam65 save state or replay");
  const { version } = header.data;
  if (version > STATE_VERSION) {
    throw new InputError(
      `a newer beam65 saved this in format ${version}, and this one reads up to ${STATE_VERSION}; update beam65 to open it`,
    );
  }
  const current = MIGRATIONS.slice(version - 1).reduce<Document>(
    (document, migrate) => migrate(document),
    header.data,
  );
  return checked(() => stateSchema.parse(current));
}

/**
 * The drive files that a state holds though the program has not read them. A state with no record
 * of what was read cannot tell, so there it is all of them but the program.
 */
export function unreadFiles(state: SavedState): string[] {
  return unread(state).map(({ path }) => path);
}

/**
 * The state as a file, without its `unreadFiles`. A replay keeps their names and sizes, since its
 * program may list the directory or find that a name is taken. Throws an `InputError` for a replay
 * with no record of what was read, which might not play without them.
 */
export function withoutUnreadFiles(state: SavedState): Uint8Array {
  const { setup, replay, filesRead } = state;
  if (!has(setup, "drive")) return writeSavedState(state);
  const dropped = new Set(unread(state));
  if (replay && !filesRead && dropped.size > 0)
    throw new InputError(
      "this replay does not tell which files it needs; play it and save it again",
    );
  const files = setup.files?.filter((file) => !dropped.has(file));
  const withheld = replay && [
    ...(setup.withheld ?? []),
    ...[...dropped].map(({ path, data }) => ({ path, size: data.length })),
  ];
  return writeSavedState({ ...state, setup: { ...setup, files, withheld } });
}

function unread({ setup, filesRead = [] }: SavedState): NamedFile[] {
  return definitionOf(setup).otherFiles(setup, filesRead);
}

/** The message ends so that a caller can go on with how to supply the ROM. */
export class MissingRomError extends InputError {
  constructor(
    readonly hash: string,
    readonly release?: string,
  ) {
    const which = `${release ? `release ${release}, ` : ""}SHA-256 ${hash}`;
    super(
      `it needs the X16 ROM that it was saved with (${which}), and no other will do; a state never holds that ROM, so supply the same rom.bin`,
    );
  }
}

export interface ResumeOptions {
  /** The system ROM that `romHash` names. */
  rom?: Uint8Array;
  /** Replaces parts of the stored setup, such as the folder under the drive. */
  setup?: Partial<Setup>;
  memory?: WebAssembly.Memory;
}

/** A machine at the saved instant. For a replay, give `state.replay.events` to its `Timeline`. */
export async function resume(
  state: SavedState,
  assets: Assets,
  options: ResumeOptions = {},
): Promise<Machine> {
  const setup = { ...state.setup, ...options.setup } as Setup;
  if (state.romHash !== undefined && has(setup, "systemRom")) {
    if (!options.rom || romHash(options.rom) !== state.romHash)
      throw new MissingRomError(state.romHash, state.romRelease);
    setup.rom = options.rom;
  }
  const machine: Machine = await createMachine(setup, assets, options.memory);
  restoreState(machine, state);
  return machine;
}

/** Puts a machine that was built from the state's setup at the saved instant, or throws and leaves it as it was. */
export function restoreState(machine: Machine, state: SavedState): void {
  const host = checked(() => machine.board.validate(state.host), ["host"]);
  const { core, board, state: live } = machine;
  const checks = state.checks && checksOf(machine, state.checks);
  const before = live.region.slice();
  try {
    writeChips(() => core.mapState(), live, state.chips);
    checkRanges(live, board.stateRanges(live));
  } catch (error) {
    live.region.set(before);
    throw error;
  }
  core.exports.rebuild();
  machine.restore({ memory: live.region, host, filesRead: state.filesRead, checks });
}

function checksOf({ core, checker }: Machine, saved: ChipState): Uint8Array {
  const copy = checker.state.over(new Uint8Array(checker.state.region.length));
  writeChips(() => core.mapChecks(), copy, saved);
  checkRanges(copy, { faultList: { length: [0, MOST_FAULTS] } });
  return copy.region;
}

/** `within` is the path, in the document, of the part that is parsed. */
function checked<T>(parse: () => T, within: string[] = []): T {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof z.core.$ZodError)) throw error;
    const path = [...within, ...error.issues[0].path].join(".");
    throw new InputError(`the state is damaged at "${path}"`, { cause: error });
  }
}
