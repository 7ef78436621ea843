/** The parts of one declaration, as Lezer finds them in its outline. */

import type { Parser, SyntaxNode, Tree } from "@lezer/common";
import { outline, type Piece, type TypeTest } from "./outline.ts";
import { notUnderstood, Unknowable, type CompiledToken } from "./tokens.ts";

export interface DeclarationSyntax {
  specifier: Specifier;
  declarators: Declarator[];
}

export interface Specifier {
  /** `unsigned long`, a typedef's name, or `struct` and any tag. An implicit `int` has none. */
  words: CompiledToken[];
  modifiers: string[];
  fields?: DeclarationSyntax[];
  enumerators?: Declarator[];
  doubt?: string;
}

export interface Declarator {
  name?: CompiledToken;
  /** What is done to the specifier's type, in order. */
  steps: Step[];
  /** The ones before its name. */
  modifiers: string[];
  /** An initialiser, an enumerator's value or a bit-field's width. */
  value?: CompiledToken[];
  doubt?: string;
}

export type Step =
  | { kind: "pointer" }
  | { kind: "array"; length: CompiledToken[] }
  | { kind: "function"; parameters: DeclarationSyntax[]; variadic: boolean };

/** Each piece is padded to this, so that a position in the text gives its piece. */
const WIDTH = 8;

/** Without it, C++ could take `int (x);` for an expression. */
const PREFIX = "extern".padEnd(WIDTH);

export class DeclarationParser {
  /** Most declarations share their outline with others. */
  private readonly trees = new Map<string, Tree>();

  private constructor(private readonly parser: Parser) {}

  /** The grammar is large, so it is fetched only when there is C to read. */
  static async load(): Promise<DeclarationParser> {
    const { parser } = await import("@lezer/cpp");
    return new DeclarationParser(parser.configure({ strict: true }));
  }

  /** `tokens` end with the `;`. */
  declaration(tokens: CompiledToken[], isType: TypeTest): DeclarationSyntax {
    const pieces = outline(tokens, isType);
    const text = PREFIX + pieces.map(({ spelling }) => spelling.padEnd(WIDTH)).join("");
    try {
      if (!this.trees.has(text)) this.trees.set(text, this.parser.parse(text));
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
    const node = this.trees.get(text)?.topNode.firstChild;
    if (node?.name !== "Declaration" || node.nextSibling)
      throw new Unknowable(notUnderstood(tokens[0]));
    return new TreeReader(pieces, tokens[0]).declaration(node);
  }

  /** A type as a cast spells it, which is also how a parameter with no name does. */
  typeName(tokens: CompiledToken[], isType: TypeTest): DeclarationSyntax {
    const written = (...texts: string[]): CompiledToken[] =>
      texts.map((text) => ({ ...tokens[0], text }));
    const prototype = [...written("int", "f", "("), ...tokens, ...written(")", ";")];
    const [step] = this.declaration(prototype, isType).declarators[0].steps;
    if (step.kind !== "function" || step.parameters.length !== 1)
      throw new Unknowable(notUnderstood(tokens[0]));
    return step.parameters[0];
  }
}

function childrenOf(node: SyntaxNode, names: RegExp): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (names.test(child.name)) children.push(child);
  }
  return children;
}

const SPECIFIER = /^(PrimitiveType|(Struct|Union|Enum)Specifier)$/;
const DECLARATOR = /^(Field)?Identifier$|Declarator$/;

class TreeReader {
  constructor(
    private readonly pieces: Piece[],
    private readonly start: CompiledToken,
  ) {}

  /** From `from` up to `to`, which are positions in the text. */
  private between(from: number, to: number): Piece[] {
    return this.pieces.slice(Math.floor(from / WIDTH) - 1, Math.ceil(to / WIDTH) - 1);
  }

  declaration(node: SyntaxNode): DeclarationSyntax {
    const [specifier] = childrenOf(node, SPECIFIER);
    if (!specifier) throw new Unknowable(notUnderstood(this.start));
    const declarators = childrenOf(node, DECLARATOR).map((child) => this.declarator(child));
    return {
      specifier: this.specifier(specifier),
      declarators: declarators.length > 0 ? declarators : [{ steps: [], modifiers: [] }],
    };
  }

  private specifier(node: SyntaxNode): Specifier {
    const fields = node.getChild("FieldDeclarationList");
    const enumerators = node.getChild("EnumeratorList");
    const body = fields ?? enumerators;
    const head = this.between(node.from, body?.from ?? node.to);
    const outer = body ? [...head, ...this.between(node.to - 1, node.to)] : head;
    return {
      words: head.flatMap(({ tokens }) => tokens),
      modifiers: outer.flatMap(({ modifiers }) => modifiers),
      fields: fields
        ? childrenOf(fields, /^\w/).map((field) => this.declaration(field))
        : undefined,
      enumerators: enumerators
        ?.getChildren("Enumerator")
        .map((each) => this.declarator(each.firstChild!)),
      doubt: outer.find(({ doubt }) => doubt)?.doubt,
    };
  }

  private declarator(outermost: SyntaxNode): Declarator {
    const pieces = this.between(outermost.from, outermost.to);
    const declarator: Declarator = { steps: [], modifiers: [], value: pieces.at(-1)!.value };
    // A parameter's doubts are its own.
    let own = pieces;
    for (let node = outermost; node; [node] = childrenOf(node, DECLARATOR)) {
      const list = node.getChild("ParameterList");
      if (list) {
        const inside = this.between(list.from, list.to).slice(1, -1);
        own = own.filter((piece) => !inside.includes(piece));
        declarator.steps.push({
          kind: "function",
          parameters: list
            .getChildren("ParameterDeclaration")
            .map((each) => this.declaration(each)),
          variadic: inside.at(-1)?.spelling === "...",
        });
      } else if (node.name.endsWith("ArrayDeclarator")) {
        declarator.steps.push({
          kind: "array",
          length: this.between(node.from, node.to).at(-2)!.value!,
        });
      } else if (node.name.endsWith("PointerDeclarator"))
        declarator.steps.push({ kind: "pointer" });
      else if (node.name.endsWith("Identifier"))
        [declarator.name] = this.between(node.from, node.to)[0].tokens;
      else if (!node.name.endsWith("ParenthesizedDeclarator"))
        throw new Unknowable(notUnderstood(this.start));
    }
    declarator.modifiers = own.flatMap(({ modifiers }) => modifiers);
    declarator.doubt = own.find(({ doubt }) => doubt)?.doubt;
    return declarator;
  }
}
