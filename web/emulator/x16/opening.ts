/** What a user would type to load a setup's program and start it. */

import { endsInRun, loadCommand, openingOf } from "./basic/entering.ts";
import { BASIC_START } from "./basic/lines.ts";
import type { Listing } from "./basic/listing.ts";
import { loadAddressOf } from "./prg.ts";
import { DEFAULT_UNIT, type X16Setup } from "./setup.ts";
import type { Typing } from "./typist.ts";

/** `listing` is the setup's `basic`, parsed. Without it, every line is typed, as in earlier releases. */
export function openingFor(
  { program, address, basic, run = true, driveUnit = DEFAULT_UNIT }: X16Setup,
  listing: Listing | undefined,
): (string | Typing)[] {
  const parts: (string | Typing)[] = [];
  if (program)
    parts.push(`${loadCommand(driveUnit)}${address === undefined ? "" : `,${address}`}\n`);
  if (basic !== undefined)
    parts.push(listing ? openingOf(listing, driveUnit) : `${basic.trimEnd()}\n`);
  const start = address ?? (program ? loadAddressOf(program) : BASIC_START);
  const hasRun = listing && start === BASIC_START && endsInRun(listing);
  if (run && parts.length > 0 && !hasRun)
    parts.push(start === BASIC_START ? "RUN\n" : `SYS${start}\n`);
  return parts;
}
