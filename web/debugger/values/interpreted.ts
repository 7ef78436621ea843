/** What the debugger asks of a language such as BASIC, which reads expressions by its own grammar. */

import type { Range } from "../language/expression.ts";
import type { Place } from "../place.ts";
import type { Format } from "./formats.ts";
import type { Member, ValueView } from "./view.ts";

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

/** Its variables are made and moved as the program runs. */
export interface InterpretedLanguage {
  /** Whether it has a program, or any variables. */
  readonly isPresent: boolean;
  /** Whether the program has this very word as a name. */
  hasName(word: string): boolean;
  read(text: string, claim: Claim): Reading | undefined;
  /** The variables that exist now, each with an expression that is sure to find it. */
  globals(): Member[];
}
