/** A program being played: the emulator, joined to the controls and to what the browser keeps. */

import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { definedIn } from "../emulator/defined.ts";
import { InputError, rethrowInFile } from "../emulator/errors.ts";
import { MACHINES } from "../emulator/machines.ts";
import type { SwitchName } from "../emulator/vcs/controls.ts";
import { Emulator } from "./emulator.ts";
import { inBackground } from "./files/index.ts";
import { eventOfAction, isCommand, type Command } from "./input/bindings.ts";
import { Controls } from "./input/controls.ts";
import { layoutOf } from "./input/layout.ts";
import { attachPointer } from "./input/pointer.ts";
import { Autosave } from "./keeping/autosave.ts";
import { DriveKeeper } from "./keeping/drive-keeper.ts";
import { Errand } from "./keeping/errand.ts";
import { isPartOf } from "./keeping/media.ts";
import { prepareLaunch, type StartOptions } from "./launch.ts";
import { DECIDING_MILLISECONDS, listOf, type Messenger } from "./messenger.ts";
import { Preferences } from "./preferences.ts";
import { driveIdOf, type Program } from "./program.ts";
import type { Remarks } from "./protocol.ts";
import { hasPassingSaves, keeping, reconnections } from "./storage/database.ts";
import type { SaveKey } from "./storage/schema.ts";
import { type CartridgeChoices, phosphorModeOf } from "./storage/settings.ts";
import { loadState, type SlotContent, storeSlot } from "./storage/slots.ts";
import type { PhosphorMode } from "./video/phosphor.ts";

/** The slot that the keys for saving and loading use. */
const QUICK_SLOT = 1;

const NOT_KEPT =
  "This browser lets the page store nothing, so your saves last only until you close or reload it.";

export class Player {
  readonly emulator: Emulator;
  readonly controls: Controls;
  readonly autosave: Autosave;
  readonly drives: DriveKeeper;
  /** Whether the mouse does nothing until a click on the picture locks it. */
  readonly awaitsPointerLock: ReadonlySignal<boolean>;
  readonly preferences = new Preferences();
  readonly program = signal<Program | undefined>(undefined);
  /** What the user has chosen for the running 2600 cartridge. */
  readonly choices = signal<CartridgeChoices>({});
  /** Counts the changes to slots and to the drive, for whatever lists them. */
  readonly changes = signal(0);
  /** How often the player has pressed something since the machine started. */
  readonly presses = signal(0);
  /** The buttons pressed since power-on. Unknown for a run that began from a state. */
  readonly buttonsTried = signal<readonly string[] | undefined>(undefined);
  /** A state holds its program, so one from before an update brings the old game back. */
  readonly runsOtherVersion = signal(false);
  /** That of the running machine. */
  readonly definition = computed(() => {
    const description = this.emulator.description.value;
    return description && MACHINES[description.id];
  });
  readonly layout = computed(() => {
    const { description, status } = this.emulator;
    const settings = this.preferences.settings.value;
    return (
      description.value &&
      status.value &&
      layoutOf(description.value.id, status.value.fittings, settings)
    );
  });
  readonly phosphorMode = computed(() =>
    phosphorModeOf(this.choices.value, this.preferences.settings.value),
  );
  private starting: Promise<unknown> = Promise.resolve();
  private slotsUnderWay = 0;
  /** What slots held until a moment ago, oldest first. */
  private replaced: { key: SaveKey; content: SlotContent; at: number }[] = [];

  constructor(private readonly messenger: Messenger) {
    const emulator = new Emulator({
      onError: messenger.complain,
      onWritten: (id, write) => {
        this.drives.keep(id, write);
        this.changes.value++;
      },
      onHint: (text) => messenger.inform(text, [], "run"),
      onJournal: (entry) => {
        this.presses.value = entry.presses;
        this.autosave.record(entry);
      },
    });
    this.emulator = emulator;
    this.drives = new DriveKeeper(messenger, (id, written) => {
      emulator.tell("receiveWritten", id, written);
      this.changes.value++;
    });
    this.autosave = new Autosave({
      thumbnail: () => emulator.thumbnail(),
      driveStored: () => this.drives.done,
      complain: messenger.complain,
    });
    this.controls = new Controls({
      layout: () => this.layout.peek(),
      send: (event, timeStamp) => emulator.send(event, timeStamp),
      act: (action, down, timeStamp) => this.act(action, down, timeStamp),
    });
    const { settings } = this.preferences;
    this.awaitsPointerLock = attachPointer(
      emulator.display,
      this.controls,
      () => this.wantsPointerLock,
    );
    effect(() => {
      const { volume, muted } = settings.value;
      emulator.speaker.setVolume(muted ? 0 : volume);
    });
    effect(() => emulator.display.setPhosphor(this.phosphorMode.value));
    const storingRoms = new Errand(() => this.preferences.storeRomsAgain(), messenger.complain);
    effect(() => {
      if (reconnections.value === 0) return;
      emulator.tell("resendWritten");
      storingRoms.request();
    });
    hasPassingSaves.subscribe((has) => has && messenger.inform(NOT_KEPT, [], "grace"));
  }

  get wantsPointerLock(): boolean {
    return this.layout.value?.locksPointer ?? false;
  }

  /** Whether a slot or a written file would be lost if the page went now. */
  get hasUnstored(): boolean {
    return this.slotsUnderWay > 0 || this.drives.isBehind || hasPassingSaves.value;
  }

  /** If this throws, whatever was running still is. */
  start(program: Program, options: StartOptions = {}): Promise<void> {
    const started = this.starting.then(() => this.launch(program, options));
    this.starting = started.catch(() => {});
    return started;
  }

  /** Starts from an automatic save. */
  async goOn(program: Program, key: SaveKey): Promise<void> {
    await naming("The automatic save", async () => {
      const save = await this.autosave.load(program, key);
      if (!save) throw new InputError("it is no longer kept");
      const { tail, presses, playedAt } = save.journal;
      const ancestry = { presses, parent: { key, playedAt } };
      await this.start(program, { state: save.state, tail, ancestry });
    });
  }

  /** Switches the machine off and on. */
  restart(options: StartOptions = {}): Promise<void> {
    return this.start(this.running, options);
  }

  /** Restarts the cartridge with these changes to its choices, and keeps them if it starts. */
  async choose(choices: CartridgeChoices): Promise<void> {
    await this.restart({ choices });
    await this.preferences.changeChoices(this.running.id, choices);
  }

  /** Keeps this for the running cartridge. The game goes on. */
  choosePhosphor(phosphor: PhosphorMode): Promise<void> {
    this.choices.value = { ...this.choices.value, phosphor };
    return this.preferences.changeChoices(this.running.id, { phosphor });
  }

  /** Restarts the program with the drive as it first was. */
  discardWritten(): Promise<void> {
    return this.restart({ discardsWritten: true });
  }

  async saveSlot(number: number): Promise<void> {
    const { id, name } = this.running;
    const slot = { savedAt: Date.now(), thumbnail: this.emulator.thumbnail() };
    this.slotsUnderWay++;
    const replaced = await this.emulator
      .call("takeState", { name, thumbnail: slot.thumbnail })
      .then((state) => inBackground("writeSavedState", state))
      .then((state) => storeSlot([id, number], { slot, state }))
      .finally(() => this.slotsUnderWay--);
    this.changes.value++;
    if (replaced) this.replaced.push({ key: [id, number], content: replaced, at: Date.now() });
    const isPassing = keeping.value === "in page";
    const text = isPassing ? `In slot ${number} until the page closes` : `Saved in slot ${number}`;
    this.offerUndo(text, [id, number]);
  }

  async loadSlot(number: number): Promise<void> {
    const state = await loadState([this.running.id, number]);
    await naming(`Slot ${number}`, async () => {
      if (!state) throw new InputError("nothing is saved in it");
      await this.restart({ state: await inBackground("readSavedState", state), isSlot: true });
    });
    this.messenger.inform(`Loaded slot ${number}`);
  }

  /** The program, for callers that are only reached while there is one. */
  get running(): Program {
    const program = this.program.value;
    if (!program) throw new InputError("No program is running.");
    return program;
  }

  /** Each Undo goes one save further back, since a key that is pressed by mistake is often pressed twice. */
  private offerUndo(text: string, key: SaveKey): void {
    this.replaced = this.replaced.filter(({ at }) => at > Date.now() - DECIDING_MILLISECONDS);
    const latest = this.replaced.findLast((other) => String(other.key) === String(key));
    if (!latest) return this.messenger.inform(text);
    const accept = async (): Promise<void> => {
      await storeSlot(key, latest.content);
      this.replaced = this.replaced.filter((other) => other !== latest);
      this.changes.value++;
      this.offerUndo(`Slot ${key[1]} has its earlier state again`, key);
    };
    this.messenger.inform(text, [{ label: "Undo", accept }], "grace");
  }

  private async launch(program: Program, options: StartOptions): Promise<void> {
    const { emulator, preferences, drives } = this;
    this.controls.releaseAll();
    await emulator.call("setLeaving", true);
    try {
      if (options.discardsWritten) await drives.discard(driveIdOf(program));
      const choices = definedIn({
        ...(await preferences.choicesFor(program.id)),
        ...options.choices,
      });
      const written = await drives.load(driveIdOf(program));
      const launch = await prepareLaunch(program, { ...options, choices }, written, preferences);
      const isSame = program.id === this.program.value?.id;
      const switches = isSame ? emulator.status.value?.switches : undefined;
      const remarks = await emulator.launch({ ...launch, switches });
      this.controls.machineKeys.forgetCapsLock();
      if (!isSame) emulator.display.phosphor.forget();
      // A state is a game already, once the player does anything with it.
      this.autosave.follow(program, options.ancestry ?? { presses: options.state ? 1 : 0 });
      batch(() => {
        this.program.value = program;
        this.choices.value = choices;
        this.presses.value = 0;
        this.buttonsTried.value = options.state ? undefined : [];
        this.runsOtherVersion.value =
          !!options.state && !isPartOf(program.setup, options.state.setup);
        this.changes.value++;
      });
      this.messenger.endRun();
      if (this.runsOtherVersion.value && program.origin.kind === "packed") this.remarkOnVersion();
      // A slot holds the player's own SaveKey as it once was, for every game, which is no news.
      this.remark(options.isSlot ? { ...remarks, displacedPages: [] } : remarks);
    } finally {
      emulator.tell("setLeaving", false);
    }
  }

  private remarkOnVersion(): void {
    const text = `This was saved in another version of ${this.running.name}, which runs until you restart.`;
    this.messenger.inform(text, [{ label: "Restart", accept: () => this.restart() }], "run");
  }

  private remark({ hint, displaced, displacedPages }: Remarks): void {
    const { emulator, messenger } = this;
    if (hint) messenger.inform(`${this.running.name}: ${hint}`, [], "run");
    for (const { id, kind, pages } of displacedPages) {
      const offer = {
        label: "Use the state's",
        accept: () => this.drives.putPages(id, kind, pages),
      };
      messenger.inform(`The ${kind.noun} stays as it is. This state had its own.`, [offer], "run");
    }
    if (displaced.length === 0) return;
    const accept = (): Promise<unknown> =>
      Promise.all(displaced.map(({ path, data }) => emulator.call("writeDrive", path, data)));
    const names = listOf(displaced.map(({ path }) => path));
    const text = `The drive stays as it is. This state had its own ${names}.`;
    messenger.inform(text, [{ label: "Use the state's", accept }], "run");
  }

  private act(action: string, down: boolean, timeStamp?: number): void {
    const { emulator } = this;
    const tried = this.buttonsTried.peek();
    if (tried && !tried.includes(action)) this.buttonsTried.value = [...tried, action];
    if (isCommand(action)) {
      this.command(action, down).catch(this.messenger.complain);
    } else if (!this.definition.peek()?.latchingSwitches.includes(action)) {
      emulator.send(eventOfAction(action, down), timeStamp);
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
export function naming<T>(name: string, work: () => Promise<T>): Promise<T> {
  return work().catch((error) => rethrowInFile(name, error));
}
