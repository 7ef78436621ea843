/** Where a step by source lines may end, in either direction. */

import { ADDRESS_SPACE, type CodeAddress } from "./place.ts";
import { isCompiledKind } from "./symbols/symbol-file.ts";
import type { SourceLine, Symbols } from "./symbols/symbols.ts";

/** The CPU between two instructions. */
export interface Position extends CodeAddress {
  sp: number;
}

interface Line extends SourceLine {
  hasText: boolean;
  isCompiled: boolean;
  isC: boolean;
  isFirmware: boolean;
}

/** The CPU on a line, at some depth of calls. */
export interface Visit {
  line: Line;
  sp: number;
}

/** A call or a return moves the stack pointer this far, which a push or a pull does not. */
const RETURN_ADDRESS_BYTES = 2;

export function sameLine(one: SourceLine | undefined, other: SourceLine | undefined): boolean {
  return one?.line === other?.line && one?.file === other?.file;
}

/** Whether nothing has happened between two positions that a step should show. Recursion has. */
export function sameVisit(one: Visit, other: Visit): boolean {
  return sameLine(one.line, other.line) && Math.abs(one.sp - other.sp) < RETURN_ADDRESS_BYTES;
}

export function isCompiled(symbols: Symbols, code: CodeAddress): boolean {
  return isCompiledKind(symbols.kindAt(code));
}

/** For one step. That may pass through a loop a million times, so each address is looked up once. */
export class LineStep {
  private readonly lines = new Map<number, Line | undefined>();

  constructor(private readonly symbols: Symbols) {}

  visitAt(position: Position): Visit | undefined {
    const key = position.bank * ADDRESS_SPACE + position.address;
    if (!this.lines.has(key)) this.lines.set(key, this.lookUp(position));
    const line = this.lines.get(key);
    return line && { line, sp: position.sp };
  }

  /**
   * The visit, if someone who is stepping from `from` would want to see it. Nobody wants a line
   * whose text is missing. To a compiled language the firmware is one more library, except where it
   * has called the program. C's assembly is the user's own, but that of the other compilers is their
   * runtime.
   */
  nextVisit(from: Visit, position: Position): Visit | undefined {
    const to = this.visitAt(position);
    if (!to || (from.line.hasText && !to.line.hasText)) return undefined;
    if (!from.line.isCompiled || to.line.isCompiled) return to;
    const isWanted = to.line.isFirmware ? to.sp > from.sp : from.line.isC;
    return isWanted ? to : undefined;
  }

  private lookUp(code: CodeAddress): Line | undefined {
    const { symbols } = this;
    const line = symbols.lineAt(code);
    if (!line) return undefined;
    return {
      ...line,
      hasText: symbols.source(line.file) !== undefined,
      isCompiled: isCompiled(symbols, code),
      isC: symbols.kindAt(code) === "c",
      isFirmware: symbols.isFirmware(line.file),
    };
  }
}
