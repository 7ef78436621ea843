// What each row of the picture was last drawn from, and which frame buffers hold the result. Most
// rows are the same from one frame to the next, and those need no composing or colour look-up.
//
// This describes the buffers and not the console, so it stays true when a snapshot is restored.

import { backIndex } from "../../output/frames";
import { beam, HBLANK_CLOCKS, LINE_PIXELS } from "./beam";
import { HALF_CELLS, playfield } from "./playfield";
import { BLOCK, PICTURE_BLOCK, Signals } from "./signals";
import { Track, Tracks } from "./tracks";

/** The most lines that a frame can have. */
export const ROWS = 400;

/** The `shape` of a black row. No other has a length of 0. */
const BLANK_SHAPE: u64 = 0;

@unmanaged
class Row {
  /** The playfield's cells, the line's length and the end of its blanking. */
  shape: u64;
  /** For each track, its value as the line ended, and above those whether it varied. */
  values: u64;
  /** The blocks of `signals` that may not be empty, with the leftmost in bit 0. */
  painted: i32;
  /** A bit for each frame buffer that shows all of this. */
  holders: i32;

  /** The line's signals follow the fields, and then a copy of each track that varied. */
  @inline private get signals(): usize {
    return changetype<usize>(this) + FIELDS_SIZE;
  }

  @inline noteBlank(): void {
    if (this.shape != BLANK_SHAPE) this.holders = 0;
    this.shape = BLANK_SHAPE;
  }

  /** Takes note of all that the finished line, `clocks` long, is drawn from. */
  @inline noteLine(clocks: i32): void {
    const edges = (clocks << 8) | beam.blankEnd;
    const shape = playfield.cells | (u64(edges) << (2 * HALF_CELLS));
    const varied = Tracks.varied;
    const values = Tracks.values | (u64(varied) << (8 * Track.Count));
    if (((shape ^ this.shape) | (values ^ this.values)) != 0) this.holders = 0;
    this.shape = shape;
    this.values = values;
    this.noteSignals();
    if (varied != 0) this.noteTracks(varied);
  }

  @inline private noteSignals(): void {
    const painted = Signals.painted >> PICTURE_BLOCK;
    for (let blocks = painted | this.painted; blocks != 0; blocks &= blocks - 1) {
      const x = ctz(blocks) * BLOCK;
      this.noteBlock(this.signals + x, Signals.load(HBLANK_CLOCKS + x));
    }
    this.painted = painted;
  }

  private noteTracks(varied: i32): void {
    for (let tracks = varied; tracks != 0; tracks &= tracks - 1) {
      const track = ctz(tracks);
      const copy = this.signals + (1 + track) * LINE_PIXELS;
      for (let x = 0; x < LINE_PIXELS; x += BLOCK) this.noteBlock(copy + x, Tracks.load(track, x));
    }
  }

  @inline private noteBlock(copy: usize, block: v128): void {
    if (!v128.any_true(v128.xor(v128.load(copy), block))) return;
    v128.store(copy, block);
    this.holders = 0;
  }

  /** Whether the back buffer lacks this row, in which case the caller must draw it there. */
  @inline claim(): bool {
    const back = 1 << backIndex();
    const lacks = (this.holders & back) == 0;
    this.holders |= back;
    return lacks;
  }
}

const FIELDS_SIZE = 2 * BLOCK;
const ROW_SIZE = FIELDS_SIZE + (1 + Track.Count) * LINE_PIXELS;
const TABLE = memory.data(ROWS * ROW_SIZE, BLOCK);

export function rowAt(line: i32): Row {
  return changetype<Row>(TABLE + line * ROW_SIZE);
}

/** Call this when the same line would be drawn in other colours, or a buffer has been written over. */
export function forgetRows(): void {
  for (let line = 0; line < ROWS; line++) rowAt(line).holders = 0;
}
