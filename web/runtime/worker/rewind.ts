/** Takes a machine a few frames back, and shows it there. */

import { AFTER_RESET, type Timeline } from "../../emulator/timeline/index.ts";
import { PICTURES_BLENDED } from "../video/blend.ts";
import type { RecentFrames } from "../video/recent-frames.ts";

/** `recent` is given the frames that lead up to that one, or a game's flickering objects would vanish. */
export function rewind(timeline: Timeline, frames: number, recent?: RecentFrames): void {
  const { machine } = timeline;
  const frame = machine.frames - frames;
  const target = Math.max(timeline.cycleOfFrame(frame), AFTER_RESET);
  if (!recent) return timeline.seek(target);
  const end = Math.min(target, timeline.range.endCycle);
  timeline.moveTo(timeline.cycleOfFrame(frame - PICTURES_BLENDED));
  while (machine.cycles < end) {
    const before = machine.frames;
    timeline.replay(end);
    if (machine.frames > before) recent.add(machine.peekFrame());
  }
  machine.frameReader.offerLatest();
}
