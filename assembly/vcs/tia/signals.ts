// The serial outputs of the six objects along the current line: a byte for each colour clock and a
// bit for each object. Each object paints its own bit when it catches up; the collision latches
// and the picture are then worked out from these bytes, sixteen clocks at a time.

import { SIGNALS_STATE } from "../layout";
import { HBLANK_CLOCKS, LINE_CLOCKS } from "./beam";

export const P0 = 0x01;
export const M0 = 0x02;
export const P1 = 0x04;
export const M1 = 0x08;
export const BL = 0x10;
export const PF = 0x20;

const BLOCK_SHIFT = 4;
/** The clocks in one SIMD vector. */
export const BLOCK = 1 << BLOCK_SHIFT;

/** Unused bytes before clock 0, so that the first pixel starts a block. */
const LEAD_IN = BLOCK - (HBLANK_CLOCKS % BLOCK);

export const SIGNALS_SIZE = LEAD_IN + LINE_CLOCKS;

/** The number of the block that starts the picture. */
export const PICTURE_BLOCK = (LEAD_IN + HBLANK_CLOCKS) / BLOCK;

export class Signals {
  /** A bit for each block that may hold a signal. Most blocks of most lines are empty. */
  static painted: i32 = 0;

  /** The number of the block that holds `clock`. */
  @inline static numberAt(clock: i32): i32 {
    return (clock + LEAD_IN) >> BLOCK_SHIFT;
  }

  /** The clock at which the block holding `clock` starts. */
  @inline static blockOf(clock: i32): i32 {
    return clock - ((clock + LEAD_IN) & (BLOCK - 1));
  }

  /** The clock at which the lowest of a set of blocks starts. */
  @inline static firstOf(blocks: i32): i32 {
    return ctz(blocks) * BLOCK - LEAD_IN;
  }

  /** The painted blocks that hold any clock from `from` up to `to`. */
  @inline static paintedBetween(from: i32, to: i32): i32 {
    const upTo = (1 << Signals.numberAt(to + BLOCK - 1)) - 1;
    return Signals.painted & upTo & (-1 << Signals.numberAt(from));
  }

  @inline static load(clock: i32): v128 {
    return v128.load(SIGNALS_STATE + LEAD_IN + clock);
  }

  @inline static paint(clock: i32, signals: v128): void {
    v128.store(SIGNALS_STATE + LEAD_IN + clock, v128.or(Signals.load(clock), signals));
    Signals.painted |= 1 << Signals.numberAt(clock);
  }

  @inline static paintClock(clock: i32, signal: i32): void {
    const address = SIGNALS_STATE + LEAD_IN + clock;
    store<u8>(address, load<u8>(address) | signal);
    Signals.painted |= 1 << Signals.numberAt(clock);
  }

  @inline static clear(): void {
    for (let blocks = Signals.painted; blocks != 0; blocks &= blocks - 1) {
      v128.store(SIGNALS_STATE + LEAD_IN + Signals.firstOf(blocks), i8x16.splat(0));
    }
    Signals.painted = 0;
  }

  /** After the host has replaced the state, any block may hold a signal. */
  static refresh(): void {
    Signals.painted = (1 << (SIGNALS_SIZE / BLOCK)) - 1;
  }
}

/** A block of ones and then one of zeros. */
const EDGE = memory.data(2 * BLOCK, 2 * BLOCK);
memory.fill(EDGE, 0xff, BLOCK);

/** Masks over the sixteen lanes of a block. */
export class Lanes {
  /** The lanes below `count`, from 0 to 16. */
  @inline static below(count: i32): v128 {
    return v128.load(EDGE + BLOCK - count);
  }

  /** The lanes of the block at `block` that lie from clock `from` up to `to`. */
  @inline static between(block: i32, from: i32, to: i32): v128 {
    return v128.andnot(Lanes.below(min(to - block, BLOCK)), Lanes.below(max(from - block, 0)));
  }

  /** The lanes of `bytes` that have any of `bits` set. */
  @inline static having(bytes: v128, bits: i32): v128 {
    return i8x16.gt_s(v128.and(bytes, i8x16.splat(i8(bits))), i8x16.splat(0));
  }
}
