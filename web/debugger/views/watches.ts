/** A watch shows the bytes at a place, such as `score` or `vram:$1B000..$1B003`, or else a value. */

import { InputError } from "../../emulator/errors.ts";
import type { Debugger } from "../debugger.ts";
import { dollar, hexBytes } from "../format.ts";
import type { Range } from "../language/expression.ts";

/** Up to this many bytes are one little-endian number. */
export const LONGEST_NUMBER = 2;
const MOST_BYTES = 64;
/** What only a value has: brackets, comparisons and logic. */
const VALUE_SYNTAX = /[[\]{}=<>!&|]/;
const PLACE_START = /^(?:\$|\w+:(?!:))/;
const FIRST_NAME = /^[a-z_@.][\w@]*(?:::[\w@]+)*/i;

export interface WatchView {
  text: string;
  /** The same in decimal, if it is one number. */
  decimal?: number;
  range?: Range;
  failed?: boolean;
}

function namesPlace({ names }: Debugger, expression: string): boolean {
  if (VALUE_SYNTAX.test(expression)) return false;
  if (PLACE_START.test(expression)) return true;
  const name = FIRST_NAME.exec(expression)?.[0];
  // Only a symbol has a bank, even if that is "any".
  return name !== undefined && names.resolve(name)?.bank !== undefined;
}

function watchPlace(debug: Debugger, range: Range): WatchView {
  const bytes = debug.inspect.read(range, Math.min(range.length, MOST_BYTES));
  if (range.length > LONGEST_NUMBER) {
    return { text: hexBytes(bytes) + (range.length > MOST_BYTES ? " …" : ""), range };
  }
  const decimal = bytes.reduceRight((value, byte) => value * 0x100 + byte, 0);
  return { text: dollar(decimal, bytes.length * 2), decimal, range };
}

export function watchView(debug: Debugger, expression: string): WatchView {
  try {
    if (namesPlace(debug, expression)) return watchPlace(debug, debug.names.range(expression));
    const decimal = debug.inspect.evaluate(expression);
    return { text: dollar(decimal, 2), decimal };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { text: error.message, failed: true };
  }
}
