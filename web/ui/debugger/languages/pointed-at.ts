/** Which expression a place in a source stands for. */

import { endOf, type Token } from "./scanner.ts";

export interface Pointed {
  expression: string;
  from: number;
  to: number;
}

const OPENERS: Partial<Record<string, string>> = { "]": "[", ")": "(" };

function openerOf(tokens: readonly Token[], close: number): number | undefined {
  const closer = tokens[close].text;
  for (let i = close, depth = 0; i >= 0; i--) {
    if (tokens[i].text === closer) depth++;
    else if (tokens[i].text === OPENERS[closer] && --depth === 0) return i;
  }
  return undefined;
}

/** The first token of the variable, with its subscripts and members, that ends at `last`. */
function startOf(tokens: readonly Token[], last: number): number | undefined {
  const { kind, text } = tokens[last] ?? {};
  if (kind === "name" || kind === "label") {
    return /^(?:\.|->)$/.test(tokens[last - 1]?.text) ? startOf(tokens, last - 2) : last;
  }
  const opener = text in OPENERS ? openerOf(tokens, last) : undefined;
  if (opener === undefined) return undefined;
  if (text === "]") return startOf(tokens, opener - 1);
  const isCall = tokens[opener - 1]?.kind === "name";
  return isCall ? undefined : opener;
}

/** The name at an offset with all that leads up to it, or the element that a `]` there closes. */
export function pointedAt(all: readonly Token[], offset: number): Pointed | undefined {
  const tokens = all.filter(({ kind, from }) => kind !== "comment" && from <= offset);
  const last = tokens.at(-1);
  if (!last || offset >= endOf(last) || last.text === ")") return undefined;
  const to = endOf(last);
  if (last.kind === "register")
    return { expression: `@${last.text.toLowerCase()}`, from: last.from, to };
  const start = startOf(tokens, tokens.length - 1);
  if (start === undefined) return undefined;
  const parts = tokens.slice(start);
  // `list[--i]` changes `i`, and would otherwise be read as two minus signs.
  if (parts.some(({ text }) => text === "++" || text === "--")) return undefined;
  const spaced = parts.map(({ text, from }, i) =>
    i > 0 && from > endOf(parts[i - 1]) ? ` ${text}` : text,
  );
  return { expression: spaced.join(""), from: parts[0].from, to };
}
