/** What every symbol format is read into. */

import type { CProgram } from "../c/program.ts";
import type { ValueType } from "../values/types.ts";

export interface Placed {
  address: number;
  /** If the file states one. */
  bank?: number;
  /** Where the bytes lie in the built image, which gives their bank if that is a ROM. */
  offset?: number;
  /** @internal The name of that image, for a line or a routine of a build that makes several. */
  output?: string;
}

export interface FileSymbol extends Placed {
  /** With its scopes, as in `deal::next`. */
  name: string;
  /** Other names that it answers to, such as `next`, or `score` for C's `_score`. */
  aliases: string[];
  /** A constant may be a plain number, so it names an address only if nothing else does. */
  kind: "label" | "local" | "constant";
  size?: number;
  /** @internal What the source says that its bytes are, as with `.word` or a Prog8 declaration. */
  type?: ValueType;
  /** @internal For a constant: whether any instruction uses it as an address, if that is known. */
  usedAsAddress?: boolean;
  /** @internal It came from a library, so the program's own symbol of that name hides it. */
  library?: boolean;
  /** @internal It is one of the firmware's names that any program may use. */
  documented?: boolean;
  /** @internal Banks in which its address leads to it too, as the copies of a jump table do. */
  otherBanks?: number[];
}

export interface FileRoutine extends Placed {
  name: string;
  size: number;
}

export interface FileLine extends Placed {
  file: string;
  line: number;
  size: number;
  /**
   * Several lines can share an address: C or another compiled language, the assembly made from it,
   * and a macro's body.
   */
  kind: "c" | "compiled" | "assembly" | "macro" | "data";
}

export interface SymbolFile {
  symbols: FileSymbol[];
  routines: FileRoutine[];
  lines: FileLine[];
  /** @internal The variables of the part that is written in C. */
  c?: CProgram;
  /** @internal Sources that are not worth looking for, such as those of the compiler's own library. */
  absentSources?: string[];
}

/** Plain data, so it can be read on one thread and used on another. */
export interface LoadedSymbols extends SymbolFile {
  path: string;
  /** It is the firmware's: its sources are named `firmware/...`, and a program's names hide its own. */
  system?: boolean;
  /** The text of each source that was found, by the name that `lines` give it. */
  sources: Record<string, string>;
  /** @internal The path by which each of those was read. */
  sourcePaths?: Record<string, string>;
  /** @internal A message for each thing in the file that was left out. */
  warnings?: string[];
  /** @internal The place of its format among all of them. The facts of a lower one win. */
  rank?: number;
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}

export function isCompiledKind(kind: FileLine["kind"] | undefined): boolean {
  return kind === "c" || kind === "compiled";
}
