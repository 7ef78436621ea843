/** The report has no rows for the inside of a macro or a loop, only the first bytes that it made. */

import type { FileLine, Placed } from "../../symbol-file.ts";
import { lengthOf } from "../assembly.ts";
import type { Block } from "./statements.ts";

const MAKES_NOTHING = /^(?:|=|!set)$/;

export interface Opening {
  /** Their addresses count from the start of the body. */
  lines: FileLine[];
  /** The size of the body, if those are all of its lines. */
  size?: number;
}

/** The instructions with which a body opens, as far as `bytes` tell their lengths. */
export function openingOf({ statements }: Block, bytes: readonly number[]): Opening {
  const lines: FileLine[] = [];
  let address = 0;
  for (const { row, operation } of statements.filter((s) => !MAKES_NOTHING.test(s.operation))) {
    const size = lengthOf(operation, bytes.at(address));
    if (size === undefined) return { lines };
    const last = lines.at(-1);
    if (last?.line === row.line) last.size += size;
    else lines.push({ file: row.file, line: row.line, kind: "macro", address, size });
    address += size;
  }
  return { lines, size: address };
}

/** Places those lines. A whole body repeats for as many rounds as fill `total` bytes exactly. */
export function linesOf({ lines, size }: Opening, place: Placed, total?: number): FileLine[] {
  const rounds = size && total && total % size === 0 ? total / size : 1;
  return Array.from({ length: rounds }, (_, round) => round * (size ?? 0)).flatMap((start) =>
    lines.map((line) => {
      const at = start + line.address;
      return { ...line, address: place.address + at, offset: place.offset! + at };
    }),
  );
}
