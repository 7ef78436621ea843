/** Save states, and replays, which are a state and the events after it. See docs/formats/states.md. */

import { z } from "zod/mini";
import type { Assets } from "../assets.ts";
import { bytesSchema, countSchema } from "../byte-schema.ts";
import { InputError } from "../errors.ts";
import type { Machine, Snapshot } from "../machine.ts";
import { createMachine, type Setup, storedSetup } from "../setup.ts";
import type { Recording } from "../timeline/index.ts";
import { romHash } from "../x16/system-rom.ts";
import { checkChipRanges } from "./chip-ranges.ts";
import { chipStateSchema, readChips, writeChips } from "./chip-state.ts";
import { stampedEventSchema } from "./event-schema.ts";
import { readPack, writePack } from "./pack.ts";

export const STATE_EXTENSION = ".b65state";
export const REPLAY_EXTENSION = ".b65replay";

type Document = Record<string, unknown>;

/** The one at index n turns a document of version n + 1 into the next version. */
const MIGRATIONS: ((document: Document) => Document)[] = [];
export const STATE_VERSION = MIGRATIONS.length + 1;

const headerSchema = z.looseObject({
  format: z.literal("beam65-state"),
  version: z.int().check(z.positive()),
});

const stateSchema = z.object({
  /** The program's, for people to read. */
  name: z.string(),
  setup: storedSetup,
  /** The SHA-256 of the system ROM that the state needs and may not hold. */
  romHash: z.optional(z.string().check(z.regex(/^[0-9a-f]{64}$/))),
  chips: chipStateSchema,
  host: z.unknown(),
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
  return write(machine, machine.snapshot(), label);
}

export function saveReplay(
  machine: Machine,
  { start, events, endCycle }: Recording,
  label: StateLabel,
): Uint8Array {
  return write(machine, start, label, { events, endCycle });
}

function write(
  machine: Machine,
  snapshot: Snapshot,
  label: StateLabel,
  replay?: SavedState["replay"],
): Uint8Array {
  return writePack({
    format: "beam65-state",
    version: STATE_VERSION,
    ...label,
    ...machine.board.describeForFile(),
    chips: readChips(machine.state.over(snapshot.memory)),
    host: snapshot.host,
    replay,
  });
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
  if (state.romHash !== undefined && setup.machine === "x16") {
    if (!options.rom || romHash(options.rom) !== state.romHash) {
      throw new InputError(
        `it needs the X16 ROM that it was saved with, whose SHA-256 is ${state.romHash}`,
      );
    }
    setup.rom = options.rom;
  }
  const machine: Machine = await createMachine(setup, assets, options.memory);
  const host = checked(() => machine.board.validate(state.host));
  const memory = machine.state.region.slice();
  const chips = machine.state.over(memory);
  writeChips(chips, state.chips);
  checkChipRanges(chips, machine.description);
  machine.restore({ memory, host });
  return machine;
}

function checked<T>(parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof z.core.$ZodError)) throw error;
    throw new InputError(`the state is damaged at "${error.issues[0].path.join(".")}"`, {
      cause: error,
    });
  }
}
