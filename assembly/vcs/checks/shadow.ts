/** The 2600's memory, for following unset bits. Its cells are the cartridge's RAM, then the RIOT's. */

import { Fault, NO_CHAIN, noteFault } from "../../check/faults";
import { Flow } from "../../check/flow";
import { defineNmos6502 } from "../../check/flow/opcodes";
import { describeFlow, NO_CELL, Shadow, startFlow } from "../../check/flow/state";
import { thisStep } from "../../check/state";
import { Access } from "../../cpu/probe";
import { cpu } from "../../cpu/state";
import { peekBus, RIOT_REGISTERS, RIOT_SELECT } from "../bus";
import { isHarmony } from "../cartridge/harmony";
import {
  bankAt,
  CARTRIDGE_SELECT,
  isWritePort,
  ramOffsetAt,
  WINDOW_SIZE,
} from "../cartridge/window";
import { Config, Mapper } from "../config";
import { INTERVAL_SELECT, RAM_SIZE, TIMER_SELECT } from "../riot";
import { Op } from "./instruction";

/** The bits that each of the TIA's read addresses drives. */
// prettier-ignore
const DRIVEN = memory.data<u8>([
  0xc0, 0xc0, 0xc0, 0xc0, 0xc0, 0xc0, 0x80, 0xc0, // CXM0P to CXPPMM
  0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x00, 0x00, // INPT0 to INPT5
]);

/** The bits that each of its write addresses takes. A strobe takes none. */
// prettier-ignore
const TAKEN = memory.data<u8>([
  0x02, 0xc2, 0x00, 0x00, 0x37, 0x37, 0xfe, 0xfe, // VSYNC  VBLANK WSYNC  RSYNC  NUSIZ0 NUSIZ1 COLUP0 COLUP1
  0xfe, 0xfe, 0x37, 0x08, 0x08, 0xf0, 0xff, 0xff, // COLUPF COLUBK CTRLPF REFP0  REFP1  PF0    PF1    PF2
  0x00, 0x00, 0x00, 0x00, 0x00, 0x0f, 0x0f, 0x1f, // RESP0  RESP1  RESM0  RESM1  RESBL  AUDC0  AUDC1  AUDF0
  0x1f, 0x0f, 0x0f, 0xff, 0xff, 0x02, 0x02, 0x02, // AUDF1  AUDV0  AUDV1  GRP0   GRP1   ENAM0  ENAM1  ENABL
  0xf0, 0xf0, 0xf0, 0xf0, 0xf0, 0x01, 0x01, 0x01, // HMP0   HMP1   HMM0   HMM1   HMBL   VDELP0 VDELP1 VDELBL
  0x02, 0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, // RESMP0 RESMP1 HMOVE  HMCLR  CXCLR
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
]);

/** Tigervision's mappers take a bank's number at this address and the next. */
const BANK_NUMBER = 0x3e;

const BIOS_MARK_ADDRESS = 0xd0;
const BIOS_MARK_SIZE = 2;
/** Its first byte. */
const BIOS_MARK = 0x2c;

defineNmos6502();

@unmanaged
class VcsMap {
  /** A read of a write port is a fault of another kind. */
  @inline cellRead(address: i32): i32 {
    if (!(address & CARTRIDGE_SELECT)) return riotCell(address);
    return Config.ramSize == 0 || isWritePort(address) ? NO_CELL : cartridgeCell(address);
  }

  @inline cellWritten(address: i32): i32 {
    if (!(address & CARTRIDGE_SELECT)) return riotCell(address);
    return isWritePort(address) ? cartridgeCell(address) : NO_CELL;
  }

  @inline undrivenBits(address: i32): i32 {
    return isTia(address) ? 0xff ^ load<u8>(address & 0x0f, DRIVEN) : 0;
  }

  chipBits(address: i32): i32 {
    if (isTia(address)) return choosesBank(address) ? 0xff : load<u8>(address & 0x3f, TAKEN);
    if (address & CARTRIDGE_SELECT || !(address & RIOT_REGISTERS)) return 0;
    const isEdgeControl = (address & (TIMER_SELECT | INTERVAL_SELECT)) == TIMER_SELECT;
    return isEdgeControl ? 0 : 0xff;
  }

  @inline bankAt(address: i32): i32 {
    return bankAt(address);
  }

  @inline isInFirmware(): bool {
    return false;
  }
}

export const vcsFlow = changetype<Flow<VcsMap>>(0);

export function followRead(address: i32, value: i32, access: Access): void {
  if (access == Access.Data && vcsFlow.isPlainLoad) {
    if (isTia(address)) noteTiaLoad(address);
    else if (isTestFor7800(address)) Shadow.fill(riotCell(address), BIOS_MARK_SIZE, 0);
  }
  vcsFlow.didRead(address, value, access);
}

/** Many programs, and all of batari Basic's, look on purpose for what a 7800's BIOS leaves in RAM. */
function isTestFor7800(address: i32): bool {
  if (address != BIOS_MARK_ADDRESS) return false;
  // Some first branch on 0, which is what a Harmony's menu leaves.
  const next = <i32>thisStep.pc + 2;
  const compare = peekBus(next) == Op.Beq ? next + 2 : next;
  const opcode = peekBus(compare);
  const isCompare =
    opcode == Op.CmpImmediate || opcode == Op.CpxImmediate || opcode == Op.CpyImmediate;
  return isCompare && peekBus(compare + 1) == BIOS_MARK;
}

/**
 * `lda COLUP0` and `lda CXBLPF` are the same bytes, and only the source tells which was meant. So
 * each such load is noted, for the host to judge.
 */
function noteTiaLoad(address: i32): void {
  const fault = noteFault(Fault.TiaLoad, thisStep, NO_CHAIN);
  if (fault) fault.address = address;
}

/** A Harmony's driver and a 4K CommaVid image fill their RAM before the program starts. */
export function startShadow(): void {
  startFlow(RAM_SIZE + Config.ramSize, cpu.cycle == 0);
  const isFilled = Config.mapper == Mapper.CommaVid && Config.romSize == WINDOW_SIZE;
  if (isFilled || isHarmony()) Shadow.fill(0, Config.ramSize, 0);
}

export function describeShadow(): void {
  describeFlow(RAM_SIZE + Config.ramSize);
}

/** The host has written to this address of the CPU's. */
export function didPoke(address: i32): void {
  const cell = address & CARTRIDGE_SELECT ? cartridgeCell(address) : riotCell(address);
  if (cell != NO_CELL) Shadow.set(cell);
}

function isTia(address: i32): bool {
  return !(address & (CARTRIDGE_SELECT | RIOT_SELECT));
}

function choosesBank(address: i32): bool {
  const isTigervision =
    Config.mapper >= Mapper.Tigervision && Config.mapper <= Mapper.TigervisionPlus;
  return isTigervision && (address & ~1) == BANK_NUMBER;
}

function riotCell(address: i32): i32 {
  const isRam = (address & (RIOT_SELECT | RIOT_REGISTERS)) == RIOT_SELECT;
  return isRam ? Config.ramSize + (address & (RAM_SIZE - 1)) : NO_CELL;
}

function cartridgeCell(address: i32): i32 {
  const offset = ramOffsetAt(address);
  return offset < 0 ? NO_CELL : offset;
}
