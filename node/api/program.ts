import {
  checkCount,
  type CodePoint,
  type Debugger,
  dollar,
  DONE,
  finish,
  type Pause,
  type Place,
  type LinePoint,
  type Problem,
  type ProgramFrame,
} from "../../web/debugger/index.ts";
import { wordAt } from "../../web/emulator/bytes.ts";
import { counted } from "../../web/emulator/english.ts";
import { inFile, InputError } from "../../web/emulator/errors.ts";
import type { MachineEvent } from "../../web/emulator/events.ts";
import { stateOf } from "../../web/emulator/formats/saved-state.ts";
import { pressEvent } from "../../web/emulator/input-script.ts";
import type { Machine, Registers } from "../../web/emulator/machine.ts";
import {
  countDifferences,
  encodePng,
  type Picture,
  rawPicture,
} from "../../web/emulator/picture.ts";
import { type WrittenFile, writtenFiles } from "../../web/emulator/x16/drive/written-files.ts";
import type { ScreenTextOptions } from "../../web/emulator/x16/screen-text.ts";
import type { FilesInUse } from "../common/inputs.ts";
import { writeOutput } from "../common/output-file.ts";
import { PromptWatch } from "../common/prompt-watch.ts";
import { complain } from "../common/standard-streams.ts";
import { describeUnread, stateFile } from "../common/state-file.ts";
import { callFunction, type FunctionResult } from "./calling/c-function.ts";
import type { CArgument } from "./calling/c-values.ts";
import { type CallInputs, type CallResult, callRoutine, wakeCpu } from "./calling/routine.ts";
import { StartUp } from "./calling/start-up.ts";
import type { ProgramCoverage } from "./coverage.ts";
import { expectFrame, type FrameOptions, readPicture } from "./reference-frame.ts";
import { Runner } from "./runner.ts";

/** A number, or anything that the debugger takes: a symbol, `score+1`, `vram:$1B000`, `main.s:40`. */
export type Address = number | string;

export interface Variable {
  /** As the debugger shows it: `-5`, `"Ada"` or `{x = 1, y = 2}`. */
  text: string;
  /** As the source spells it. An assembler's data is `byte`, `word` or `byte[8]`. */
  type: string;
  /** Present if it is one number. */
  value?: number;
}

/** The options of `Program.saveState`. */
export interface SaveOptions {
  /**
   * Whether to leave out the drive's files that the program has not read. If this is not given,
   * they stay, and a line on standard error says how many there are.
   */
  omitUnread?: boolean;
}

/** Long enough for a program that reads its input once a frame. */
const HOLD_FRAMES = 4;

function repeat(count: number, move: () => Pause): Pause {
  for (let left = checkCount(count); left > 0; left--) {
    const pause = move();
    if (pause.reason !== "done") return pause;
  }
  return DONE;
}

/**
 * A program that `load` has opened, with all that a test needs to drive it and look at it.
 * The machine runs only inside these calls, and does the same every time.
 */
export class Program {
  private readonly runner: Runner;
  private readonly startUp: StartUp;

  /** @internal */
  constructor(
    /** Advanced: the debugger underneath, for breakpoints and questions about the past. */
    readonly debug: Debugger,
    /** What error messages and saved states call the program. */
    readonly name: string,
    private readonly filesInUse: FilesInUse = () => [],
    private readonly counted?: ProgramCoverage,
  ) {
    this.runner = new Runner(debug, name);
    this.startUp = new StartUp(this.runner);
  }

  /** Advanced: the machine underneath, for its sound, its snapshots and its chips' state. */
  get machine(): Machine {
    return this.debug.machine;
  }

  /** The lines and branches that have run, if `load` was given `coverage`. */
  get coverage(): ProgramCoverage {
    if (!this.counted) throw new InputError(`${this.name}: load it with { coverage: true } first`);
    return this.counted;
  }

  /** A copy of the CPU's registers. */
  get registers(): Registers {
    return this.machine.registers;
  }

  /** The instruction that will run next, with its label and source line if the symbols give them. */
  get location(): CodePoint {
    const { names } = this.debug;
    return names.point(names.here);
  }

  /** The BASIC line that is running, with its `number`, if one is. */
  get basicLine(): LinePoint | undefined {
    return this.debug.inspect.programPlace()?.line;
  }

  /** The GOSUBs and FORs of the BASIC program that is running, the innermost first. */
  get basicStack(): ProgramFrame[] {
    return this.debug.inspect.programPlace()?.frames ?? [];
  }

  /** Runs until `count` more frames have been finished, or the program exits. */
  runFrames(count: number): void {
    this.runner.check(finish(this.debug.stepFrame(count)), `in ${counted(count, "frame")}`, "exit");
  }

  /** Runs until the CPU is about to execute the address, or BASIC to begin a line such as `line 20`. */
  runTo(address: Address): void {
    const code = typeof address === "number" ? dollar(address) : address;
    this.runner.runTo(code, `before ${address} was reached`);
  }

  /**
   * Runs until BASIC is back at READY with nothing left to type, and returns what the last command
   * printed, such as a program's output. Throws if that ended in an error, or waits in an INPUT.
   */
  runUntilReady(): string {
    const prompt = new PromptWatch(this.machine);
    const when = "before BASIC came back to READY";
    for (let frame = 0; frame < this.debug.frameLimit; frame++) {
      const pause = finish(this.debug.stepFrame(1));
      this.runner.check(pause, when);
      if (pause.reason === "breakpoint")
        throw new Error(`${this.name}: a breakpoint stopped it ${when}`);
      const finished = prompt.check();
      if (finished?.error) throw new Error(`${this.name}: ${finished.error}`);
      if (finished) return finished.output;
      if (prompt.wantsLine)
        throw new Error(
          `${this.name}: it is waiting for a line to be typed; give that with type()`,
        );
    }
    throw new Error(`${this.name}: the frame limit ran out ${when}`);
  }

  /** Runs instructions, following calls. Entering an interrupt handler counts as one. */
  step(count: number = 1): void {
    this.forwards(1, () => finish(this.debug.step(count)));
  }

  /** Runs instructions, counting a whole call as one and passing over interrupts. */
  stepOver(count: number = 1): void {
    this.forwards(count, () => finish(this.debug.stepOver()));
  }

  /** Runs until this routine or GOSUB has returned. */
  stepOut(): void {
    this.forwards(1, () => finish(this.debug.stepOut()));
  }

  /** Runs source lines, following calls. Where there is no source, a line is an instruction. */
  stepLine(count: number = 1): void {
    this.forwards(count, () => finish(this.debug.stepLine(false)));
  }

  /** Runs source lines, passing over the calls that they make. */
  stepOverLine(count: number = 1): void {
    this.forwards(count, () => finish(this.debug.stepLine(true)));
  }

  /** Runs to the end of a frame, as `runFrames` does. */
  stepFrame(count: number = 1): void {
    this.runFrames(count);
  }

  /** Undoes instructions, with all that they did to memory and the chips. */
  stepBack(count: number = 1): void {
    this.backwards(1, () => finish(this.debug.back(count)));
  }

  /** Undoes instructions, counting a whole call as one and passing over interrupts. */
  stepBackOver(count: number = 1): void {
    this.backwards(count, () => finish(this.debug.backOver()));
  }

  /** Goes back to just before the call that led to this routine. */
  stepBackOut(): void {
    this.backwards(1, () => finish(this.debug.backOut()));
  }

  /** Goes back to the start of the source line that ran before this one, following calls. */
  stepBackLine(count: number = 1): void {
    this.backwards(count, () => finish(this.debug.backLine()));
  }

  /** Goes back by source lines, passing over the calls that they made. */
  stepBackOverLine(count: number = 1): void {
    this.backwards(count, () => finish(this.debug.backLine(true)));
  }

  /** Goes back by frames. From the middle of a frame, the first step is to its start. */
  stepBackFrame(count: number = 1): void {
    this.backwards(1, () => this.debug.backFrame(count));
  }

  /**
   * Calls a routine as JSR would, from where the program stands and with the routine's bank mapped,
   * and then puts the registers and the bank back. C's start-up code runs first if it is needed.
   */
  call(routine: Address, inputs: CallInputs = {}): CallResult {
    const [name, { names }] = [String(routine), this.debug];
    const { cycles } = this.machine;
    let code = names.codeAddress(name);
    this.startUp.finishIfNeededBy(name, code);
    wakeCpu(this.runner);
    // Whatever has run may have switched banks.
    if (this.machine.cycles !== cycles) code = names.codeAddress(name);
    return callRoutine(this.runner, { name, code }, inputs);
  }

  /**
   * Calls a C function by its name in C, as in `callFunction("add", 2, 3)`, and leaves the program
   * able to go on. For a function that no source declares, give its prototype in place of its name.
   */
  callFunction(name: string, ...args: CArgument[]): FunctionResult {
    return callFunction(this.runner, this.startUp, name, args);
  }

  /** Holds a key or button. `name` is a `KeyboardEvent.code`, or a button such as `joy1-fire` or `mouse-left`. */
  down(name: string): void {
    this.send(pressEvent(name, true, this.machine.description));
  }

  /** Lets go of a key or button. */
  up(name: string): void {
    this.send(pressEvent(name, false, this.machine.description));
  }

  /** Holds a key or button for some frames, and runs as many after letting go. */
  press(name: string, frames: number = HOLD_FRAMES): void {
    checkCount(frames);
    this.down(name);
    this.runFrames(frames);
    this.up(name);
    this.runFrames(frames);
  }

  /** The text is typed during the frames that follow. */
  type(text: string): void {
    this.send({ type: "text", text });
  }

  /** Sends the pointer to a pixel of the picture. It gets there during the frames that follow. */
  moveMouse(x: number, y: number): void {
    this.send({ type: "pointer", x, y });
  }

  /** Moves the pointer, and presses the left button there. */
  click(x: number, y: number): void {
    this.moveMouse(x, y);
    this.press("mouse-left");
  }

  /** Sends any other input, such as a paddle's position or a file for the drive. */
  send(event: MachineEvent): void {
    this.debug.send(event);
  }

  /** A symbol's value, or any expression's. */
  evaluate(expression: string): number {
    return this.debug.inspect.evaluate(expression);
  }

  /** A variable of the source, such as `balls[1].x`. Locals are those of the current function. */
  variable(expression: string): Variable {
    const { text, type = "", value } = this.debug.values.view(expression);
    return value === undefined ? { text, type } : { text, type, value };
  }

  /** Changes a variable to a number, or to what the console would read: `"HEARTS"`, `'"Ada"'`. */
  setVariable(expression: string, value: number | string): void {
    this.debug.assign(expression, String(value), "nearest");
  }

  /** Bytes of memory. Reading has no side effects, even on a chip's registers. */
  read(address: Address, length: number): Uint8Array {
    return this.debug.inspect.read(this.placeOf(address), length);
  }

  /** One byte of memory. */
  byte(address: Address): number {
    return this.read(address, 1)[0];
  }

  /** Two bytes of memory as a number, the low one first. */
  word(address: Address): number {
    return wordAt(this.read(address, 2), 0);
  }

  /** Changes memory. After a step back, this replaces what was to come. */
  write(address: Address, bytes: Iterable<number>): void {
    this.debug.write(this.placeOf(address), [...bytes]);
  }

  /** The last finished frame, unscaled. */
  frame(): Picture {
    if (this.machine.peekFrame().number === 0)
      throw new InputError("no frame has been finished yet");
    return rawPicture(this.machine.peekFrame());
  }

  /** Writes `frame()` as a PNG. */
  screenshot(path: string): void {
    writeOutput(path, encodePng(this.frame()), this.filesInUse("screenshot"));
  }

  /** How many pixels of `frame()` differ from a PNG's. */
  compareFrame(path: string): number {
    const [frame, reference] = [this.frame(), readPicture(path)];
    return inFile(path, () => countDifferences(frame, reference));
  }

  /**
   * Throws unless `frame()` is as a PNG has it, and then writes a picture of the difference beside
   * that. With `update`, it makes the frame the reference instead.
   */
  expectFrame(path: string, options: FrameOptions = {}): void {
    expectFrame(this.frame(), path, options, this.filesInUse("screenshot"));
  }

  /** The text on the screen now, whatever put it there, without spaces at the ends of lines. */
  screenText(options: ScreenTextOptions = {}): string {
    return this.machine.board.screenText?.(options) ?? this.lacks("text screen");
  }

  /** All that the program has printed on the screen through CHROUT, without control codes. */
  printed(): string {
    return this.machine.board.transcript?.screen ?? this.lacks("routine for printing");
  }

  /** All that the program has written to the emulator's debug console. */
  consoleOutput(): string {
    return this.machine.board.transcript?.console ?? this.lacks("debug console");
  }

  /** The files of the drive or SD card that are new, changed or deleted. */
  writtenFiles(): WrittenFile[] {
    return writtenFiles(this.machine.board.media ?? this.lacks("drive"));
  }

  /** What the program has done so far that would go wrong on real hardware. */
  checks(): Problem[] {
    finish(this.debug.checks.start());
    return this.debug.checks.list();
  }

  /** Writes a state that the app and the command can open. */
  saveState(path: string): void;
  /** Does the same, and returns the paths of the drive's files that the program has not read. */
  saveState(path: string, options?: SaveOptions): string[];
  saveState(path: string, { omitUnread }: SaveOptions = {}): string[] {
    const { data, unread } = stateFile(stateOf(this.machine, { name: this.name }), omitUnread);
    writeOutput(path, data, this.filesInUse("state"));
    if (unread.length > 0 && omitUnread === undefined)
      complain(
        `${path}: holds ${describeUnread(unread)}; { omitUnread: true } leaves such files out`,
      );
    return unread;
  }

  /** Makes a move `count` times, or until a breakpoint stops it. */
  private forwards(count: number, move: () => Pause): void {
    this.runner.check(repeat(count, move), "before the step ended");
  }

  /** Makes a move `count` times, or not at all if history is too short for that. */
  private backwards(count: number, move: () => Pause): void {
    const { cycles } = this.machine;
    if (repeat(count, move).reason !== "history") return;
    this.debug.seek(cycles);
    const { startCycle, startFrame } = this.debug.timeline.range;
    throw new InputError(
      `${this.name}: cannot step back that far, since history begins ${counted(cycles - startCycle, "cycle")} ago, in frame ${startFrame}`,
    );
  }

  private lacks(part: string): never {
    throw new InputError(`${this.name}: the ${this.machine.description.name} has no ${part}`);
  }

  private placeOf(address: Address): Place {
    return this.debug.values.range(String(address));
  }
}
