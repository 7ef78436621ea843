/** All that the page can ask of the worker. */

import { compileCore } from "../../emulator/core.ts";
import { InputError } from "../../emulator/errors.ts";
import { type InputEvent, isDeliberate } from "../../emulator/events.ts";
import {
  type SavedState,
  saveReplay,
  type StateLabel,
  stateOf,
} from "../../emulator/formats/saved-state.ts";
import { MACHINE_IDS } from "../../emulator/machines.ts";
import type { NamedFile } from "../../emulator/named-file.ts";
import type { RecorderSettings } from "../../emulator/recorders.ts";
import type { SwitchName } from "../../emulator/vcs/controls.ts";
import type { SdState } from "../../emulator/x16/sd-image.ts";
import { siteAssets } from "../assets.ts";
import type { Written } from "../keeping/written.ts";
import type { DriveEntry, Launch, Outputs, Pace, Page, Remarks, Status } from "../protocol.ts";
import { HostedMachine } from "./hosted-machine.ts";
import type { Runner } from "./runner.ts";

export class Host {
  /**
   * Two memories take turns. A new machine is built in the one that is not running, so a program
   * that is refused costs nothing, and any number of loads needs no more memory than two.
   */
  private spare: WebAssembly.Memory | undefined;

  constructor(
    private readonly page: Page,
    private readonly runner: Runner,
  ) {}

  private get hosted(): HostedMachine {
    if (!this.runner.hosted) throw new InputError("No program is running.");
    this.runner.debugger?.comeBack();
    return this.runner.hosted;
  }

  /** Gets both cores ready, so that the first program starts at once. */
  async warmUp(): Promise<void> {
    await Promise.all(MACHINE_IDS.map((id) => compileCore(id, siteAssets)));
  }

  /** The page must let each launch finish before it asks for another. */
  async launch(launch: Launch): Promise<{ outputs: Outputs; remarks: Remarks }> {
    const hosted = await HostedMachine.start(launch, this.spare);
    hosted.machine.board.onOutput = (text) => this.page.notify({ type: "output", text });
    hosted.machine.board.onHint = (text) => this.page.notify({ type: "hint", text });
    this.spare = this.runner.hosted?.machine.core.memory;
    this.runner.setMachine(hosted, launch.paused ?? false);
    return { outputs: hosted.outputs, remarks: hosted.remarks };
  }

  /**
   * `time` is when the event came, in milliseconds since 1970, as each thread's own clock starts
   * with it. While the machine is paused, only a debugger can want input.
   */
  send(event: InputEvent, time: number): void {
    const { hosted, paused } = this.runner;
    const isRelease = "down" in event && !event.down;
    const isLock = event.type === "key" && event.code === "CapsLock";
    const canWait = isRelease || isLock || event.type === "text";
    if (!hosted || (paused && !this.runner.debugger && !canWait)) return;
    // In the past, only a deliberate act counts, since any event at all replaces the future.
    if (isDeliberate(event) && hosted.replayed === undefined) this.runner.makeLive();
    this.runner.enqueue(event, time - performance.timeOrigin);
  }

  /** Moves one of the 2600's switches to its other position, even while it is paused. */
  flip(name: SwitchName): void {
    const { switches, replayed } = this.hosted.status;
    if (!switches || replayed !== undefined) return;
    this.hosted.journal.notePlay(1);
    this.apply({ type: "button", name, down: !switches[name] });
  }

  setPaused(paused: boolean): void {
    this.runner.setPaused(paused);
  }

  /** A machine that nobody can see stands still, without counting as paused. */
  setHidden(hidden: boolean): void {
    this.runner.setHeld("hidden", hidden);
  }

  /** So does one that is about to be replaced, once it has handed over all that it has to store. */
  setLeaving(leaving: boolean): void {
    this.runner.setHeld("leaving", leaving);
  }

  setPace(pace: Pace): void {
    this.runner.setPace(pace);
  }

  /** From the next launch on, the program from the command line is recorded for the command. */
  record(settings: RecorderSettings): void {
    this.runner.recorderSettings = settings;
  }

  /** Ends a replay or a run over history, and gives the player the controls. */
  takeOver(): void {
    this.runner.makeLive();
    this.runner.setPaused(false);
  }

  status(): Status | undefined {
    return this.runner.status;
  }

  read(address: number, length: number, space?: string): Uint8Array {
    return this.hosted.machine.read(address, length, space);
  }

  /** For the file worker to pack, while the machine runs on. */
  takeState(label: StateLabel): SavedState {
    return stateOf(this.hosted.machine, label);
  }

  /** All the history there is, up to now. */
  saveReplay(label: StateLabel): Uint8Array {
    const { machine, timeline } = this.hosted;
    return saveReplay(machine, timeline.recording(), label);
  }

  listDrive(): DriveEntry[] {
    return this.hosted.x16Media.list();
  }

  readDrive(paths: string[]): NamedFile[] {
    return this.hosted.x16Media.read(paths);
  }

  /** The card as it is now, or as it was with other `sectors`. */
  readSdCard(sectors?: SdState): Uint8Array | undefined {
    return this.hosted.x16Media.sdImage(sectors);
  }

  /** Puts a file on the drive, or with `null` removes it. */
  writeDrive(path: string, data: Uint8Array | null): void {
    this.apply({ type: "file", path, data });
  }

  /** Takes in what has been stored from elsewhere, such as another tab. */
  receiveWritten(programId: string, written: Written): void {
    const { hosted } = this.runner;
    const part = hosted?.kept.get(programId);
    if (part) part.receive(written);
    else hosted?.media?.receive({ nvram: written.nvram });
    this.runner.report();
  }

  /** Hands over all that the machine keeps, for storage that may have been emptied. */
  resendWritten(): void {
    for (const [programId, part] of this.runner.hosted?.kept ?? []) {
      const write = part.everything();
      if (write) this.page.notify({ type: "written", programId, write });
    }
  }

  async openDebugger(): Promise<void> {
    const { openDebugSession } = await import("../debug/index.ts");
    const { runner } = this;
    if (runner.debugger) return;
    const { timeline, program } = this.hosted;
    runner.debugger = openDebugSession(runner, this.page, runner.sender);
    runner.debugger.attach(timeline, program);
  }

  closeDebugger(): void {
    this.runner.closeDebugger();
  }

  private apply(event: InputEvent): void {
    const { runner } = this;
    runner.makeLive();
    runner.driver.send(event);
    runner.report();
  }
}
