/**
 * Gets a listing into the machine. Its commands are typed. Its numbered lines are tokenised here,
 * and handed over with a typed LOAD, which is quick, takes lines of any length, and suits any ROM.
 */

import type { Typing } from "../typist.ts";
import type { Line } from "./lines.ts";
import { type Entry, type Listing, textOfKeys } from "./listing.ts";

const RETURN = 0x0d;

/** Loads what the drive with this device number has been given to offer. */
export function loadCommand(unit: number): string {
  return `LOAD":*",${unit},1`;
}

/** For a listing that is opened. Only what may be meant for a running program is left to the keyboard. */
export function openingOf({ entries }: Listing, unit: number): Typing {
  return typingOf(entries, unit, ({ followsStart, isUntypable }) => !followsStart || !!isUntypable);
}

/** For text that is pasted at the prompt, where it is good to see it typed. */
export function pasteOf({ entries }: Listing, unit: number): Typing {
  const typing = typingOf(entries, unit, ({ isUntypable }) => !!isUntypable);
  // The last entry is what follows the last line ending, and so has no RETURN of its own.
  const endsInLoad = typing.loads.at(-1)?.at === typing.keys.length - 1;
  return endsInLoad ? typing : { ...typing, keys: typing.keys.subarray(0, -1) };
}

export function endsInRun({ entries }: Listing): boolean {
  const last = textOfKeys(entries.at(-1)?.keys ?? []);
  return /^ *RUN[\d :]*$/i.test(last);
}

/** Numbered lines that follow one another are loaded together, if any of them `needsLoad`. */
function typingOf(
  entries: readonly Entry[],
  unit: number,
  needsLoad: (entry: Entry) => boolean,
): Typing {
  const loadKeys = Array.from(loadCommand(unit), (letter) => letter.charCodeAt(0));
  const keys: number[] = [];
  const loads: Typing["loads"] = [];
  for (const group of groupsOf(entries)) {
    const isLoaded = group.some((entry) => entry.line && needsLoad(entry));
    for (const row of isLoaded ? [loadKeys] : group.map((entry) => entry.keys)) {
      for (const key of row) keys.push(key);
      keys.push(RETURN);
    }
    if (isLoaded) loads.push({ at: keys.length - 1, lines: group.flatMap(linesOf) });
  }
  return { keys: Uint8Array.from(keys), loads };
}

function linesOf({ line }: Entry): Line[] {
  return line ? [{ number: line.number, bytes: line.bytes }] : [];
}

/** Each command by itself, and each run of numbered lines with the blank ones among them. */
function groupsOf(entries: readonly Entry[]): Entry[][] {
  const groups: Entry[][] = [];
  for (const entry of entries) {
    const last = groups.at(-1);
    const isBlank = textOfKeys(entry.keys).trim() === "";
    if (last?.[0].line && (entry.line || isBlank)) last.push(entry);
    else groups.push([entry]);
  }
  return groups;
}
