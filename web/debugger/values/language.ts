/** What the debugger asks of a source language that has variables of its own. */

import type { RegisterName } from "../../emulator/events.ts";
import type { Range } from "../language/expression.ts";
import type { CodeAddress, Place } from "../place.ts";
import type { SourceLine } from "../symbols/symbols.ts";
import type { Format } from "./formats.ts";
import type { ValueType } from "./types.ts";
import type { Member, ValueView } from "./view.ts";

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

/** Some bytes to write. */
export interface Patch {
  place: Place;
  bytes: number[];
}

/** A variable that can move, or may not exist yet, and so has no address to watch. */
export interface Followed {
  /** It means this variable wherever it is read, even before the program is loaded. */
  name: string;
  /** Wherever it may come to lie. */
  area: Range;
  /** Its name and its value now, such as `I = 5`. */
  text(): string;
  /** If the write that the CPU has just made completes an assignment to it, the cycle at which that began. */
  assignmentEndingAt(address: number): number | undefined;
}

/** An expression of an `InterpretedLanguage`. Each answer is for the instant at which it is asked. */
export interface Reading {
  readonly isVariable: boolean;
  view(format?: Format): ValueView;
  members(most: number): Member[];
  number(): number;
  /** As a logpoint writes it. */
  message(format?: Format): string;
  range(): Range;
  edit(entry: string): Patch[];
  /** Only for a variable. Any subscripts keep the values that they have now. */
  follow(): Followed;
}

/**
 * Which expressions such a language takes: `all` that it can read, those with a name that is `known` to
 * be its own, or only those that are `marked` with its prefix.
 */
export type Claim = "all" | "known" | "marked";

/** A language with a grammar of its own, whose variables are made and moved as the program runs. */
export interface InterpretedLanguage {
  /** Whether it has a program, or any variables. */
  readonly isPresent: boolean;
  /** Whether the program has this very word as a name. */
  hasName(word: string): boolean;
  read(text: string, claim: Claim): Reading | undefined;
  /** The variables that exist now, each with an expression that is sure to find it. */
  globals(): Member[];
}
