/** Questions about the present. Every answer is plain data, and none changes the machine. */

import { Halt } from "../../abi/core.ts";
import { LONGEST_INSTRUCTION } from "../../abi/probe.ts";
import { InputError } from "../emulator/errors.ts";
import type { Machine, Registers } from "../emulator/machine.ts";
import type { HistoryRange } from "../emulator/timeline/index.ts";
import { beamHistory } from "./beam-history.ts";
import { type Caller, callStack } from "./call-stack.ts";
import type { Driver } from "./driver.ts";
import type { LinePoint, ProgramPlace } from "./interpreter.ts";
import { disassemble, type Instruction, instructionText } from "./language/disassembler.ts";
import { parseExpression } from "./language/expression.ts";
import { MODES, OPCODES } from "./language/instruction-set.ts";
import { type LastRun, lastRunsOfInstructions, lastRunsOfLines } from "./last-runs.ts";
import type { CodePoint, Names } from "./names.ts";
import { callingLine, isInMachineCode } from "./own-code.ts";
import { ADDRESS_SPACE, ANY_BANK, type CodeAddress, cpuPlace, type Place } from "./place.ts";
import { interruptName, type Step } from "./probe/records.ts";
import type { Symbols } from "./symbols/symbols.ts";
import type { Beam, BeamPosition } from "./targets/target.ts";

export interface Status {
  registers: Registers;
  cycles: number;
  frames: number;
  cpu: "running" | "waiting" | "stopped";
  /** The next instruction of a cartridge's ARM, while the CPU is waiting for that. */
  arm?: number;
  location: CodePoint;
  beam: Beam;
  history: HistoryRange;
  inPast: boolean;
}

export interface DisassembledLine extends Instruction, CodeAddress {
  text: string;
  /** A label that stands at this address. */
  label?: string;
  source?: CodePoint["source"];
  /** @internal Where in the scanline it last ran. Only `timedDisassembly` gives this. */
  lastRun?: LastRun;
}

export interface TraceLine extends Omit<Step, "code">, CodePoint {
  text: string;
}

/** A write to a chip's register, or an interrupt. */
export interface BeamEvent {
  kind: "write" | "interrupt";
  name: string;
  address: number;
  value: number;
  /** How many frames had been finished. */
  frame: number;
  beam: BeamPosition;
  /** The instant just before the instruction, for `seek`. */
  cycle: number;
  by: CodeAddress;
}

const CPU_STATES: Record<number, "running" | "waiting" | "stopped"> = {
  [Halt.Running]: "running",
  [Halt.Waiting]: "waiting",
  [Halt.Stopped]: "stopped",
  [Halt.Held]: "waiting",
};

/** As programs spell it: `lda #<DF0DATA`, or `jmp FASTJMP1`. It names no address. */
function fedBy(instruction: Instruction, feeder: string): Instruction {
  const operand = instruction.operand.startsWith("#") ? `#<${feeder}` : feeder;
  return { ...instruction, operand, target: undefined };
}

export class Inspector {
  /**
   * @internal The instant at which the user last stopped by the instruction. They are then looking
   * at the interpreter, and not at the BASIC program that it runs.
   */
  closeUpCycle = -1;
  private readonly machine: Machine;

  /** @internal */
  constructor(
    private readonly driver: Driver,
    private readonly names: Names,
    private readonly symbols: Symbols,
  ) {
    this.machine = driver.machine;
  }

  status(): Status {
    const { timeline, target } = this.driver;
    const { registers, cycles, frames, cpu } = this.machine;
    const arm = target.armPc?.();
    return {
      ...{ registers, cycles, frames },
      cpu: CPU_STATES[cpu.halt],
      ...(arm !== undefined && { arm }),
      location: this.names.point(this.names.here),
      beam: target.beam(),
      history: timeline.range,
      inPast: timeline.inPast,
    };
  }

  evaluate(expression: string): number {
    return parseExpression(expression, this.names).value();
  }

  /** Bytes from a place, in whichever bank it names. */
  read(place: Place, length: number): Uint8Array {
    const peek = (_: unknown, i: number): number =>
      this.names.peek({ ...place, address: place.address + i });
    return Uint8Array.from({ length }, peek);
  }

  /** `count` instructions, of which up to `before` lead up to `from`. */
  disassemble(from: CodeAddress, count: number, before: number = 0): DisassembledLine[] {
    const lines: DisassembledLine[] = [];
    let address = this.startLeadingTo(from, before);
    while (lines.length < count && address < ADDRESS_SPACE) {
      const line = this.instructionAt(this.beside(from, address));
      lines.push(line);
      address += line.bytes.length;
    }
    return lines;
  }

  /** @internal The same with each `lastRun`, which may cost a replay of the last frames. */
  timedDisassembly(from: CodeAddress, count: number, before: number = 0): DisassembledLine[] {
    const lines = this.disassemble(from, count, before);
    const runs = lastRunsOfInstructions(this.driver, lines);
    return lines.map((line, i) => ({ ...line, lastRun: runs[i] }));
  }

  /** @internal Where in the scanline the lines of a source last ran, by their numbers. */
  lastRuns(file: string): Record<number, LastRun> {
    return lastRunsOfLines(this.driver, this.symbols.codeIn(file));
  }

  /** The innermost caller comes first. */
  callStack(): Caller[] {
    return callStack(this.driver, this.names);
  }

  /** @internal The call in C or another compiled language that has led to code with no source. */
  callingLine(): Caller | undefined {
    return callingLine(this.driver, this.names, this.symbols);
  }

  /** The line of a BASIC program that is running, with its GOSUBs and FORs. A SYS stub has none. */
  programPlace(): ProgramPlace | undefined {
    const { interpreter } = this.driver;
    const line = interpreter?.hasProgram ? interpreter.line() : undefined;
    if (!line) return undefined;
    const isInFront = !this.isCloseUp && !isInMachineCode(this.driver, this.names, this.symbols);
    return { line, frames: interpreter!.frames(), isInFront };
  }

  /** @internal */
  get isCloseUp(): boolean {
    return this.closeUpCycle === this.machine.cycles;
  }

  /** @internal Whether there is a BASIC program, but the user is neither in it nor in any machine code. */
  get isAtPrompt(): boolean {
    const { driver, names, symbols } = this;
    if (!driver.interpreter?.hasProgram || this.isCloseUp || driver.interpreter.line())
      return false;
    return !isInMachineCode(driver, names, symbols);
  }

  /** @internal The BASIC line, if that is where the user would say that the machine is. */
  frontLine(): LinePoint | undefined {
    const place = this.programPlace();
    return place?.isInFront ? place.line : undefined;
  }

  /** @internal The BASIC line that some code names, if it names one. The program must have it. */
  lineNamed(code: string): LinePoint | undefined {
    const { interpreter } = this.driver;
    const number = interpreter?.lineNamed(code);
    if (number === undefined) return undefined;
    const point = interpreter!.pointOf(number);
    if (!point.source) throw new InputError(`the program has no line ${number}`);
    return point;
  }

  /** The latest steps, oldest first. They reach back at least a frame, or 65,536 steps. */
  trace(count: number): TraceLine[] {
    const { probe } = this.driver;
    this.driver.fillLogs();
    const length = this.driver.hasStep(count - 1) ? count : probe.stepCount;
    return Array.from({ length }, (_, i) => {
      const { code, ...step } = probe.step(length - 1 - i);
      return { ...step, ...this.names.point(step), text: this.stepText(step, code) };
    });
  }

  /** The latest events of this frame and the last, oldest first. */
  events(limit: number = Infinity): BeamEvent[] {
    const { timeline, probe } = this.driver;
    this.driver.fillLogs();
    const { frames } = this.machine;
    const starts = [timeline.cycleOfFrame(frames), timeline.cycleOfFrame(frames - 1)];
    const beamAt = beamHistory(this.driver);
    const names = new Map<number, string>();
    const events: BeamEvent[] = [];
    for (const { kind, cycle, stepCycle, address, value, by } of probe.events()) {
      if (cycle < starts[1] || events.length >= limit) break;
      const age = Number(cycle < starts[0]);
      const isWrite = kind !== "interrupt";
      if (isWrite && !names.has(address)) {
        names.set(address, this.names.nameOf(cpuPlace(address), true) ?? "");
      }
      events.push({
        kind: isWrite ? "write" : "interrupt",
        name: isWrite ? names.get(address)! : interruptName(address).toUpperCase(),
        frame: frames - age,
        beam: beamAt(cycle, starts[age]),
        cycle: stepCycle,
        ...{ address, value, by },
      });
    }
    return events.reverse();
  }

  /** An operand that the cartridge fed to the CPU follows the name of its source. */
  private stepText(step: Omit<Step, "code">, code: number[]): string {
    const { vector, romOperand } = step;
    if (vector) return `(${interruptName(vector)})`;
    const instruction = this.decode(step, (address) => code[(address - step.address) & 0xffff]);
    const { target } = this.driver;
    const feeder = romOperand !== undefined && target.feeder?.(code[0], [romOperand], true);
    if (!feeder) return instructionText(instruction);
    const fed = instruction.operand.replace("#", "");
    return `${instructionText(fedBy(instruction, feeder))} ; ${fed}`;
  }

  /** An address as code at `from` sees it: in the same bank if that covers both. */
  private beside(from: CodeAddress, address: number): CodeAddress {
    const { target } = this.driver;
    const window = (at: number): string | undefined =>
      target.physical({ address: at, bank: 0 })?.space;
    const shares = from.bank !== ANY_BANK && window(address) === window(from.address);
    return shares ? { address, bank: from.bank } : this.names.mapped(address);
  }

  private byteAt(from: CodeAddress, address: number): number {
    return this.names.peek({ space: "cpu", ...this.beside(from, address) });
  }

  private decode(at: CodeAddress, peek: (address: number) => number): Instruction {
    return disassemble(this.machine.description.cpu, at.address, peek, (address, writing) =>
      this.names.nameOf(this.beside(at, address), writing),
    );
  }

  private instructionAt(at: CodeAddress): DisassembledLine {
    const plain = this.decode(at, (address) => this.byteAt(at, address));
    const [opcode, ...operand] = plain.bytes;
    const { target } = this.driver;
    // A cartridge can replace only what it is asked for itself.
    const feeder = target.physical(at) && target.feeder?.(opcode, operand, false);
    const instruction = feeder ? fedBy(plain, feeder) : plain;
    const [label, source] = [this.symbols.labelAt(at), this.symbols.lineAt(at)];
    return { ...instruction, ...at, text: instructionText(instruction), label, source };
  }

  /** Code cannot be read backwards, but reading forwards from well before soon falls into step. */
  private startLeadingTo(to: CodeAddress, count: number): number {
    const opcodes = OPCODES[this.machine.description.cpu];
    const earliest = Math.max(to.address - (count + 4) * LONGEST_INSTRUCTION, 0);
    for (let first = earliest; count > 0 && first < to.address; first++) {
      const starts = [first];
      for (let at = first; at < to.address; starts.push(at)) {
        at += MODES[opcodes[this.byteAt(to, at)].mode].length;
      }
      if (starts.at(-1) === to.address) return starts.at(-1 - count) ?? first;
    }
    return to.address;
  }
}
