/** What the debugger asks of a source language that has variables of its own. */

import type { RegisterName } from "../../emulator/events.ts";
import type { CodeAddress, Place } from "../place.ts";
import type { ValueType } from "./types.ts";

/** Where a value is at this instant. */
export type Storage =
  | { in: "memory"; place: Place }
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

/** For an outer call, `code` is the address of its `JSR`, or where an interrupt came. */
export interface Language {
  /** The name of the function that `code` is in, if that was written in this language. */
  functionAt(code: CodeAddress): string | undefined;
  /** The variable or constant that a name means there. Outside any function, it means a global. */
  variable(name: string, code: CodeAddress): Variable | undefined;
  /** The parameters, locals and local statics that are in scope there, as they were declared. */
  locals(code: CodeAddress): Variable[];
  /** Those of the whole program. */
  globals(): Variable[];
  /** The type that a cast there names, without any `*`: `unsigned char`, `struct ball`. */
  type(name: string, code: CodeAddress): ValueType | undefined;
}
