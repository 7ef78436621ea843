/** A value as a front end shows it. */

import { InputError } from "../../emulator/errors.ts";
import { orComplaint } from "../complaint.ts";
import { dollar, hexBytes } from "../format.ts";
import type { Range } from "../language/expression.ts";
import type { Names } from "../names.ts";
import { ADDRESS_SPACE, ANY_BANK, cpuPlace } from "../place.ts";
import type { Symbols } from "../symbols/symbols.ts";
import { type ChipRegister, registersAt, type Target } from "../targets/target.ts";
import type { Format } from "./formats.ts";
import {
  bankBehind,
  bytesIn,
  numberOf,
  computed,
  contentOf,
  extentOf,
  type Operand,
  registerList,
  targetOf,
} from "./operand.ts";
import { describe, type Wording } from "./text.ts";
import { sizeOf } from "./types.ts";

export interface ValueView extends Wording {
  /** As the source spells it. An assembler's data is `byte`, `word` or `byte[8]`. */
  type?: string;
  /** Where it lies, if that is in memory. */
  range?: Range;
  /** How many fields or elements it has, or what it points to has. */
  members?: number;
  /** There is no value, and `text` says why. */
  failed?: boolean;
}

/** One of the things inside a value, or one of a function's variables. */
export interface Member {
  name: string;
  /** What stands for it in a watch or a command. */
  expression: string;
}

export type NamedValue = Member & ValueView;

/** The first few of a list that may be long. */
export interface Page {
  values: NamedValue[];
  total: number;
}

const FOLLOWING_BYTES = 3;

/** A view whose failure is part of it, for one row among many. */
export function orFailure(make: () => ValueView, type?: string): ValueView {
  const view = orComplaint(make);
  return typeof view === "string" ? { text: view, type, failed: true } : view;
}

/** What a view asks about besides the value itself. */
export interface Viewpoint {
  names: Names;
  symbols: Symbols;
  target: Target;
}

export function viewOf(
  operand: Operand,
  format: Format | undefined,
  viewpoint: Viewpoint,
): ValueView {
  const { names, target } = viewpoint;
  const content = contentOf(operand, names);
  const storage = content.storage();
  if (storage.in === "unknown") throw new InputError(storage.why);
  const length = extentOf(content) || 1;
  const range =
    storage.in === "memory"
      ? names.checked({ ...storage.place, length, explicit: false })
      : undefined;

  const register =
    operand.label && range?.length === 1
      ? registerAt(range, operand.label.register, target)
      : undefined;
  const held = register && target.held(register);
  if (held?.why) throw new InputError(held.why);
  const shown: Operand = held ? computed(() => held.value!, content.typed, content.type) : content;
  const isConstant = operand.symbol !== undefined && !operand.label;
  const { note, entry, ...wording } = describe(
    { ...shown, typed: shown.typed || isConstant },
    names,
    format,
  );
  const notes = [
    note,
    storage.in === "registers" && content.typed && `in ${registerList(storage.names)}`,
    register && register.name !== operand.label?.register?.name && register.name,
    register &&
      !operand.symbol &&
      !operand.label?.register &&
      readNote(range!, held!.value!, names),
    targetName(content, viewpoint),
    operand.doubt ?? doubtAbout(operand, viewpoint),
  ];
  return {
    ...wording,
    type: isConstant ? "constant" : content.type.name,
    note: notes.filter(Boolean).join("; ") || undefined,
    entry: storage.in === "nothing" ? undefined : entry,
    range,
    members: memberCount(content, wording.value, names) || undefined,
  };
}

/** Several registers can share an address, so one that was named comes first, and then those in its direction. */
function registerAt(
  { space, address }: Range,
  named: ChipRegister | undefined,
  target: Target,
): ChipRegister | undefined {
  if (space !== "cpu" || !target.isRegister(address)) return undefined;
  const writing = named?.only !== "read";
  if (named?.address === target.fold(address, writing)) return named;
  const there = registersAt(target, address, writing);
  return there.length === 1 ? there[0] : undefined;
}

/** A bare address does not say whether the register that is written is meant, or the one that is read. */
function readNote(range: Range, held: number, names: Names): string | undefined {
  const read = names.peek(range);
  return read === held ? undefined : `a read gives ${dollar(read, 2)}`;
}

/** What of the program's a pointer points to. A string speaks for itself. */
function targetName(pointer: Operand, { names, symbols }: Viewpoint): string | undefined {
  const { type } = pointer;
  if (type.kind !== "pointer" || (type.to.kind === "integer" && type.to.character))
    return undefined;
  const [address, bank] = [numberOf(pointer, names)(), bankBehind(pointer)];
  const name =
    address && symbols.nameAt(bank === ANY_BANK ? names.mapped(address) : { address, bank });
  return name && names.isProgramsSymbol(name.split("+")[0]) ? name : undefined;
}

/** What the symbol files leave open. */
function doubtAbout({ symbol, label }: Operand, { names, symbols }: Viewpoint): string | undefined {
  if (!symbol || label?.content || symbol.address < 0 || symbol.address >= ADDRESS_SPACE)
    return undefined;
  const place = cpuPlace(symbol.address, symbol.bank);
  // A list of labels alone cannot tell `ptr = $22` from `LINES = 192`.
  const hasListing = symbols.loaded.some(({ system, lines }) => !system && lines.length > 0);
  const couldBeEither = !hasListing && !symbol.system && !names.isRegister(symbol.address);
  if (!label) {
    return couldBeEither
      ? `the byte at that address is ${dollar(names.peek(place), 2)}`
      : undefined;
  }
  const length = Math.min(1 + FOLLOWING_BYTES, ADDRESS_SPACE - symbol.address);
  const size = `size unknown: ${hexBytes(bytesIn({ in: "memory", place }, length, names))} …`;
  const couldBeConstant = couldBeEither && symbol.address <= 0xff;
  return couldBeConstant ? `${size}; as a constant it is ${symbol.address}` : size;
}

function memberCount(operand: Operand, value: number | undefined, names: Names): number {
  const { type } = operand;
  if (type.kind === "record") return type.fields.length;
  if (type.kind === "array") return sizeOf(type.element) ? (type.length ?? 0) : 0;
  if (type.kind !== "pointer" || value === 0 || !sizeOf(type.to)) return 0;
  return type.to.kind === "record" ? memberCount(targetOf(operand, names), undefined, names) : 1;
}

/** The name and expression of each of the first `most` members of a value. */
export function membersOf({ type }: Operand, expression: string, most: number): Member[] {
  const base = /^[\w@:.][\w@:.[\]]*(?:->[\w.[\]]+)*$/.test(expression)
    ? expression
    : `(${expression})`;
  const record = type.kind === "pointer" ? type.to : type;
  if (record.kind === "record") {
    const joint = type.kind === "pointer" ? "->" : ".";
    return record.fields
      .slice(0, most)
      .map(({ name }) => ({ name, expression: base + joint + name }));
  }
  if (type.kind === "pointer") return [{ name: "*", expression: `*${base}` }];
  const length = type.kind === "array" ? Math.min(type.length ?? 0, most) : 0;
  return Array.from({ length }, (_, i) => ({ name: `[${i}]`, expression: `${base}[${i}]` }));
}
