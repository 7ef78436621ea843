/** Which bits of the CPU and of RAM are unset, and which load each of those values came from. */

import { describeBytes, describeStruct } from "../../state";
import { CHAIN_SIZE } from "../calls";
import { FLOW_STATE, SHADOW_STATE, Site } from "../state";

/** Where in the CPU a value can be. A flag's bit is in its place in P. */
// prettier-ignore
export const enum Held {
  A, X, Y, Sp, N, Z, C, V,
  /** What the instruction has read, and what it is to write. */
  Operand, Result,
}

const PLACES: i32 = Held.Result + 1;

/** Each machine numbers the bytes of RAM that are followed. This stands for any other address. */
export const NO_CELL: i32 = -1;

/** The load that first brought an unset value into the CPU. The calls that led to it follow it. */
@unmanaged
export class Origin extends Site {
  /** The cell that was read, or `NO_CELL` if the bits were undriven. */
  source: i32;
  /** In the table of RAM's origins, the cell that this one is for. */
  holder: i32;
  address: u16;
  addressBank: i16;

  @inline get chain(): usize {
    return changetype<usize>(this) + ORIGIN_SIZE - CHAIN_SIZE;
  }

  take(other: Origin): void {
    memory.copy(changetype<usize>(this), changetype<usize>(other), ORIGIN_SIZE);
  }
}

const ORIGIN_SIZE: i32 = ((<i32>offsetof<Origin>() + 7) & ~7) + CHAIN_SIZE;

@unmanaged
class FlowState {
  /**
   * These unset bits of A are those of this cell, or their inverse, so the two cancel out. That is
   * how `eor old / and #mask / eor old` sets some bits of a byte.
   */
  twinCell: i32;
  twinBits: u8;
  /** The program counter itself came from unset bits, or is among them, and that has been reported. */
  isLost: bool;
}

const UNSET: usize = FLOW_STATE;
export const flow = changetype<FlowState>(FLOW_STATE + 0x10);
/** The instruction before this one. Its cycle is negative if something else moved the program counter. */
export const lastStep = changetype<Site>(FLOW_STATE + 0x20);
const ORIGINS: usize = FLOW_STATE + 0x40;

export class Unset {
  @inline static bits(place: Held): i32 {
    return load<u8>(place, UNSET);
  }

  @inline static origin(place: Held): Origin {
    return changetype<Origin>(ORIGINS + place * ORIGIN_SIZE);
  }

  /** Whether any register or flag has an unset bit. While none has, most instructions need no work. */
  @inline static get inRegisters(): bool {
    return load<u64>(UNSET) != 0;
  }

  @inline static clearRegisters(): void {
    store<u64>(UNSET, 0);
    flow.twinBits = 0;
  }

  @inline static clearOperandAndResult(): void {
    store<u16>(UNSET + Held.Operand, 0);
  }

  /** `place` gets a value with these unset bits, which came from the value in `from`. */
  static put(place: Held, bits: i32, from: Held = place): void {
    store<u8>(place, bits, UNSET);
    if (place == Held.A) flow.twinBits = 0;
    if (bits != 0 && from != place) Unset.origin(place).take(Unset.origin(from));
  }

  @inline static move(place: Held, from: Held): void {
    Unset.put(place, Unset.bits(from), from);
  }
}

/**
 * Cells share the places for their origins. One for each would take many times the size of RAM, and
 * this is enough for a 2600 with 1 KB in its cartridge.
 */
const CELL_ORIGINS: i32 = 0x480;
const CELLS: usize = SHADOW_STATE + CELL_ORIGINS * ORIGIN_SIZE;

/** The unset bits of each cell of RAM. */
export class Shadow {
  @inline static bits(cell: i32): i32 {
    return load<u8>(cell, CELLS);
  }

  @inline static set(cell: i32): void {
    store<u8>(cell, 0, CELLS);
  }

  static fill(first: i32, count: i32, bits: i32): void {
    memory.fill(CELLS + first, <u8>bits, count);
  }

  /** Stores an unset value. One that goes back where it came from is no copy, and keeps no origin. */
  static keep(cell: i32, from: Held): void {
    store<u8>(cell, Unset.bits(from), CELLS);
    const origin = originPlace(cell);
    if (Unset.origin(from).source != cell) {
      origin.take(Unset.origin(from));
      origin.holder = cell;
    } else if (origin.holder == cell) {
      origin.holder = NO_CELL;
    }
  }

  /** Null if the cell holds no copy, or another has since taken its place. */
  static origin(cell: i32): Origin | null {
    if (cell == NO_CELL || originPlace(cell).holder != cell) return null;
    return originPlace(cell);
  }
}

function originPlace(cell: i32): Origin {
  return changetype<Origin>(SHADOW_STATE + (cell % CELL_ORIGINS) * ORIGIN_SIZE);
}

/** At power-on all the cells are unset. At any other time they count as set. */
export function startFlow(cells: i32, isPowerOn: bool): void {
  memory.fill(SHADOW_STATE, 0, CELLS - SHADOW_STATE);
  for (let cell = 0; cell < CELL_ORIGINS; cell++) originPlace(cell).holder = NO_CELL;
  Shadow.fill(0, cells, isPowerOn ? 0xff : 0);
  lastStep.cycle = -1;
}

export function describeFlow(cells: i32): void {
  describeBytes("unsetRegisters", UNSET, PLACES);
  describeStruct<FlowState>("flow", changetype<usize>(flow));
  describeStruct<Site>("lastStep", changetype<usize>(lastStep));
  describeBytes("registerOrigins", ORIGINS, PLACES * ORIGIN_SIZE);
  describeBytes("ramOrigins", SHADOW_STATE, CELL_ORIGINS * ORIGIN_SIZE);
  describeBytes("unsetRam", CELLS, cells);
}
