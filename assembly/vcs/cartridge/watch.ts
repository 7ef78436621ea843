// What the debugger's probe cannot see from the 6507's side of the cartridge slot: which bytes of
// the cartridge's RAM are reached through its ports, by its fetchers and by its ARM, and where it
// has put a byte of its own in place of an operand. A SaveKey and an FA2's flash are as hidden, and
// report here too. Nothing here changes the machine's state.

import { Access } from "../../cpu/probe";
import { Duty } from "../../debug/duty";
import { Footprint, Mark } from "../../debug/footprint";
import { checkVideo, CPU_TABLE, Hit, isArmed, reportHit } from "../../debug/hits";
import { mailbox, Option } from "../../debug/mailbox";
import { profileHold } from "../../debug/profiler";
import { currentStep } from "../../debug/trace";
import { arm } from "../arm/state";
import { bus } from "../bus-state";
import { didFillCartridgeRam } from "../checks/cartridge-ram";
import { Config, Mapper } from "../config";
import { flashAddress } from "../kept-memory";
import {
  bankAt,
  CARTRIDGE_SELECT,
  isWritePort,
  peekWindow,
  ramAddress,
  ramOffsetAt,
} from "./window";

/** In the probe's video table, the largest cartridge RAM is followed by the flash and the EEPROM. */
export const KEPT_TABLE_START = 0x8000;

/** What a mapper tells the debugger. Offsets are in the cartridge's RAM. */
export class Watch {
  /** The run in progress is a watched one. */
  static active: bool = false;

  @inline static didRead(offset: i32, size: i32): void {
    if (Watch.active) checkBytes(Hit.Read, offset, size);
  }

  @inline static didWrite(offset: i32, size: i32): void {
    if (Watch.active) checkBytes(Hit.Write, offset, size);
    if (Duty.marking) Footprint.markRange(Mark.HiddenWrite, offset, size);
    if (Duty.checking) didFillCartridgeRam(offset, size);
  }

  /** `address` is in linear memory, within the flash or the EEPROM. */
  @inline static didReadKept(address: usize, size: i32): void {
    if (Watch.active) checkKept(Hit.Read, address, size);
  }

  @inline static didWriteKept(address: usize, size: i32): void {
    if (Watch.active) checkKept(Hit.Write, address, size);
  }

  /** A fast fetch or a fast jump has put `value` on the bus. */
  @inline static didReplaceOperand(value: i32): void {
    if (Watch.active) noteReplacement(value);
  }

  /** The 6507 is about to wait for the ARM, or to go on waiting. */
  static willHold(): void {
    const step = currentStep();
    if (mailbox.options & Option.Profile) profileHold(step.bank, step.pc);
  }
}

function checkBytes(hit: Hit, offset: i32, size: i32): void {
  const end = min(offset + size, Config.ramSize);
  for (let at = max(offset, 0); at < end; at++) checkVideo(hit, at, load<u8>(ramAddress() + at));
}

function checkKept(hit: Hit, address: usize, size: i32): void {
  const first = KEPT_TABLE_START + i32(address - flashAddress());
  for (let i = 0; i < size; i++) checkVideo(hit, first + i, load<u8>(address + i));
}

/** A fast fetch on a DPC+ is a read of the register that the operand names. */
function noteReplacement(value: i32): void {
  const step = currentStep();
  step.isReplaced = true;
  step.romOperand = u8(peekWindow(i32(step.pc) + 1));
  if (Config.mapper != Mapper.DpcPlus) return;
  const register = CARTRIDGE_SELECT + i32(step.romOperand);
  if (isArmed(CPU_TABLE, register, Hit.Read))
    reportHit(Hit.Read, register, bankAt(register), value);
}

/** The 6507 is about to access the window. Even a read of a write port stores a byte. */
export function watchPort(address: i32, value: i32, hit: Hit, access: Access): void {
  const offset = ramOffsetAt(address);
  if (offset < 0) return;
  // Most immediate operands are read as data, but they are code.
  const isData = access == Access.Data && address != i32(currentStep().pc) + 1;
  if (isWritePort(address)) checkVideo(Hit.Write, offset, hit == Hit.Write ? value : bus.data);
  else if (hit == Hit.Read && isData) checkBytes(hit, offset, 1);
}

/** The debugger's `ArmProbe`. A hit ends the run at the console's next cycle, and no sooner. */
@unmanaged
export class WatchedArm {
  @inline isEnabled(): bool {
    return true;
  }

  willRead(offset: i32, size: i32): void {
    for (let at = offset; at < offset + size; at++) {
      checkVideo(Hit.Read, at, load<u8>(ramAddress() + at), arm.pc);
    }
  }

  willWrite(offset: i32, size: i32, value: u32): void {
    for (let i = 0; i < size; i++) checkVideo(Hit.Write, offset + i, value >> (8 * i), arm.pc);
  }
}
