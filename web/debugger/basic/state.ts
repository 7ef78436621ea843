/** What BASIC is doing, as far as its workspace and the CPU say. None of this changes the machine. */

import type { Machine } from "../../emulator/machine.ts";
import { LINE_HEADER_SIZE } from "../../emulator/x16/basic/lines.ts";
import { cpuPlace, peekWord } from "../place.ts";
import type { Hit } from "../probe/records.ts";
import type { WatchBuilder } from "../probe/watch-builder.ts";
import { DIRECT_MODE, Pointer } from "./layout.ts";

/** The number of the line that ran last, unless that was typed at the prompt. */
export function currentLine(machine: Machine): number | undefined {
  const number = peekWord(machine, Pointer.CurrentLine);
  return number >> 8 === DIRECT_MODE ? undefined : number;
}

/** Before a line's first statement, `text` is on the last byte of its header. */
export function isAtLineStart(machine: Machine): boolean {
  const text = peekWord(machine, Pointer.Text);
  return (
    peekWord(machine, text - 1) === currentLine(machine) &&
    machine.peek((text - LINE_HEADER_SIZE) & 0xffff) === 0
  );
}

/**
 * Makes the probe stop after each jump through a vector. It looks for the reading of the vector, and
 * not for the code that it leads to, which is unknown at power-on and which a program may change.
 */
export function armVector(builder: WatchBuilder, vector: number): void {
  builder.addRange("read", cpuPlace(vector + 1), 1);
}

export function readsVector({ kind, address }: Hit, vector: number): boolean {
  return kind === "read" && address === vector + 1;
}

/** Tells a jump through a vector from any other reading of it. */
export function isAtVector(machine: Machine, vector: number): boolean {
  return machine.cpu.pc === peekWord(machine, vector);
}

export function hasCrossed(machine: Machine, hits: readonly Hit[], vector: number): boolean {
  return hits.some((hit) => readsVector(hit, vector)) && isAtVector(machine, vector);
}
