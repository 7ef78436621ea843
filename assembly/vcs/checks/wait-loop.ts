// Tells a wait for the timer from any other read of it. A wait that begins late may fall through at
// once, and never be seen to loop. So this reads the code ahead, and works out where it would go if
// the timer gave some other value.

import { thisStep } from "../../check/state";
import { Branch } from "../../cpu/branches";
import { cpu, Flag } from "../../cpu/state";
import { peekBus } from "../bus";
import { Encoding, instruction, Op } from "./instruction";

export const enum Loop {
  /** The code goes on, or may. */
  None,
  /** It comes straight back to the read. */
  Idle,
  /** It comes back after a little work. */
  Working,
}

/** In instructions. A loop that the timer sends backwards may be the longer, and have calls in it. */
const LONGEST_TEST = 12;
const LONGEST_LOOP = 64;

/** The CPU, as far as the timer decides it. This lasts for one call of `loopOn`. */
class Model {
  /** What is in the register that the timer was read into, or -1. */
  static value: i32 = 0;
  static flags: i32 = 0;
  /** Those of `flags` that follow from the timer. */
  static known: i32 = 0;

  static setFlag(flag: Flag, on: bool): void {
    Model.flags = on ? Model.flags | flag : Model.flags & ~flag;
    Model.known |= flag;
  }

  static setResult(result: i32): void {
    Model.setFlag(Flag.N, (result & 0x80) != 0);
    Model.setFlag(Flag.Z, (result & 0xff) == 0);
  }

  static load(value: i32): void {
    Model.value = value & 0xff;
    Model.setResult(value);
  }

  static compare(register: i32, operand: i32): void {
    Model.setResult(register - operand);
    Model.setFlag(Flag.C, register >= operand);
  }

  static forget(): void {
    Model.value = -1;
    Model.known = 0;
  }

  static readTimer(opcode: i32, reading: i32): void {
    Model.forget();
    if (Encoding.isLoad(opcode)) Model.load(reading);
    else if (opcode == Op.CmpAbsolute) Model.compare(cpu.a, reading);
    else if (opcode == Op.CpxAbsolute) Model.compare(cpu.x, reading);
    else if (opcode == Op.CpyAbsolute) Model.compare(cpu.y, reading);
    else if (opcode == Op.BitAbsolute) {
      Model.setResult(reading);
      Model.setFlag(Flag.Z, (reading & cpu.a) == 0);
    }
  }

  /** Returns false for an instruction that does more than test the reading or pass time. */
  static test(opcode: i32, operand: i32): bool {
    const value = Model.value;
    if (opcode == Op.Nop || Encoding.isIdleRead(opcode)) return true;
    if (Encoding.isStore(opcode) && !Encoding.isImplied(opcode)) return true;
    if (value < 0) return false;
    switch (opcode) {
      case Op.Tax:
      case Op.Tay:
      case Op.Txa:
      case Op.Tya:
        Model.load(value);
        return true;
      case Op.CmpImmediate:
      case Op.CpxImmediate:
      case Op.CpyImmediate:
        Model.compare(value, operand);
        return true;
      case Op.CmpZeroPage:
        Model.compare(value, peekBus(operand));
        return true;
      case Op.EorImmediate:
        Model.load(value ^ operand);
        return true;
      case Op.AndImmediate:
        Model.load(value & operand);
        // The low bits alone are a random number.
        return (operand & 0x80) != 0;
      case Op.AslA:
      case Op.RolA:
        Model.forget();
        Model.setFlag(Flag.C, (value & 0x80) != 0);
        return true;
    }
    return false;
  }
}

/** What the code would do if the read of the timer that is in progress gave `reading`. */
export function loopOn(reading: i32): Loop {
  const start: i32 = thisStep.pc;
  Model.readTimer(instruction.opcode, reading);
  let pc = start + Encoding.length(instruction.opcode);
  let loop = Loop.Idle;
  let isDecided = false;
  let hasGoneBack = false;
  for (let steps = 0; steps < LONGEST_LOOP; steps++) {
    if (steps == LONGEST_TEST && !hasGoneBack) break;
    if (pc == start) return isDecided ? loop : Loop.None;
    const opcode = peekBus(pc);
    const operand = peekBus(pc + 1);
    if (leavesForGood(opcode) || (opcode == Op.Jsr && !hasGoneBack)) break;
    pc = opcode == Op.Jmp ? operand | (peekBus(pc + 2) << 8) : pc + Encoding.length(opcode);
    if (Branch.is(opcode)) {
      if (!(Model.known & Branch.flag(opcode))) continue;
      isDecided = true;
      if (!Branch.isTaken(opcode, Model.flags)) continue;
      pc += i8(operand);
      if (pc <= start) hasGoneBack = true;
    } else if (opcode != Op.Jmp && !Model.test(opcode, operand)) {
      Model.forget();
      loop = Loop.Working;
    }
  }
  return Loop.None;
}

function leavesForGood(opcode: i32): bool {
  if (opcode == Op.Brk || opcode == Op.JmpIndirect) return true;
  return opcode == Op.Rts || opcode == Op.Rti;
}
