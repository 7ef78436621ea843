/** What the debugger remembers in the browser. It is all a convenience, so failure is quiet. */

import { z } from "zod/mini";
import { storageName } from "../../runtime/storage/name.ts";

/** What `localStorage` has refused, because it is full or forbidden. It lasts as long as the page. */
const unstored = new Map<string, string>();

function itemOf(key: string): string {
  return `${storageName()}.debugger.${key}`;
}

/** Nothing, if it is missing, damaged or not of this shape. */
export function recall<T>(key: string, shape: z.ZodMiniType<T>): T | undefined {
  try {
    const json = unstored.get(key) ?? localStorage.getItem(itemOf(key));
    return z.safeParse(shape, JSON.parse(json ?? "null")).data;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: unknown): void {
  const json = JSON.stringify(value);
  try {
    localStorage.setItem(itemOf(key), json);
    unstored.delete(key);
  } catch {
    unstored.set(key, json);
  }
}
