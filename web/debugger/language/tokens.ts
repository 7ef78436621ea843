/** Cuts an expression into numbers, names and operators. */

import { InputError } from "../../emulator/errors.ts";
import { quote } from "../format.ts";

export type Token =
  | { type: "number"; text: string; value: number }
  | { type: "name" | "operator" | "end"; text: string };

const NUMBER = /(?:\$|0x)[0-9a-f]+\b|(?:%|0b)[01]+\b|\d+\b|'[ -~]'/iy;
const NAME = /(?:::)?[a-z_@.][\w@]*(?:(?:::|\.(?!\.))[\w@]+)*/iy;
const OPERATOR = /\.\.|<<|>>|[<>=!]=|&&|\|\||[-+*/%&|^~!<>()[\]{}]|:(?!:)/y;
const CLOSERS = ")]}";
const MAX_TOKENS = 256;

function matchAt(pattern: RegExp, text: string, index: number): string | undefined {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0];
}

function numberValue(text: string): number {
  if (text.startsWith("'")) return text.charCodeAt(1);
  const value = Number(text.replace("$", "0x").replace("%", "0b"));
  if (!Number.isSafeInteger(value)) throw new InputError(`${quote(text)} is too large`);
  return value;
}

function tokenAt(text: string, index: number, previous: Token | undefined): Token {
  // After a value, % is the remainder and not the start of a binary number.
  const afterValue = previous && (previous.type !== "operator" || CLOSERS.includes(previous.text));
  const number = afterValue && text[index] === "%" ? undefined : matchAt(NUMBER, text, index);
  if (number) return { type: "number", text: number, value: numberValue(number) };
  const operator = matchAt(OPERATOR, text, index);
  if (operator) return { type: "operator", text: operator };
  const name = matchAt(NAME, text, index);
  if (name) return { type: "name", text: name };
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
  return [...tokens, { type: "end", text: "" }];
}
