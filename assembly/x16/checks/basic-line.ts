/**
 * The BASIC line for which the system is working. Every POKE is the same instruction of the
 * interpreter's, so only the line tells the user where a fault is, and one fault from another.
 */

import { NO_LINE } from "../../check/state";
import { cpu } from "../../cpu/state";
import { describeStruct } from "../../state";
import { LOW_RAM } from "../layout";
import { bankAt, FIRST_CARTRIDGE_BANK, Memory, ROM_WINDOW } from "../memory";
import { BASIC_LINE_STATE } from "./layout";

/** Our firmware and the official ROM agree on these. */
export const enum BasicWord {
  /** IMAIN: the prompt is about to read a line. */
  Prompt = 0x302,
  /** IGONE: a statement is about to run, unless it follows THEN. */
  Statement = 0x308,
  CurrentLine = 0x3eb,
}

export const BASIC_BANK: i32 = 4;
/** The high byte of `CurrentLine` while a typed line runs. */
export const DIRECT_MODE: i32 = 0xff;
/** Below this, RAM is the system's. It has code there too, such as JSRFAR's second half. */
export const USER_RAM: i32 = 0x400;

const JMP_INDIRECT = 0x6c;

@unmanaged
export class BasicLine {
  /** BASIC has begun a statement, and none of the user's machine code has run since. */
  isInStatement: bool;
  /** A statement will go on when the CPU is back at `pc` with this `sp`. */
  isInterrupted: bool;
  sp: u8;
  pc: u16;
}

const basic = changetype<BasicLine>(BASIC_LINE_STATE);

export function isSystemCode(address: i32): bool {
  if (address >= ROM_WINDOW) return bankAt(address) < FIRST_CARTRIDGE_BANK;
  return address < USER_RAM || bankAt(address) == 0;
}

/** Call before each instruction. Returns the line that it belongs to, or `NO_LINE`. */
export function followBasic(): i32 {
  const pc = <i32>cpu.pc;
  if (basic.isInterrupted && cpu.pc == basic.pc && cpu.sp == basic.sp) resume(true);
  if (!isSystemCode(pc)) basic.isInStatement = false;
  else if (Memory.read(pc) == JMP_INDIRECT && bankAt(pc) == BASIC_BANK) {
    const vector = Memory.read((pc + 1) & 0xffff) | (Memory.read((pc + 2) & 0xffff) << 8);
    if (vector == BasicWord.Statement) resume(true);
    else if (vector == BasicWord.Prompt) resume(false);
  }
  return currentLine();
}

/** Returns the line that is interrupted. What the handler does is not that line's doing. */
export function interruptBasic(): i32 {
  const line = currentLine();
  if (basic.isInStatement) {
    basic.isInStatement = false;
    basic.isInterrupted = true;
    basic.pc = cpu.pc;
    basic.sp = cpu.sp;
  }
  return line;
}

export function describeBasicLine(): void {
  describeStruct<BasicLine>("basicLine", BASIC_LINE_STATE);
}

function resume(isInStatement: bool): void {
  basic.isInStatement = isInStatement;
  basic.isInterrupted = false;
}

function currentLine(): i32 {
  const line = <i32>load<u16>(LOW_RAM + BasicWord.CurrentLine);
  return basic.isInStatement && line >> 8 != DIRECT_MODE ? line : NO_LINE;
}
