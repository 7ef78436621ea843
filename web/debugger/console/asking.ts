/** The commands that question the past. */

import { counted } from "../../emulator/english.ts";
import { InputError } from "../../emulator/errors.ts";
import type { Debugger } from "../debugger.ts";
import { dollar, hexBytes } from "../format.ts";
import type { Write } from "../last-write.ts";
import { addressText } from "../names.ts";
import type { Place } from "../place.ts";
import type { PixelStory } from "../targets/target.ts";
import type { Task } from "../task.ts";
import { type Command, count, type Reply, words } from "./command.ts";
import { armText, pointText, standing, table } from "./text.ts";

const PROFILED_FRAMES = 60;
const SHOWN_ROUTINES = 20;

/** A pixel's story, and the frame to which following it has taken the machine. */
interface Trail {
  pixel: string;
  story: PixelStory;
  revision: number;
  frame: number;
}

/** At a write, the last finished frame is an earlier one than that which the user is asking about. */
const trails = new WeakMap<Debugger, Trail>();

function byteText({ names }: Debugger, place: Place): string {
  const name = place.space === "cpu" && names.nameOf(place, true);
  return name ? `${addressText(place)} ${name}` : addressText(place);
}

function byteWritten(
  debug: Debugger,
  range: Place & { length: number },
  { address, value }: Write,
): string {
  const which = range.length > 1 ? `${byteText(debug, { ...range, address })}: ` : "";
  return `${which}${dollar(value, 2)} was written`;
}

function who(debug: Debugger, where: string, go: boolean): Task<Reply> {
  const [range, variable] = [debug.values.range(where), debug.values.followed(where)?.text()];
  const what = (write: Write): string =>
    variable ? `${variable} was set` : byteWritten(debug, range, write);
  return lastWrite(debug, debug.lastWriteTo(where), what, go);
}

/** Tells of the write that a search finds, and goes to it if asked. */
function* lastWrite(
  debug: Debugger,
  search: Task<Write | undefined>,
  what: (write: Write) => string,
  go: boolean,
): Task<Reply> {
  const write = yield* search;
  if (!write)
    return { text: "Nothing has written that since history began", data: { write: null } };
  const { cycle, by, arm, from } = write;
  const writer = by ? armText(arm) + pointText(debug.names.point(by)) : "an edit";
  const caller = from ? `, ${"number" in from ? "in" : "called from"} ${pointText(from)}` : "";
  const text = `${what(write)} at cycle ${cycle}, frame ${debug.timeline.frameAt(cycle)}, by ${writer}${caller}`;
  if (!go) return { text, data: { write } };
  const there = standing(debug, debug.seek(cycle));
  return { text: `${text}\n${there.text}`, data: { write, ...there.data } };
}

function storyInHand(debug: Debugger, pixel: string): PixelStory | undefined {
  const trail = trails.get(debug);
  if (trail?.pixel !== pixel || trail.frame !== debug.machine.frames) return undefined;
  return trail.revision === debug.timeline.revision ? trail.story : undefined;
}

function* pixel(debug: Debugger, args: string): Task<Reply> {
  const [x, y, choice] = words(args, 2, 3).map((word) => count(word, 0));
  if (choice === undefined) {
    const story = yield* debug.explainPixel(x, y);
    trails.delete(debug);
    const rows = story.sources.map((s, i) => [i + 1, s.label, addressText(s), hexBytes(s.bytes)]);
    return { text: `${story.object}: ${story.detail}\n${table(rows)}`, data: { ...story } };
  }
  const pixel = `${x} ${y}`;
  const story = storyInHand(debug, pixel) ?? (yield* debug.explainPixel(x, y));
  const source = story.sources[choice - 1];
  if (!source) throw new InputError(`that pixel has sources 1 to ${story.sources.length}`);
  const search = debug.lastWrite(source, source.length, source.cycle);
  const reply = yield* lastWrite(debug, search, (write) => byteWritten(debug, source, write), true);
  const { timeline, machine } = debug;
  trails.set(debug, { pixel, story, revision: timeline.revision, frame: machine.frames });
  return reply;
}

function percent(part: number, whole: number): string {
  return `${((100 * part) / whole).toFixed(1)}%`.padStart(6);
}

function* profile(debug: Debugger, args: string): Task<Reply> {
  const result = yield* debug.profile(count(args, PROFILED_FRAMES));
  const { busy, idle, frames, routines, lines = [] } = result;
  const busiest = frames.reduce(
    (most, frame) => (frame.busy > most.busy ? frame : most),
    frames[0],
  );
  if (!busiest) throw new InputError("history holds no whole frame yet");
  const rows = routines.slice(0, SHOWN_ROUTINES).map(({ name, self, total, calls }) => {
    return [name, self, percent(self, busy), total, calls];
  });
  const summary = `${counted(frames.length, "frame")}: ${counted(busy, "cycle")} busy and ${idle} idle; the busiest was frame ${busiest.frame}, with ${busiest.busy}`;
  const lineRows = lines.slice(0, SHOWN_ROUTINES).map(({ number, self, total, runs, text }) => {
    return [number, self, percent(self, busy + idle), total, runs, text.trim()];
  });
  const text = [
    summary,
    ...(lines.length > 0 ? [table([["line", "self", "", "total", "runs"], ...lineRows]), ""] : []),
    table([["routine", "self", "", "total", "calls"], ...rows]),
  ].join("\n");
  return { text, data: { ...result } };
}

export const ASKING: Command[] = [
  {
    names: ["who"],
    usage: "RANGE",
    summary: "Tells which instruction last wrote there",
    run: (debug, where) => who(debug, where, false),
  },
  {
    names: ["why"],
    usage: "RANGE",
    summary: "Goes to that instruction",
    run: (debug, where) => who(debug, where, true),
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
