/** What the protocol requires of each request, as far as its handler relies on that. */

import { z } from "zod/mini";
import { InputError } from "../../../web/emulator/errors.ts";

export const text = z.string("a string");
export const whole = z.int("a whole number").check(z.minimum(0, "a whole number"));

const offset = z.nullish(z.int("an integer"));
const source = z.object({ path: z.nullish(text) }, "an object");
const terms = {
  condition: z.nullish(text),
  hitCondition: z.nullish(text),
  logMessage: z.nullish(text),
};

function breakpoints(at: z.core.$ZodShape): z.ZodMiniType {
  return z.array(z.object({ ...at, ...terms }, "an object"), "a list");
}

const SHAPES: Record<string, z.core.$ZodShape | undefined> = {
  setBreakpoints: {
    source,
    breakpoints: z.optional(breakpoints({ line: whole })),
    lines: z.optional(z.array(whole, "a list")),
  },
  breakpointLocations: { source, line: whole },
  setFunctionBreakpoints: { breakpoints: breakpoints({ name: text }) },
  setInstructionBreakpoints: { breakpoints: breakpoints({ instructionReference: text, offset }) },
  dataBreakpointInfo: { name: text },
  setDataBreakpoints: { breakpoints: breakpoints({ dataId: text }) },
  setExceptionBreakpoints: {
    filters: z.optional(z.array(text, "a list")),
    filterOptions: z.optional(breakpoints({ filterId: text })),
  },
  gotoTargets: { source, line: whole },
  goto: { targetId: whole },
  scopes: { frameId: whole },
  variables: { variablesReference: whole },
  setVariable: { variablesReference: whole, name: text, value: text },
  evaluate: { expression: text },
  setExpression: { expression: text, value: text },
  completions: { text, column: whole },
  readMemory: { memoryReference: text, offset, count: whole },
  writeMemory: { memoryReference: text, offset, data: text },
  disassemble: { memoryReference: text, offset, instructionCount: whole },
  allowOrigin: { origin: text },
};

/** Each part of the schema has the words for what it must be. */
export function readArguments<T>(schema: z.ZodMiniType<T>, given: unknown): T {
  const { data, error } = schema.safeParse(given);
  if (!error) return data;
  const causes = error.issues.map(({ path, message }) => {
    const name = path.findLast((key) => typeof key === "string") ?? "arguments";
    return `"${name}" must be ${message}`;
  });
  throw new InputError([...new Set(causes)].join("; "));
}

export function checkArguments(request: string, given: unknown): void {
  const shape = SHAPES[request];
  if (shape) readArguments(z.object(shape, "an object"), given);
}
