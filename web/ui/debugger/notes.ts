/** Each program's breakpoints and watches, which are waiting the next time that it is debugged. */

import { signal } from "@preact/signals";
import { z } from "zod/mini";
import type { BreakpointSpec } from "../../debugger/breakpoints.ts";
import type { Notes } from "../../debugger/session/front-end.ts";
import type { DebugNotice } from "../../debugger/session/notices.ts";
import type { Debuggee } from "../../runtime/protocol.ts";
import { inform } from "../messages.tsx";
import { namesakeNotesId, ownNotesId, setNotesId } from "./builds.ts";
import { ask, subject } from "./link.ts";
import { recall, remember } from "./stored.ts";

export const TRIGGERS = [
  "execute",
  "write",
  "read",
  "access",
  "scanline",
  "interrupt",
  "brk",
  "stp",
  "line",
  "error",
  "check",
] as const;

const SPECS = z.array(
  z.object({
    on: z.enum(TRIGGERS),
    at: z.optional(z.string()),
    condition: z.optional(z.string()),
    after: z.optional(z.number()),
    log: z.optional(z.string()),
    dummy: z.optional(z.boolean()),
    enabled: z.optional(z.boolean()),
  }),
);

export const watches = signal<readonly string[]>([]);

export function setWatches(expressions: readonly string[]): void {
  watches.value = [...new Set(expressions)];
  remember(`watches:${subject.value?.programId}`, watches.value);
}

/** A program with no notes of its own takes over those of the last one of its name. */
export function recallNotes(debuggee: Debuggee): Notes {
  const own = ownNotesId(debuggee);
  const programId = [own, namesakeNotesId(debuggee)].find((id) => id && hasNotes(id)) ?? own;
  setNotesId(debuggee, programId);
  if (programId !== own) {
    const afresh = { label: "Start afresh", accept: () => startAfresh(debuggee) };
    inform("Kept the last build's breakpoints and watches.", [afresh], "while");
  }
  return { programId, breakpoints: breakpointsOf(programId) };
}

export function keepNotes(notice: DebugNotice): void {
  if (notice.type === "breakpoints") remember(`breakpoints:${notice.programId}`, notice.specs);
  if (notice.type === "subject" && notice.isNew)
    watches.value = watchesOf(notice.subject.programId);
}

/** For another program that only has the same name. The earlier one keeps its notes. */
async function startAfresh(debuggee: Debuggee): Promise<void> {
  setNotesId(debuggee, debuggee.id);
  await ask("reload");
}

function hasNotes(programId: string): boolean {
  return breakpointsOf(programId).length + watchesOf(programId).length > 0;
}

function breakpointsOf(programId: string): BreakpointSpec[] {
  return recall(`breakpoints:${programId}`, SPECS) ?? [];
}

function watchesOf(programId: string): string[] {
  return recall(`watches:${programId}`, z.array(z.string())) ?? [];
}
