/** Enters one declaration's names in a scope, and describes the variables among them. */

import { sizeOf, type ValueType } from "../../values/types.ts";
import type { Declaration, Signature } from "../unit.ts";
import { isName, TAGS } from "./keywords.ts";
import type { Resolver } from "./resolver.ts";
import type { DeclarationSyntax, Declarator, Specifier } from "./syntax.ts";
import {
  attempt,
  closing,
  doubtIn,
  notUnderstood,
  seek,
  split,
  Unknowable,
  type CompiledToken,
} from "./tokens.ts";
import { alias, decayed, elementsOfUnmeasured, redefine, unknown } from "./types.ts";

export type Position = "global" | "parameter" | "local";

const STORAGES = ["register", "static", "extern"] as const;

/** `tokens` end with the `;`. */
export function declare(
  tokens: CompiledToken[],
  resolver: Resolver,
  position: Position,
): Declaration[] {
  const syntax = attempt(() => resolver.parse(tokens));
  return declareParsed(
    syntax instanceof Unknowable ? salvage(tokens, resolver) : syntax,
    resolver,
    position,
  );
}

export function declareParsed(
  { specifier, declarators }: DeclarationSyntax,
  resolver: Resolver,
  position: Position,
): Declaration[] {
  const base = resolver.specified(specifier);
  const storage =
    STORAGES.find((word) => specifier.modifiers.includes(word)) ??
    (position === "global" ? "global" : "auto");
  return declarators.flatMap((declarator) => {
    if (!declarator.name) return [];
    const { text: name, file, line, branch } = declarator.name;
    const written = resolver.declared(base, declarator);
    const why = branch?.choice.why;
    if (specifier.modifiers.includes("typedef")) {
      resolver.scope.declare(name, { kind: "typedef", type: alias(written, name) }, why);
      return [];
    }
    const declared = position === "parameter" ? decayed(written) : written;
    const { type } = resolver.scope.declare(name, { kind: "variable", type: declared }, why);
    const isFunction = written.kind === "function" || declarator.steps.at(-1)?.kind === "function";
    if (isFunction && position !== "parameter") {
      const step = declarator.steps.at(-1);
      // `f()` says nothing of what it takes.
      if (step?.kind === "function" && step.parameters.length > 0)
        resolver.scope.prototypes.set(name, signatureOf(specifier, declarator, resolver)!);
      return [];
    }
    const initialised = declarator.value !== undefined;
    return withType(
      { name, type, storage, initialised, file, line, ...(branch && { conditional: true }) },
      type,
    );
  });
}

/** There is none unless the declarator is a function's. */
export function signatureOf(
  specifier: Specifier,
  declarator: Declarator,
  resolver: Resolver,
): Signature | undefined {
  const step = declarator.steps.at(-1);
  if (step?.kind !== "function") return undefined;
  const inner = resolver.inner();
  const result = inner.declared(inner.specified(specifier), {
    ...declarator,
    steps: declarator.steps.slice(0, -1),
  });
  const parameters = step.parameters
    .map((each) => ({
      name: each.declarators[0].name?.text,
      type: decayed(inner.typeOfFirst(each)),
    }))
    .filter(({ type }) => type.kind !== "void");
  const words = [...specifier.modifiers, ...declarator.modifiers].join();
  const convention = (["fastcall", "cdecl"] as const).find((word) => words.includes(word));
  return { result, parameters, variadic: step.variadic, ...(convention && { convention }) };
}

export function withType(declaration: Declaration, type: ValueType): Declaration {
  const element = elementsOfUnmeasured.get(type);
  const typed = { ...declaration, type, element };
  if (!element || sizeOf(element) === undefined) delete typed.element;
  return typed;
}

/** The names that a declaration seems to declare, when its syntax is not understood. They still hide others. */
function salvage(tokens: CompiledToken[], { scope }: Resolver): DeclarationSyntax {
  const doubt = doubtIn(tokens) ?? notUnderstood(tokens[0]);
  const body = seek(tokens, 0, "{", "=");
  const hasBody = tokens[body]?.text === "{";
  if (hasBody && isName(tokens[body - 1]?.text)) {
    const name = `${tokens[body - 2]?.text} ${tokens[body - 1].text}`;
    if (scope.tags.has(name)) redefine(scope.tags.get(name)!, unknown(name, doubt));
    else scope.tags.set(name, unknown(name, doubt));
  }
  const list = tokens.slice(hasBody ? closing(tokens, body) + 1 : 0, -1);
  const declarators = split(list, ",").flatMap((part) => {
    const equals = seek(part, 0, "=");
    const value = equals < part.length ? part.slice(equals + 1) : undefined;
    const names = likelyNames(part.slice(0, equals)).filter(
      ({ text }) => scope.find(text)?.kind !== "typedef",
    );
    return names.map((name): Declarator => ({ name, steps: [], modifiers: [], value, doubt }));
  });
  const modifiers = tokens.slice(0, body).map(({ text }) => text);
  return { specifier: { words: [], modifiers, doubt }, declarators };
}

/** The names outside lengths and parameter lists that are not a tag's or a function's. */
function likelyNames(tokens: CompiledToken[]): CompiledToken[] {
  const names: CompiledToken[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const [before, text, after] = [-1, 0, 1].map((step) => tokens[at + step]?.text);
    if (text === "[" || (text === "(" && after !== "*")) at = closing(tokens, at);
    else if (isName(text) && after !== "(" && !TAGS.has(before)) names.push(tokens[at]);
  }
  return names;
}
