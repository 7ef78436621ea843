/** Reads the declarations of a C file as cc65 did, as far as that can be known. */

import type { Reading } from "../../symbols/formats/format.ts";
import type { ValueType } from "../../values/types.ts";
import type { Unit, UnitOptions } from "../unit.ts";
import type { Characters } from "./characters.ts";
import { evaluate } from "./expression.ts";
import { wrap } from "./layout.ts";
import { Preprocessor } from "./preprocessor.ts";
import { Resolver } from "./resolver.ts";
import { Scope } from "./scope.ts";
import { DeclarationParser } from "./syntax.ts";
import { LIBRARY_TYPES } from "./system.ts";
import { attempt, type Token, Unknowable } from "./tokens.ts";
import { alias, basicType } from "./types.ts";
import { Walker } from "./walker.ts";

type Expansions = ReturnType<Preprocessor["expansions"]>;

/** The debugger's expressions read these as C does, unlike octal numbers, literals and comparisons. */
const PLAIN_TOKEN = /^(?:(?!0\d)\w+|->|<<|>>|[-+*/&|.()[\]])$/;

/** If `source` cannot find the file, the unit declares nothing. */
export async function readUnit(
  file: string,
  source: Reading["source"],
  options: UnitOptions = {},
): Promise<Unit> {
  const preprocessor = new Preprocessor(source, options);
  const [parser] = await Promise.all([DeclarationParser.load(), preprocessor.read(file)]);
  const { characters } = preprocessor.pragmas;
  const library = libraryScope(characters);
  const resolver = new Resolver(
    {
      parser,
      characters,
      compiler: options.compiler,
      missing: [...preprocessor.missing],
      missingSystem: [...preprocessor.missingSystem],
    },
    new Scope(library),
  );
  const walker = new Walker(preprocessor.tokens);
  walker.file(resolver);
  const expansions = preprocessor.expansions();
  return {
    file,
    globals: [...walker.globals.values()],
    functions: walker.functions,
    prototypes: resolver.scope.prototypes,
    constants: constantsOf(resolver, expansions),
    macros: macrosOf(expansions),
    types: new Map([...basicTypes(characters), ...typesIn(library), ...typesIn(resolver.scope)]),
  };
}

function libraryScope(characters: Characters): Scope {
  const scope = new Scope();
  for (const [basic, names] of Object.entries(LIBRARY_TYPES)) {
    const type = basicType(basic.split(" "), characters);
    for (const name of names.split(" "))
      scope.declare(name, { kind: "typedef", type: alias(type, name) });
  }
  return scope;
}

function basicTypes(characters: Characters): [string, ValueType][] {
  const sized = ["char", "short", "short int", "int", "long", "long int"];
  const names = [
    "void",
    "signed",
    "unsigned",
    ...sized.flatMap((name) => [name, `signed ${name}`, `unsigned ${name}`]),
  ];
  return names.map((name) => [name, basicType(name.split(" "), characters)]);
}

function typesIn({ names, tags }: Scope): [string, ValueType][] {
  const typedefs = [...names].filter(([, { kind }]) => kind === "typedef");
  return [...tags, ...typedefs.map(([name, { type }]): [string, ValueType] => [name, type])];
}

function constantsOf(resolver: Resolver, expansions: Expansions): Unit["constants"] {
  const constants: Unit["constants"] = new Map();
  for (const [name, { type, value }] of resolver.scope.names) {
    if (type.kind === "integer" && value !== undefined)
      constants.set(name, { type, value: wrap(value, type) });
  }
  for (const [name, tokens] of expansions) {
    const constant = attempt(() => evaluate(tokens, resolver));
    if (constant instanceof Unknowable || name.startsWith("__")) continue;
    // What 2.19 makes of a value that overflows its type depends on where it is used.
    if (wrap(constant.value, constant.type) === constant.value) constants.set(name, constant);
  }
  return constants;
}

/** One that only has numbers in it is a constant, or else has a value that is in doubt. */
function macrosOf(expansions: Expansions): Unit["macros"] {
  const unexpanded = new Set(expansions.map(([name]) => name));
  const isPlain = ({ text, doubt }: Token): boolean =>
    !doubt && PLAIN_TOKEN.test(text) && !unexpanded.has(text);
  const isName = ({ text }: Token): boolean => /^[a-z_]/i.test(text);
  return new Map(
    expansions
      .filter(([, tokens]) => tokens.every(isPlain) && tokens.some(isName))
      .map(([name, tokens]) => [
        name,
        tokens
          .map(({ text }) => text)
          .join(" ")
          .replace(/ \. /g, "."),
      ]),
  );
}
