/** The marks that an X16 leaves in a footprint. assembly/x16/footprint.ts makes them. */

import { Mark, MARKED_BANK_SIZE, MARKED_BANKS } from "../../../abi/probe.ts";
import { IO_PAGE, RAM_WINDOW, ROM_WINDOW } from "../../../abi/x16.ts";
import type { MarkRange, Trail } from "../../emulator/timeline/index.ts";
import { ADDRESS_SPACE, ANY_BANK } from "../place.ts";
import type { WatchedRange } from "../probe/probe.ts";
import { MARKS_BY_KIND } from "./target.ts";

const PARTS = [
  { start: 0, end: RAM_WINDOW },
  { start: RAM_WINDOW, end: ROM_WINDOW, banks: Mark.RamBank },
  { start: ROM_WINDOW, end: ADDRESS_SPACE, banks: Mark.RomBank },
];

/** To the probe, fetching code from a data port's address is a read of it. */
const CODE_AMONG_REGISTERS = { first: Mark.Execute + (IO_PAGE << 8), count: 0x100 };

export function x16Trail({ kind, place, length }: WatchedRange): Trail | undefined {
  const { space, address, bank } = place;
  const marks = MARKS_BY_KIND[kind];
  if (marks === undefined) return undefined;
  const writes = marks === Mark.Write;
  if (space !== "cpu") {
    const first = (writes ? Mark.HiddenWrite : Mark.HiddenRead) + address;
    return [{ first, count: length }, CODE_AMONG_REGISTERS];
  }
  return PARTS.map(({ start, end, banks }): MarkRange => {
    const from = Math.max(address, start);
    const count = Math.min(address + length, end) - from;
    if (banks === undefined || bank === ANY_BANK) return { first: marks + from, count };
    const inBank = Mark.Banked + (bank % MARKED_BANKS) * MARKED_BANK_SIZE + from - start;
    const first = writes && banks === Mark.RamBank ? inBank : marks + from;
    return { first, count, provided: banks + bank };
  }).filter(({ count }) => count > 0);
}
