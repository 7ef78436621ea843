/**
 * One debugger for either machine, behind the app's panels, the console and the Node API.
 *
 * Whatever can take long returns a `Task`: give it to `finish`, or step it to pace and interrupt it.
 * All results are plain data, fit for `postMessage`. A user's mistake throws `InputError`.
 */

import { InputError } from "../emulator/errors.ts";
import type { MachineEvent, RegisterName } from "../emulator/events.ts";
import type { Machine } from "../emulator/machine.ts";
import { AFTER_RESET, type Timeline } from "../emulator/timeline/index.ts";
import {
  findBreakpointBack,
  findCall,
  findLineBack,
  findStepBackOver,
  findStepsBack,
} from "./backward.ts";
import { Breakpoints, isOnCode } from "./breakpoints.ts";
import { Checks, type Problem } from "./checks/index.ts";
import { instantOfFault } from "./checks/instant.ts";
import { checkCount } from "./count.ts";
import { Driver } from "./driver.ts";
import { assembleInPlace, edit } from "./edits.ts";
import { findFirstRun } from "./first-run.ts";
import { dollar } from "./format.ts";
import { Forward } from "./forward.ts";
import { Inspector } from "./inspector.ts";
import type { Interpreter, Stride } from "./interpreter.ts";
import { findLastAssignment } from "./last-assignment.ts";
import { findLastWrite, withOwnCaller, type Write } from "./last-write.ts";
import type { Position } from "./line-steps.ts";
import type { Logs } from "./logs.ts";
import { Names } from "./names.ts";
import { DONE, type Pause } from "./pause.ts";
import { explainPixel } from "./pixel.ts";
import type { CodeAddress, Place } from "./place.ts";
import { showPresentPicture } from "./present-picture.ts";
import type { Hit } from "./probe/records.ts";
import { MAX_PROFILE_CYCLES, type Profile, profileBetween } from "./profile.ts";
import { ProgramSteps } from "./program-steps.ts";
import { type LiveSource, Symbols } from "./symbols/symbols.ts";
import { interpreterFor, targetFor } from "./targets/index.ts";
import type { PixelStory, Target } from "./targets/target.ts";
import { finish, type Task } from "./task.ts";
import type { FrameChoice } from "./values/frames.ts";
import { Values } from "./values/index.ts";

/**
 * Advanced: the engine behind `Program`, the console and the app's panels, for breakpoints and
 * questions about the past. Give whatever returns a `Task` to `finish`.
 */
export class Debugger {
  readonly machine: Machine;
  readonly target: Target;
  readonly symbols: Symbols;
  readonly names: Names;
  readonly breakpoints: Breakpoints;
  readonly inspect: Inspector;
  readonly checks: Checks;
  /** @internal */
  readonly values: Values;
  /** @internal The language in the machine's ROM, if it has one. */
  readonly interpreter?: Interpreter;
  private readonly driver: Driver;
  private readonly forward: Forward;
  private readonly programSteps: ProgramSteps;

  constructor(readonly timeline: Timeline) {
    this.machine = timeline.machine;
    this.target = targetFor(this.machine);
    this.symbols = new Symbols(this.target);
    this.names = new Names(this.machine, this.target, this.symbols);
    this.driver = new Driver(timeline, this.target);
    this.interpreter = this.driver.interpreter = interpreterFor(this.driver);
    this.symbols.live = (): LiveSource | undefined => this.interpreter?.listing();
    this.values = new Values(this.driver, this.names, this.symbols);
    this.checks = new Checks(this.driver, this.names, this.symbols);
    this.breakpoints = new Breakpoints(
      timeline,
      this.target,
      this.names,
      this.symbols,
      this.values,
      this.interpreter,
      this.checks,
    );
    this.inspect = new Inspector(this.driver, this.names, this.symbols);
    this.forward = new Forward(this.driver, this.breakpoints);
    this.programSteps = new ProgramSteps(
      this.driver,
      this.forward,
      this.breakpoints,
      this.inspect,
      this.names,
      this.symbols,
    );
  }

  /** Turn this on while the trace or the events are asked for at nearly every frame. It slows running. */
  set logging(on: boolean) {
    this.forward.logging = on;
  }

  /** @internal The same for the call stack alone, which costs little. */
  set marking(on: boolean) {
    this.forward.marking = on;
  }

  /** @internal What the probe's logs cover. */
  get logs(): Logs {
    return this.driver.logs;
  }

  /** How many frames a command may run before it gives up on its goal. */
  set frameLimit(frames: number) {
    this.forward.frameLimit = frames;
  }

  get frameLimit(): number {
    return this.forward.frameLimit;
  }

  /** A task is between `"search"` slices: leave the machine alone until it ends or is abandoned. */
  get searching(): boolean {
    return this.timeline.searching;
  }

  // Forwards. Breakpoints stop all of these.

  /** One frame of ordinary running, for a loop that paces itself. With no breakpoint it is free. */
  runFrame(): Pause | undefined {
    return this.runWithinFrame(undefined);
  }

  /** @internal The same, but it also ends at `cycle`, which is no pause. */
  runWithinFrame(cycle: number | undefined): Pause | undefined {
    if (this.breakpoints.needChecks) finish(this.checks.start());
    const pause = this.forward.runFrame({ cycle });
    return pause && pause !== DONE ? this.arrive(pause) : undefined;
  }

  resume(): Task<Pause> {
    return this.move(this.forward.until({}));
  }

  /** Runs to an address, `FILE:LINE` or a BASIC line. */
  *runTo(code: string): Task<Pause> {
    const isLine = this.interpreter?.lineNamed(code) !== undefined;
    const remove = this.breakpoints.addTemporary({ on: "execute", at: code });
    try {
      return yield* this.move(this.forward.until({}), !isLine);
    } finally {
      remove();
    }
  }

  /** Instructions. Entering an interrupt handler counts as one. */
  *step(count: number = 1): Task<Pause> {
    return checkCount(count) === 0 ? DONE : yield* this.move(this.forward.step(count), true);
  }

  stepOver(): Task<Pause> {
    return this.move(this.forward.instruction(true), true);
  }

  /** Out of this routine, or of this GOSUB if the last move was not by instructions. */
  *stepOut(): Task<Pause> {
    if (this.inspect.frontLine()) return yield* this.move(this.programSteps.forwards("out"));
    const [caller] = this.inspect.callStack();
    if (!caller) throw new InputError("there is no call to return from");
    return yield* this.move(this.forward.returnTo(caller.sp), true);
  }

  /** To the next line of BASIC or of a source, or where there is neither, the next instruction. */
  stepLine(over: boolean): Task<Pause> {
    const { programSteps, forward, inspect, symbols } = this;
    if (programSteps.apply) return this.move(programSteps.forwards(over ? "over" : "into"));
    if (inspect.programPlace())
      return this.move(programSteps.inMachineCode(over, this.linePosition));
    return this.move(forward.line(over, symbols, this.linePosition));
  }

  stepScanline(count: number = 1): Task<Pause> {
    return this.move(this.forward.scanlines(checkCount(count)));
  }

  *stepFrame(count: number = 1): Task<Pause> {
    const frame = this.machine.frames + checkCount(count);
    return count === 0 ? DONE : yield* this.move(this.forward.until({ frame }));
  }

  // Backwards. Only `reverse` heeds breakpoints.

  /** Undoes `step`. */
  *back(count: number = 1): Task<Pause> {
    if (checkCount(count) === 0) return DONE;
    return yield* this.move(this.backTo(findStepsBack(this.driver, count)), true);
  }

  /** @internal Undoes `stepOver`. */
  backOver(): Task<Pause> {
    return this.move(this.backTo(findStepBackOver(this.driver)), true);
  }

  /** @internal To the call or the GOSUB that led to this routine. */
  *backOut(): Task<Pause> {
    if (this.inspect.frontLine()) return yield* this.backProgram("out");
    const [caller] = this.inspect.callStack();
    if (!caller) throw new InputError("there is no call to go back to");
    return yield* this.move(this.backTo(findCall(this.driver, caller.sp)), true);
  }

  /** To the start of the line before this one. With `over`, that is not one in a call or a GOSUB. */
  backLine(over: boolean = false): Task<Pause> {
    if (this.programSteps.apply) return this.backProgram(over ? "over" : "into");
    return this.move(this.backTo(findLineBack(this.driver, this.symbols, this.linePosition, over)));
  }

  backScanline(count: number = 1): Pause {
    return checkCount(count) === 0 ? DONE : this.seek(this.target.lineStart(-count));
  }

  /** From the middle of a frame, the first step is to its start. */
  backFrame(count: number = 1): Pause {
    if (checkCount(count) === 0) return DONE;
    return this.seekFrame(this.timeline.frameAt(this.machine.cycles - 1) + 1 - count);
  }

  /** Runs backwards to the previous breakpoint. A watchpoint stops just before its access. */
  *reverse(): Task<Pause> {
    const search = findBreakpointBack(this.driver, this.breakpoints);
    const arrival = this.driver.excursion(search, ({ cycle }) => Math.max(cycle, AFTER_RESET));
    return this.arrive((yield* this.command(arrival)).pause);
  }

  /** To the first instruction boundary at or after a cycle of history. */
  seek(cycle: number): Pause {
    const { startCycle, endCycle } = this.timeline.range;
    this.checks.remember();
    this.driver.seek(Math.max(cycle, AFTER_RESET));
    this.arrive(DONE);
    return cycle < startCycle || cycle > endCycle ? { reason: "history" } : DONE;
  }

  seekFrame(frame: number): Pause {
    const { startFrame, endFrame } = this.timeline.range;
    this.seek(this.timeline.cycleOfFrame(frame));
    return frame < startFrame || frame > endFrame ? { reason: "history" } : DONE;
  }

  /** @internal To just before a fault first happened, unless that is older than history. */
  seekProblem({ cycle }: Problem): Pause {
    if (cycle >= this.timeline.range.startCycle) return this.seek(cycle);
    throw new InputError("that happened before history begins; restart the program to get there");
  }

  /** @internal A breakpoint on a check would only switch them on again. */
  stopChecks(): void {
    for (const { id, on } of this.breakpoints.list())
      if (on === "check") this.breakpoints.update(id, { enabled: false });
    this.checks.stop();
  }

  /** Draws the last frame and the part-drawn one again, as after a change of view. */
  redraw(): void {
    this.driver.seek(this.machine.cycles);
  }

  /** @internal Where a BASIC program stands in the middle of a frame, shows all that it has drawn so far. */
  showProgramOutput(): void {
    const { driver, machine, timeline, interpreter, inspect } = this;
    if (!interpreter?.hasProgram || driver.showsGivenPicture) return;
    if (timeline.cycleOfFrame(machine.frames) === machine.cycles) return;
    if (interpreter.hasJustEnded || inspect.frontLine()) showPresentPicture(driver);
  }

  // Questions about the past. The machine ends where it began; `seek` goes to the answer.

  /**
   * The last write to any of `length` bytes, unless it is older than history. `before` may be any
   * cycle of history, even a later one than this.
   */
  lastWrite(place: Place, length: number = 1, before?: number): Task<Write | undefined> {
    this.inspect.read(place, length);
    const limit = Math.min(before ?? this.machine.cycles, this.timeline.range.endCycle);
    const { driver, names, symbols } = this;
    const search = findLastWrite(driver, place, length, limit);
    return driver.excursion(withOwnCaller(driver, names, symbols, search));
  }

  /** @internal The same for a variable or a range. BASIC's moving of a variable does not count. */
  lastWriteTo(text: string): Task<Write | undefined> {
    const { driver, names, symbols, values } = this;
    const [range, variable] = [values.range(text), values.followed(text)];
    if (!variable) return this.lastWrite(range, range.length);
    const search = findLastAssignment(driver, variable, range);
    return driver.excursion(withOwnCaller(driver, names, symbols, search));
  }

  /** @internal The cycle at which some code was first about to run, between cycle `from` and now. */
  firstRun(code: CodeAddress, from: number): Task<number | undefined> {
    return this.driver.excursion(findFirstRun(this.driver, code, from));
  }

  /** What drew a pixel of the last finished frame, in that frame's own rows and columns. */
  explainPixel(x: number, y: number): Task<PixelStory> {
    return explainPixel(this.driver, x, y);
  }

  /** Profiles `count` frames of history: the latest, or those up to the start of `endFrame`. */
  profile(count: number, endFrame: number = this.machine.frames): Task<Profile> {
    const { timeline, driver } = this;
    const [start, end] = [checkCount(count), 0].map((age) => timeline.cycleOfFrame(endFrame - age));
    if (end - start > MAX_PROFILE_CYCLES) throw new InputError("that is too long to profile");
    return driver.excursion(profileBetween(driver, this.symbols, start, end));
  }

  /** @internal The same, up to this very instant, or at BASIC's prompt up to the end of the last run. */
  profileProgram(count: number): Task<Profile> {
    const { timeline, driver, symbols, interpreter } = this;
    const [now, isAtPrompt] = [this.machine.cycles, this.inspect.isAtPrompt];
    function* search(): Task<Profile> {
      const last = (isAtPrompt ? yield* interpreter!.findStepBack("into") : undefined) ?? now;
      // The last line may itself have been a long one.
      const end = Math.min(timeline.cycleOfFrame(timeline.frameAt(last) + (count >> 1) + 1), now);
      const start = timeline.cycleOfFrame(timeline.frameAt(end) - checkCount(count));
      if (end - start > MAX_PROFILE_CYCLES) throw new InputError("that is too long to profile");
      return yield* profileBetween(driver, symbols, start, end);
    }
    return driver.excursion(search());
  }

  // Changes. In the past, each starts a new future.

  send(event: MachineEvent): void {
    this.timeline.send(event);
  }

  setRegister(name: RegisterName, value: number): void {
    if (!Number.isInteger(value) || value < 0 || value > (name === "pc" ? 0xffff : 0xff)) {
      throw new InputError(`${dollar(value, 2)} does not fit in ${name.toUpperCase()}`);
    }
    this.send({ type: "register", name, value });
  }

  write(place: Place, bytes: readonly number[]): void {
    const { space, address } = this.names.reach(place);
    this.send({ type: "poke", space, address, bytes: [...bytes] });
  }

  /** @internal Gives a variable, or whatever else a watch shows, a new value. Returns any remark on that. */
  assign(text: string, entry: string, choice: FrameChoice): string | undefined {
    const change = this.values.edit(text, entry, choice);
    if ("patches" in change) {
      const remarks = change.patches.map(({ place, bytes }) => edit(this, place, bytes));
      return remarks.find((remark) => remark !== undefined);
    }
    change.bytes.forEach((byte, i) => this.setRegister(change.registers[i], byte));
    return undefined;
  }

  /** Assembles one instruction in place, and returns its bytes. */
  assemble({ address, bank }: CodeAddress, text: string): number[] {
    return assembleInPlace(this, { address, bank }, text);
  }

  /** Where a step by lines starts: in a library with no source, that is the line that called it. */
  private get linePosition(): Position {
    return this.inspect.callingLine() ?? this.driver.position;
  }

  /** It stays where it is if no line ran before. */
  private *backProgram(stride: Stride): Task<Pause> {
    const search = this.interpreter!.findStepBack(stride);
    const cycle = yield* this.command(this.driver.excursion(search, (found) => found));
    return this.arrive(cycle === undefined ? { reason: "history" } : DONE);
  }

  private *move(task: Task<Pause>, isByInstruction: boolean = false): Task<Pause> {
    return this.arrive(yield* this.command(task), isByInstruction);
  }

  /** Notes that the user is here, and whether it is an instruction that they have come to see. */
  private arrive(pause: Pause, isByInstruction: boolean = false): Pause {
    if (pause.reason === "breakpoint" && pause.problem) this.showFault(pause.problem, pause.hit);
    const isCloseUp = pause.reason === "breakpoint" ? isOnCode(pause.breakpoint) : isByInstruction;
    this.inspect.closeUpCycle = isCloseUp ? this.machine.cycles : -1;
    this.forward.rest();
    return pause;
  }

  /** A fault shows only once its instruction has run, but that is the one to look at. */
  private showFault(problem: Problem, hit: Hit): void {
    const cycle = instantOfFault(this.timeline, problem, hit);
    this.checks.remember();
    this.forward.shownFaults.add(problem.cycle);
    if (cycle < this.machine.cycles) this.driver.seek(cycle);
  }

  /** Goes to the step that a search finds, or to the start of history if it finds none. */
  private *backTo(search: Task<number | undefined>): Task<Pause> {
    const destination = (found: number = 0): number => Math.max(found, AFTER_RESET);
    const cycle = yield* this.command(this.driver.excursion(search, destination));
    if (cycle === undefined || cycle < AFTER_RESET) return { reason: "history" };
    const stood = this.forward.startOfSleepingStep();
    return stood === undefined ? DONE : this.seek(stood);
  }

  /** Marks where the user stood before and after, whether the task ends or is abandoned. */
  private *command<T>(task: Task<T>): Task<T> {
    this.forward.rest();
    this.checks.remember();
    try {
      if (this.breakpoints.needChecks) yield* this.checks.start();
      return yield* task;
    } finally {
      this.forward.rest();
    }
  }
}
