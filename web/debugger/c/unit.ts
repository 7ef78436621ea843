/** What one C file declares, with all that it includes. A debug file has no types, so these come from the source. */

import type { ValueType } from "../values/types.ts";

export interface Declaration {
  name: string;
  type: ValueType;
  /** As it was written. With none, a local is `auto` and anything else is `global`. */
  storage: "auto" | "register" | "static" | "extern" | "global";
  /** It has an `= value`. */
  initialised: boolean;
  file: string;
  line: number;
}

export interface LocalDeclaration extends Declaration {
  /** The lines of the `{` and `}` around it. */
  block: { firstLine: number; lastLine: number };
  /** How many blocks lie between it and the function's own. */
  nesting: number;
}

export interface FunctionDefinition {
  name: string;
  file: string;
  firstLine: number;
  lastLine: number;
  parameters: Declaration[];
  /** Its parameters end with `...`. */
  variadic: boolean;
  /** If the source names one. */
  convention?: "fastcall" | "cdecl";
  /** In the order of the source, inner blocks included. */
  locals: LocalDeclaration[];
}

export interface Unit {
  file: string;
  /** The variables outside any function, one for each name. */
  globals: Declaration[];
  functions: FunctionDefinition[];
  /** Enumerators, and macros whose value is a whole number. */
  constants: Map<string, { value: number; type: ValueType }>;
  /** By `struct ball`, `enum suit` or a typedef's name, and the language's own such as `unsigned char`. */
  types: Map<string, ValueType>;
}
