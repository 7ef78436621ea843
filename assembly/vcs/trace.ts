// What a program means by its accesses during a survey. A mapper reacts to any cycle on a hotspot,
// but only one that the program aimed there says which mapper it was written for. So the trace
// follows the bus an instruction at a time, leaves out the dummy cycles, and sorts the rest.
//
// It knows nothing of any mapper. The host does the judging (web/emulator/vcs/detection/).

import { cpu, Halt, requestPoll, Run } from "../cpu/state";
import { ADDRESS_MASK } from "./bus-state";
import { CARTRIDGE_SELECT, romOffsetAt } from "./cartridge/window";
import { Survey } from "./survey";

export const enum Touch {
  /** A fetch of code. */
  Run,
  /** A read whose value the program goes on to use. */
  Read,
  /** A read for the sake of its address alone. */
  Probe,
  Write,
  /** A write of zero. */
  Clear,
}

export const enum Figure {
  /** A checksum of which bytes of the ROM have been run or read. */
  Footprint,
  /** How often a part of the window was used while it showed other ROM than at its last use. */
  Switches,
  /** How many opcodes came from the registers of the TIA or the RIOT. */
  WildFetches,
  /** 1 once the program has jumped to itself, which it can never get out of. */
  IsSpinning,
  IsJammed,
}

const ADDRESSES = ADDRESS_MASK + 1;
const LARGEST_ROM = 0x80000;
const SLICE_SHIFT = 10;
const SEGMENTS = 4;

const TOUCHES_SIZE = (Touch.Clear + 1) * ADDRESSES * 2;
const FIGURES_SIZE = (Figure.IsJammed + 1) * 4;
const RECORD_SIZE = TOUCHES_SIZE + FIGURES_SIZE + SEGMENTS * 4 + ADDRESSES + LARGEST_ROM / 8;

/** A 16-bit count for each kind of touch and each address. */
const TOUCHES = memory.data(RECORD_SIZE, 16);
const FIGURES = TOUCHES + TOUCHES_SIZE;
/** For each 1K of the window, 1 more than the slice of ROM that it showed when last used. */
const SLICES = FIGURES + FIGURES_SIZE;
/** For each address, 1 if it has any count. */
const TOUCHED = SLICES + SEGMENTS * 4;
/** A bit for each byte of ROM. */
const REACHED = TOUCHED + ADDRESSES;

const JSR = 0x20;
const NOP = 0xea;
const WSYNC = 0x02;
/** FE's mapper watches the second byte that a call pushes onto an empty stack. */
const STACK_HOTSPOT = 0x01fe;
const A13 = 0x2000;
/** A value that lies unused in A for this many instructions was not wanted. */
const PATIENCE = 6;
const NONE = -1;

/** Opcodes are `aaabbbcc`, where `cc` is the group, `aaa` the operation and `bbb` the mode. */
class Opcode {
  /** Whether its last cycle is an access to an address of the program's choosing. */
  @inline static hasTarget(opcode: i32): bool {
    if (opcode & 4) return (opcode & 0xdf) != 0x4c;
    return (opcode & 1) != 0 && (opcode & 0x1c) != 0x08;
  }

  @inline static isAbsolute(opcode: i32): bool {
    return (opcode & 0x1c) == 0x0c;
  }

  @inline static isBranch(opcode: i32): bool {
    return (opcode & 0x1f) == 0x10;
  }

  @inline static isLda(opcode: i32): bool {
    return (opcode & 0xe3) == 0xa1;
  }

  /** CMP, and in group 0 all but LDY: BIT, CPX, CPY and the NOPs. */
  @inline static keepsRegisters(opcode: i32): bool {
    return (opcode & 0xe3) == 0xc1 || ((opcode & 3) == 0 && (opcode & 0xe0) != 0xa0);
  }

  /** LDA, PLA, TXA and TYA. */
  @inline static replacesA(opcode: i32): bool {
    return Opcode.isLda(opcode) || opcode == 0x68 || opcode == 0x8a || opcode == 0x98;
  }

  /** The rest of group 1, the shifts of A, PHA, TAX and TAY. */
  @inline static usesA(opcode: i32): bool {
    return (opcode & 3) == 1 || (opcode & 0x9f) == 0x0a || opcode == 0x48 || (opcode | 2) == 0xaa;
  }
}

/** The instruction that is running, and its latest cycle. */
class Current {
  static pc: i32 = 0;
  static opcode: i32 = NOP;
  static address: i32 = 0;
  static value: i32 = 0;
  static writing: bool = false;
}

/** A read that the next instructions will show to be a `Read` or a `Probe`. */
class Pending {
  static address: i32 = NONE;
  static opcode: i32 = NOP;
  static age: i32 = 0;
}

function count(touch: Touch, address: i32): void {
  const cell = TOUCHES + (touch * ADDRESSES + address) * 2;
  store<u16>(cell, min<i32>(i32(load<u16>(cell)) + 1, u16.MAX_VALUE));
  store<u8>(TOUCHED + address, 1);
}

function add(figure: Figure, amount: i32): void {
  store<i32>(FIGURES + figure * 4, load<i32>(FIGURES + figure * 4) + amount);
}

function isRiotRam(address: i32): bool {
  return (address & 0x1280) == 0x0080;
}

function reach(address: i32): void {
  const offset = romOffsetAt(address);
  if (offset < 0) return;
  const segment = SLICES + ((address >> SLICE_SHIFT) & (SEGMENTS - 1)) * 4;
  const slice = (offset >> SLICE_SHIFT) + 1;
  if (load<i32>(segment) != slice) {
    if (load<i32>(segment) != 0) add(Figure.Switches, 1);
    store<i32>(segment, slice);
  }
  const cell = REACHED + (offset >> 3);
  const bits: i32 = load<u8>(cell);
  if ((bits >> (offset & 7)) & 1) return;
  store<u8>(cell, bits | (1 << (offset & 7)));
  add(Figure.Footprint, offset + 1);
}

function settlePending(touch: Touch): void {
  count(touch, Pending.address);
  Pending.address = NONE;
}

/** Looks at what the instruction that has just ended did with the pending read's value. */
function followPending(): void {
  const opcode = Current.opcode;
  const isStrobe = Current.writing && Current.address == WSYNC;
  if (Pending.age++ == 0 && Opcode.isBranch(opcode)) settlePending(Touch.Read);
  // A table is read with an index, so whatever comes of a fixed address is likely a leftover.
  else if (Opcode.isAbsolute(Pending.opcode)) settlePending(Touch.Probe);
  else if (Opcode.keepsRegisters(Pending.opcode)) settlePending(Touch.Probe);
  else if (!Opcode.isLda(Pending.opcode)) settlePending(Touch.Read);
  else if (Opcode.replacesA(opcode) || Pending.age > PATIENCE) settlePending(Touch.Probe);
  else if (Opcode.usesA(opcode) && !isStrobe) settlePending(Touch.Read);
}

function noteRead(address: i32): void {
  reach(address);
  if (Pending.address != NONE) settlePending(Touch.Read);
  Pending.address = address;
  Pending.opcode = Current.opcode;
  Pending.age = 0;
}

function noteWrite(address: i32, value: i32): void {
  count(value == 0 ? Touch.Clear : Touch.Write, address);
}

/** `cpu` holds the registers as the instruction left them. */
function endInstruction(): void {
  if (Pending.address != NONE) followPending();
  if (Current.opcode == JSR) {
    const changesBank = ((Current.pc ^ i32(cpu.pc)) & A13) != 0;
    if (changesBank && cpu.sp == 0xfd) count(Touch.Probe, STACK_HOTSPOT);
  } else if (Opcode.hasTarget(Current.opcode) && !isRiotRam(Current.address)) {
    if (Current.writing) noteWrite(Current.address, Current.value);
    else noteRead(Current.address);
  } else if (Current.pc == cpu.pc && (Current.opcode == 0x4c || Opcode.isBranch(Current.opcode))) {
    store<i32>(FIGURES + Figure.IsSpinning * 4, 1);
  }
}

function startInstruction(address: i32, opcode: i32): void {
  Current.pc = cpu.pc;
  // The reset sequence makes a fetch too, from wherever the program counter happens to be.
  Current.opcode = cpu.cycle == 0 ? NOP : opcode;
  if (cpu.cycle != 0 && !(address & CARTRIDGE_SELECT) && !isRiotRam(address)) {
    add(Figure.WildFetches, 1);
  }
}

/** The bus calls this for each cycle of a survey that goes the long way, as any write to ROM does. */
export function traceAccess(address: i32, value: i32, writing: bool): void {
  if (!Survey.tracing) {
    if (writing && address & CARTRIDGE_SELECT) noteWrite(address, value);
    return;
  }
  // Each run is cut short after one instruction, so a fresh deadline marks the fetch of an opcode.
  if (Run.deadline != 0) {
    requestPoll();
    endInstruction();
    startInstruction(address, value);
  }
  if (!writing && ((address - Current.pc) & ADDRESS_MASK) <= 2) {
    count(Touch.Run, address);
    reach(address);
  }
  Current.address = address;
  Current.value = value;
  Current.writing = writing;
}

/** Forgets the last survey. */
export function startTrace(): void {
  memory.fill(TOUCHES, 0, RECORD_SIZE);
  Current.opcode = NOP;
  Pending.address = NONE;
}

export function tracedTouches(touch: i32): usize {
  // A read that jams the CPU has no instruction after it, and is the best clue there is.
  if (Pending.address != NONE && cpu.halt == Halt.Stopped) settlePending(Touch.Probe);
  return TOUCHES + touch * ADDRESSES * 2;
}

export function tracedAddresses(): usize {
  return TOUCHED;
}

export function tracedFigure(figure: i32): i32 {
  if (figure == Figure.IsJammed) return i32(cpu.halt == Halt.Stopped);
  return load<i32>(FIGURES + figure * 4);
}
