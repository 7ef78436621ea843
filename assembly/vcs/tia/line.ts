// The end of a line, where every part of the TIA catches up and the picture and sound are made.

import { Survey } from "../survey";
import { tv } from "../tv";
import { audio } from "./audio";
import { beam, LINE_CLOCKS } from "./beam";
import { collisions } from "./collisions";
import { drawLine } from "./compositor";
import { advanceObjects, carryObjects } from "./objects";
import { playfield } from "./playfield";
import { BLOCK, FIRST_BLOCK, Signals } from "./signals";
import { BLANK, Track, Tracks } from "./tracks";

/** Brings the collision latches up to a clock of this line. */
export function detectCollisions(clock: i32): void {
  advanceObjects(clock);
  if (Tracks.register(Track.Control).value & BLANK) collisions.clock = clock;
  else collisions.detect(clock);
}

function finishLine(): void {
  const clocks = beam.clockAt(beam.lineEnd);
  detectCollisions(clocks);
  Tracks.finishLine();
  if (!Survey.active) drawLine(tv.row, clocks);
  audio.finishLine(clocks);

  for (let clock = FIRST_BLOCK; clock < LINE_CLOCKS; clock += BLOCK) Signals.clear(clock);
  collisions.clock = 0;
  carryObjects(clocks);
  playfield.startLine();
  beam.startLine(beam.lineEnd);
  tv.finishLine();
}

/** Finishes every line that has ended by `cycle`, and returns that cycle's colour clock. */
export function catchUp(cycle: i64): i32 {
  while (cycle >= beam.lineEnd) finishLine();
  return beam.clockAt(cycle);
}
