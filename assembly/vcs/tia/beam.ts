// The horizontal counter. A line is 228 colour clocks, three to a CPU cycle: 68 of blanking, then
// 160 pixels. All time inside the TIA is a colour clock of the current line.

import { cpu } from "../../cpu/state";
import { BEAM_STATE } from "../layout";

export const CLOCKS_PER_CYCLE = 3;
export const LINE_CLOCKS = 228;
export const LINE_CYCLES = LINE_CLOCKS / CLOCKS_PER_CYCLE;
export const HBLANK_CLOCKS = 68;
export const LINE_PIXELS = 160;

/** HMOVE holds blanking on for eight more clocks: the black "comb" down the left edge. */
export const COMB_PIXELS = 8;

@unmanaged
export class Beam {
  /** The CPU cycle at which this line began. */
  lineStart: i64 = max(beam.lineEnd, cpu.cycle + 1) - LINE_CYCLES;
  /** The CPU cycle at which it ends: 76 later, unless RSYNC cuts it short. */
  lineEnd: i64 = beam.lineStart + LINE_CYCLES;
  /** The colour clock at which the run last stopped, for viewers. */
  @derived clock: i32;
  /** The clock at which this line's blanking ends. */
  blankEnd: i32 = HBLANK_CLOCKS;
  /** HMOVE came so late in this line that the comb falls on the next. */
  combNextLine: bool;
  /** The last line reached the picture, so its final motion clock falls on this line's clock 0. */
  carriesMotionClock: bool;

  /**
   * An object's motion clock comes as each pixel ends. So the first pixel shows what the object held
   * through blanking, and this is the first clock that shows a new step.
   */
  @inline get motionStart(): i32 {
    return this.blankEnd + 1;
  }

  @inline clockAt(cycle: i64): i32 {
    return i32(cycle - this.lineStart) * CLOCKS_PER_CYCLE;
  }

  /** The TIA catches up lazily, so by `cycle` it may have whole lines still to finish. */
  @inline linesBehind(cycle: i64): i32 {
    return cycle < this.lineEnd ? 0 : 1 + i32(cycle - this.lineEnd) / LINE_CYCLES;
  }

  /** How far `cycle` is into its line, whether or not the TIA has reached that. */
  @inline lineCycleAt(cycle: i64): i32 {
    if (cycle < this.lineEnd) return i32(cycle - this.lineStart);
    return i32(cycle - this.lineEnd) % LINE_CYCLES;
  }

  startLine(cycle: i64): void {
    this.carriesMotionClock = this.clockAt(cycle) > this.blankEnd;
    this.lineStart = cycle;
    this.lineEnd = cycle + LINE_CYCLES;
    this.blankEnd = HBLANK_CLOCKS + (this.combNextLine ? COMB_PIXELS : 0);
    this.combNextLine = false;
  }
}

export const beam: Beam = changetype<Beam>(BEAM_STATE);
