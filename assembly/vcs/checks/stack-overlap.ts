// `stack-overlap`. The stack and the variables share 128 bytes, and good programs use the same byte
// for both at different times. So an overwrite is only remembered. It becomes a fault when the side
// that lost the byte comes back for it, and finds another value there.

import { Fault, noteFault } from "../../check/faults";
import { Site, thisStep } from "../../check/state";
import { STACK_PAGE } from "../../cpu/cycles";
import { cpu } from "../../cpu/state";
import { describeStruct } from "../../state";
import { peekBus } from "../bus";
import { UNBANKED } from "../cartridge/window";
import { RAM_SIZE } from "../riot";
import { LINE_CYCLES } from "../tia/beam";
import { Encoding, instruction, Op } from "./instruction";
import { STACK_CELLS_STATE, STACK_STATE } from "./layout";

/**
 * The instruction that overwrote the byte is blamed. The record has the byte's `address`, and the
 * address and bank of the instruction that came back for it in `value` and `limit`.
 */
export const enum Overlap {
  Variable,
  ReturnAddress,
  PushedByte,
}

const enum Holds {
  Variable,
  /** A variable that was stored on purpose, as against cleared, and has yet to be read. */
  FreshVariable,
  Pushed,
  /** What was pushed, and has since been pulled. */
  Litter,
  /** A variable, in place of something that has yet to be pulled. */
  Intruder,
}

/** One byte of RAM. Its `Site` is the instruction by which it last changed sides. */
@unmanaged
class StackCell extends Site {
  holds: u8;
  /** The value that the other side lost then. */
  lost: u8;
  /** The value last written, which tells the program's doing from a debugger's. */
  written: u8;
  /** The opcode that last pushed it. */
  pusher: u8;
  /** The opcode that then overwrote it. */
  intruder: u8;
  /** In how many frames it has been read as a variable since it was last pushed, up to `LASTING`. */
  framesRead: u8;
  /** The last of them, in its low byte. */
  readIn: u8;
  /** The variable that the stack overwrote was a fresh one, or a lasting one. */
  isAwaited: bool;
  /** Something has been stored here on purpose since it was last cleared. */
  isInUse: bool;
  /** The program has shown that it knows what is here, and may change it. */
  isKnown: bool;
}

@unmanaged
class Stack {
  /** As the last instruction began. */
  sp: u8;
  /** The program has asked where the stack is. */
  hasRunTsx: bool;
}

const RAM_START = 0x80;
/** After TSX, an index reaches this far round the stack pointer. */
const FRAME_REACH = 8;
/** A variable that the stack has left alone for this many frames is not meant to share its byte. */
const LASTING: u8 = 2;

const stack = changetype<Stack>(STACK_STATE);

function cellAt(address: i32): StackCell {
  const index = address & (RAM_SIZE - 1);
  return changetype<StackCell>(STACK_CELLS_STATE + index * offsetof<StackCell>());
}

export class StackCheck {
  @inline static didStep(): void {
    if (cpu.sp > stack.sp) abandon(i32(stack.sp) + 1, cpu.sp);
    stack.sp = cpu.sp;
    if (instruction.opcode == Op.Tsx) stack.hasRunTsx = true;
  }

  static didRead(address: i32, value: i32): void {
    const opcode: i32 = instruction.opcode;
    if (opcode == Op.Rts || opcode == Op.Rti) pull(address, value, true);
    else if (opcode == Op.Pla || opcode == Op.Plp) pull(address, value, false);
    else if (!Encoding.isIdleRead(opcode)) readVariable(address, value);
  }

  static willWrite(address: i32, value: i32): void {
    const opcode: i32 = instruction.opcode;
    if (isCall(opcode) || opcode == Op.Pha || opcode == Op.Php) push(address);
    else writeVariable(address, value);
    cellAt(address).written = u8(value);
  }
}

function isCall(opcode: i32): bool {
  return opcode == Op.Jsr || opcode == Op.Brk;
}

/** What is pushed and never pulled was meant to stay, as when PHA clears RAM or fills a table. */
function abandon(first: i32, last: i32): void {
  for (let address = max(first, RAM_START); address <= last; address++) {
    const cell = cellAt(address);
    if (cell.holds == Holds.Pushed || cell.holds == Holds.Intruder) cell.holds = u8(Holds.Variable);
  }
}

function push(address: i32): void {
  const cell = cellAt(address);
  if (cell.holds != Holds.Litter) {
    cell.copy(thisStep);
    cell.lost = u8(peekBus(address));
    cell.isAwaited = cell.holds == Holds.FreshVariable || cell.framesRead == LASTING;
    cell.framesRead = 0;
  }
  const above = cellAt(address + 1);
  if (isFilling(above)) cell.isAwaited = above.isAwaited = false;
  cell.holds = u8(Holds.Pushed);
  cell.pusher = instruction.opcode;
  // BRK skips a byte, so its handlers commonly adjust the address that it pushed.
  cell.isKnown = cell.pusher == Op.Brk;
}

/** A loop of PHA is a quick way to clear variables, and may leave the stack below them. */
function isFilling(above: StackCell): bool {
  if (instruction.opcode != Op.Pha || above.pc != thisStep.pc) return false;
  return thisStep.cycle - above.cycle < LINE_CYCLES;
}

function pull(address: i32, value: i32, returns: bool): void {
  const cell = cellAt(address);
  if (cell.holds == Holds.Pushed) cell.holds = u8(Holds.Litter);
  if (cell.holds != Holds.Intruder) return;
  cell.holds = u8(Holds.Variable);
  const isDropped = !returns && cell.pusher == Op.Jsr;
  if (isDropped || cell.isKnown) return;
  report(returns ? Overlap.ReturnAddress : Overlap.PushedByte, address, value);
}

function readVariable(address: i32, value: i32): void {
  const cell = cellAt(address);
  const opcode: i32 = instruction.opcode;
  if (cell.holds == Holds.FreshVariable) cell.holds = u8(Holds.Variable);
  if (cell.holds == Holds.Variable) {
    if (cell.isInUse) countFrame(cell);
    return;
  }
  if (isMeantForStack(address)) return;
  if (cell.holds == Holds.Litter) {
    // Kernels often let an index stray past the end of a table, and ignore what they find.
    if (!cell.isInUse && Encoding.isIndexed(opcode) && !Encoding.isIndirect(opcode)) return;
    cell.holds = u8(Holds.Variable);
    report(Overlap.Variable, address, value);
  } else if (cell.holds == Holds.Pushed && cell.isAwaited) {
    cell.isAwaited = false;
    report(Overlap.Variable, address, value);
  } else if (Encoding.isIndirect(opcode)) {
    // A return address, perhaps stepped by INC, serves as a pointer to arguments after the call.
    if (cell.holds == Holds.Pushed || !Encoding.isStore(cell.intruder)) cell.isKnown = true;
  }
}

function countFrame(cell: StackCell): void {
  const frame = u8(thisStep.frame);
  if (cell.framesRead == 0 || (cell.framesRead < LASTING && cell.readIn != frame))
    cell.framesRead++;
  cell.readIn = frame;
}

function writeVariable(address: i32, value: i32): void {
  const cell = cellAt(address);
  if (cell.holds == Holds.Intruder) return;
  if (cell.holds != Holds.Pushed) {
    cell.isInUse = value != 0 || !Encoding.isIndexed(instruction.opcode);
    cell.holds = u8(cell.isInUse ? Holds.FreshVariable : Holds.Variable);
  } else if (!isMeantForStack(address)) {
    cell.copy(thisStep);
    cell.lost = u8(peekBus(address));
    cell.intruder = instruction.opcode;
    cell.holds = u8(Holds.Intruder);
  }
}

/** Whether an access names the stack's own page, or goes by an index that TSX has given. */
function isMeantForStack(address: i32): bool {
  if (address & STACK_PAGE) return true;
  const opcode: i32 = instruction.opcode;
  const usesX = Encoding.isIndirect(opcode)
    ? !Encoding.isIndexed(opcode)
    : Encoding.isIndexed(opcode);
  return usesX && stack.hasRunTsx && abs(i32(cpu.x) - i32(cpu.sp)) <= FRAME_REACH;
}

function report(variety: Overlap, address: i32, value: i32): void {
  const cell = cellAt(address);
  if (value == i32(cell.lost) || value != i32(cell.written)) return;
  const fault = noteFault(Fault.StackOverlap, cell);
  if (!fault) return;
  fault.variety = u8(variety);
  fault.address = RAM_START | (address & (RAM_SIZE - 1));
  fault.addressBank = i16(UNBANKED);
  fault.value = thisStep.pc;
  fault.limit = thisStep.bank;
}

export function describeStack(): void {
  describeStruct<Stack>("stack", STACK_STATE);
  describeStruct<StackCell>("stackCells", STACK_CELLS_STATE, RAM_SIZE);
}
