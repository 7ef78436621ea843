/** One line of 64tass source. */

import { isMnemonic } from "../assembly.ts";

export interface Statement {
  label: string;
  /** In lower case: `lda`, `.byte`, `#macro`, `=`, or `*` for a new origin. */
  operation: string;
  operand: string;
}

const CODE = /^(?:"[^"]*"|'[^']*'|[^;])*/;
const FIRST_WORD =
  /^(\s*)([+-](?=\s|$)|(?:[\p{L}_]|\\\{?\w+\}?)(?:[\p{L}\w.]|\\\{?\w+\}?)*)(:(?!=))?\s*/u;
const OPERATION = /^(\*(?=\s*=)|(?:[-+*/%&|^.<>:?x]{1,3})?=|[.#]?[\p{L}\w.\\{}]+)?\s*(.*)$/u;
const STARTS_OPERATION = /^(?:[.#][a-z_]|[-+*/%&|^.<>:?]{0,3}=|\*\s*=)/i;

/** The last part of `#lib.name`, by which macros are known here. */
export function calleeOf(word: string): string {
  return word.replace(/^.*[#.]/, "").toLowerCase();
}

/** Any line may start with a label, indented or not, so `isMacro` has to tell a call from one. */
export function parseStatement(
  line: string,
  isMacro: (name: string) => boolean = () => false,
): Statement {
  const code = CODE.exec(line)![0].trimEnd();
  const first = FIRST_WORD.exec(code);
  const after = code.slice(first?.[0].length);
  const hasLabel = first !== null && isLabel(first, after, isMacro);
  const [, operation = "", operand] = OPERATION.exec(hasLabel ? after : code.trim())!;
  return { label: hasLabel ? first[2] : "", operation: operation.toLowerCase(), operand };
}

function isLabel(
  [, indent, word, colon]: RegExpExecArray,
  after: string,
  isMacro: (name: string) => boolean,
): boolean {
  if (colon || /^[+-]/.test(word)) return true;
  const beforeOperation = STARTS_OPERATION.test(after) && !after.startsWith("#");
  if (isMnemonic(word)) return beforeOperation;
  const next = /^[\w.]*/.exec(after)![0];
  if (isMacro(calleeOf(word))) {
    return beforeOperation || isMnemonic(next) || (indent === "" && after === "");
  }
  if (indent === "") return true;
  return (
    after === "" || STARTS_OPERATION.test(after) || isMnemonic(next) || isMacro(calleeOf(next))
  );
}
