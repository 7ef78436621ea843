/** A program being played: the emulator, joined to the controls and to what the browser keeps. */

import { batch, computed, effect, signal } from "@preact/signals";
import { InputError } from "../emulator/errors.ts";
import type { InputEvent } from "../emulator/events.ts";
import type { SavedState } from "../emulator/formats/saved-state.ts";
import type { Setup } from "../emulator/setup.ts";
import type { SwitchName } from "../emulator/vcs/controls.ts";
import { Autosave } from "./autosave.ts";
import { Emulator } from "./emulator.ts";
import { inBackground } from "./files/index.ts";
import { isCommand, type Command, LATCHING_SWITCHES } from "./input/bindings.ts";
import { Controls } from "./input/controls.ts";
import { layoutOf } from "./input/layout.ts";
import { attachPointer } from "./input/pointer.ts";
import { Preferences } from "./preferences.ts";
import type { Program } from "./program.ts";
import type { Launch } from "./protocol.ts";
import * as storage from "./storage/index.ts";
import type { CartridgeChoices } from "./storage/settings.ts";

/** The slot that the keys for saving and loading use. */
const QUICK_SLOT = 1;

export interface StartOptions {
  state?: SavedState;
  /** A ROM that `state` may need, besides those that are stored. */
  rom?: Uint8Array;
  paused?: boolean;
  /** For a 2600 cartridge, in place of the stored ones. */
  choices?: CartridgeChoices;
}

export interface Messenger {
  inform(text: string): void;
  complain(error: unknown): void;
}

export class Player {
  readonly emulator: Emulator;
  readonly controls: Controls;
  readonly autosave: Autosave;
  readonly preferences = new Preferences();
  readonly program = signal<Program | undefined>(undefined);
  /** What the user has chosen for the running 2600 cartridge. */
  readonly choices = signal<CartridgeChoices>({});
  readonly layout = computed(() => {
    const { description, status } = this.emulator;
    const settings = this.preferences.settings.value;
    return description.value && status.value && layoutOf(description.value, status.value, settings);
  });
  private starting: Promise<unknown> = Promise.resolve();
  private storing: Promise<unknown> = Promise.resolve();

  constructor(private readonly messenger: Messenger) {
    const emulator = new Emulator({
      onError: messenger.complain,
      onWritten: (id, written) => {
        this.storing = storage.storeWritten(id, written).catch(messenger.complain);
      },
    });
    this.emulator = emulator;
    this.autosave = new Autosave(emulator, messenger.complain);
    this.controls = new Controls({
      layout: () => this.layout.peek(),
      send: (event) => this.send(event),
      act: (action, down) => this.act(action, down),
    });
    const { settings } = this.preferences;
    attachPointer(emulator.display, this.controls, () => this.wantsPointerLock);
    effect(() => {
      const { volume, muted, phosphor } = settings.value;
      emulator.speaker.setVolume(muted ? 0 : volume);
      emulator.display.phosphor = phosphor && emulator.description.value?.id === "vcs";
    });
  }

  get wantsPointerLock(): boolean {
    return this.preferences.settings.value.pointerLock && this.layout.value?.machine === "x16";
  }

  /** If this throws, whatever was running still is. */
  start(program: Program, options: StartOptions = {}): Promise<void> {
    const started = this.starting.then(() => this.launch(program, options));
    this.starting = started.catch(() => {});
    return started;
  }

  /** Switches the machine off and on. */
  restart(options: StartOptions = {}): Promise<void> {
    return this.start(this.running, options);
  }

  /** Restarts the cartridge with these choices, and keeps them if it starts. */
  async choose(choices: CartridgeChoices): Promise<void> {
    await this.restart({ choices });
    await this.preferences.setChoices(this.running.id, choices);
  }

  /** Restarts the program with the drive as it first was. */
  async discardWritten(): Promise<void> {
    await this.storeWritten();
    await storage.deleteWritten(this.running.id);
    await this.restart();
  }

  async saveState(): Promise<{ state: Uint8Array; thumbnail: Uint8Array }> {
    const thumbnail = this.emulator.thumbnail();
    const label = { name: this.running.name, thumbnail: thumbnail.slice() };
    const state = await inBackground("saveMoment", await this.emulator.call("takeMoment"), label);
    return { state, thumbnail };
  }

  async saveSlot(number: number): Promise<void> {
    const { id } = this.running;
    const { state, thumbnail } = await this.saveState();
    await storage.storeSlot(id, number, { state, slot: { savedAt: Date.now(), thumbnail } });
    this.messenger.inform(`Saved in slot ${number}`);
  }

  async loadSlot(number: number): Promise<void> {
    const state = await storage.loadSlot(this.running.id, number);
    await naming(`Slot ${number}`, async () => {
      if (!state) throw new InputError("nothing is saved in it");
      await this.restart({ state: await inBackground("readSavedState", state) });
    });
    this.messenger.inform(`Loaded slot ${number}`);
  }

  /** The program, for callers that are only reached while there is one. */
  get running(): Program {
    const program = this.program.value;
    if (!program) throw new InputError("No program is running.");
    return program;
  }

  private async launch(program: Program, options: StartOptions): Promise<void> {
    this.controls.releaseAll();
    this.autosave.save();
    await this.storeWritten();
    const choices = options.choices ?? (await this.preferences.choicesFor(program.id));
    await this.emulator.launch(await this.prepare(program, options, choices));
    this.autosave.follow(program);
    batch(() => {
      this.program.value = program;
      this.choices.value = choices;
    });
  }

  private async prepare(
    program: Program,
    { state, rom, paused }: StartOptions,
    choices: CartridgeChoices,
  ): Promise<Launch> {
    const { preferences } = this;
    if (state) {
      const stored = preferences.roms.value.get(state.romHash ?? "")?.data;
      const own = program.setup.machine === "x16" ? program.setup.rom : undefined;
      return { program, state, paused, rom: stored ?? rom ?? own };
    }
    const written = await storage.loadWritten(program.id);
    const seed = crypto.getRandomValues(new Uint16Array(1))[0];
    const { ramKb, zeroRam } = preferences.settings.value;
    const setup: Setup =
      program.setup.machine === "vcs"
        ? { seed, ...program.setup, ...choices }
        : {
            seed,
            ...program.setup,
            ramKb: program.setup.ramKb ?? ramKb,
            zeroRam: program.setup.zeroRam ?? zeroRam,
            rom: program.setup.rom ?? preferences.rom?.data,
            nvram: written.nvram ?? program.setup.nvram,
            clock: localTime(),
          };
    return { program: { ...program, setup }, written, paused };
  }

  private async storeWritten(): Promise<void> {
    await this.emulator.call("flushWritten");
    await this.storing;
  }

  private send(event: InputEvent): void {
    if ("down" in event || event.type === "text") this.autosave.noticeInput();
    this.emulator.tell("send", event);
  }

  private act(action: string, down: boolean): void {
    const { emulator } = this;
    if (isCommand(action)) {
      this.command(action, down).catch(this.messenger.complain);
    } else if (!LATCHING_SWITCHES.includes(action)) {
      this.send({ type: "button", name: action, down });
    } else if (down) {
      emulator.tell("flip", action as SwitchName);
    }
  }

  private async command(command: Command, down: boolean): Promise<void> {
    const { emulator } = this;
    if (command === "rewind" || command === "fast-forward") {
      return emulator.call("setPace", down ? command : "normal");
    }
    if (!down) return;
    if (command === "pause") return emulator.call("setPaused", !emulator.status.value?.paused);
    return command === "save-state" ? this.saveSlot(QUICK_SLOT) : this.loadSlot(QUICK_SLOT);
  }
}

/** Puts a file's name in front of any complaint that `work` makes about it. */
export async function naming<T>(name: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${name}: ${error.message}`, { cause: error });
  }
}

/** The X16's clock knows no time zone. */
function localTime(): number {
  const now = new Date();
  return now.getTime() - now.getTimezoneOffset() * 60_000;
}
