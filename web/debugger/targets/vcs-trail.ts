/** The marks that a 2600 leaves in a footprint. assembly/vcs/footprint.ts makes them. */

import { Mark, MARKED_BANK_SIZE, MARKED_BANKS } from "../../../abi/probe.ts";
import { CARTRIDGE_SELECT } from "../../../abi/vcs.ts";
import type { MarkRange, Trail } from "../../emulator/timeline/index.ts";
import { ANY_BANK } from "../place.ts";
import type { WatchedRange } from "../probe/probe.ts";
import { MARKS_BY_KIND, modulo, type Target } from "./target.ts";

const BUS_ADDRESSES = 2 * CARTRIDGE_SELECT;

export function vcsTrail(
  target: Target,
  range: WatchedRange,
  { hasRam, hasArm }: { hasRam: boolean; hasArm: boolean },
): Trail | undefined {
  const { space, address, bank } = range.place;
  const marks = MARKS_BY_KIND[range.kind];
  if (marks === undefined) return undefined;
  const writes = marks === Mark.Write;
  if (space !== "cpu") {
    const isMarked = space === "cartram" && writes && !hasArm;
    return isMarked ? [{ first: Mark.HiddenWrite + address, count: range.length }] : undefined;
  }
  const mirrors = mirrorsOf(target, range, writes);
  const from = (start: number): MarkRange[] =>
    mirrors.map(({ first, count }) => ({ first: start + first, count }));
  if (marks === Mark.Execute) {
    const banks = bank === ANY_BANK ? [...Array(MARKED_BANKS).keys()] : [bank, ANY_BANK];
    return banks.flatMap((one) => from(Mark.Banked + modulo(one, MARKED_BANKS) * MARKED_BANK_SIZE));
  }
  // A cartridge can change what its window shows, and a fast fetch reads a register, without the bus.
  const isInWindow = mirrors.some(({ first, count }) => first + count > CARTRIDGE_SELECT);
  return isInWindow && (writes ? hasRam : hasArm) ? undefined : from(marks);
}

/** The runs of bus addresses that reach a range. */
function mirrorsOf(target: Target, { place, length }: WatchedRange, writes: boolean): MarkRange[] {
  const covered = new Set(Array.from({ length }, (_, i) => target.fold(place.address + i, writes)));
  const runs: MarkRange[] = [];
  for (let address = 0; address < BUS_ADDRESSES; address++) {
    if (!covered.has(target.fold(address, writes))) continue;
    const last = runs.at(-1);
    if (last && last.first + last.count === address) last.count++;
    else runs.push({ first: address, count: 1 });
  }
  return runs;
}
