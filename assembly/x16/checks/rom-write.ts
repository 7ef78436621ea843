/**
 * Writes to $C000-$FFFF that no RAM takes. A program that looks for a cartridge's RAM makes them on
 * purpose: it writes, at once compares what is there, and may then put the old byte back.
 */

import { Fault, noteFault } from "../../check/faults";
import { thisStep } from "../../check/state";
import { describeStruct } from "../../state";
import { bankAt, bankType, BankType, FIRST_CARTRIDGE_BANK, Memory, ROM_WINDOW } from "../memory";
import { describeFlashCommand, followFlashCommand } from "./flash";
import { ROM_WRITE_STATE } from "./layout";

export const enum LostWrite {
  SystemRom,
  CartridgeRom,
  EmptyBank,
}

/** Where the program last tested for RAM. */
@unmanaged
export class RamTest {
  address: u16;
  bank: u8;
}

const KERNAL_BANK = 0;
const MODE_BITS = 0x1c;
const NOP = 0xea;
const LDA_IMMEDIATE = 0xa9;
const LDX_IMMEDIATE = 0xa2;
/** How many of those three may come between the write and the reading back. */
const MOST_FILLERS = 4;

const tested = changetype<RamTest>(ROM_WRITE_STATE);

export function checkRomWrite(address: i32, value: i32): void {
  const bank = bankAt(address);
  if (bankType(bank) == BankType.Ram || followFlashCommand(bank, address, value)) return;
  if (value == Memory.read(address) && isPuttingBack(address, bank)) return;
  if (bank >= FIRST_CARTRIDGE_BANK && isComparedNext(value)) {
    tested.address = <u16>address;
    tested.bank = <u8>bank;
    return;
  }
  const fault = noteFault(Fault.RomWrite);
  if (!fault) return;
  fault.variety = <u8>whatIsIn(bank);
  fault.address = address;
  fault.addressBank = <i16>bank;
  fault.value = value;
}

export function describeRomWrites(): void {
  describeStruct<RamTest>("ramTest", ROM_WRITE_STATE);
  describeFlashCommand();
}

/** The official KERNAL's RESTOR copies its table of vectors over itself. A POKE has no such excuse. */
function isPuttingBack(address: i32, bank: i32): bool {
  if (address == tested.address && bank == tested.bank) return true;
  return bank == KERNAL_BANK && thisStep.bank == KERNAL_BANK && <i32>thisStep.pc >= ROM_WINDOW;
}

/** The system's flash chip has all 32 banks, however short the image. */
function whatIsIn(bank: i32): LostWrite {
  if (bank < FIRST_CARTRIDGE_BANK) return LostWrite.SystemRom;
  return bankType(bank) == BankType.Rom ? LostWrite.CartridgeRom : LostWrite.EmptyBank;
}

/** It reads the code ahead, since waiting to see would report each true fault too late to stop at. */
function isComparedNext(value: i32): bool {
  const store = <i32>thisStep.pc;
  const length = lengthOf(codeAt(store));
  let next = store + length;
  for (let i = 0; i < MOST_FILLERS; i++) next += fillerLength(codeAt(next));

  const opcode = codeAt(next);
  const isSameMode = ((opcode ^ codeAt(store)) & MODE_BITS) == 0;
  if (!isSameMode) return false;
  for (let i = 1; i < length; i++) if (codeAt(next + i) != codeAt(store + i)) return false;
  if (isCompare(opcode)) return true;
  const after = next + length;
  return isLoad(opcode) && isCompareImmediate(codeAt(after)) && codeAt(after + 1) == value;
}

function codeAt(address: i32): i32 {
  return Memory.read(address & 0xffff);
}

/** Of an instruction that can reach ROM: by an address, or else by a pointer in the zero page. */
function lengthOf(opcode: i32): i32 {
  return (opcode & 0x0c) == 0x0c || (opcode & 0x1f) == 0x19 ? 3 : 2;
}

function fillerLength(opcode: i32): i32 {
  if (opcode == LDA_IMMEDIATE || opcode == LDX_IMMEDIATE) return 2;
  return i32(opcode == NOP);
}

/** CMP, EOR, CPX or CPY. */
function isCompare(opcode: i32): bool {
  return (opcode & 0x63) == 0x41 || (opcode & 0x7f) == 0x52 || (opcode & 0xdf) == 0xcc;
}

function isCompareImmediate(opcode: i32): bool {
  return (opcode & 0x7f) == 0x49 || (opcode & 0xdf) == 0xc0;
}

/** LDA, LDX or LDY. */
function isLoad(opcode: i32): bool {
  return (opcode & 0xe3) == 0xa1 || opcode == 0xb2 || (opcode & 0xed) == 0xac;
}
