/** The user's edits of memory, and what to say of one that does not do just what it seems to. */

import { InputError } from "../emulator/errors.ts";
import type { Machine } from "../emulator/machine.ts";
import { dollar } from "./format.ts";
import type { DisassembledLine, Inspector } from "./inspector.ts";
import { assemble } from "./language/assembler.ts";
import { parseExpression } from "./language/expression.ts";
import { addressText, type Names } from "./names.ts";
import type { CodeAddress, Place } from "./place.ts";
import type { Target } from "./targets/target.ts";

/** The part of the `Debugger` that an edit needs. */
interface Editor {
  readonly machine: Machine;
  readonly target: Target;
  readonly names: Names;
  readonly inspect: Inspector;
  write(place: Place, bytes: readonly number[]): void;
}

/**
 * Only the core knows what a cartridge has in each bank, so this tries the byte and puts the old
 * one back. History sees nothing of it, and a refused edit therefore costs no future.
 */
function wouldKeep({ machine, target }: Editor, { space, address }: Place, byte: number): boolean {
  const isUnbanked = space === "cpu" && !target.physical({ address, bank: 0 });
  if (isUnbanked || target.hiddenSpaces.has(space)) return true;
  const put = (value: number): void =>
    machine.unrecorded.send({ type: "poke", space, address, bytes: [value] });
  const old = machine.peek(address, space);
  put(byte);
  const kept = machine.peek(address, space) === byte;
  put(old);
  return kept;
}

/** A chip's register often reads back as something other than what was written. */
function registerRemark(debug: Editor, place: Place, byte: number): string[] {
  const { names, target } = debug;
  if (place.space !== "cpu" || !target.isRegister(place.address)) return [];
  const read = names.peek(place);
  if (read === byte) return [];
  const [to, from] = [true, false].map(
    (writing) => names.nameOf(place, writing) ?? addressText(place),
  );
  const source = from === to ? "" : ` ${from},`;
  return [
    `${dollar(byte, 2)} was sent to ${to}, but reading that address gives${source} ${dollar(read, 2)}.`,
  ];
}

/** Writes all of some bytes, or refuses them all. Returns a remark, if there is one to make. */
export function edit(debug: Editor, place: Place, bytes: readonly number[]): string | undefined {
  const { space, address } = debug.names.reach(place);
  const reached = (i: number): Place => ({ ...place, space, address: address + i });
  const refused = bytes.findIndex((byte, i) => !wouldKeep(debug, reached(i), byte));
  if (refused >= 0) {
    const where = addressText({ ...place, address: place.address + refused });
    throw new InputError(`${where} cannot be written: there is no RAM there`);
  }
  debug.write(place, bytes);
  return bytes.flatMap((byte, i) => registerRemark(debug, reached(i), byte)).join(" ") || undefined;
}

/** Returns the bytes of the instruction. */
export function assembleInPlace(
  debug: Editor,
  { address, bank }: CodeAddress,
  text: string,
): number[] {
  const { machine, names, inspect } = debug;
  const evaluate = (expression: string): number =>
    parseExpression(expression.replace(/^\s*\*/, String(address)), names, true).value();
  const bytes = assemble(machine.description.cpu, address, text, evaluate);
  const place = { space: "cpu", address, bank };
  edit(debug, place, bytes);
  // `edit` lets a chip's registers be written, but they hold no code.
  if (inspect.read(place, bytes.length).every((byte, i) => byte === bytes[i])) return bytes;
  throw new InputError(`${dollar(address)} cannot be written`);
}

/** How `length` new bytes fit the instructions that were there. */
function fitRemark(old: DisassembledLine[], length: number): string | undefined {
  const end = old[0].address + length;
  const covered = old.filter(({ address }) => address < end);
  const last = covered.at(-1)!;
  const stray = last.bytes.slice(end - last.address);
  const lost = covered.slice(1).map((line) => `"${line.text}" at ${addressText(line)}`);
  const bytes = stray.map((byte) => dollar(byte, 2)).join(" ");
  const where = addressText({ ...last, address: end });
  const remarks = [
    lost.length > 0 && `This also overwrote ${lost.join(" and ")}.`,
    stray.length > 0 && `This leaves a stray ${bytes} of "${last.text}" at ${where}.`,
  ];
  return remarks.filter(Boolean).join(" ") || undefined;
}

/** Assembles in place, and remarks on it if that does not replace exactly one instruction. */
export function assembleOver(
  debug: Editor,
  at: CodeAddress,
  text: string,
): { bytes: number[]; remark?: string } {
  // Even a list of `.word`s has fewer bytes than its text has characters.
  const old = debug.inspect.disassemble(at, text.length);
  const bytes = assembleInPlace(debug, at, text);
  return { bytes, remark: fitRemark(old, bytes.length) };
}
