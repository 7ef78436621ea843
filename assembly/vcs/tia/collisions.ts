// Fifteen latches, one for each pair of objects, set when both are lit on the same colour clock.
// They watch the objects' outputs, not the picture: only VBLANK stops them, and objects that meet
// in horizontal blanking collide unseen.

import { COLLISIONS_STATE } from "../layout";
import { HBLANK_CLOCKS } from "./beam";
import { playfield } from "./playfield";
import { BL, BLOCK, Lanes, M0, M1, P0, P1, PF, Signals } from "./signals";

/** The pairs behind D6 and D7 of each register, from CXM0P to CXPPMM. CXBLPF has no D6. */
// prettier-ignore
const PAIRS: StaticArray<i32> = [
  M0 | P0, M0 | P1,
  M1 | P1, M1 | P0,
  P0 | BL, P0 | PF,
  P1 | BL, P1 | PF,
  M0 | BL, M0 | PF,
  M1 | BL, M1 | PF,
  0,       BL | PF,
  M0 | M1, P0 | P1,
];

const SIGNAL_COMBINATIONS = 64;
const LATCHES_FOR_SIGNALS = memory.data(SIGNAL_COMBINATIONS * 2, 2);

for (let signals = 0; signals < SIGNAL_COMBINATIONS; signals++) {
  let latches = 0;
  for (let latch = 0; latch < PAIRS.length; latch++) {
    const pair = PAIRS[latch];
    if (pair != 0 && (signals & pair) == pair) latches |= 1 << latch;
  }
  store<u16>(LATCHES_FOR_SIGNALS + signals * 2, latches);
}

const OVERLAPS = memory.data(BLOCK, BLOCK);

@unmanaged
export class Collisions {
  /** The colour clock up to which this line has been examined. */
  clock: i32;
  /** Two bits for each register, CXM0P lowest. */
  latches: u16;

  /** Examines the line up to `to`. The objects must have been run that far. */
  detect(to: i32): void {
    const from = this.clock;
    for (let blocks = Signals.paintedBetween(from, to); blocks != 0; blocks &= blocks - 1) {
      const clock = Signals.firstOf(blocks);
      let signals = Signals.load(clock);
      if (clock >= HBLANK_CLOCKS) {
        signals = v128.or(signals, playfield.signalsAt(clock - HBLANK_CLOCKS));
      }
      this.latch(v128.and(signals, Lanes.between(clock, from, to)));
    }
    this.clock = to;
  }

  @inline private latch(signals: v128): void {
    const withoutLowest = v128.and(signals, i8x16.sub(signals, i8x16.splat(1)));
    let overlaps = i8x16.bitmask(i8x16.gt_s(withoutLowest, i8x16.splat(0)));
    v128.store(OVERLAPS, signals);
    for (; overlaps != 0; overlaps &= overlaps - 1) {
      this.latches |= load<u16>(LATCHES_FOR_SIGNALS + i32(load<u8>(OVERLAPS + ctz(overlaps))) * 2);
    }
  }

  /** CXCLR. What lies before `clock` need never be examined. */
  clear(clock: i32): void {
    this.latches = 0;
    this.clock = clock;
  }

  /** D7 and D6 of a collision register. */
  read(register: i32): i32 {
    return ((i32(this.latches) >> (register * 2)) & 3) << 6;
  }
}

export const collisions = changetype<Collisions>(COLLISIONS_STATE);
