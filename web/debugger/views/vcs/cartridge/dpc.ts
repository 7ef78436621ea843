/** Pitfall II's chip. */

import {
  DPC_COUNT_MASK,
  DPC_GRAPHICS,
  DRAW_LINE_FETCHER,
  type VcsFields,
} from "../../../../../abi/vcs.ts";
import type { Machine } from "../../../../emulator/machine.ts";
import { dollar } from "../../../format.ts";
import { byte, bytesAt, type Field, flag, type Section } from "../../viewer.ts";
import { modeSection, nextBytes } from "./parts.ts";

/** The graphics are stored backwards, since the fetchers count down. */
function offsetOf(count: number): number {
  return DPC_GRAPHICS + (~count & DPC_COUNT_MASK);
}

export function dpcSections(machine: Machine): Section[] {
  const fetchers = machine.state.structs<VcsFields["DpcFetcher"]>("dpcFetcher");
  const rows = fetchers.map(({ count, top, bottom, special, flag: isSet }, number): Field => {
    const name = `DF${number}`;
    const window = [byte(top), byte(bottom)];
    // The core runs a voice on only when it is read, so its count and flag are not the present ones.
    if (special && number > DRAW_LINE_FETCHER) return [name, "", "", ...window, "", "music"];
    const next = nextBytes((read) => machine.peek(offsetOf(count - read), "rom"));
    const place = bytesAt("rom", offsetOf(count), 1, 4);
    return [name, dollar(count, 3), place, ...window, flag("in", isSet), next];
  });
  const { random, movement } = machine.state.struct<VcsFields["Dpc"]>("dpc");
  return [
    modeSection(machine, [
      ["Random", byte(random)],
      ["MOVAMT", byte(movement), flag("draw line", fetchers[DRAW_LINE_FETCHER].special)],
    ]),
    { title: "Fetchers", columns: ["", "Count", "ROM", "Top", "Bottom", "Window", "Next"], rows },
  ];
}
