/** The definitions of macros. */

import type { Source, Sources } from "./sources.ts";
import { roleOf, type Statement } from "./statement.ts";

export interface Macro {
  source: Source;
  /** The line of its MAC, after which the body starts. */
  line: number;
  body: Statement[];
}

export function macroName({ operand }: Statement): string {
  return operand.toLowerCase();
}

/**
 * A listing leaves out a definition that is under LIST OFF, or under a guard that only the first
 * pass goes through. A name with two definitions is given none, as an IF must choose between them.
 */
export function macrosIn(sources: Sources): Map<string, Macro | undefined> {
  const macros = new Map<string, Macro | undefined>();
  for (const source of new Set(sources.values())) {
    let open: Macro | undefined;
    source.statements?.forEach((statement, index) => {
      if (statement.operation === "endm") open = undefined;
      else if (open) open.body.push(statement);
      else if (roleOf(statement) === "definition") {
        const name = macroName(statement);
        open = { source, line: index + 1, body: [] };
        macros.set(name, macros.has(name) ? undefined : open);
      }
    });
  }
  return macros;
}
