/** The commands that question the past. */

import { InputError } from "../../emulator/errors.ts";
import type { Debugger } from "../debugger.ts";
import { dollar, hexBytes } from "../format.ts";
import type { Write } from "../last-write.ts";
import { addressText } from "../names.ts";
import type { Task } from "../task.ts";
import { type Command, count, type Reply, words } from "./command.ts";
import { pointText, standing, table } from "./text.ts";

const PROFILED_FRAMES = 60;
const SHOWN_ROUTINES = 20;

/** Tells of a write, and goes to it if asked. */
function writeReply(debug: Debugger, write: Write | undefined, go: boolean): Reply {
  if (!write)
    return { text: "Nothing has written that since history began", data: { write: null } };
  const { cycle, value, by } = write;
  const writer = by ? pointText(debug.names.point(by)) : "an edit";
  const text = `${dollar(value, 2)} was written at cycle ${cycle}, frame ${debug.timeline.frameAt(cycle)}, by ${writer}`;
  if (!go) return { text, data: { write } };
  const there = standing(debug, debug.seek(cycle));
  return { text: `${text}\n${there.text}`, data: { write, ...there.data } };
}

function* lastWrite(debug: Debugger, where: string, go: boolean): Task<Reply> {
  const range = debug.names.range(where);
  return writeReply(debug, yield* debug.lastWrite(range, range.length), go);
}

function* pixel(debug: Debugger, args: string): Task<Reply> {
  const [x, y, choice] = words(args, 2, 3).map((word) => count(word, 0));
  const story = yield* debug.explainPixel(x, y);
  if (choice === undefined) {
    const rows = story.sources.map((s, i) => [i + 1, s.label, addressText(s), hexBytes(s.bytes)]);
    return { text: `${story.object}: ${story.detail}\n${table(rows)}`, data: { ...story } };
  }
  const source = story.sources[choice - 1];
  if (!source) throw new InputError(`that pixel has sources 1 to ${story.sources.length}`);
  return writeReply(debug, yield* debug.lastWrite(source, source.length, source.cycle), true);
}

function* profile(debug: Debugger, args: string): Task<Reply> {
  const result = yield* debug.profile(count(args, PROFILED_FRAMES));
  const { busy, idle, frames, routines } = result;
  const busiest = frames.reduce(
    (most, frame) => (frame.busy > most.busy ? frame : most),
    frames[0],
  );
  if (!busiest) throw new InputError("history holds no whole frame yet");
  const rows = routines.slice(0, SHOWN_ROUTINES).map(({ name, self, total, calls }) => {
    return [name, self, `${((100 * self) / busy).toFixed(1)}%`.padStart(6), total, calls];
  });
  const summary = `${frames.length} frames: ${busy} cycles busy and ${idle} idle; the busiest was frame ${busiest.frame}, with ${busiest.busy}`;
  const text = `${summary}\n${table([["routine", "self", "", "total", "calls"], ...rows])}`;
  return { text, data: { ...result } };
}

export const ASKING: Command[] = [
  {
    names: ["who"],
    usage: "RANGE",
    summary: "Tells which instruction last wrote there",
    run: (debug, where) => lastWrite(debug, where, false),
  },
  {
    names: ["why"],
    usage: "RANGE",
    summary: "Goes to that instruction",
    run: (debug, where) => lastWrite(debug, where, true),
  },
  {
    names: ["pixel"],
    usage: "X Y [N]",
    summary: "Tells what drew a pixel; with N, goes to the code that wrote source N",
    run: pixel,
  },
  {
    names: ["profile"],
    usage: "[N]",
    summary: "Shows where the cycles of the last N frames went",
    run: profile,
  },
];
