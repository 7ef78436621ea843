/** What the views of all the kinds of fetcher have in common. */

import type { Machine } from "../../../../emulator/machine.ts";
import type { VcsBoard } from "../../../../emulator/vcs/index.ts";
import { hexBytes } from "../../../format.ts";
import type { Field, Section } from "../../viewer.ts";

const NEXT_READS = 4;

/** What the next few reads of a fetcher would give. */
export function nextBytes(byteOfRead: (count: number) => number): string {
  return hexBytes(Array.from({ length: NEXT_READS }, (_, count) => byteOfRead(count)));
}

export function modeSection(machine: Machine, rows: Field[]): Section {
  const { scheme } = (machine.board as VcsBoard).wiring;
  return { title: `Mode (${scheme})`, rows: [["Bank", machine.bankAt(0xf800)], ...rows] };
}
