/** Keeps each run that is played as an automatic save of its own, from the worker's journal. */

import { signal } from "@preact/signals";
import { EARLIER_BUILDS } from "../../emulator/files/built-in.ts";
import type { SavedState } from "../../emulator/formats/saved-state.ts";
import { type FileWorker, inBackground, startFileWorker } from "../files/index.ts";
import type { Program } from "../program.ts";
import type { JournalEntry } from "../protocol.ts";
import {
  type AutomaticSave,
  listAutomaticSaves,
  loadAutomaticSave,
  type SaveParts,
  storeAutomaticSave,
} from "../storage/automatic-saves.ts";
import { randomName } from "../storage/name.ts";
import { isRecent, storeRecent } from "../storage/programs.ts";
import type { SaveKey, Slot, StoredJournal } from "../storage/schema.ts";
import { Errand } from "./errand.ts";
import { withMediaOf } from "./media.ts";

/** The picture is taken this often during play, and once more when the last move has shown. */
const PICTURE_MILLISECONDS = 1000;

/** The play that a run starts with. */
export interface Ancestry {
  presses: number;
  /** The automatic save that it goes on from. */
  parent?: { key: SaveKey; playedAt: number };
}

interface Run extends Ancestry {
  program: Program;
  key: SaveKey;
  latest?: { slot: Slot; state: Promise<Uint8Array>; journal: StoredJournal };
  stored?: SaveParts;
}

export interface AutosaveHost {
  thumbnail(): Uint8Array;
  /** Settles once what the machine has written so far is stored. */
  driveStored(): Promise<void>;
  complain(error: unknown): void;
}

export class Autosave {
  /** Counts the times that a save has been stored. */
  readonly saves = signal(0);
  private run: Run | undefined;
  private readonly unstored = new Set<Run>();
  private readonly errand: Errand;
  /** A worker of its own, so that a save never waits behind a large archive. */
  private packer: FileWorker | undefined;

  constructor(private readonly host: AutosaveHost) {
    this.errand = new Errand(() => this.storeAll(), host.complain);
  }

  /** The save that holds the running game, if one does. */
  get place(): SaveKey | undefined {
    return this.run?.latest ? this.run.key : this.run?.parent?.key;
  }

  /** Call it as each run begins. */
  follow(program: Program, ancestry: Ancestry): void {
    this.packer ??= startFileWorker();
    this.run = { ...ancestry, program, key: [program.id, randomName()] };
  }

  record({ base, tail, presses, playedAt }: JournalEntry): void {
    const run = this.run!;
    const { latest, program, parent } = run;
    const journal = {
      tail,
      playedAt,
      presses: run.presses + presses,
      wentOnFrom: parent?.playedAt,
      borrowsMedia: (base ?? latest!.journal).borrowsMedia,
      build: program.build,
    };
    const savedAt = Date.now();
    const pictureDue = (latest?.slot.savedAt ?? 0) + PICTURE_MILLISECONDS;
    const isOutdated = savedAt >= pictureDue && pictureDue < playedAt + 2 * PICTURE_MILLISECONDS;
    const slot = base || isOutdated ? { savedAt, thumbnail: this.host.thumbnail() } : latest!.slot;
    const state = base ? this.packer!("writeSavedState", base.state) : latest!.state;
    run.latest = { slot, state, journal };
    this.unstored.add(run);
    this.errand.request();
  }

  /**
   * The game to go on with comes first. A save holds its program, so other builds' are left out,
   * but for those of our own games' earlier releases.
   */
  async list({ id, build }: Pick<Program, "id" | "build">): Promise<AutomaticSave[]> {
    await this.errand.done;
    const isWanted = (save: AutomaticSave): boolean =>
      save.build === build || (save.build !== undefined && save.build in EARLIER_BUILDS);
    return (await listAutomaticSaves(id)).filter(isWanted);
  }

  /** The same for the running program, but for the save that this run is writing. */
  async listEarlier(): Promise<AutomaticSave[]> {
    const { program, key } = this.run!;
    return (await this.list(program)).filter((save) => save.key[1] !== key[1]);
  }

  async load(
    program: Program,
    key: SaveKey,
  ): Promise<{ state: SavedState; journal: StoredJournal } | undefined> {
    await this.errand.done;
    const save = await loadAutomaticSave(key);
    if (!save) return undefined;
    const state = await inBackground("readSavedState", save.state);
    if (save.journal.borrowsMedia) state.setup = withMediaOf(state.setup, program.setup);
    return { state, journal: save.journal };
  }

  private async storeAll(): Promise<void> {
    for (const run of [...this.unstored].reverse()) {
      const latest = run.latest!;
      const parts = { ...latest, state: await latest.state };
      // The drive prevails over a save, so it must never be the older of the two.
      await this.host.driveStored();
      const isNew = await storeAutomaticSave(run.key, parts, run.stored);
      run.stored = parts;
      if (run.latest === latest) this.unstored.delete(run);
      this.saves.value++;
      // A save is reached through its program, which may have left the list meanwhile.
      if (isNew && !(await isRecent(run.program.id))) await storeRecent(run.program);
    }
  }
}
