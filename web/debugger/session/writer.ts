/** The answer to "Who wrote this?", as a front end shows it. */

import { InputError } from "../../emulator/errors.ts";
import type { Debugger } from "../debugger.ts";
import type { Range } from "../language/expression.ts";
import type { Write } from "../last-write.ts";
import type { CodePoint } from "../names.ts";
import type { Place } from "../place.ts";
import type { Task } from "../task.ts";
import { runningCode } from "../views/index.ts";

export type Writer =
  /** A `Write`, with its frame and with names for its code. */
  | {
      cycle: number;
      frame: number;
      address: number;
      value: number;
      by?: CodePoint;
      arm?: number;
      from?: CodePoint;
    }
  /** The write is older than history. */
  | { cycle?: undefined };

/** An instant of history, for as long as no edit before it replaces it. */
export interface Moment {
  cycle: number;
  /** The timeline's, when the instant was noted. */
  revision: number;
}

export function* findWriter(
  debug: Debugger,
  place: Place,
  length: number,
  before?: Moment,
): Task<Writer> {
  const { timeline } = debug;
  if (before && before.cycle > timeline.unchangedUntil(before.revision)) {
    throw new InputError("the past has been changed since then, so pick the pixel again");
  }
  return writerOf(debug, yield* debug.lastWrite(place, length, before?.cycle));
}

/** `range` is where the value that `text` names lies now. */
export function* findValueWriter(debug: Debugger, text: string, range: Range): Task<Writer> {
  if (debug.values.followed(text)) return writerOf(debug, yield* debug.lastWriteTo(text));
  return yield* findWriter(debug, range, range.length);
}

function writerOf(debug: Debugger, write: Write | undefined): Writer {
  const { timeline, names } = debug;
  if (!write) return {};
  const by = write.by && runningCode(debug, names.point(write.by));
  return { ...write, frame: timeline.frameAt(write.cycle), by };
}
