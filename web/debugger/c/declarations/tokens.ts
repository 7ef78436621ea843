/** C's tokens, and ways to find one's way among them by their brackets. */

import type { Branch } from "./branches.ts";
import type { Characters } from "./characters.ts";

export interface Token {
  text: string;
  file: string;
  line: number;
  /** White space comes before it. */
  spaced: boolean;
  /** Why the compiler may have seen something else here. */
  doubt?: string;
}

/** A token after preprocessing, with what the directives before it have set. */
export interface CompiledToken extends Token {
  branch?: Branch;
  characters: Characters;
}

/** Something cannot be worked out. The message is a phrase for the user. */
export class Unknowable extends Error {}

/** The result of `work`, or the reason that it has none. */
export function attempt<T>(work: () => T): T | Unknowable {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unknowable) return error;
    throw error;
  }
}

export function notUnderstood({ file, line }: Token): string {
  return `${file}:${line} was not understood`;
}

const BLANK = /[^\S\n]+|\/\/.*|\/\*[^]*?(?:\*\/|$)/;
const LITERAL = /L?"(?:\\.|[^"\\\n])*"|L?'(?:\\.|[^'\\\n])+'/;
const OPERATOR = /\.\.\.|->|\+\+|--|&&|\|\||##|(?:<<|>>|[-+*/%&|^<>=!])=?/;
const TOKEN = new RegExp(`(${BLANK.source})|${LITERAL.source}|\\w+|${OPERATOR.source}|[^]`, "g");

/** The tokens of each line that has any. A backslash or a comment can carry a line on. */
export function tokenise(text: string, file: string): Token[][] {
  let joined = "";
  const ends = text.split(/\r\n|\r|\n/).map((row) => {
    joined += /\\\s*$/.test(row) ? row.trimEnd().slice(0, -1) : `${row}\n`;
    return joined.length;
  });
  const lines: Token[][] = [[]];
  let row = 0;
  let spaced = true;
  for (const { 0: text, 1: blank, index } of joined.matchAll(TOKEN)) {
    while (index >= ends[row]) row++;
    if (text === "\n") lines.push([]);
    else if (!blank) lines.at(-1)!.push({ text, file, line: row + 1, spaced });
    spaced = text === "\n" || blank !== undefined;
  }
  return lines.filter((line) => line.length > 0);
}

export function isWord(text = ""): boolean {
  return /^[A-Za-z_]\w*$/.test(text);
}

export function isString(text = ""): boolean {
  return /^L?"./.test(text);
}

export function spell(tokens: readonly Token[]): string {
  return tokens.map(({ text, spaced }, index) => (spaced && index ? " " : "") + text).join("");
}

/** 1 for an opening bracket of any shape, and -1 for a closing one. */
export function nesting({ text }: Token): number {
  if (text === "(" || text === "[" || text === "{") return 1;
  return text === ")" || text === "]" || text === "}" ? -1 : 0;
}

/** Where the first of `stops` is outside any brackets, or the brackets around `from` close, or the tokens end. */
export function seek(tokens: readonly Token[], from: number, ...stops: string[]): number {
  let depth = 0;
  for (let at = from; at < tokens.length; at++) {
    if (depth === 0 && stops.includes(tokens[at].text)) return at;
    depth += nesting(tokens[at]);
    if (depth < 0) return at;
  }
  return tokens.length;
}

/** Where the bracket at `open` closes. */
export function closing(tokens: readonly Token[], open: number): number {
  return seek(tokens, open + 1);
}

/** Splits at each `separator` that is outside any brackets. */
export function split<T extends Token>(tokens: readonly T[], separator: string): T[][] {
  const parts: T[][] = [];
  for (let from = 0; from <= tokens.length;) {
    const end = seek(tokens, from, separator);
    parts.push(tokens.slice(from, end));
    from = end + 1;
  }
  return parts;
}

export function doubtIn(tokens: readonly Token[]): string | undefined {
  return tokens.find((token) => token.doubt)?.doubt;
}
