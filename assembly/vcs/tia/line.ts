// The end of a line, where every part of the TIA catches up and the picture and sound are made.

import { Output } from "../../output/unseen";
import { tv } from "../tv";
import { audio } from "./audio";
import { beam } from "./beam";
import { collisions } from "./collisions";
import { drawLine } from "./compositor";
import { advanceObjects, carryObjects } from "./objects";
import { playfield } from "./playfield";
import { Signals } from "./signals";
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
  if (!Output.unseen) {
    Tracks.finishLine();
    drawLine(tv.line, clocks);
    audio.finishLine(clocks);
  }

  Signals.clear();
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
