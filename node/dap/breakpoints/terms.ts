/** An editor's conditions, hit conditions and log messages, as the engine takes them. */

import type { DebugProtocol as Dap } from "@vscode/debugprotocol";
import { quote } from "../../../web/debugger/format.ts";
import type { BreakpointSpec } from "../../../web/debugger/index.ts";
import { InputError } from "../../../web/emulator/errors.ts";

type Hits = Pick<BreakpointSpec, "after" | "until" | "every">;

const HIT_CONDITION = /^(==?|>=?|<=?|%)?\s*(\d{1,15})(\s*==?\s*0)?$/;
/** `{x}`, or the console's own `${x}`. An expression may itself have a pair of braces, to read a word. */
const FIELD = /\$?(\{(?:[^{}]|\{[^{}]*\})+\})/g;

const HITS: Record<string, (number: number) => Hits> = {
  ">": (number) => ({ after: number + 1 }),
  ">=": (after) => ({ after }),
  "<": (number) => ({ until: number - 1 }),
  "<=": (until) => ({ until }),
  "%": (every) => ({ every }),
};

function hitsOf(text: string): Hits {
  const [, operator = "=", digits, remainder] = HIT_CONDITION.exec(text) ?? [];
  const number = Number(digits);
  if (!digits || (operator === "%" ? number === 0 : remainder))
    throw new InputError(`a hit count is such as 5, >= 5, < 5 or % 5, not ${quote(text)}`);
  return HITS[operator]?.(number) ?? { after: number, until: number };
}

export function termsOf(given: Omit<Dap.SourceBreakpoint, "line">): Omit<BreakpointSpec, "on"> {
  const hitCondition = given.hitCondition?.trim();
  return {
    condition: given.condition?.trim() || undefined,
    log: given.logMessage?.replace(FIELD, "$$$1") || undefined,
    ...(hitCondition && hitsOf(hitCondition)),
  };
}
