/** The C in a program: what its sources declare, joined to where the linker put it. */

import type { ValueType } from "../values/types.ts";
import type { Signature, Unit } from "./unit.ts";

/** The zero-page bytes for `register` variables, which lie this far after the stack's pointer. */
export const REGBANK = { offset: 20, size: 6 };
/** `sreg`, which holds the top half of a `long`, follows the stack's pointer. */
export const SREG_OFFSET = 2;

/** Some bytes, where the linker put them. The target tells their bank from this. */
export interface Stretch {
  address: number;
  size: number;
  bank?: number;
  offset?: number;
}

/** What the compiler set aside for a variable. */
export type Home =
  | { in: "data"; at: Stretch }
  /** From the frame's base, below which lie the locals. Parameters are at 0 and above. */
  | { in: "stack"; offset: number }
  /** From the end of a variadic function's arguments, which may be any number of bytes. */
  | { in: "arguments"; offset: number }
  /** `saved` is the stack offset at which the caller's bytes wait. A parameter arrives there. */
  | { in: "regbank"; offset: number; saved?: number }
  /** It is defined elsewhere. */
  | { in: "extern" }
  | { in: "unknown"; why: string };

export interface CVariable {
  name: string;
  type: ValueType;
  home: Home;
}

export interface CGlobal extends CVariable {
  /** It is `static`, so another file may have its own of that name. */
  private: boolean;
  /** This file makes it, and does not only declare it. */
  defined: boolean;
}

export interface CLocal extends CVariable {
  role: "parameter" | "local" | "static";
  /** Code in the function gives it its first value. */
  initialised: boolean;
  /** Where it is declared, if the source was read. */
  line?: number;
  /** The lines of an inner block's braces. Its variables share this object. */
  block?: { firstLine: number; lastLine: number };
}

export interface CFunction extends Stretch {
  name: string;
  /** Its text. Without the source, only the lines that have code are known. */
  file: string;
  firstLine: number;
  lastLine: number;
  /** The line that each piece of its code came from, in order of address. */
  lines: { address: number; line: number }[];
  /** Those of its lines whose text ends with a whole statement, or the head of a block. */
  wholeLines: Set<number>;
  /** By the address of an instruction, the routine of the runtime that it names. */
  calls: Map<number, string>;
  /** How many bytes it pushes on entry: its last parameter, or the size of its arguments. */
  pushed: number;
  /** How far its parameters reach above the frame's base, if that is known and fixed. */
  parameterBytes?: number;
  variadic: boolean;
  /** As its source gives it, if that was read. */
  signature?: Signature;
  /** Its source was read, so `locals` has those of inner blocks too. */
  complete: boolean;
  /** Parameters first, and all in the order of the source. */
  locals: CLocal[];
}

/** One C file, as it was compiled. */
export interface CModule extends Pick<
  Unit,
  "file" | "prototypes" | "constants" | "macros" | "types"
> {
  /** It and all that it includes. */
  files: string[];
  globals: CGlobal[];
  functions: CFunction[];
}

export interface CProgram {
  modules: CModule[];
  /** Those of libraries that came without their sources. They matter only for how they use the stack. */
  closedFunctions: CFunction[];
  segments: (Stretch & { name: string })[];
  /** By its name in C, the instructions that name something in a library that has no symbols. */
  librarySites: Map<string, Stretch[]>;
  /** The address of the C stack's pointer, if the runtime library was built with symbols. */
  stackPointer?: number;
}

export function lineAt({ lines, firstLine }: CFunction, address: number): number {
  return lines.findLast((piece) => piece.address <= address)?.line ?? firstLine;
}
