/** The host's side of the X16: input, and all that the core asks for while it runs. */

import { z } from "zod/mini";
import {
  Control,
  EmulatorRegister,
  IO_PAGE,
  Option,
  PAD_BITS,
  SCREEN_HEIGHT,
  SCREEN_WIDTH,
  Service,
} from "../../../abi/x16.ts";
import type {
  Board,
  FinishedCommand,
  MachineDescription,
  Media,
  RecorderKind,
  SetupForFile,
} from "../board.ts";
import type { InputEvent } from "../events.ts";
import type { Fittings } from "../fittings.ts";
import type { Ranges } from "../formats/ranges.ts";
import type { StateMap } from "../state-map.ts";
import { pasteOf } from "./basic/entering.ts";
import { BASIC_START, type Line, linesIn, prgOf, sizeOfLines, withLines } from "./basic/lines.ts";
import { describeProblems, type Listing, MAX_PROGRAM_SIZE, parseListing } from "./basic/listing.ts";
import { Prompt, promptState } from "./basic/prompt.ts";
import { echoed, printed } from "./console-output.ts";
import { MOUSE_BUTTONS, PAD_BUTTON_NUMBERS, PLAYED_BUTTONS } from "./description.ts";
import { Drive, driveState } from "./drive/drive.ts";
import type { Folder } from "./drive/folder.ts";
import type { Guest } from "./guest.ts";
import { Keyboard, keyboardState } from "./keyboard.ts";
import { openingFor } from "./opening.ts";
import { PendingCall } from "./pending-call.ts";
import { AUTOBOOT } from "./prg.ts";
import { PrintedTail } from "./printed-tail.ts";
import { screenText, type ScreenTextOptions } from "./screen-text.ts";
import { type CardImage, partitionHint, SdImage, sdState } from "./sd-image.ts";
import { SerialCall, SerialCalls } from "./serial-calls.ts";
import { DEFAULT_UNIT, ECHO_MODES, type X16Setup } from "./setup.ts";
import { x16Ranges } from "./state-ranges.ts";
import { storeX16Setup } from "./stored-setup.ts";
import type { SystemRom } from "./system-rom.ts";
import { X16Transcript } from "./transcript.ts";
import { Typist, typistState } from "./typist.ts";

const CHRIN = 0xffcf;
const CHROUT = 0xffd2;
export const TRAPS: readonly number[] = [CHRIN, CHROUT, ...Object.values(SerialCall)];

const boardState = z.object({
  /** "starting" lasts from a reset to the first prompt. Only a "restarting" one then loads the program. */
  phase: z._default(z.enum(["restarting", "starting", "running"]), "running"),
  drive: z.prefault(driveState, {}),
  keyboard: z._default(keyboardState, []),
  typist: z.prefault(typistState, {}),
  prompt: z.prefault(promptState, {}),
  /** Earlier releases typed every line of a listing, and their replays must go on doing so. */
  typesListings: z._default(z.boolean(), true),
  sd: z.optional(sdState),
});
type BoardState = z.infer<typeof boardState>;
/** A program may have kept a state that an earlier release captured, which lacks these. */
type LaterParts = "prompt" | "typesListings";

export class X16Board implements Board {
  readonly drive: Drive;
  readonly sdCard: SdImage | undefined;
  /** @internal */
  readonly media: Media;
  /** @internal */
  readonly systemRom: SystemRom;
  /** @internal */
  readonly fittings: Fittings;
  /** @internal */
  readonly hint: string | undefined;
  /** @internal */
  readonly transcript: X16Transcript;
  /** Takes what the program prints to the host's console. */
  onOutput: (text: string) => void = () => {};
  /** @internal */
  onHint: (text: string) => void = () => {};
  /** @internal */
  onRecord: (recorder: RecorderKind, command: number) => void = () => {};
  muted = false;

  private phase: BoardState["phase"] = "restarting";
  private typesListings = false;
  private hasExplainedCapsLock = false;
  private readonly listing: Listing | undefined;
  private readonly prompt = new Prompt();
  private readonly tail = new PrintedTail();
  private readonly reading: PendingCall;
  private readonly typist: Typist;
  private readonly keyboard: Keyboard;
  private readonly serialCalls: SerialCalls;
  private readonly emulatorSwitches: Uint8Array;
  private readonly sdBlock: Uint8Array;

  /** @internal */
  constructor(
    readonly description: MachineDescription,
    private readonly guest: Guest,
    private readonly setup: X16Setup,
    rom: SystemRom,
    media: { folder: Folder; sdCard?: CardImage },
  ) {
    this.drive = new Drive(media.folder, setup.program, (name) => this.wouldPreempt(name));
    this.drive.startAs(this.unit, setup.startIn ?? "");
    this.sdCard = media.sdCard && new SdImage(media.sdCard);
    this.media = { drive: this.drive, sdCard: this.sdCard };
    this.systemRom = rom;
    this.fittings = {
      buttons: PLAYED_BUTTONS,
      followsPointer: true,
      hasOurFirmware: rom.isOurs,
      hasKeymap: !!setup.keymap,
      hasSdCard: this.sdCard !== undefined,
    };
    this.listing = setup.basic === undefined ? undefined : parseListing(setup.basic.trimEnd());
    this.hint =
      (media.sdCard && partitionHint(media.sdCard)) ??
      describeProblems(this.listing?.problems ?? []);
    this.transcript = new X16Transcript(guest, this.hasOpening && setup.run !== false);
    this.reading = new PendingCall(guest);
    this.typist = new Typist(guest, (lines) => this.offerLines(lines));
    this.keyboard = new Keyboard(
      (code) => this.input(Control.Key, code),
      (code) => this.typist.typeKeys([code]),
    );
    this.serialCalls = new SerialCalls(guest, this.drive, rom.statusAddress);
    this.emulatorSwitches = guest.state.bytes("emulator.switches");
    this.sdBlock = guest.state.bytes("sd.block");
    guest.core.serve = (service, argument): number => Number(this.serve(service, argument));
    if (setup.echo) this.setEcho(setup.echo);
  }

  /** @internal */
  get filesRead(): Set<string> {
    return this.drive.files.used;
  }

  /** @internal */
  get heldKeys(): string[] {
    return this.keyboard.capture().map(([code]) => code);
  }

  /** @internal */
  get isCapsLocked(): boolean {
    return this.typist.isCapsLocked;
  }

  /** @internal */
  get lastPrintedLine(): string {
    return this.tail.lastLine;
  }

  /** @internal */
  get finishedCommand(): FinishedCommand | undefined {
    const { prompt, typist } = this;
    if (!prompt.isReading || !typist.isAllTaken) return undefined;
    return { output: prompt.answer, error: prompt.error };
  }

  /** @internal */
  get wantsLineSince(): number | undefined {
    return this.typist.isAllTaken ? this.reading.since : undefined;
  }

  /** @internal */
  get lacksLines(): boolean {
    return this.listing?.problems.some(({ outcome }) => outcome === "left out") ?? false;
  }

  /** @internal Whether it has still to start, or to load a program that the host has for it. */
  get isLoading(): boolean {
    return this.phase === "restarting" || this.typist.hasLoads || this.drive.busyWithProgram;
  }

  /** @internal */
  isUnplugged(button: string): boolean {
    const number = PAD_BUTTON_NUMBERS.get(button);
    if (number === undefined) return false;
    return !this.guest.state.struct("pads", Math.floor(number / PAD_BITS)).connected;
  }

  /** @internal */
  screenText(options: ScreenTextOptions): string {
    return screenText(this.guest, options);
  }

  setEcho(mode: (typeof ECHO_MODES)[number]): void {
    this.emulatorSwitches[EmulatorRegister.Echo] = ECHO_MODES.indexOf(mode) + 1;
  }

  /** Makes every run end with `Stop.Break` at an address from $FE00 up, in any bank. */
  stopAt(address: number): void {
    this.guest.core.exports.configure(Option.StopAddress, address);
  }

  apply(event: InputEvent): void {
    switch (event.type) {
      case "key":
        if (!event.down) return this.keyboard.release(event.code);
        if (event.code === "CapsLock") this.explainCapsLock();
        return this.keyboard.press(event.code, this.setup.keymap ? undefined : event.text);
      case "button":
        return this.setButton(event.name, event.down);
      case "pointer":
        this.input(Control.PointerX, Math.max(0, Math.min(event.x, SCREEN_WIDTH - 1)));
        return this.input(Control.PointerY, Math.max(0, Math.min(event.y, SCREEN_HEIGHT - 1)));
      case "motion":
        this.input(Control.MotionX, event.dx);
        return this.input(Control.MotionY, event.dy);
      case "wheel":
        return this.input(Control.Wheel, event.delta);
      case "text":
        return this.paste(event.text);
      case "file":
        return this.drive.files.put(event.path, event.data);
    }
  }

  capture(): BoardState {
    const state = this.tail.captureWith({
      phase: this.phase,
      drive: this.drive.capture(),
      keyboard: this.keyboard.capture(),
      typist: this.typist.capture(),
      prompt: this.prompt.capture(),
      typesListings: this.typesListings,
      sd: this.sdCard?.capture(),
    });
    return this.transcript.captureWith(state);
  }

  restore(state: Omit<BoardState, LaterParts> & Partial<Pick<BoardState, LaterParts>>): void {
    this.phase = state.phase;
    this.drive.restore(state.drive);
    this.keyboard.restore(state.keyboard);
    this.typist.restore(state.typist);
    this.prompt.restore(state.prompt ?? promptState.parse({}));
    this.reading.forget();
    this.typesListings = state.typesListings ?? true;
    this.sdCard?.restore(state.sd ?? []);
    this.tail.restoreWith(state);
    this.transcript.restoreWith(state);
  }

  validate(state: unknown): BoardState {
    return boardState.parse(state === undefined ? {} : state);
  }

  /** @internal */
  stateRanges(state: StateMap): Ranges {
    return x16Ranges(state, this.description);
  }

  describeForFile(): SetupForFile {
    const { cardImage, ...setup } = this.setup;
    if (cardImage) setup.sdCard = cardImage.subarray(0, cardImage.length);
    return storeX16Setup(setup, this.systemRom, this.drive.files);
  }

  private input(control: number, value: number): void {
    this.guest.core.exports.input(control, value);
  }

  private setButton(name: string, down: boolean): void {
    const mouseButton = MOUSE_BUTTONS.indexOf(name);
    const padButton = PAD_BUTTON_NUMBERS.get(name);
    if (mouseButton >= 0) this.input(Control.MouseButton, mouseButton * 2 + Number(down));
    else if (padButton !== undefined) this.input(Control.PadButton, padButton * 2 + Number(down));
    else if (down && name === "nmi") this.input(Control.Nmi, 0);
    else if (down && name === "reset") {
      this.phase = "restarting";
      this.input(Control.Reset, 0);
    }
  }

  private serve(service: number, argument: number): boolean {
    switch (service) {
      case Service.Trap:
        return this.guest.glue.romBank === 0 && this.trap(argument);
      case Service.Timer:
        this.typist.visit();
        break;
      case Service.ReadSector:
        this.sdBlock.set(this.sdCard?.read(argument) ?? []);
        break;
      case Service.WriteSector:
        this.sdCard?.write(argument, this.sdBlock);
        break;
      case Service.Print: {
        const text = printed(argument >> 8, argument & 0xff);
        this.transcript.printToConsole(text);
        this.print(text);
        break;
      }
      case Service.Record:
        if (!this.muted)
          this.onRecord(argument >> 8 === EmulatorRegister.Gif ? "gif" : "wav", argument & 0xff);
        break;
      case Service.Reset:
        if (this.phase === "running") this.phase = "starting";
        this.drive.reset();
        this.typist.reset();
        this.prompt.leave();
        break;
    }
    return true;
  }

  private trap(address: number): boolean {
    if (address === SerialCall.TALK) this.prompt.leave();
    if (address !== CHROUT && this.transcript.useBus(address === SerialCall.CIOUT))
      this.prompt.takeBack(this.guest.cpu.a);
    if (address === CHROUT) {
      this.transcript.print(this.prompt.isReading && !this.isLoading);
      this.prompt.print(this.guest.cpu.a);
      this.print(echoed(this.guest.cpu.a, this.emulatorSwitches[EmulatorRegister.Echo]));
    } else if (address === CHRIN) {
      this.prompt.read(this.guest.cpu.sp);
      this.reading.begin();
      if (this.phase !== "running") this.start();
    } else if (this.isDriveOnBus || this.drive.busyWithProgram) {
      return this.serialCalls.serve(address);
    }
    return false;
  }

  private print(text: string): void {
    if (text === "") return;
    this.tail.add(text);
    if (!this.muted) this.onOutput(text);
  }

  private get unit(): number {
    return this.setup.driveUnit ?? DEFAULT_UNIT;
  }

  /** With a card in, the ROM's own DOS is drive 8, and ours only hands over the program. */
  private get isDriveOnBus(): boolean {
    return !this.setup.noDrive && (!this.sdCard || this.setup.driveUnit !== undefined);
  }

  private get hasOpening(): boolean {
    return this.setup.program !== undefined || this.listing !== undefined;
  }

  /** The ROM runs AUTOBOOT.X16 before its first prompt, and so in place of the program that was asked for. */
  private wouldPreempt(name: string): boolean {
    return this.phase === "restarting" && name === AUTOBOOT && this.hasOpening;
  }

  private start(): void {
    const restarting = this.phase === "restarting";
    this.phase = "running";
    if (restarting) this.drive.offerProgram();
    this.typist.promptIsReady(
      restarting ? openingFor(this.setup, this.typesListings ? undefined : this.listing) : [],
    );
  }

  /** Text for the prompt is read as a listing, so that no line of it is lost unseen. */
  private paste(text: string): void {
    const { typist } = this;
    const willPrompt = this.phase !== "running" && !(this.hasOpening && this.setup.run !== false);
    if (this.typesListings || !(willPrompt || this.prompt.isReady)) return typist.typeText(text);
    const listing = parseListing(text, typist.isIsoMode);
    this.advise(describeProblems(listing.problems));
    const isPlain = listing.problems.length === 0 && !listing.entries.some((it) => it.isUntypable);
    if (isPlain) typist.typeText(text);
    else typist.type(pasteOf(listing, this.unit));
  }

  /** The drive will give the program that is in memory, with these lines entered. */
  private offerLines(lines: readonly Line[]): void {
    const present = linesIn(this.guest.state.bytes("lowRam").subarray(BASIC_START, IO_PAGE << 8));
    const joined = withLines<Line>(present, lines);
    const fits = sizeOfLines(joined) <= MAX_PROGRAM_SIZE;
    if (!fits)
      this.advise(
        `lines ${lines[0].number} to ${lines.at(-1)!.number} are left out: the program would not fit in memory`,
      );
    this.drive.offer(prgOf(fits ? joined : present));
  }

  /** People press it to type the capitals that they see in a listing. */
  private explainCapsLock(): void {
    if (this.hasExplainedCapsLock || this.muted || !this.prompt.isReady || this.typist.isIsoMode)
      return;
    this.hasExplainedCapsLock = true;
    this.onHint("BASIC needs no Caps Lock. On the X16, it and Shift turn letters into graphics.");
  }

  private advise(text: string | undefined): void {
    if (text !== undefined && !this.muted) this.onHint(`In the pasted text, ${text}`);
  }
}
