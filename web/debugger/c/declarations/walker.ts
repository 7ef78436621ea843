/** Goes through a file's tokens, reading each declaration on its own so that a bad one costs no other. */

import type { ValueType } from "../../values/types.ts";
import type { Declaration, FunctionDefinition } from "../unit.ts";
import { doubtAbout } from "./branches.ts";
import { isName, isSpecifier, TAGS } from "./keywords.ts";
import type { Resolver } from "./resolver.ts";
import type { DeclarationSyntax, Declarator } from "./syntax.ts";
import {
  attempt,
  closing,
  notUnderstood,
  seek,
  split,
  Unknowable,
  type CompiledToken,
} from "./tokens.ts";
import { alias, decayed, elementsOfUnmeasured, redefine, unknown } from "./types.ts";

type Storage = Declaration["storage"];

const STORAGES: Storage[] = ["register", "static", "extern"];

export class Walker {
  readonly globals = new Map<string, Declaration>();
  readonly functions: FunctionDefinition[] = [];

  constructor(private readonly tokens: CompiledToken[]) {}

  file(resolver: Resolver): void {
    const { tokens } = this;
    for (let at = 0; at < tokens.length;) {
      const end = this.endOfDeclaration(at);
      const body = this.bodyAfter(at, end);
      if (body !== undefined) {
        this.function(at, body, resolver);
        at = closing(tokens, body) + 1;
        continue;
      }
      if (end > at && !/^(_Static_assert|asm|__asm__)$/.test(tokens[at].text)) {
        for (const each of declare(this.slice(at, end), resolver, "global")) this.addGlobal(each);
      }
      at = end + 1;
    }
  }

  private addGlobal(declaration: Declaration): void {
    const earlier = this.globals.get(declaration.name);
    const rank = ({ initialised, storage }: Declaration): number =>
      initialised ? 2 : storage === "extern" ? 0 : 1;
    const main = earlier && rank(earlier) >= rank(declaration) ? earlier : declaration;
    this.globals.set(main.name, withType(main, declaration.type));
  }

  /** Where the `;` is, or the `{` of a function's body. */
  private endOfDeclaration(from: number): number {
    const { tokens } = this;
    let at = seek(tokens, from, ";", "{", "=");
    while (tokens[at]?.text === "{" && [1, 2].some((back) => TAGS.has(tokens[at - back]?.text))) {
      at = seek(tokens, closing(tokens, at) + 1, ";", "{", "=");
    }
    return tokens[at]?.text === "=" ? seek(tokens, at, ";") : at;
  }

  /** Where a function's body opens, if one follows. In the old style, the parameters' types come first. */
  private bodyAfter(from: number, end: number): number | undefined {
    const { tokens } = this;
    if (tokens[end]?.text === "{") return end;
    const types = this.oldStyleTypes(from, end);
    if (types === undefined) return undefined;
    const body = this.tokens.findIndex((token, at) => at > end && token.text === "{");
    const listed = new Set(
      tokens
        .slice(from, types)
        .map(({ text }) => text)
        .filter(isName),
    );
    const declarations = split(tokens.slice(types, body), ";").slice(0, -1);
    const aboutParameters = declarations.every((each) => each.some(({ text }) => listed.has(text)));
    return tokens[body - 1]?.text === ";" && aboutParameters ? body : undefined;
  }

  /** Where the declarations start that follow a list of bare names, as in `f(a, b) int a, b;`. */
  private oldStyleTypes(from: number, end: number): number | undefined {
    const { tokens } = this;
    const open = seek(tokens, from, "(", ";", "{");
    if (open >= end) return undefined;
    const after = closing(tokens, open) + 1;
    const bare = tokens
      .slice(open + 1, after - 1)
      .every(({ text }) => text === "," || isName(text));
    return bare && after < end && (isName(tokens[after].text) || isSpecifier(tokens[after].text))
      ? after
      : undefined;
  }

  /** One declaration, ending in `;`. A part of it that is in a branch of its own is in doubt. */
  private slice(from: number, end: number): CompiledToken[] {
    const { branch } = this.tokens[from];
    const last = this.tokens[end] ?? this.tokens[end - 1];
    return [...this.tokens.slice(from, end), { ...last, text: ";" }].map((token) => {
      if (token.branch === branch) return token;
      return {
        ...token,
        doubt: token.doubt ?? doubtAbout(token.branch, branch) ?? doubtAbout(branch, token.branch),
      };
    });
  }

  private function(from: number, body: number, outer: Resolver): void {
    const { tokens } = this;
    if (from === body) return;
    const types = this.oldStyleTypes(from, body) ?? body;
    const head = this.slice(from, types);
    const syntax = attempt(() => outer.parse(head));
    const declarator = syntax instanceof Unknowable ? undefined : syntax.declarators[0];
    const open = head.findLastIndex(
      (_, at) => head[at].text === "(" && closing(head, at) === head.length - 2,
    );
    const name = declarator?.name ?? head[open - 1];
    if (!name) return;

    const resolver = outer.inner();
    const definition: FunctionDefinition = {
      name: name.text,
      file: name.file,
      firstLine: tokens[from].file === name.file ? tokens[from].line : name.line,
      lastLine: (tokens[closing(tokens, body)] ?? tokens.at(-1)).line,
      parameters: [],
      variadic: head[head.length - 3]?.text === "...",
      locals: [],
    };
    const step = declarator?.steps.at(-1);
    if (syntax instanceof Unknowable || step?.kind !== "function") {
      const lists = split(head.slice(open + 1, -2), ",").filter((list) =>
        list.some(({ text }) => isName(text)),
      );
      definition.parameters = lists.flatMap((list) =>
        declare([...list, head.at(-1)!], resolver, "auto", decayed),
      );
    } else {
      outer.scope.declare(name.text, { kind: "variable", type: outer.typeOfFirst(syntax) });
      const oldStyle = new Map<string, Declaration>();
      for (let at = types; at < body; at = seek(tokens, at, ";") + 1) {
        const declared = declare(this.slice(at, seek(tokens, at, ";")), resolver, "auto", decayed);
        for (const each of declared) oldStyle.set(each.name, each);
      }
      definition.parameters = step.parameters.flatMap(
        (each) =>
          oldStyle.get(each.declarators[0].name?.text ?? "") ??
          record(each, resolver, "auto", decayed),
      );
      definition.variadic = step.variadic;
      const modifiers = [...syntax.specifier.modifiers, ...declarator!.modifiers].join();
      const convention = (["fastcall", "cdecl"] as const).find((word) => modifiers.includes(word));
      if (convention) definition.convention = convention;
    }
    this.block(body, resolver, definition, 0);
    this.functions.push(definition);
  }

  /** Reads the declarations in the block that opens at `open`, and returns where it closes. */
  private block(
    open: number,
    resolver: Resolver,
    owner: FunctionDefinition,
    nesting: number,
  ): number {
    const { tokens } = this;
    const close = closing(tokens, open);
    const block = { firstLine: tokens[open].line, lastLine: (tokens[close] ?? tokens.at(-1)).line };
    for (let at = open + 1; at < close; at++) {
      if (this.startsDeclaration(at, resolver)) {
        const end = seek(tokens, at, ";");
        for (const local of declare(this.slice(at, end), resolver, "auto")) {
          const twins = owner.locals.filter(
            (each) => each.block === block && each.name === local.name,
          );
          for (const twin of twins) Object.assign(twin, withType(twin, local.type));
          owner.locals.push({ ...local, block, nesting });
        }
        at = end;
      } else {
        at = seek(tokens, at, ";", "{");
        if (tokens[at]?.text === "{") at = this.block(at, resolver.inner(), owner, nesting + 1);
      }
    }
    return close;
  }

  private startsDeclaration(at: number, resolver: Resolver): boolean {
    const { text } = this.tokens[at];
    const next = this.tokens[at + 1]?.text;
    if (!isName(text)) return isSpecifier(text);
    // `free(*p)` needs no prototype, so an undeclared name before a bracket is a call.
    if (next === ":" || (next === "(" && !resolver.scope.find(text))) return false;
    return resolver.isType(this.tokens, at);
  }
}

function withType(declaration: Declaration, type: ValueType): Declaration {
  const element = elementsOfUnmeasured.get(type);
  const typed = { ...declaration, type, element };
  if (!element) delete typed.element;
  return typed;
}

/** Enters a declaration's names in the scope, and returns the ones that are variables. */
function declare(
  tokens: CompiledToken[],
  resolver: Resolver,
  usual: Storage,
  adjust?: (type: ValueType) => ValueType,
): Declaration[] {
  const syntax = attempt(() => resolver.parse(tokens));
  return record(
    syntax instanceof Unknowable ? salvage(tokens, resolver) : syntax,
    resolver,
    usual,
    adjust,
  );
}

function record(
  { specifier, declarators }: DeclarationSyntax,
  resolver: Resolver,
  usual: Storage,
  adjust = (type: ValueType): ValueType => type,
): Declaration[] {
  const base = resolver.specified(specifier);
  return declarators.flatMap((declarator) => {
    if (!declarator.name) return [];
    const { text: name, file, line, branch } = declarator.name;
    const declared = adjust(resolver.declared(base, declarator));
    const why = branch?.choice.why;
    if (specifier.modifiers.includes("typedef")) {
      resolver.scope.declare(name, { kind: "typedef", type: alias(declared, name) }, why);
      return [];
    }
    const { type } = resolver.scope.declare(name, { kind: "variable", type: declared }, why);
    if (
      declared.kind === "function" ||
      (declared.kind === "unknown" && declarator.steps.at(-1)?.kind === "function")
    )
      return [];
    const storage = STORAGES.find((word) => specifier.modifiers.includes(word)) ?? usual;
    const initialised = declarator.value !== undefined;
    return withType(
      { name, type, storage, initialised, file, line, ...(branch && { conditional: true }) },
      type,
    );
  });
}

/** The names that a declaration seems to declare, when its syntax is not understood. */
function salvage(tokens: CompiledToken[], resolver: Resolver): DeclarationSyntax {
  const doubt = tokens.find((token) => token.doubt)?.doubt ?? notUnderstood(tokens[0]);
  const body = seek(tokens, 0, "{", "=");
  const hasBody = tokens[body]?.text === "{";
  const tag =
    hasBody && resolver.scope.tags.get(`${tokens[body - 2]?.text} ${tokens[body - 1]?.text}`);
  if (tag) redefine(tag, unknown("", doubt));
  const declarators = split(tokens.slice(hasBody ? closing(tokens, body) + 1 : 0, -1), ",").map(
    (part): Declarator => {
      const end = seek(part, 0, "=", "[");
      const at = part
        .slice(0, end)
        .findLastIndex(({ text }, index) => isName(text) && seek(part, index) === part.length);
      const called = part[at + 1]?.text === "(";
      const equals = seek(part, 0, "=");
      const value = equals < part.length ? part.slice(equals + 1) : undefined;
      return { name: called ? undefined : part[at], steps: [], modifiers: [], value, doubt };
    },
  );
  return {
    specifier: { words: [], modifiers: tokens.slice(0, body).map(({ text }) => text), doubt },
    declarators,
  };
}
