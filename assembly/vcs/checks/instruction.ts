// The instruction in progress, and what the checks can tell from an NMOS opcode's bits.

import { Branch } from "../../cpu/branches";
import { describeStruct } from "../../state";
import { INSTRUCTION_STATE } from "./layout";

// prettier-ignore
export const enum Op {
  Brk = 0x00, Php = 0x08, AslA = 0x0a, Jsr = 0x20, Plp = 0x28, AndImmediate = 0x29, RolA = 0x2a,
  BitAbsolute = 0x2c, Rti = 0x40, Pha = 0x48, EorImmediate = 0x49, Jmp = 0x4c, Rts = 0x60,
  Pla = 0x68, JmpIndirect = 0x6c, Txa = 0x8a, Tya = 0x98, Tay = 0xa8, Tax = 0xaa, Tsx = 0xba,
  CpyImmediate = 0xc0, CmpZeroPage = 0xc5, CmpImmediate = 0xc9, CpyAbsolute = 0xcc,
  CmpAbsolute = 0xcd, CpxImmediate = 0xe0, Nop = 0xea, CpxAbsolute = 0xec, Beq = 0xf0,
}

@unmanaged
class Instruction {
  opcode: u8;
}

export const instruction = changetype<Instruction>(INSTRUCTION_STATE);

/** An opcode's top three bits choose the operation, and most of the rest the addressing mode. */
export class Encoding {
  @inline static isImplied(opcode: i32): bool {
    return (opcode & 0x0d) == 0x08;
  }

  /** `(zp,X)` is not: it indexes the pointer, and not the address. */
  @inline static isIndexed(opcode: i32): bool {
    return (opcode & 0x10) != 0 && !Branch.is(opcode) && !Encoding.isImplied(opcode);
  }

  @inline static isIndirect(opcode: i32): bool {
    return (opcode & 0x0d) == 0x01;
  }

  /** These two hold for opcodes that reach memory. */
  @inline static isStore(opcode: i32): bool {
    return (opcode & 0xe0) == 0x80;
  }

  @inline static isLoad(opcode: i32): bool {
    return (opcode & 0xe0) == 0xa0;
  }

  /** The undocumented NOPs that read memory, which kernels use to pass an odd number of cycles. */
  static isIdleRead(opcode: i32): bool {
    if ((opcode & 0x17) == 0x14) return (opcode & 0xc0) != 0x80;
    return opcode == 0x04 || opcode == 0x0c || opcode == 0x44 || opcode == 0x64;
  }

  /** Not for BRK, RTI or RTS. */
  static length(opcode: i32): i32 {
    if (opcode == Op.Jsr) return 3;
    if (Encoding.isImplied(opcode)) return 1;
    return (opcode & 0x0c) == 0x0c || (opcode & 0x1d) == 0x19 ? 3 : 2;
  }
}

export function describeInstruction(): void {
  describeStruct<Instruction>("instruction", INSTRUCTION_STATE);
}
