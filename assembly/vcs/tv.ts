// The television. The TIA does not count lines: the program raises VSYNC when it likes, and the set
// follows as best it can. A frame starts with the line on which VSYNC ends. With no VSYNC the set
// flies back by itself, so frames always come.
//
// Sources: "Television Protocol" in Steve Wright's Stella Programmer's Guide for the standard
// frame. The visible heights, 228 and 274 lines, agree with the Stella emulator
// (stella-emu/stella). Real sets differ in what sync they will follow, so the limits here are our
// own choice.

import { requestStop, Stop } from "../cpu/state";
import { publishFrame, reclaimBackBuffer } from "../output/frames";
import { Output } from "../output/unseen";
import { Config } from "./config";
import { turnKnobs } from "./controllers";
import { TV_STATE } from "./layout";
import { Survey } from "./survey";
import { LINE_CYCLES, LINE_PIXELS } from "./tia/beam";
import { drawBlank } from "./tia/compositor";
import { forgetRows, ROWS } from "./tia/rows";

/** The sync separator integrates, so it misses a pulse shorter than this. */
export const SHORTEST_SYNC = LINE_CYCLES / 2;
/** A set that is in step ignores sync this soon after the last... */
export const SHORTEST_FRAME = 64;
/** ...and waits this long for the next before it gives up. */
export const LONGEST_FRAME = ROWS;

export const LINES_AT_60_HZ = 262;
export const LINES_AT_50_HZ = 312;

/** Figures for the 60 Hz and 50 Hz standards. A line's pixels are about twice as wide as high. */
export class Raster {
  @inline static get lines(): i32 {
    return Config.is60Hz ? LINES_AT_60_HZ : LINES_AT_50_HZ;
  }

  @inline static get visibleTop(): i32 {
    return Config.is60Hz ? 20 : 26;
  }

  @inline static get visibleLines(): i32 {
    return Config.is60Hz ? 228 : 274;
  }

  @inline static get pixelAspect(): f32 {
    return Config.is60Hz ? 12 / f32(7) : 2.079;
  }
}

@unmanaged
export class Tv {
  /** The cycle at which VSYNC last came on. */
  syncStart: i64;
  /** The line being drawn, from 0 where VSYNC ends. */
  line: i32;
  vsync: bool;
  /** Whether this frame began with a VSYNC. A set that is in step has room for any `line`. */
  inStep: bool = true;

  /** The lines still to come before the set flies back by itself. */
  @inline get linesLeft(): i32 {
    return (this.inStep ? LONGEST_FRAME : Raster.lines) - this.line;
  }

  finishLine(): void {
    this.line++;
    if (this.linesLeft <= 0) this.flyBack(false);
  }

  writeVsync(on: bool, cycle: i64): void {
    if (on == this.vsync) return;
    this.vsync = on;
    if (on) this.syncStart = cycle;
    else if (cycle - this.syncStart >= SHORTEST_SYNC) this.synchronise();
  }

  private synchronise(): void {
    if (this.line >= (this.inStep ? SHORTEST_FRAME : 1)) this.flyBack(true);
    else this.inStep = true;
  }

  private flyBack(inStep: bool): void {
    if (Survey.active) {
      Survey.lines = inStep ? this.line : 0;
      requestStop(Stop.Frame);
    } else {
      this.publish();
    }
    this.line = 0;
    this.inStep = inStep;
    turnKnobs();
  }

  /** The screen stays the same size, and is dark below a frame that ends early. */
  private publish(): void {
    const lines = this.line;
    const bottom = Raster.visibleTop + Raster.visibleLines;
    if (!Output.unseen) for (let line = lines; line < bottom; line++) drawBlank(line);
    const height = max(lines, bottom);
    publishFrame(
      LINE_PIXELS,
      height,
      Raster.visibleTop,
      Raster.visibleLines,
      lines,
      Raster.pixelAspect,
    );
    if (reclaimBackBuffer()) forgetRows();
  }
}

export const tv = changetype<Tv>(TV_STATE);
