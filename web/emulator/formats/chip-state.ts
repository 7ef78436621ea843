/** A core's state as files hold it: by the names of blocks and fields, never by their addresses. */

import { z } from "zod/mini";
import { bytesSchema } from "../byte-schema.ts";
import { InputError } from "../errors.ts";
import type { StateMap } from "../state-map.ts";

/** A 64-bit field is a decimal string, since JSON's numbers would round it. */
const fieldSchema = z.union([z.number(), z.string().check(z.regex(/^-?\d{1,20}$/))]);
export const chipStateSchema = z.record(
  z.string(),
  z.union([bytesSchema, z.array(z.record(z.string(), fieldSchema))]),
);
export type ChipState = z.infer<typeof chipStateSchema>;

export function readChips(state: StateMap): ChipState {
  const chips: ChipState = {};
  for (const { name, struct, count } of state.blocks.values()) {
    chips[name] =
      struct === undefined
        ? state.bytes(name).slice()
        : Array.from({ length: count }, (_, index) =>
            Object.fromEntries(
              state.fields(name).map((field) => {
                const value = state.readExactly(name, index, field);
                return [field[0], typeof value === "bigint" ? String(value) : value];
              }),
            ),
          );
  }
  return chips;
}

export function writeChips(state: StateMap, chips: ChipState): void {
  for (const { name, struct, count } of state.blocks.values()) {
    const saved = chips[name] as ChipState[string] | undefined;
    if (saved?.length !== count || (struct === undefined) !== saved instanceof Uint8Array)
      throw lacking(name);
    if (saved instanceof Uint8Array) {
      state.bytes(name).set(saved);
      continue;
    }
    for (const [index, values] of saved.entries()) {
      for (const field of state.fields(name)) {
        const [key, type] = field;
        const wide = type === "i64" || type === "u64";
        if (typeof values[key] !== (wide ? "string" : "number")) throw lacking(`${name}.${key}`);
        state.writeExactly(name, index, field, wide ? BigInt(values[key]) : Number(values[key]));
      }
    }
  }
}

function lacking(name: string): InputError {
  return new InputError(`the state is damaged: ${name} is missing or has the wrong size`);
}
