/**
 * What the interpreter is in the middle of, as the last instructions show it. A value is stored a byte
 * at a time, and the same bytes are written when arrays move or strings are collected. This goes only
 * by the pattern of the writes, so it holds for any ROM.
 */

import { Flag } from "../../../../abi/core.ts";
import type * as abi from "../../../../abi/probe.ts";
import { Hit } from "../../../../abi/probe.ts";
import { Pointer, Vector } from "../../basic/layout.ts";
import type { Driver } from "../../driver.ts";
import { RTI } from "../../language/instruction-set.ts";
import { type Cell, SIZES } from "./tables.ts";

/** How many steps back a write can be, and still be part of what is going on. */
const MEMORY = 96;
/** The most steps between two writes of one store or one copy. */
const GAP = 12;
/** The most steps between making room for a variable or an array, and starting to clear it. */
const MAKING = 48;
const LONGEST_INTERRUPT = 20_000;
const NEXT_STATEMENT = 0x6c | (Vector.Statement << 8);
const KERNAL = { start: 0xc000, bank: 0 };

interface Write {
  address: number;
  /** In steps. */
  age: number;
  cycle: number;
}

export class Activity {
  /** The latest first. */
  private readonly writes: Write[] = [];
  /** The last statement is over, and the next has not begun. */
  readonly isBetweenStatements: boolean = false;
  /** It has been in the KERNAL for a while, as it is when it waits for a line. */
  readonly isWaiting: boolean = true;

  constructor(driver: Driver) {
    driver.keepLogs();
    let age = 0;
    for (const { code, access, address, cycle, pc, bank } of foreground(driver)) {
      if (pc < KERNAL.start || bank !== KERNAL.bank) this.isWaiting = false;
      if ((code & 0xffffff) === NEXT_STATEMENT) {
        this.isBetweenStatements = age === 0;
        break;
      }
      if (access === Hit.Write) this.writes.push({ address, age, cycle });
      if (++age === MEMORY) break;
    }
  }

  hasWritten(start: number, length: number, since: number = MEMORY): boolean {
    return this.within(start, length).some(({ age }) => age < since);
  }

  /** Whether a variable or an array is being made. */
  hasMadeRoom(since?: number): boolean {
    return this.hasWritten(Pointer.ArraysStart, Pointer.StringsStart - Pointer.ArraysStart, since);
  }

  /** If all of a cell has just been given a value, the first and last writes of that. */
  assignmentTo({ kind, address }: Cell): { first: Write; last: Write } | undefined {
    const size = SIZES[kind];
    const run = this.within(address, size).slice(0, size);
    const isWhole = new Set(run.map((write) => write.address)).size === size;
    if (!isWhole || run.some(({ age }, i) => i > 0 && age - run[i - 1].age > GAP)) return undefined;
    const [first, last] = [run[size - 1], run[0]];
    const isOfMany = [address - 1, address + size].some((beside) =>
      this.hasWritten(beside, 1, first.age + GAP),
    );
    return isOfMany || this.hasMadeRoom(first.age + MAKING) ? undefined : { first, last };
  }

  /** The address of the latest write to some bytes. */
  lastWritten(start: number, length: number): number | undefined {
    return this.within(start, length).at(0)?.address;
  }

  private within(start: number, length: number): Write[] {
    return this.writes.filter(({ address }) => address >= start && address < start + length);
  }
}

/** The steps so far, the latest first, without those of any interrupt. */
function* foreground(driver: Driver): Generator<abi.Step> {
  let isInterrupt = isInInterrupt(driver);
  for (const step of driver.steps()) {
    if (step.vector !== 0) isInterrupt = false;
    else if ((step.code & 0xff) === RTI) isInterrupt = true;
    else if (!isInterrupt) yield step;
  }
}

function isInInterrupt(driver: Driver): boolean {
  if (!(driver.machine.cpu.p & Flag.I)) return false;
  let age = 0;
  for (const { vector, code } of driver.steps()) {
    if (vector !== 0) return true;
    if ((code & 0xff) === RTI || ++age === LONGEST_INTERRUPT) break;
  }
  return false;
}
