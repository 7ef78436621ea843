/** The X16's BASIC, which finds a keyword wherever its letters stand, even with no space around it. */

import { KEYWORDS } from "../../../emulator/x16/basic/keywords.ts";
import type { Pointed } from "./pointed-at.ts";
import { endOf, scanner, type Token } from "./scanner.ts";

const KEYWORD = KEYWORDS.filter(({ name }) => /^[A-Z]/.test(name))
  .map(({ name }) => name.replace(/[$(]/, (sign) => (sign === "$" ? "\\$" : "(?=\\()")))
  .join("|");

export const readX16Basic = scanner(
  ["directive", /(?<=^[ \t]*)\d+/m],
  ["comment", /REM.*|(?<=^[ \t]*)#.*/im],
  ["string", /"[^"\n]*"?/],
  [
    "keyword",
    /DATA/i,
    { read: scanner(["string", /(?:"[^"]*"?|[^,])+/]), until: /$|:(?=(?:[^"\n]|"[^"\n]*")*$)/m },
  ],
  ["keyword", new RegExp(`${KEYWORD}|\\?`, "i")],
  ["number", /\$[\da-f]+|%[01]+|[\d.]+(?:e[-+]?\d+)?|π/i],
  ["name", new RegExp(`[a-z](?:(?!${KEYWORD})[a-z\\d])*[$%]?`, "i")],
);

/** The variable whose name is at an offset, with any subscripts that follow it. */
export function pointedAtInBasic(tokens: readonly Token[], offset: number): Pointed | undefined {
  const first = tokens.findLastIndex(({ from }) => from <= offset);
  const name = tokens[first] as Token | undefined;
  if (name?.kind !== "name" || offset >= endOf(name)) return undefined;
  if (/^fn$/i.test(tokens[first - 1]?.text))
    return { expression: `FN ${name.text}`, from: tokens[first - 1].from, to: endOf(name) };
  let last = first;
  for (let depth = 0; depth > 0 || (last === first && tokens[last + 1]?.text === "(");) {
    const next = tokens[++last] as Token | undefined;
    if (!next || next.kind === "directive") return undefined;
    depth += Number(next.text === "(") - Number(next.text === ")");
  }
  const parts = tokens.slice(first, last + 1).map(({ text }) => text);
  return { expression: parts.join(""), from: name.from, to: endOf(tokens[last]) };
}
