/**
 * The cores trust their own state. From a file, a chip whose clock is far from the CPU's would take
 * for ever to catch up, and a counter out of range would index past its table, so both are refused.
 */

import type { StateMap } from "../state-map.ts";
import { damage } from "./damage.ts";

export type Range = [least: number, most: number];
/** By block and field. A block that this machine lacks is passed over. */
export type Ranges = Record<string, Record<string, Range>>;

export function checkRanges(state: StateMap, ranges: Ranges): void {
  const cpu: Ranges[string] = { cycle: [0, Number.MAX_SAFE_INTEGER] };
  for (const [block, fields] of Object.entries({ cpu, frames: { count: bits(31) }, ...ranges })) {
    for (const struct of state.blocks.has(block) ? state.structs(block) : []) {
      for (const [field, [least, most]] of Object.entries(fields)) {
        const value = struct[field];
        if (!(value >= least && value <= most))
          throw damage(`${block}.${field} cannot be ${value}`);
      }
    }
  }
}

export function bits(count: number): Range {
  return [0, 2 ** count - 1];
}

export function alike<T>(names: string[], value: T): Record<string, T> {
  return Object.fromEntries(names.map((name) => [name, value]));
}
