/** The X16's BASIC, on our firmware or the official ROM, as the debugger's `Interpreter`. */

import { Hit as HitKind } from "../../../abi/probe.ts";
import {
  BASIC_BANK,
  FIRST_CARTRIDGE_BANK,
  RAM_WINDOW,
  ROM_WINDOW,
  USER_RAM,
} from "../../../abi/x16.ts";
import { InputError } from "../../emulator/errors.ts";
import type { Machine } from "../../emulator/machine.ts";
import { isSamePath } from "../../emulator/named-file.ts";
import { LAST_LINE_NUMBER } from "../../emulator/x16/basic/listing.ts";
import type { X16Setup } from "../../emulator/x16/setup.ts";
import type { Driver } from "../driver.ts";
import { quote } from "../format.ts";
import type {
  Interpreter,
  LinePoint,
  LineProfiler,
  Listing,
  ProgramFrame,
  StoredLines,
  Stride,
} from "../interpreter.ts";
import type { Matcher } from "../matchers.ts";
import { fileAndLine } from "../names.ts";
import { ANY_BANK, type CodeAddress } from "../place.ts";
import type { Task } from "../task.ts";
import { Vector } from "./layout.ts";
import { describeLoop } from "./loops.ts";
import { errorMatcher, lineMatcher } from "./matchers.ts";
import { BasicProfiler } from "./profiler.ts";
import { doesWork, type Program, ProgramReader } from "./program.ts";
import { isInStatement, stackFrames } from "./stack.ts";
import { currentLine, isAtLineStart, isAtVector } from "./state.ts";
import { findStepBack, stepMatcher } from "./steps.ts";

function lineNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= LAST_LINE_NUMBER) return Number(text);
  throw new InputError(`a line's number is from 0 to ${LAST_LINE_NUMBER}, not ${quote(text)}`);
}

function pointIn({ lines, listing }: Program, number: number): LinePoint {
  const row = (listing?.numbers.indexOf(number) ?? -1) + 1;
  const source = row > 0 ? { file: listing!.file, line: row } : undefined;
  const address = lines.get(number)?.address ?? 0;
  return { number, address, bank: ANY_BANK, label: `line ${number}`, source };
}

export class Basic implements Interpreter {
  private readonly machine: Machine;
  private readonly reader: ProgramReader;

  constructor(private readonly driver: Driver) {
    this.machine = driver.machine;
    this.reader = new ProgramReader(this.machine);
  }

  get hasProgram(): boolean {
    return this.reader.current.isBasic;
  }

  get startsProgram(): boolean {
    const { run = true, address, cartridge } = this.machine.setup as X16Setup;
    return run && address === undefined && !cartridge && this.reader.opening.isBasic;
  }

  get isBetweenStatements(): boolean {
    const { machine } = this;
    const bank = machine.bankAt(machine.cpu.pc);
    return isAtVector(machine, Vector.Statement) && (bank === BASIC_BANK || bank === ANY_BANK);
  }

  get hasJustEnded(): boolean {
    return isAtVector(this.machine, Vector.Prompt);
  }

  nameProgram(path: string): void {
    this.reader.setPath(path);
  }

  listing(): Listing | undefined {
    return this.reader.current.listing;
  }

  storedLines(): StoredLines {
    return this.reader.current.lines;
  }

  lineNamed(code: string): number | undefined {
    const text = code.trim();
    const explicit = /^line\s+(\w+)$/i.exec(text);
    if (explicit) return lineNumber(explicit[1]);
    return /^\d+$/.test(text) ? this.bareLine(Number(text)) : this.lineOnRow(text);
  }

  pointOf(number: number): LinePoint {
    return pointIn(this.reader.current, number);
  }

  line(): LinePoint | undefined {
    const number = currentLine(this.machine);
    const program = this.reader.current;
    if (number === undefined || !program.lines.has(number)) return undefined;
    return this.isRunning() ? pointIn(program, number) : undefined;
  }

  startingLine(): number | undefined {
    return isAtLineStart(this.machine) ? currentLine(this.machine) : undefined;
  }

  workingLines(): number[] {
    return [...this.reader.current.lines.values()].filter(doesWork).map(({ number }) => number);
  }

  frames(): ProgramFrame[] {
    const program = this.reader.current;
    return stackFrames(this.machine).flatMap(({ kind, address, line }) => {
      if (line === undefined) return [];
      const details = kind === "for" ? describeLoop(this.machine, address) : { text: "GOSUB" };
      return { ...pointIn(program, line), kind, ...details };
    });
  }

  isSystemCode({ address, bank }: CodeAddress): boolean {
    if (address >= ROM_WINDOW) return bank < FIRST_CARTRIDGE_BANK;
    return address < USER_RAM || (address >= RAM_WINDOW && bank === 0);
  }

  lineMatcher(at: string): Matcher & { number?: number } {
    const number = at.trim() === "" ? undefined : lineNumber(at.trim());
    return { ...lineMatcher(this.machine, number), number };
  }

  errorMatcher(): Matcher {
    return errorMatcher(this.machine);
  }

  stepMatcher(stride: Stride): Matcher {
    return stepMatcher(this.machine, this.line()?.number, stride);
  }

  findStepBack(stride: Stride): Task<number | undefined> {
    return findStepBack(this.driver, this.line()?.number, stride);
  }

  profiler(): LineProfiler {
    const { machine } = this;
    const running = isInStatement(machine) ? currentLine(machine) : undefined;
    return new BasicProfiler(machine, running, () => {
      const program = this.reader.current;
      return (number) => {
        const point = pointIn(program, number);
        return { ...point, text: program.listing?.text[(point.source?.line ?? 0) - 1] ?? "" };
      };
    });
  }

  /**
   * The workspace still names a line after the program has ended. A long statement shows on the
   * stack, and otherwise the trace tells whether a statement or the prompt began last.
   */
  private isRunning(): boolean {
    const { driver, machine } = this;
    if (this.isBetweenStatements || isInStatement(machine)) return true;
    driver.fillLogs();
    for (const { access, address } of driver.steps()) {
      if (access !== HitKind.Read) continue;
      if (address === Vector.Statement + 1) return true;
      if (address === Vector.Prompt + 1) return false;
    }
    return false;
  }

  /** Any other number is an address, and so is one that the program gives to SYS. */
  private bareLine(number: number): number | undefined {
    const { isBasic, lines, calls } = this.reader.current;
    return isBasic && lines.has(number) && !calls.includes(number) ? number : undefined;
  }

  /** A row that has no line stands for the next that has. */
  private lineOnRow(code: string): number | undefined {
    const place = fileAndLine(code);
    const listing = place && this.listing();
    if (!place || !listing || !isSamePath(place.file, listing.file)) return undefined;
    const row = listing.codeLines.find((other) => other >= place.line);
    if (row) return listing.numbers[row - 1];
    throw new InputError(
      `${listing.file} has no code from row ${place.line} on; for BASIC's own number, write "line ${place.line}"`,
    );
  }
}
