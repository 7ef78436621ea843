/** What the debugger remembers in the browser. It is all a convenience, so failure is quiet. */

import { z } from "zod/mini";

const PREFIX = "beam65.debugger.";

/** Nothing, if it is missing, damaged or not of this shape. */
export function recall<T>(key: string, shape: z.ZodMiniType<T>): T | undefined {
  try {
    return z.safeParse(shape, JSON.parse(localStorage.getItem(PREFIX + key) ?? "null")).data;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Storage is full or forbidden. Everything still holds until the page closes.
  }
}
