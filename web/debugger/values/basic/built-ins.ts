/** The names that look like variables, but which BASIC asks the KERNAL for or reads as keywords. */

import { numberOfBytes } from "../../../emulator/bytes.ts";
import { InputError } from "../../../emulator/errors.ts";
import type { Machine } from "../../../emulator/machine.ts";
import { KEYWORDS } from "../../../emulator/x16/basic/keywords.ts";
import { keyOf } from "./tables.ts";

/** Our firmware's `jiffies`. Other ROMs do not say where they keep theirs. */
const JIFFIES = 0x25d;

const MEANINGS: Partial<Record<string, string>> = {
  TI: "a timer",
  TI$: "the clock",
  DA$: "the calendar",
  ST: "the last file's status",
};

/** Nothing, if it is an ordinary variable or the ROM hides it. */
export function builtInValue(name: string, machine: Machine): number | undefined {
  const { isOurs, statusAddress } = machine.board.systemRom ?? {};
  const key = keyOf(name);
  if (key === "ST" && statusAddress !== undefined) return (machine.peek(statusAddress) << 24) >> 24;
  if (key !== "TI" || !isOurs) return undefined;
  return numberOfBytes(machine.read(JIFFIES, 3));
}

export function refuseBuiltIn(name: string): void {
  const key = keyOf(name);
  if (MEANINGS[key]) throw new InputError(`${key} is ${MEANINGS[key]}, not a variable`);
}

/** BASIC finds a keyword even in the middle of a name, as it does TO in TOTAL. */
export function refuseKeywords(name: string): void {
  const word = name.replace(/^FN /, "");
  const keyword = KEYWORDS.find((other) => word.includes(other.name))?.name;
  if (keyword === word) throw new InputError(`the debugger cannot work out ${word}`);
  if (keyword) throw new InputError(`${word} cannot be a variable, since ${keyword} is a keyword`);
}
