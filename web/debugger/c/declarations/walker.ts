/** Goes through a file's tokens, reading each declaration on its own so that a bad one costs no other. */

import type { Declaration, FunctionDefinition } from "../unit.ts";
import { doubtAbout } from "./branches.ts";
import { declare, declareParsed, signatureOf, withType } from "./declare.ts";
import { isName, isSpecifier, TAGS } from "./keywords.ts";
import type { Resolver } from "./resolver.ts";
import {
  attempt,
  closing,
  nesting,
  notUnderstood,
  seek,
  split,
  Unknowable,
  type CompiledToken,
} from "./tokens.ts";

export class Walker {
  readonly globals = new Map<string, Declaration>();
  readonly functions: FunctionDefinition[] = [];
  private readonly tokens: CompiledToken[];

  constructor(tokens: CompiledToken[]) {
    this.tokens = balanced(tokens);
  }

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
    if (from === body) return;
    const { tokens } = this;
    const types = this.oldStyleTypes(from, body) ?? body;
    const resolver = outer.inner();
    const head = readHead(this.slice(from, types), resolver);
    if (!head) return;

    const { name, ...signature } = head;
    const definition: FunctionDefinition = {
      name: name.text,
      file: name.file,
      firstLine: tokens[from].file === name.file ? tokens[from].line : name.line,
      lastLine: (tokens[closing(tokens, body)] ?? tokens.at(-1)).line,
      ...signature,
      locals: [],
    };
    for (let at = types; at < body; at = seek(tokens, at, ";") + 1) {
      // Until now the old style's parameters have been taken for `int`s.
      const declaration = this.slice(at, seek(tokens, at, ";"));
      for (const { text } of declaration) resolver.scope.names.delete(text);
      for (const typed of declare(declaration, resolver, "parameter")) {
        definition.parameters = definition.parameters.map((each) =>
          each.name === typed.name ? typed : each,
        );
        const listed = definition.types?.parameters.find((each) => each.name === typed.name);
        if (listed) listed.type = typed.type;
      }
    }
    outer.scope.declare(name.text, {
      kind: "variable",
      type: { kind: "function", name: "function" },
    });
    this.block(body, resolver, definition, 0);
    this.functions.push(definition);
  }

  /** Reads the declarations in the block that opens at `open`, and returns where it closes. */
  private block(
    open: number,
    resolver: Resolver,
    owner: FunctionDefinition,
    depth: number,
  ): number {
    const { tokens } = this;
    const close = closing(tokens, open);
    const block = { firstLine: tokens[open].line, lastLine: (tokens[close] ?? tokens.at(-1)).line };
    for (let at = open + 1; at < close; at++) {
      if (this.startsDeclaration(at, resolver)) {
        const end = seek(tokens, at, ";");
        for (const local of declare(this.slice(at, end), resolver, "local")) {
          const twins = owner.locals.filter(
            (each) => each.block === block && each.name === local.name,
          );
          for (const twin of twins) Object.assign(twin, withType(twin, local.type));
          owner.locals.push({ ...local, block, nesting: depth });
        }
        at = end;
      } else {
        at = seek(tokens, at, ";", "{");
        if (tokens[at]?.text === "{") at = this.block(at, resolver.inner(), owner, depth + 1);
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

type Head = Pick<FunctionDefinition, "parameters" | "types" | "variadic" | "convention"> & {
  name: CompiledToken;
};

/** What comes before a function's body. If that is not understood, its name and parameters may still be. */
function readHead(tokens: CompiledToken[], resolver: Resolver): Head | undefined {
  const syntax = attempt(() => resolver.parse(tokens));
  if (!(syntax instanceof Unknowable)) {
    const [declarator] = syntax.declarators;
    const { name, steps } = declarator;
    const step = steps.at(-1);
    if (!name || step?.kind !== "function") return undefined;
    const { variadic, convention, ...types } = signatureOf(syntax.specifier, declarator, resolver)!;
    const parameters = step.parameters.flatMap((each) =>
      declareParsed(each, resolver, "parameter"),
    );
    return { name, parameters, types, variadic, ...(convention && { convention }) };
  }
  const close = tokens.length - 2;
  const open = tokens.findIndex(({ text }, at) => text === "(" && closing(tokens, at) === close);
  if (!isName(tokens[open - 1]?.text)) return undefined;
  const parameters = split(tokens.slice(open + 1, close), ",").flatMap((each) =>
    declare([...each, tokens[close + 1]], resolver, "parameter"),
  );
  return { name: tokens[open - 1], parameters, variadic: tokens[close - 1].text === "..." };
}

const CLOSERS = new Map(["()", "[]", "{}"].map((pair) => [pair[0], pair[1]]));

/** Closes any `(` or `[` that a statement leaves open, which would otherwise swallow the rest of the file. */
function balanced(tokens: CompiledToken[]): CompiledToken[] {
  const output: CompiledToken[] = [];
  const open: { closer: string; loop: boolean }[] = [];
  for (const token of tokens) {
    const { text } = token;
    const standIn = (text: string): CompiledToken => ({
      ...token,
      text,
      doubt: notUnderstood(token),
    });
    if (text === ";" || text === "{" || text === "}") {
      for (let last; (last = open.at(-1)) && last.closer !== "}" && !(last.loop && text === ";");) {
        output.push(standIn(open.pop()!.closer));
      }
    }
    const closer = CLOSERS.get(text);
    if (closer) open.push({ closer, loop: output.at(-1)?.text === "for" });
    const stray = nesting(token) < 0 && open.at(-1)?.closer !== text;
    if (nesting(token) < 0 && !stray) open.pop();
    output.push(stray && text !== "}" ? standIn("?") : token);
  }
  return output;
}
