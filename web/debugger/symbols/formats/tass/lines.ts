/** The lines of source behind the bytes of a 64tass listing. */

import type { FileLine } from "../../symbol-file.ts";
import type { Layout } from "../listing/layout.ts";
import { agreed, outermost, type Position } from "./match.ts";
import type { PlacedRow } from "./placed-rows.ts";

/** The code of a macro gets the lines of its body, and one line for the whole call. */
export function addLines(rows: readonly PlacedRow[], layout: Layout): void {
  let call: { from: Position; line: FileLine } | undefined;
  for (const row of rows.filter(({ bytes, virtual }) => bytes.length > 0 && !virtual)) {
    const { address, origin: offset, size, candidates } = row;
    const kind = row.kind === "code" ? "assembly" : "data";
    const add = ({ file, line }: Pick<FileLine, "file" | "line">, as: FileLine["kind"]): FileLine =>
      layout.addLine({ file, line, kind: as, address, offset, size });

    const step = agreed(candidates, (position) => position.step);
    const from = agreed(candidates, outermost);
    if (step && step !== from?.step && kind === "assembly") add(step, "macro");
    if (!from) continue;
    if (
      call?.from === from &&
      call.line.address + call.line.size === address &&
      (call.line.kind === "assembly" || kind === "data")
    ) {
      call.line.size += size;
    } else {
      const line = add(from.step, kind);
      call = from.step.calls === undefined ? undefined : { from, line };
    }
  }
}
