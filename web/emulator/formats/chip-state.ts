/**
 * A core's state as files hold it: by the names of blocks and fields, never by their addresses.
 * docs/formats/states.md gives the rules for what a file lacks, and for what it has too much of.
 */

import { z } from "zod/mini";
import { isSameBytes } from "../bytes.ts";
import { counted } from "../english.ts";
import type { Block, StateMap } from "../state-map.ts";
import type { FieldLayout } from "../struct-layouts.ts";
import { damage } from "./damage.ts";

/** A 64-bit field is a decimal string, since JSON's numbers would round it. */
export type ChipState = Record<string, Uint8Array | Record<string, number | string>[]>;
/** Only the core knows which blocks and fields matter, so it is `writeChips` that checks them. */
export const chipStateSchema = z.record(z.string(), z.custom<ChipState[string]>());

const structsSchema = z.array(z.record(z.string(), z.unknown()));
const DECIMAL = /^-?\d{1,20}$/;

/** A field that the file lacks, in some of a block's structs. */
interface Gap {
  block: string;
  field: FieldLayout;
  indices: number[];
}

export function readChips(state: StateMap): ChipState {
  const chips: ChipState = {};
  for (const { name, kind, struct, count, defaults } of state.blocks.values()) {
    const fields = storedFields(state, name);
    if (struct === undefined) {
      const bytes = state.bytes(name);
      if (kind !== "rom" || !isSameBytes(bytes, defaults)) chips[name] = bytes.slice();
    } else if (fields.length > 0) {
      chips[name] = Array.from({ length: count }, (_, index) =>
        Object.fromEntries(
          fields.map((field) => {
            const value = state.readExactly(name, index, field);
            return [field[0], typeof value === "bigint" ? String(value) : value];
          }),
        ),
      );
    }
  }
  return chips;
}

/**
 * Replaces all of `state`, but leaves the derived fields at 0. `remap` asks the core to name the
 * same blocks again. If it throws, the state is half written.
 */
export function writeChips(
  remap: () => StateMap,
  state: StateMap,
  chips: Record<string, unknown>,
): void {
  const gaps: Gap[] = [];
  for (const block of state.blocks.values()) {
    state.bytes(block.name).fill(0);
    if (block.struct === undefined) writeBytes(state, block, chips[block.name]);
    else gaps.push(...writeStructs(state, block, chips[block.name]));
  }
  // A default may depend on all that the file holds, and on the defaults before it.
  for (const { block, field, indices } of gaps) {
    const value = remap().defaultOf(block, field);
    for (const index of indices) state.writeExactly(block, index, field, value);
  }
}

function storedFields(state: StateMap, block: string): FieldLayout[] {
  return state.markedFields(block).filter(([, , , mark]) => mark !== "derived");
}

function writeBytes(state: StateMap, { name, kind, count, defaults }: Block, saved: unknown): void {
  const bytes = saved === undefined ? new Uint8Array() : saved;
  if (!(bytes instanceof Uint8Array)) throw damage(`${name} should be bytes`);
  const mustBeWhole = kind === "ram" || (kind === "rom" && saved !== undefined);
  if (mustBeWhole && bytes.length !== count) {
    throw damage(
      `${name} is missing or has the wrong size: it should hold ${counted(count, "byte")}, not ${bytes.length}`,
    );
  }
  if (defaults) state.bytes(name).set(defaults);
  state.bytes(name).set(bytes.subarray(0, count));
}

function writeStructs(state: StateMap, { name, count }: Block, saved: unknown = []): Gap[] {
  const fields = storedFields(state, name);
  if (fields.length === 0) return [];
  const structs = structsSchema.safeParse(saved).data;
  if (!structs) throw damage(`${name} should be a list of structs`);
  const gaps: Gap[] = [];
  for (const field of fields) {
    const [key, , , mark] = field;
    const indices: number[] = [];
    for (let index = 0; index < count; index++) {
      const value = structs[index]?.[key];
      if (value === undefined) indices.push(index);
      else writeField(state, name, index, field, value);
    }
    if (indices.length === 0) continue;
    if (mark === "required") throw damage(`${structs.length ? `${name}.${key}` : name} is missing`);
    gaps.push({ block: name, field, indices });
  }
  return gaps;
}

function writeField(
  state: StateMap,
  block: string,
  index: number,
  field: FieldLayout,
  saved: unknown,
): void {
  const [key, type] = field;
  const isWide = type === "i64" || type === "u64";
  if (isWide ? typeof saved !== "string" || !DECIMAL.test(saved) : typeof saved !== "number")
    throw damage(`${block}.${key} should be ${isWide ? "a string of digits" : "a number"}`);
  const value = isWide ? BigInt(saved as string) : (saved as number);
  state.writeExactly(block, index, field, value);
  // What does not fit the field's type comes back changed.
  if (state.readExactly(block, index, field) !== value)
    throw damage(`${block}.${key} cannot be ${value}`);
}
