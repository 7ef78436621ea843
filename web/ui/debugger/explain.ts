/** What the Source panel says about the expression under the mouse. */

import type { SourceLine } from "../../debugger/index.ts";
import { frameChoice } from "./chosen-call.ts";
import { ask } from "./link.ts";

/** The answer is plain text, and may have several lines. */
export function explain(expression: string, where: SourceLine): Promise<string | undefined> {
  return ask("explain", expression, where, frameChoice.value);
}
