/** Works out the types that declarations give, in one scope. */

import type { IntegerType, ValueType } from "../../values/types.ts";
import type { Compiler } from "../unit.ts";
import type { Characters } from "./characters.ts";
import { evaluate, type Names, type Operand } from "./expression.ts";
import { lengthFrom } from "./initialisers.ts";
import { isName, isSpecifier, TAGS } from "./keywords.ts";
import { enumBase, layOutRecord, underEither, wrap, type Member } from "./layout.ts";
import { DECLARED_TWICE, Scope } from "./scope.ts";
import type {
  DeclarationParser,
  DeclarationSyntax,
  Declarator,
  Specifier,
  Step,
} from "./syntax.ts";
import { attempt, Unknowable, type CompiledToken } from "./tokens.ts";
import {
  alias,
  arrayOf,
  basicType,
  functionReturning,
  INT,
  pointerTo,
  redefine,
  sameMeaning,
  unknown,
  unmeasuredArrayOf,
} from "./types.ts";

/** What is the same for every scope of a file. */
export interface Surroundings {
  parser: DeclarationParser;
  compiler?: Compiler;
  characters: Characters;
  /** The program's own headers that were not found. */
  missing: string[];
  missingSystem: string[];
}

const FAR = "far addresses are not for the 6502";

/** The structs, unions and enums whose bodies have been read. */
const defined = new WeakSet<ValueType>();

export class Resolver implements Names {
  readonly compiler?: Compiler;

  constructor(
    private readonly surroundings: Surroundings,
    readonly scope: Scope,
  ) {
    this.compiler = surroundings.compiler;
  }

  inner(): Resolver {
    return new Resolver(this.surroundings, new Scope(this.scope));
  }

  parse(tokens: CompiledToken[]): DeclarationSyntax {
    return this.surroundings.parser.declaration(tokens, this.isType);
  }

  /** A name that nothing declares is taken for a type if only a type could stand there. */
  readonly isType = (tokens: readonly CompiledToken[], at: number): boolean => {
    const meaning = this.scope.find(tokens[at].text);
    if (meaning) return meaning.kind === "typedef";
    const [next, afterNext] = [tokens[at + 1]?.text ?? "", tokens[at + 2]?.text];
    return isName(next) || isSpecifier(next) || next === "*" || (next === "(" && afterNext === "*");
  };

  startsType({ text }: CompiledToken): boolean {
    return isSpecifier(text) || this.scope.find(text)?.kind === "typedef";
  }

  type(tokens: CompiledToken[]): ValueType {
    return this.typeOfFirst(this.surroundings.parser.typeName(tokens, this.isType));
  }

  operand(name: string): Operand {
    const meaning = this.scope.find(name);
    if (!meaning) throw new Unknowable(this.whyUndeclared(name));
    if (meaning.kind === "enumerator" && meaning.type.kind === "unknown")
      throw new Unknowable(meaning.type.why);
    return meaning;
  }

  private whyUndeclared(name: string): string {
    const { missing, missingSystem } = this.surroundings;
    if (missing.length > 0) return `${name} may be in ${missing.join(" or ")}, which was not found`;
    if (missingSystem.length > 0) return `${name} may be in cc65's headers, which were not found`;
    return `${name} is not declared, so the build may have defined it`;
  }

  typeOfFirst({ specifier, declarators }: DeclarationSyntax): ValueType {
    return this.declared(this.specified(specifier), declarators[0]);
  }

  /** The type that a declaration's declarators start from. Any tags and enumerators in it are declared. */
  specified(specifier: Specifier): ValueType {
    const type = this.unqualified(specifier);
    if (specifier.doubt) return unknown(type.name, specifier.doubt);
    if (specifier.modifiers.some((word) => word.includes("far"))) return unknown(type.name, FAR);
    const qualifiers = ["const", "volatile"].filter((word) => specifier.modifiers.includes(word));
    return qualifiers.length > 0 ? alias(type, [...qualifiers, type.name].join(" ")) : type;
  }

  private unqualified(specifier: Specifier): ValueType {
    const words = specifier.words.map(({ text }) => text);
    if (TAGS.has(words[0])) return this.tagged(words, specifier);
    if (!isName(words[0])) {
      return basicType(words, specifier.words[0]?.characters ?? this.surroundings.characters);
    }
    const meaning = words.length === 1 ? this.scope.find(words[0]) : undefined;
    return meaning?.type ?? unknown(words.join(" "), this.whyUndeclared(words[0]));
  }

  private tagged([keyword, tag]: string[], { fields, enumerators, doubt }: Specifier): ValueType {
    const name = `${keyword} ${tag ?? "{…}"}`;
    const hasBody = fields ?? enumerators;
    let type = hasBody ? this.scope.tags.get(name) : this.scope.findTag(name);
    if (!type) {
      const { missing } = this.surroundings;
      type = unknown(
        name,
        missing.length > 0 ? this.whyUndeclared(name) : `the inside of ${name} is not given`,
      );
      if (tag) this.scope.tags.set(name, type);
    }
    if (!hasBody) return type;

    let body = attempt(() =>
      fields ? this.record(fields, keyword === "union") : this.enum(enumerators!),
    );
    if (doubt) body = new Unknowable(doubt);
    if (!(body instanceof Unknowable) && defined.has(type) && !sameMeaning(type, body)) {
      body = new Unknowable(DECLARED_TWICE);
    }
    redefine(type, body instanceof Unknowable ? unknown(name, body.message) : body);
    defined.add(type);
    return type;
  }

  private record(fields: DeclarationSyntax[], union: boolean): ValueType {
    // Every field's type is read before any can fail, since each may declare tags and enumerators.
    const bases = fields.map(({ specifier }) => this.specified(specifier));
    const members = fields.flatMap(({ specifier, declarators }, index) =>
      declarators.map((declarator): Member => {
        const doubt = specifier.doubt ?? declarator.doubt;
        if (doubt) throw new Unknowable(doubt);
        const type = this.declared(bases[index], declarator);
        const width = declarator.value && evaluate(declarator.value, this).value;
        const untagged = specifier.fields !== undefined && specifier.words.length === 1;
        return {
          name: declarator.name?.text,
          type,
          width,
          untagged,
          keepsSign: this.keepsSign(specifier),
        };
      }),
    );
    return underEither(this.compiler, (compiler) => layOutRecord(members, union, compiler));
  }

  private keepsSign({ words }: Specifier): boolean {
    return words.some(({ text }) => text === "signed" || text === "enum" || isName(text));
  }

  private enum(enumerators: Declarator[]): ValueType {
    const members: Record<string, number> = {};
    let next: number | Unknowable = 0;
    let failure: Unknowable | undefined;
    for (const { name, value, doubt } of enumerators) {
      if (value) next = attempt(() => evaluate(value, this).value);
      if (doubt) next = new Unknowable(doubt);
      if (next instanceof Unknowable) {
        failure ??= next;
        this.scope.declare(name!.text, { kind: "enumerator", type: unknown("int", next.message) });
      } else {
        const type = wrap(next, INT) === next ? INT : enumBase([next], this.compiler ?? "later");
        this.scope.declare(name!.text, { kind: "enumerator", type, value: next });
        members[name!.text] = next++;
      }
    }
    return underEither(this.compiler, (compiler): IntegerType => {
      if (failure && compiler !== "2.19") throw failure;
      const base = enumBase(Object.values(members), compiler);
      const wrapped = Object.entries(members).map(([name, value]) => [name, wrap(value, base)]);
      return { ...base, members: Object.fromEntries(wrapped) };
    });
  }

  /** The type that a declarator makes of `base`. An initialiser can give the length of an array. */
  declared(base: ValueType, { steps, doubt, value, modifiers }: Declarator): ValueType {
    const type = steps.reduce((from, step) => this.step(from, step), base);
    if (doubt) return unknown(type.name, doubt);
    if (modifiers.some((word) => word.includes("far"))) return unknown(type.name, FAR);
    if (type.kind !== "array" || type.length !== undefined || !value?.length) return type;
    return this.array(type.element, () => {
      // A macro from a header that is missing could stand for any number of elements.
      const stranger = value.find(({ text }) => isName(text) && !this.scope.find(text));
      if (stranger && this.surroundings.missing.length > 0)
        throw new Unknowable(this.whyUndeclared(stranger.text));
      return lengthFrom(value, type.element);
    });
  }

  private step(from: ValueType, step: Step): ValueType {
    if (step.kind === "pointer") return pointerTo(from);
    if (step.kind === "array") {
      if (step.length.length === 0) return arrayOf(from);
      return this.array(from, () => evaluate(step.length, this).value);
    }
    const inner = this.inner();
    const names = step.parameters.map((parameter) => inner.typeOfFirst(parameter).name);
    return functionReturning(from, step.variadic ? [...names, "..."] : names);
  }

  private array(element: ValueType, measure: () => number): ValueType {
    const length = attempt(measure);
    if (length instanceof Unknowable) return unmeasuredArrayOf(element, length.message);
    if (length < 0) return unmeasuredArrayOf(element, "its length is negative");
    return element.kind === "unknown"
      ? unmeasuredArrayOf(element, element.why)
      : arrayOf(element, length);
  }
}
