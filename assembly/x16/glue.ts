/** How the X16 is fitted out, and its glue logic: the little state that belongs to no chip. */

import { cpu, NEVER, requestPoll, requestStop, Stop } from "../cpu/state";
import { describeStruct } from "../state";
import { GLUE_STATE, LOW_RAM } from "./layout";

/** Fixed before power-on, so not state. */
export class Fitted {
  static ramBanks: i32 = 64;
  static megahertz: i32 = 8;
  /** 0 if the slot is empty. */
  static sdSectors: i32 = 0;
  /** Where the firmware keeps the pointer's position, or 0 if only sprite 0 tells. */
  static mouseX: i32 = 0;
  static mouseY: i32 = 0;
}

/** What the core asks of the host. */
export const enum Service {
  /** The CPU is at a trapped address. The answer is 1 if the host did the routine's work. */
  Trap,
  /** `glue.hostTimer` is due. */
  Timer,
  ReadSector,
  WriteSector,
  /** The argument is an emulator register's number times 256, plus the byte written to it. */
  Print,
  Reset,
  /** A command for the GIF or WAV recorder, with an argument like that of `Print`. */
  Record,
}

@unmanaged
export class Glue {
  /** The cycle at which to call the host, which uses it to type. */
  hostTimer: i64 = NEVER;
  ramBank: u8 = load<u8>(LOW_RAM);
  /** The latch, which a vector fetch clears although location 1 still reads as written. */
  romBank: u8 = load<u8>(LOW_RAM + 1);
  resetRequested: bool;
  poweredOff: bool;
}

export const glue = changetype<Glue>(GLUE_STATE);

/** Saved files know it as `board`. */
export function describeGlue(): void {
  describeStruct<Glue>("board", GLUE_STATE);
}

export function requestReset(): void {
  glue.resetRequested = true;
  requestPoll();
}

export function powerOff(): void {
  glue.poweredOff = true;
  requestStop(Stop.Exit);
}

export function pullNmi(): void {
  cpu.nmiPending = true;
  requestPoll();
}

export function setHostTimer(cycles: i32): void {
  glue.hostTimer = cpu.cycle + cycles;
  requestPoll();
}
