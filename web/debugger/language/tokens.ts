/** Cuts an expression into numbers, names and operators. */

import { InputError } from "../../emulator/errors.ts";
import { quote } from "../format.ts";

/** `at` is where it starts in the text. */
export type Token = { text: string; at: number } & (
  { type: "number"; value: number } | { type: "name" | "operator" | "end" }
);

/** C's `U` and `L` may follow a number. */
const NUMBER = /(?:(?:\$|0x)[0-9a-f]+|(?:%|0b)[01]+|\d+)[ul]{0,2}\b|'(?:\\[0nrt'\\]|[ -~])'/iy;
const NAME = /(?:::)?[a-z_@.][\w@]*(?:(?:::|\.(?!\.))[\w@]+)*/iy;
const OPERATOR = /\.\.|<<|>>|[<>=!]=|&&|\|\||[-+*/%&|^~!<>()[\]{}]|:(?!:)/y;
const ESCAPES: Record<string, string> = { 0: "\0", n: "\n", r: "\r", t: "\t" };
const CLOSERS = ")]}";
export const MAX_TOKENS = 256;

export function matchAt(pattern: RegExp, text: string, index: number): string | undefined {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0];
}

/** The characters that the inside of a C literal stands for. */
function unescaped(text: string): string {
  return text.replace(/\\(.)/g, (_, letter: string) => ESCAPES[letter] ?? letter);
}

function numberValue(text: string): number {
  if (text.startsWith("'")) return unescaped(text.slice(1, -1)).charCodeAt(0);
  const value = Number(
    text
      .replace("$", "0x")
      .replace("%", "0b")
      .replace(/[ul]+$/i, ""),
  );
  if (!Number.isSafeInteger(value)) throw new InputError(`${quote(text)} is too large`);
  return value;
}

function tokenAt(text: string, index: number, previous: Token | undefined): Token {
  // After a value, % is the remainder and not the start of a binary number.
  const afterValue = previous && (previous.type !== "operator" || CLOSERS.includes(previous.text));
  const number = afterValue && text[index] === "%" ? undefined : matchAt(NUMBER, text, index);
  if (number) return { type: "number", text: number, at: index, value: numberValue(number) };
  const operator = matchAt(OPERATOR, text, index);
  if (operator) return { type: "operator", text: operator, at: index };
  const name = matchAt(NAME, text, index);
  if (name) return { type: "name", text: name, at: index };
  const hint = text[index] === "=" ? "; to compare, write ==" : "";
  throw new InputError(`cannot read ${quote(text.slice(index))}${hint}`);
}

export function tokenise(text: string): Token[] {
  const tokens: Token[] = [];
  for (let index = 0; index < text.length;) {
    if (/\s/.test(text[index])) {
      index++;
      continue;
    }
    const token = tokenAt(text, index, tokens.at(-1));
    if (tokens.push(token) > MAX_TOKENS) throw new InputError("that expression is too long");
    index += token.text.length;
  }
  return [...tokens, { type: "end", text: "", at: text.length }];
}
