/** What one C file declares, with all that it includes. A debug file has no types, so these come from the source. */

import type { ValueType } from "../values/types.ts";

/** 2.19 is the last release. Builds from the repository since then lay out enums and bit-fields differently. */
export type Compiler = "2.19" | "later";

/** What is known of how a file was compiled. Whatever depends on a missing fact is given as unknown. */
export interface UnitOptions {
  /** The files that the build read, which show where each `#include` was found. */
  files?: readonly string[];
  /** As given to `-t`, such as `cx16`. */
  target?: string;
  /** As given to `-D`. There may have been others. */
  macros?: Record<string, string>;
  compiler?: Compiler;
  /** Whether code was made from a line, which shows the way that an `#if` went. */
  hasCode?(file: string, line: number): boolean;
}

export interface Declaration {
  name: string;
  type: ValueType;
  /** As it was written. With none, a local is `auto` and anything else is `global`. */
  storage: "auto" | "register" | "static" | "extern" | "global";
  /** It has an `= value`. */
  initialised: boolean;
  /** It is under an `#if` that could have gone either way, so it may not have been compiled. */
  conditional?: true;
  /** What it is an array of, if `type` is unknown only for want of the length. */
  element?: ValueType;
  file: string;
  line: number;
}

export interface LocalDeclaration extends Declaration {
  /** The lines of the `{` and `}` around it. */
  block: { firstLine: number; lastLine: number };
  /** How many blocks lie between it and the function's own. */
  nesting: number;
}

/** What a caller must know of a function. */
export interface Signature {
  result: ValueType;
  parameters: { name?: string; type: ValueType }[];
  /** Its parameters end with `...`. */
  variadic: boolean;
  /** If the source names one. */
  convention?: "fastcall" | "cdecl";
}

export interface FunctionDefinition extends Pick<Signature, "variadic" | "convention"> {
  name: string;
  file: string;
  firstLine: number;
  lastLine: number;
  /** The ones that have names. */
  parameters: Declaration[];
  /** Those of its result and of all its parameters, unless its head was not understood. */
  types?: Pick<Signature, "result" | "parameters">;
  /** In the order of the source, inner blocks included. */
  locals: LocalDeclaration[];
}

export interface Unit {
  file: string;
  /** The variables outside any function, one for each name. */
  globals: Declaration[];
  functions: FunctionDefinition[];
  /** The functions that it declares, wherever they are defined. */
  prototypes: Map<string, Signature>;
  /** Enumerators, and macros whose value is a whole number. */
  constants: Map<string, { value: number; type: ValueType }>;
  /** What other macros expand to, where that may be an expression, as with `VERA`. */
  macros: Map<string, string>;
  /** By `struct ball`, `enum suit` or a typedef's name, and the language's own such as `unsigned char`. */
  types: Map<string, ValueType>;
}
