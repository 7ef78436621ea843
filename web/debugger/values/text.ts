/** A value in words: as its type has it, or in the format that the user chose. */

import { dollar, hexBytes } from "../format.ts";
import { ADDRESS_SPACE, cpuPlace } from "../place.ts";
import { literal } from "./characters.ts";
import { type Format, WIDEST_NUMBER } from "./formats.ts";
import {
  bankBehind,
  bytesIn,
  extentOf,
  fieldOf,
  numberIn,
  numberOf,
  type Operand,
  partOf,
  placeOf,
  type Store,
  wrap,
} from "./operand.ts";
import {
  type ArrayType,
  type CharacterSet,
  type IntegerType,
  type PointerType,
  sizeOf,
} from "./types.ts";

export interface Wording {
  text: string;
  /** If it is one number. */
  value?: number;
  /** Another reading of it, or what is not known about it. */
  note?: string;
  /** What to type to give it the same value again, if it can be changed. */
  entry?: string;
}

const MOST_BYTES = 64;
/** Where a string, a struct or an array is cut short. */
const MOST_CHARACTERS = 200;
/** How much is shown of something whose size is not known. */
const SAMPLE_BYTES = 8;

export function describe(operand: Operand, store: Store, format?: Format): Wording {
  const { type } = operand;
  const isScalar = type.kind === "integer" || type.kind === "pointer";
  if (format === "bytes") return asBytes(operand, store);
  if ((format === "ascii" || format === "petscii") && type.kind !== "record")
    return asText(operand, store, format);
  if (isScalar && format) return asNumber(numberOf(operand, store)(), widthOf(operand), format);
  switch (type.kind) {
    case "integer":
      return integer(operand, type, numberOf(operand, store)());
    case "pointer":
      return pointer(operand, type, store);
    case "array":
      return array(operand, type, store, format);
    case "record": {
      const field = (index: number): string => {
        const { name } = type.fields[index];
        return `${name} = ${brief(fieldOf(operand, name, store), store, format)}`;
      };
      return { text: braced(type.fields.length, field) };
    }
    case "unknown":
      return { ...asBytes(operand, store), note: `its type is not known: ${type.why}` };
    default:
      return { text: `${type.kind} at ${dollar(placeOf(operand).address)}` };
  }
}

/** In bits. The result of a sum has none. */
function widthOf({ type, bits }: Operand): number {
  return bits?.width ?? 8 * (sizeOf(type) ?? 0);
}

export function asNumber(number: number, bits: number, format: Format): Wording {
  const width =
    bits || [8, 16, 32].find((size) => number >= -(2 ** (size - 1)) && number < 2 ** size);
  const isKept = !width || (!bits && format === "signed");
  const value = isKept ? number : wrap(number, width, format === "signed");
  const text =
    format === "hex"
      ? dollar(value, Math.ceil((width ?? 0) / 4))
      : format === "binary"
        ? `%${value.toString(2).padStart(width ?? 0, "0")}`
        : String(value);
  return { text, value, entry: text };
}

function integer(operand: Operand, type: IntegerType, value: number): Wording {
  const width = widthOf(operand);
  const inHex = dollar(
    width ? wrap(value, width, false) : value,
    Math.max(Math.ceil(width / 4), 2),
  );
  if (!operand.typed) {
    const negative = width > 0 && value >= 2 ** (width - 1) ? ` or ${value - 2 ** width}` : "";
    return { text: inHex, value, note: value + negative, entry: inHex };
  }
  const member = Object.keys(type.members ?? {}).find((name) => type.members![name] === value);
  if (member) return { text: member, value, note: String(value), entry: member };
  const character = type.character && literal([value & 0xff], type.character, "'");
  const text = character && !character.includes("\\x") ? `${value} ${character}` : String(value);
  return { text, value, note: inHex, entry: String(value) };
}

function pointer(operand: Operand, { to }: PointerType, store: Store): Wording {
  const value = numberOf(operand, store)();
  const entry = dollar(value);
  if (value === 0) return { text: "NULL", value, entry };
  if (to.kind !== "integer" || !to.character) return { text: entry, value, entry };
  return { text: `${entry} ${stringAt(operand, to.character, store)}`, value, entry };
}

function stringAt(pointer: Operand, set: CharacterSet, store: Store): string {
  const address = numberOf(pointer, store)();
  const place = cpuPlace(address, bankBehind(pointer));
  const length = Math.min(MOST_CHARACTERS, ADDRESS_SPACE - address);
  const bytes = bytesIn({ in: "memory", place }, length, store);
  return stringOf(bytes, set, true);
}

/** Up to the first zero. `goesOn` says that there is more after these bytes. */
function stringOf(bytes: number[], set: CharacterSet, goesOn: boolean): string {
  const end = bytes.indexOf(0);
  return literal(end < 0 ? bytes : bytes.slice(0, end), set, '"') + (end < 0 && goesOn ? "…" : "");
}

/** As many of an operand's bytes as are worth showing. */
function sample(
  operand: Operand,
  store: Store,
  most: number,
  ifUnknown: number = most,
): { bytes: number[]; isCut: boolean } {
  const storage = operand.storage();
  const known = storage.in === "registers" ? storage.names.length : undefined;
  const extent = extentOf(operand) ?? known;
  const room =
    storage.in === "memory" && storage.place.space === "cpu"
      ? ADDRESS_SPACE - storage.place.address
      : Infinity;
  const length = extent === undefined ? Math.min(ifUnknown, room) : Math.min(extent || 2, most);
  return { bytes: bytesIn(storage, length, store), isCut: length < (extent ?? Infinity) };
}

function asBytes(operand: Operand, store: Store): Wording {
  const { bytes, isCut } = sample(operand, store, MOST_BYTES, SAMPLE_BYTES);
  const entry = hexBytes(bytes);
  return { text: entry + (isCut ? " …" : ""), entry: extentOf(operand) ? entry : undefined };
}

function asText(operand: Operand, store: Store, set: CharacterSet): Wording {
  const { type } = operand;
  if (type.kind === "pointer") return { text: stringAt(operand, set, store) };
  if (type.kind === "integer" && type.size < 2) {
    const value = numberOf(operand, store)();
    const text = literal([value & 0xff], set, "'");
    return { text, value, entry: text };
  }
  const { bytes, isCut } = sample(operand, store, MOST_CHARACTERS);
  const text = stringOf(bytes, set, isCut);
  return { text, entry: text.endsWith("…") || !extentOf(operand) ? undefined : text };
}

function array(
  operand: Operand,
  { element, length }: ArrayType,
  store: Store,
  format?: Format,
): Wording {
  const size = sizeOf(element);
  const set = element.kind === "integer" ? element.character : undefined;
  if (set && !format) return asText(operand, store, set);
  const isPlain = !operand.typed && size === 1;
  if (isPlain && format && length && length <= WIDEST_NUMBER) {
    return asNumber(numberIn(operand.storage(), length, store), 8 * length, format);
  }
  if ((isPlain && !format) || !size) return asBytes(operand, store);
  const at = (i: number): string =>
    brief(
      partOf(operand, element, () => i * size),
      store,
      format,
    );
  if (length !== undefined) return { text: braced(length, at) };
  return { text: `{${at(0)}, …}`, note: "its length is not known" };
}

function brief(operand: Operand, store: Store, format?: Format): string {
  return describe(operand, store, format).text;
}

export function braced(count: number, part: (index: number) => string): string {
  const parts: string[] = [];
  for (let length = 0; parts.length < count && length < MOST_CHARACTERS;) {
    parts.push(part(parts.length));
    length += parts.at(-1)!.length + 2;
  }
  return `{${[...parts, ...(parts.length < count ? ["…"] : [])].join(", ")}}`;
}
