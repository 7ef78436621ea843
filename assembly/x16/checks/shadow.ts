/**
 * The X16's memory, for following unset bits. Its cells are low RAM, the I/O page and the RAM banks,
 * as they lie in the state. A cartridge's RAM starts with its image, and so counts as set.
 */

import { Flow } from "../../check/flow";
import { defineWdc65c02 } from "../../check/flow/opcodes";
import { describeFlow, NO_CELL, Shadow, startFlow, Unset } from "../../check/flow/state";
import { thisStep } from "../../check/state";
import { cpu } from "../../cpu/state";
import { Fitted } from "../glue";
import { EXPANSION, SPI } from "../io";
import { BANKED_RAM, IO_SIZE, LOW_RAM, LOW_RAM_SIZE, RAM_BANK_SIZE } from "../layout";
import {
  bankAt,
  FIRST_CARTRIDGE_BANK,
  Memory,
  RAM_BANK_REGISTER,
  ROM_BANK_REGISTER,
  ROM_WINDOW,
} from "../memory";

defineWdc65c02();

@unmanaged
class X16Map {
  @inline cellRead(address: i32): i32 {
    return address < LOW_RAM_SIZE ? address : cellOf(Memory.locate(address));
  }

  @inline cellWritten(address: i32): i32 {
    return this.cellRead(address);
  }

  @inline undrivenBits(_address: i32): i32 {
    return 0;
  }

  /** What goes to the SD card is only copied to a file. */
  @inline chipBits(address: i32): i32 {
    const isChip = address >= LOW_RAM_SIZE && address < EXPANSION && address != SPI;
    return isChip || address <= ROM_BANK_REGISTER ? 0xff : 0;
  }

  @inline bankAt(address: i32): i32 {
    return bankAt(address);
  }

  @inline isInFirmware(): bool {
    return <i32>thisStep.pc >= ROM_WINDOW && thisStep.bank < FIRST_CARTRIDGE_BANK;
  }
}

export const x16Flow = changetype<Flow<X16Map>>(0);

export function startShadow(): void {
  startFlow(cellCount(), cpu.cycle == 0);
  Shadow.set(RAM_BANK_REGISTER);
  Shadow.set(ROM_BANK_REGISTER);
}

export function describeShadow(): void {
  describeFlow(cellCount());
}

/** The host has written the byte at this place in linear memory. */
export function didPoke(home: usize): void {
  if (cellOf(home) != NO_CELL) Shadow.set(cellOf(home));
}

/** The host has served a call, whose results may be in any register. */
export function didServeCall(): void {
  Unset.clearRegisters();
}

function cellCount(): i32 {
  return <i32>(BANKED_RAM - LOW_RAM) + Fitted.ramBanks * RAM_BANK_SIZE;
}

function cellOf(home: usize): i32 {
  const cell = <i32>(home - LOW_RAM);
  const isIo = <u32>(cell - LOW_RAM_SIZE) < <u32>IO_SIZE;
  return <u32>cell < <u32>cellCount() && !isIo ? cell : NO_CELL;
}
