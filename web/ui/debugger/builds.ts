/**
 * Tells which programs are builds of one, and so share breakpoints and watches. A program that comes
 * as a file is known by its content, which each build changes, so this has only its name to go by.
 */

import { z } from "zod/mini";
import { foldName } from "../../emulator/named-file.ts";
import type { Debuggee } from "../../runtime/protocol.ts";
import { recall, remember } from "./stored.ts";

const MOST_BUILDS = 200;
/** The last to be debugged comes first. `notes` is the id that its notes are stored under. */
const BUILDS = z.array(z.object({ id: z.string(), name: z.string(), notes: z.string() }));

function builds(): z.infer<typeof BUILDS> {
  return recall("builds", BUILDS) ?? [];
}

/** The id that a program's notes were stored under when it was last debugged. */
export function ownNotesId({ id }: Debuggee): string {
  return builds().find((build) => build.id === id)?.notes ?? id;
}

/** The same for the last program of its name, if this may be a new build of that. */
export function namesakeNotesId({ name, origin }: Debuggee): string | undefined {
  if (origin.kind !== "files" && origin.kind !== "link") return undefined;
  return builds().find((build) => build.name === foldName(name))?.notes;
}

export function setNotesId({ id, name }: Debuggee, notes: string): void {
  const others = builds().filter((build) => build.id !== id);
  remember("builds", [{ id, name: foldName(name), notes }, ...others].slice(0, MOST_BUILDS));
}
