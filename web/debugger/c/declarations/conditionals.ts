/** A file's lines, nested by their `#if`s. */

import { nesting, spell, type Token } from "./tokens.ts";

export type Part =
  | { kind: "text"; tokens: Token[] }
  | { kind: "directive"; name: string; tokens: Token[] }
  | { kind: "conditional"; arms: Arm[] };

export interface Arm {
  /** In the form that `#if` takes, whichever directive it had. */
  condition: Token[];
  parts: Part[];
}

export function nest(lines: Token[][]): Part[] {
  const top: Part[] = [];
  const open: Arm[][] = [];
  for (const line of lines) {
    const parts = open.at(-1)?.at(-1)?.parts ?? top;
    const last = parts.at(-1);
    const [first, word, ...tokens] = line;
    const name = word?.text;
    if (first.text !== "#") {
      if (last?.kind === "text") for (const token of line) last.tokens.push(token);
      else parts.push({ kind: "text", tokens: line });
    } else if (/^if(n?def)?$/.test(name)) {
      open.push([armOf(word, tokens)]);
      parts.push({ kind: "conditional", arms: open.at(-1)! });
    } else if (/^(else|elif(n?def)?)$/.test(name)) open.at(-1)?.push(armOf(word, tokens));
    else if (name === "endif") open.pop();
    else if (tokens.length > 0) parts.push({ kind: "directive", name, tokens });
  }
  return top;
}

function armOf(directive: Token, tokens: Token[]): Arm {
  const written = (...texts: string[]): Token[] => texts.map((text) => ({ ...directive, text }));
  let condition = tokens.length > 0 ? tokens : written("0");
  if (directive.text === "else") condition = written("1");
  else if (directive.text.endsWith("ndef")) condition = [...written("!", "defined"), condition[0]];
  else if (directive.text.endsWith("def")) condition = [...written("defined"), condition[0]];
  return { condition, parts: [] };
}

/**
 * The macro that guards an arm against being read twice. That differs from a default, as in
 * `#ifndef SIZE`, `#define SIZE 8`, in that nobody gives it with `-D`.
 */
export function guardOf({ condition, parts }: Arm, endsFile: boolean): string | undefined {
  const name = /^! ?defined[ (]+(\w+)[ )]*$/.exec(spell(condition))?.[1];
  const guards = parts.some((part) => {
    if (part.kind !== "directive" || part.name !== "define") return false;
    const [defined, first] = part.tokens;
    if (defined.text !== name) return false;
    if (!first || (first.text === "(" && !first.spaced)) return true;
    return endsFile && parts.length > 1 && ["1", name].includes(spell(part.tokens.slice(1)));
  });
  return guards ? name : undefined;
}

export function someText(parts: Part[], test: (token: Token) => boolean): boolean {
  return parts.some((part) => {
    if (part.kind === "conditional") return part.arms.some((arm) => someText(arm.parts, test));
    return part.kind === "text" && part.tokens.some(test);
  });
}

/** Whether tokens are whole declarations or statements, so that others can follow them. */
export function standsAlone(tokens: readonly Token[]): boolean {
  let depth = 0;
  const nested = tokens.every((token) => (depth += nesting(token)) >= 0);
  return nested && depth === 0 && [";", "}"].includes(tokens.at(-1)?.text ?? ";");
}
