/** The lines of a listing's sources, and its own rows. */

import type { FileLine, Placed } from "../../symbol-file.ts";
import type { Layout } from "./layout.ts";
import type { Site, Step } from "./nesting.ts";
import { isData } from "./statement.ts";

function leadsTo(line: FileLine, { address, offset }: Placed): boolean {
  return line.address + line.size === address && line.offset! + line.size === offset;
}

/**
 * The rows are lines too, of the file called `listing`, which is shown where a source is missing.
 * `compiled` gives the line in another language from which a row was made.
 */
export function linesOf(
  { rows }: Layout,
  listing: string,
  compiled?: ReadonlyMap<Step, Site>,
): FileLine[] {
  const lines: FileLine[] = [];
  const latest = new Map<Site, FileLine>();
  for (const { step, place, size } of rows) {
    if (!place || size === 0 || step.uninitialised) continue;
    const kindOf = (code: FileLine["kind"]): FileLine["kind"] => (isData(step) ? "data" : code);
    const add = (site: Site, kind: FileLine["kind"]): void => {
      const last = latest.get(site);
      if (last?.kind === kind && leadsTo(last, place)) last.size += size;
      else {
        const line = { file: site.source.name, line: site.line, size, kind, ...place };
        lines.push(line);
        latest.set(site, line);
      }
    };

    lines.push({ file: listing, line: step.number, size, kind: kindOf("assembly"), ...place });
    const statement = compiled?.get(step);
    if (statement) add(statement, kindOf("compiled"));
    for (const site of step.sites.filter(({ source }) => source.isSound)) {
      // Data in a macro's body would outrank the line that used the macro.
      if (!site.inMacro) add(site, kindOf("assembly"));
      else if (!isData(step)) add(site, "macro");
    }
  }
  return lines;
}
