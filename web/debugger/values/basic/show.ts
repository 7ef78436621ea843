/** BASIC's values as a front end shows them. */

import { InputError } from "../../../emulator/errors.ts";
import { listLine } from "../../../emulator/x16/basic/list.ts";
import { hexBytes } from "../../format.ts";
import type { Range } from "../../language/expression.ts";
import { cpuPlace } from "../../place.ts";
import type { Format } from "../formats.ts";
import { asNumber, braced } from "../text.ts";
import type { ValueView } from "../view.ts";
import { valueAt } from "./evaluate.ts";
import { floatText, packFloat } from "./float.ts";
import { boundsText, type Reference, referenceText, type Store, type Value } from "./store.ts";
import { charsetIn, stringText } from "./strings.ts";
import { type Cell, kindOf, NAME_SIZE, nameOfBytes, SIZES } from "./tables.ts";

const LONGEST_LINE = 255;
const NOT_SET = "not set yet";

export function rangeOfCell({ kind, address }: Cell, length: number = SIZES[kind]): Range {
  return { ...cpuPlace(address), length, explicit: false };
}

export function valueView(value: Value, store: Store, format?: Format, bits = 0): ValueView {
  const charset = charsetIn(store.tables);
  if (typeof value !== "number") {
    const text = stringText(value, charset);
    const isBytes = format !== undefined && format !== "petscii" && format !== "ascii";
    return { type: "string", text: isBytes ? hexBytes(value) : text, entry: text };
  }
  const plain = { type: "float", text: floatText(value), value, entry: floatText(value) };
  if (format === "bytes") return { ...plain, text: hexBytes(packFloat(value)) };
  if (!format || !Number.isSafeInteger(value)) return plain;
  const isText = format === "petscii" || format === "ascii";
  const { text } = isText
    ? { text: stringText([value & 0xff], format === "ascii" ? "iso" : "petscii") }
    : asNumber(value, bits, format);
  return { ...plain, text };
}

/** A plain variable or an element. */
export function variableView(reference: Reference, store: Store, format?: Format): ValueView {
  const builtIn = store.builtIn(reference);
  if (builtIn !== undefined) return { ...valueView(builtIn, store, format), entry: undefined };
  const [cell, type] = [store.find(reference), kindOf(reference.name)];
  if (type === "function") return functionView(cell, store);
  const view = valueView(valueAt(reference, store), store, format, type === "integer" ? 16 : 0);
  if (!cell) return { ...view, type, note: NOT_SET };
  const text = format === "bytes" && type !== "string" ? hexBytes(store.bytes(cell)) : view.text;
  return { ...view, type, text, range: rangeOfCell(cell) };
}

/** Its body is in the program, and its parameter is a plain variable. */
function functionView(cell: Cell | undefined, store: Store): ValueView {
  const { tables } = store;
  if (cell) store.bytes(cell);
  const [body, parameter] = cell ? [0, 2].map((at) => tables.word(cell.address + at)) : [];
  if (!cell || !parameter) throw new InputError("its DEF has not run yet");
  const [first, second] = tables.bytes(parameter - NAME_SIZE, NAME_SIZE);
  const rest = tables.bytes(body, LONGEST_LINE);
  const line = listLine(Uint8Array.from(rest.slice(0, rest.indexOf(0))), charsetIn(tables));
  const [definition] = /^(?:"[^"]*"?|[^:])*/.exec(line)!;
  const name = nameOfBytes(tables.peek(cell.address - NAME_SIZE), tables.peek(cell.address - 1));
  const text = `${name}(${nameOfBytes(first, second)}) = ${definition.trim()}`;
  return { type: "function", text };
}

/** What lies one subscript further into an array: elements, or where more subscripts follow, rows. */
export function partsOf(
  { name, subscripts = [] }: Reference,
  store: Store,
): { count: number; areRows: boolean; at(index: number): Reference } {
  const extents = store.array(name)?.extents ?? [];
  return {
    count: extents[subscripts.length] ?? 0,
    areRows: subscripts.length + 1 < extents.length,
    at: (index) => ({ name, subscripts: [...subscripts, index] }),
  };
}

export function rowText(reference: Reference): string {
  return referenceText(reference).replace(/(?<=\d)\)$/, ",)");
}

/** An array, or the row of one that some of its subscripts give. */
export function arrayView(reference: Reference, store: Store, format?: Format): ValueView {
  const { name, subscripts = [] } = reference;
  const array = store.array(name);
  if (!array) return { type: `${kindOf(name)}()`, text: "{}", note: "not dimensioned yet" };
  store.find(reference, true);
  const { count, areRows, at } = partsOf(reference, store);
  const inner = areRows ? arrayView : variableView;
  const rest = { ...array, extents: array.extents.slice(subscripts.length) };
  return {
    type: boundsText(array.kind, rest),
    text: braced(count, (index) => inner(at(index), store, format).text),
    members: count,
    range: subscripts.length === 0 ? rangeOfCell(array, array.end - array.address) : undefined,
  };
}
