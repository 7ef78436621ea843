/**
 * Keeps the game in progress in its program's automatic slot, so that neither a reload nor another
 * program loses it. A run in which the player has pressed nothing never replaces what is there.
 */

import { signal } from "@preact/signals";
import type { Emulator } from "./emulator.ts";
import { buffersIn } from "./files/buffers.ts";
import { inBackground } from "./files/index.ts";
import type { Program } from "./program.ts";
import { AUTOMATIC_SLOT, loadSlot, storeSlot } from "./storage/index.ts";

/** A page cannot count on finishing a save once it is told to unload, so it saves as it goes. */
const INTERVAL_MILLISECONDS = 10_000;
/** A state holds the program's files, and copying more than this would be heard in the sound. */
const LARGEST_TIMED_BYTES = 4 << 20;
const LARGEST_BYTES = 32 << 20;

export class Autosave {
  /** Counts the saves that have been stored. */
  readonly saves = signal(0);
  private program: Program | undefined;
  private bytes = 0;
  private played = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private storing: Promise<unknown> = Promise.resolve();
  private hasComplained = false;

  constructor(
    private readonly emulator: Emulator,
    private readonly complain: (error: unknown) => void,
  ) {}

  /** Call it as each run begins. */
  follow(program: Program): void {
    this.bytes = buffersIn(program.setup).reduce((sum, { byteLength }) => sum + byteLength, 0);
    // A state holds its program, so one from the command line would bring back an old build.
    const isKept = program.origin.kind !== "local" && this.bytes <= LARGEST_BYTES;
    this.program = isKept ? program : undefined;
    this.played = false;
  }

  noticeInput(): void {
    this.played = true;
    if (this.bytes > LARGEST_TIMED_BYTES) return;
    this.timer ??= setTimeout(() => this.save(), INTERVAL_MILLISECONDS);
  }

  /** Takes the machine as it is now, before any later request reaches it, and stores it in time. */
  save(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.program || !this.played) return;
    const { id, name } = this.program;
    const thumbnail = this.emulator.thumbnail();
    const taken = Promise.all([this.emulator.call("takeMomentOfPlay"), this.storing]);
    const stored = taken.then(async ([moment]) => {
      if (!moment) return;
      const state = await inBackground("saveMoment", moment, {
        name,
        thumbnail: thumbnail.slice(),
      });
      await storeSlot(id, AUTOMATIC_SLOT, { state, slot: { savedAt: Date.now(), thumbnail } });
      this.saves.value++;
    });
    this.storing = stored.catch((error) => {
      if (!this.hasComplained) this.complain(error);
      this.hasComplained = true;
    });
  }

  /** The bytes of the state in a program's automatic slot, once any save under way has landed. */
  async load(programId: string): Promise<Uint8Array | undefined> {
    await this.storing;
    return loadSlot(programId, AUTOMATIC_SLOT);
  }
}
