// The registers that decide a pixel's colour act at once, in mid-line. Each keeps a "track": the
// value it had at every pixel of the current line. A write then costs a short fill, and the line
// is coloured in a single pass when it ends.

import { COLOUR_STATE, TRACKS_STATE } from "../layout";
import { HBLANK_CLOCKS, LINE_PIXELS } from "./beam";
import { BLOCK } from "./signals";

export const enum Track {
  Colup0,
  Colup1,
  Colupf,
  Colubk,
  /** CTRLPF's SCORE and PRIORITY bits, and BLANK. */
  Control,
  Count,
}

export const SCORE = 0x02;
export const PRIORITY = 0x04;
/** VBLANK is on. */
export const BLANK = 0x08;

/** A spare block at the end of each takes the overshoot of vector stores. */
const TRACK_SIZE = LINE_PIXELS + BLOCK;
export const TRACKS_SIZE = Track.Count * TRACK_SIZE;
const REGISTER_STRIDE = 16;

@unmanaged
export class TrackedRegister {
  value: u8;
  /** The pixel up to which the track has been filled: 0 if it has not changed in the picture. */
  filled: u8;
  /** The pixel at which the last filled block of the finished line starts. It is set anew for each. */
  @derived lastBlock: u8;
}

export class Tracks {
  /** A bit for each track that changed in the picture of the finished line. */
  static varied: i32 = 0;

  @inline static register(track: Track): TrackedRegister {
    return changetype<TrackedRegister>(COLOUR_STATE + track * REGISTER_STRIDE);
  }

  /** A track that kept one value for the whole line has only its first block filled. */
  @inline static load(track: Track, x: i32): v128 {
    return v128.load(TRACKS_STATE + track * TRACK_SIZE + min(x, Tracks.register(track).lastBlock));
  }

  @inline private static fill(track: Track, to: i32): void {
    const register = Tracks.register(track);
    const value = i8x16.splat(register.value);
    for (let x: i32 = register.filled; x < to; x += BLOCK) {
      v128.store(TRACKS_STATE + track * TRACK_SIZE + x, value);
    }
  }

  /** Gives the register a new value from `clock` on. */
  static write(track: Track, value: i32, clock: i32): void {
    const register = Tracks.register(track);
    if (value == i32(register.value)) return;
    const x = clock - HBLANK_CLOCKS;
    if (x > i32(register.filled)) {
      Tracks.fill(track, x);
      register.filled = u8(x);
    }
    register.value = u8(value);
  }

  /** Sets or clears some bits of the control track. */
  static writeControl(mask: i32, bits: i32, clock: i32): void {
    const others = i32(Tracks.register(Track.Control).value) & ~mask;
    Tracks.write(Track.Control, others | (bits & mask), clock);
  }

  /** Returns the track's bit in `varied`. */
  @inline private static finish(track: Track): i32 {
    const register = Tracks.register(track);
    if (register.filled == 0) {
      v128.store(TRACKS_STATE + track * TRACK_SIZE, i8x16.splat(register.value));
      register.lastBlock = 0;
      return 0;
    }
    Tracks.fill(track, LINE_PIXELS);
    register.lastBlock = u8(LINE_PIXELS - BLOCK);
    register.filled = 0;
    return 1 << track;
  }

  /** Completes every track for the line that has ended, and starts the next. */
  static finishLine(): void {
    Tracks.varied =
      Tracks.finish(Track.Colup0) |
      Tracks.finish(Track.Colup1) |
      Tracks.finish(Track.Colupf) |
      Tracks.finish(Track.Colubk) |
      Tracks.finish(Track.Control);
  }

  /** The registers' values, a byte to each. */
  @inline static get values(): u64 {
    const colours =
      u32(Tracks.register(Track.Colup0).value) |
      (u32(Tracks.register(Track.Colup1).value) << 8) |
      (u32(Tracks.register(Track.Colupf).value) << 16) |
      (u32(Tracks.register(Track.Colubk).value) << 24);
    return u64(colours) | (u64(Tracks.register(Track.Control).value) << 32);
  }

  /** Whether VBLANK was on for all of the finished line. */
  @inline static get allBlank(): bool {
    const control = Tracks.register(Track.Control);
    return control.lastBlock == 0 && (control.value & BLANK) != 0;
  }
}
