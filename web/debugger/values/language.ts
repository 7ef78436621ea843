/** What the debugger asks of a source language that has variables of its own. */

import type { RegisterName } from "../../emulator/events.ts";
import type { CodeAddress, Place } from "../place.ts";
import type { SourceLine } from "../symbols/symbols.ts";
import type { ValueType } from "./types.ts";

/** Where a value is at this instant. */
export type Storage =
  /** `unset` says why the bytes there are not its value yet. A watchpoint can still be put on them. */
  | { in: "memory"; place: Place; unset?: string }
  /** The low byte's register comes first. */
  | { in: "registers"; names: RegisterName[] }
  /** It is a constant, or the result of a sum. */
  | { in: "nothing"; value: number }
  /** `why` is a phrase for the user, such as `it has not been set up yet`. */
  | { in: "unknown"; why: string };

export interface Variable {
  name: string;
  role: "parameter" | "local" | "static" | "global" | "constant";
  type: ValueType;
  /**
   * `depth` counts the calls outwards from the running code, which is 0. Depth 1 is the first of
   * `callStack()`. Depth 0 must be quick and must not replay, because conditions ask for it.
   */
  storage(depth: number): Storage;
}

/**
 * Where a name is read: at some code, on a line of source, or nowhere in particular. For an outer
 * call, the code is its `JSR`, or where an interrupt came.
 */
export type Position = CodeAddress | SourceLine | undefined;

export function isLine(at: Position): at is SourceLine {
  return at !== undefined && "file" in at;
}

export interface Language {
  /** Whether a source file is written in this language. */
  covers(file: string): boolean;
  /** The function around a position, by a name that no other has. */
  functionAt(at: Position): string | undefined;
  /** The variable or constant that a name means there. `::name` passes over the locals. */
  variable(name: string, at: Position): Variable | undefined;
  /** The expression that a macro stands for, if it is not a constant. */
  macro?(name: string, at: Position): string | undefined;
  /** Whether some function has a parameter or a local of this name. */
  isLocal(name: string): boolean;
  /** The parameters, locals and local statics that are in scope, as they were declared. */
  locals(code: CodeAddress): Variable[];
  /** Those of the whole program, each by a name that `variable` finds from anywhere. */
  globals(): Variable[];
  /** The type that a cast names, without any `*`: `unsigned char`, `struct ball`. */
  type(name: string, at: Position): ValueType | undefined;
}
