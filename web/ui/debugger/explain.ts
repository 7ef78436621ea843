/** What the Source panel says about the expression under the mouse. */

import type { SourceLine } from "../../debugger/index.ts";
import { ask } from "./link.ts";

/** The answer is plain text, and may have several lines. */
export async function explain(expression: string, _where: SourceLine): Promise<string | undefined> {
  const value = /^\d/.test(expression) ? undefined : await ask("watch", expression);
  if (!value || value.failed) return undefined;
  return `${expression} = ${value.text}${value.decimal === undefined ? "" : ` (${value.decimal})`}`;
}
