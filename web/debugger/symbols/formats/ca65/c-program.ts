/** The part of a debug file that describes C. */

import type { CProgram } from "../../../c/program.ts";
import type { Reading } from "../format.ts";
import type { DebugRecords } from "./records.ts";

export async function readCProgram(
  records: DebugRecords,
  _reading: Reading,
): Promise<CProgram | undefined> {
  return records.all("csym").length > 0 ? { units: [] } : undefined;
}
