/** The writes that give one of BASIC's variables a value, as an assignment in the program would. */

import { bytesOfWord } from "../../../emulator/bytes.ts";
import { InputError } from "../../../emulator/errors.ts";
import { Pointer } from "../../basic/layout.ts";
import { cpuPlace } from "../../place.ts";
import type { Patch } from "../interpreted.ts";
import { packFloat } from "./float.ts";
import { asInteger, asNumber, asString } from "./operations.ts";
import type { Reference, Store, Value } from "./store.ts";
import { bytesOfName, ENTRY_SIZE, kindOf, NAME_SIZE } from "./tables.ts";

export function patchesFor(reference: Reference, value: Value, store: Store): Patch[] {
  const { tables, activity } = store;
  const { name, subscripts } = reference;
  const [kind, cell] = [kindOf(name), store.find(reference)];
  if (kind === "function") throw new InputError("only DEF can change a function");
  if (!cell && subscripts) throw new InputError("the array has not been dimensioned yet");
  if (cell) store.read(cell);
  const body = kind === "string" ? asString(value) : [];
  const [arraysStart, arraysEnd, stringsStart] = [
    Pointer.ArraysStart,
    Pointer.ArraysEnd,
    Pointer.StringsStart,
  ].map((pointer) => tables.word(pointer));

  // Within a statement, the interpreter has addresses in hand. INPUT may hold an element's while it waits.
  const mustMove = !cell && arraysEnd > arraysStart;
  const isSafe =
    activity.isBetweenStatements || (activity.isWaiting && !(mustMove && store.isRunning));
  if ((kind === "string" || !cell) && !isSafe)
    throw new InputError(`${name} can be set only at the start of a statement, so step first`);
  const [growth, bodyStart] = [cell ? 0 : ENTRY_SIZE, stringsStart - body.length];
  if (arraysEnd + growth >= bodyStart && growth + body.length > 0)
    throw new InputError("BASIC has no free memory for that");

  const bytes =
    kind === "string"
      ? [body.length, ...bytesOfWord(bodyStart)]
      : kind === "integer"
        ? bytesOfWord(asInteger(value) & 0xffff).reverse()
        : packFloat(asNumber(value));
  const writes: [address: number, bytes: readonly number[]][] = [];
  if (body.length > 0)
    writes.push([bodyStart, body], [Pointer.StringsStart, bytesOfWord(bodyStart)]);
  if (!cell) {
    const entry = [...bytesOfName(name), ...Array<number>(ENTRY_SIZE - NAME_SIZE).fill(0)];
    writes.push(
      [arraysStart, [...entry, ...tables.bytes(arraysStart, arraysEnd - arraysStart)]],
      [Pointer.ArraysStart, [arraysStart, arraysEnd].flatMap((at) => bytesOfWord(at + ENTRY_SIZE))],
    );
  }
  writes.push([cell?.address ?? arraysStart + NAME_SIZE, bytes]);
  return writes.map(([address, bytes]) => ({ place: cpuPlace(address), bytes: [...bytes] }));
}
