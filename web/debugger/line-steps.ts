/** Where a step by source lines may end, in either direction. */

import type { CodeAddress } from "./place.ts";
import type { SourceLine, Symbols } from "./symbols/symbols.ts";

/** The CPU between two instructions. */
export interface Position extends CodeAddress {
  sp: number;
}

/** A position on a line at which a step may end. */
export interface OnLine extends Position, SourceLine {}

/** A call or a return moves the stack pointer this far, which a push or a pull does not. */
const RETURN_ADDRESS_BYTES = 2;

export function sameLine(one: SourceLine | undefined, other: SourceLine | undefined): boolean {
  return one?.line === other?.line && one?.file === other?.file;
}

/** Whether nothing has happened between two positions that a step should show. Recursion has. */
export function sameVisit(one: OnLine, other: OnLine): boolean {
  return sameLine(one, other) && Math.abs(one.sp - other.sp) < RETURN_ADDRESS_BYTES;
}

export function isCompiled(symbols: Symbols, code: CodeAddress): boolean {
  const kind = symbols.kindAt(code);
  return kind === "c" || kind === "compiled";
}

export function onLine(symbols: Symbols, { address, bank, sp }: Position): OnLine | undefined {
  const line = symbols.lineAt({ address, bank });
  return line && { ...line, address, bank, sp };
}

/**
 * The position, if someone who is stepping from `from` would want to see it. Nobody wants a line
 * whose text is missing. To a compiled language the firmware is one more library, except where it
 * has called the program. C's assembly is the user's own, but that of the other compilers is their
 * runtime.
 */
export function nextOnLine(symbols: Symbols, from: OnLine, position: Position): OnLine | undefined {
  const to = onLine(symbols, position);
  if (!to || (symbols.source(from.file) && !symbols.source(to.file))) return undefined;
  if (!isCompiled(symbols, from) || isCompiled(symbols, to)) return to;
  const isWanted = symbols.isFirmware(to.file) ? to.sp > from.sp : symbols.kindAt(from) === "c";
  return isWanted ? to : undefined;
}
