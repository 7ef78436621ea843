/**
 * Follows unset bits through the CPU: those of RAM that nothing has set, and those that a chip does
 * not drive. Moving them about and calculating with them is harmless. They are a fault only when
 * they decide a branch or an address, or reach a chip.
 *
 * Source: the method is that of Valgrind's Memcheck, which keeps a bit of shadow for each bit.
 */

import { Access } from "../../cpu/probe";
import { cpu } from "../../cpu/state";
import { Calls } from "../calls";
import { Site, thisStep } from "../state";
import { Decode, Mode, Op } from "./opcodes";
import { actOnOperand, actOnRegisters, modifyRegister, pairWith } from "./operations";
import { flow, Held, lastStep, NO_CELL, Shadow, Unset } from "./state";
import { Use, use } from "./uses";

/** What a machine tells `Flow` of its addresses, in the same way as a `Bus`. */
export interface MemoryMap {
  /** The cell of the shadow that a read or a write reaches, or `NO_CELL`. */
  cellRead(address: i32): i32;
  cellWritten(address: i32): i32;
  /** For an address with no cell, the bits that nothing drives. */
  undrivenBits(address: i32): i32;
  /** The bits of a write that a chip acts on. */
  chipBits(address: i32): i32;
  bankAt(address: i32): i32;
  /** Whether the step in progress is the system's, whose calls cannot be the user's. */
  isInFirmware(): bool;
}

/** The instruction in progress. None of it outlasts the instruction, so it is not state. */
class Now {
  static opcode: i32 = 0;
  static op: Op = Op.None;
  static mode: Mode = Mode.Plain;
  /** How many bytes of a pointer, or of BRK's return address, come before the value. */
  static bytesBefore: i32 = 0;
  /** Its address has been reported, so whatever it finds there is no news. */
  static isAstray: bool = false;
  /** Its pointer was undriven, which is what `Held.Operand` holds. */
  static isPadding: bool = false;
}

@unmanaged
export class Flow<M extends MemoryMap> {
  @inline private get map(): M {
    return changetype<M>(0);
  }

  /** Whether the instruction in progress loads a register from an address that it spells out. */
  @inline get isPlainLoad(): bool {
    return Now.mode == Mode.Plain && Now.op >= Op.Lda && Now.op <= Op.Ldy;
  }

  willInterrupt(): void {
    Calls.unwind();
    lastStep.cycle = -1;
    this.begin(0x00);
  }

  @inline didRead(address: i32, value: i32, access: Access): void {
    if (access == Access.Dummy) return;
    const cell = this.map.cellRead(address);
    const bits = cell == NO_CELL ? this.map.undrivenBits(address) : Shadow.bits(cell);
    if (access == Access.Opcode) {
      Calls.unwind();
      if (bits == 0) this.begin(value);
      else this.runInto(address, cell, bits);
      lastStep.copy(thisStep);
    } else if (access == Access.Operand && Now.mode != Mode.Immediate) {
      if (bits != 0) this.readAddress(address, cell, bits);
    } else if (Now.bytesBefore > 0) {
      Now.bytesBefore--;
      if (bits != 0) this.readAddress(address, cell, bits);
    } else if (bits != 0 || Unset.inRegisters || Now.isPadding || Now.op == Op.Rti) {
      this.readValue(address, value, cell, bits);
    }
  }

  @inline willWrite(address: i32, access: Access): void {
    if (access == Access.Dummy) return;
    const cell = this.map.cellWritten(address);
    if (cell != NO_CELL) Shadow.set(cell);
    if (Unset.bits(Held.Result) != 0) this.writeUnset(address, cell);
  }

  @inline private begin(opcode: i32): void {
    const op = Decode.op(opcode);
    const mode = Decode.mode(opcode);
    this.decode(opcode, op, mode);
    flow.isLost = false;
    if (Unset.inRegisters) beginWithUnset(op, mode);
    if (op == Op.Jsr && !this.map.isInFirmware()) Calls.enter();
    else if (op == Op.Brk) Calls.interrupt();
  }

  @inline private decode(opcode: i32, op: Op, mode: Mode): void {
    Now.opcode = opcode;
    Now.op = op;
    Now.mode = mode;
    Now.bytesBefore = mode >= Mode.Indirect || (op >= Op.Jmp && op <= Op.Brk) ? 2 : 0;
    Now.isAstray = Now.isPadding = false;
    Unset.clearOperandAndResult();
  }

  /** What noise does as a program is not worth following. */
  private runInto(address: i32, cell: i32, bits: i32): void {
    this.decode(0, Op.None, Mode.Plain);
    Unset.clearRegisters();
    if (flow.isLost) return;
    this.originate(address, cell, bits, lastStep.cycle < 0 ? thisStep : lastStep);
    use(Held.Operand, Use.Code);
  }

  /** A byte of the instruction's operand, or of a pointer or a return address. */
  private readAddress(address: i32, cell: i32, bits: i32): void {
    const op = Now.op;
    if (op == Op.None || Now.isAstray) return;
    this.load(address, cell, bits);
    // `cmp (0,x)` is a short way to spend six cycles. It does harm only if its result is used.
    Now.isPadding = cell == NO_CELL && Now.mode >= Mode.Indirect && op <= Op.Bit;
    if (Now.isPadding) return;
    Now.isAstray = use(Held.Operand, op >= Op.BranchOnN && op <= Op.Rti ? Use.Jump : Use.Address);
  }

  private readValue(address: i32, value: i32, cell: i32, bits: i32): void {
    if (Now.op == Op.None) return;
    if (Now.isPadding) Unset.put(Held.Operand, 0xff);
    else this.load(address, cell, Now.isAstray ? 0 : bits);
    actOnOperand(Now.op, Now.opcode, value, Now.isPadding ? NO_CELL : cell);
    if (Now.op == Op.Rti) Now.bytesBefore = 2;
  }

  private writeUnset(address: i32, cell: i32): void {
    if (Now.bytesBefore-- > 0) return;
    if (Unset.bits(Held.Result) & this.map.chipBits(address)) {
      use(Held.Result, Use.Chip, address);
    } else if (cell != NO_CELL) {
      Shadow.keep(cell, Held.Result);
      if (Now.op == Op.Sta) pairWith(cell, Unset.bits(Held.A));
      else if (cell == flow.twinCell) flow.twinBits = 0;
    }
  }

  /** Fills `Held.Operand`. A copy keeps the origin of what it was copied from. */
  private load(address: i32, cell: i32, bits: i32): void {
    Unset.put(Held.Operand, bits);
    if (bits == 0) return;
    const earlier = Shadow.origin(cell);
    if (earlier) Unset.origin(Held.Operand).take(earlier);
    else this.originate(address, cell, bits, thisStep);
  }

  private originate(address: i32, cell: i32, bits: i32, site: Site): void {
    Unset.put(Held.Operand, bits);
    const origin = Unset.origin(Held.Operand);
    origin.copy(site);
    origin.address = <u16>address;
    origin.addressBank = <i16>this.map.bankAt(address);
    origin.source = cell;
    Calls.writeChain(origin.chain);
  }
}

// prettier-ignore
function beginWithUnset(op: Op, mode: Mode): void {
  switch (mode) {
    case Mode.IndexedByX: case Mode.IndirectX: Now.isAstray = use(Held.X, Use.Address); break;
    case Mode.IndexedByY: case Mode.IndirectY: Now.isAstray = use(Held.Y, Use.Address); break;
    case Mode.Stack: Now.isAstray = use(Held.Sp, Use.Address); break;
    case Mode.OnA: modifyRegister(op, Held.A, cpu.a); break;
    case Mode.OnX: modifyRegister(op, Held.X, cpu.x); break;
    case Mode.OnY: modifyRegister(op, Held.Y, cpu.y); break;
  }
  actOnRegisters(op);
}

/** The registers, as the host names them to `didSetRegister`. */
// prettier-ignore
export const enum EditedRegister { a, x, y, sp, p, pc }

/** The host has given a register a value. */
export function didSetRegister(register: EditedRegister): void {
  if (register == EditedRegister.pc) lastStep.cycle = -1;
  else if (register != EditedRegister.p) Unset.put(Held.A + register, 0);
  else for (let flag = Held.N; flag <= Held.V; flag++) Unset.put(flag, 0);
}
