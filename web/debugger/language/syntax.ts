/** The grammar of an expression. What its names mean is left to whoever reads the tree. */

import { InputError } from "../../emulator/errors.ts";
import { quote } from "../format.ts";
import { LEVELS, UNARY } from "./operators.ts";
import { type Token, tokenise } from "./tokens.ts";

export type Expression =
  | { form: "number"; text: string; value: number }
  /** It may have dots in it: only the names in scope tell `ball.x` from `main.start`. */
  | { form: "name"; name: string }
  | { form: "unary"; operator: string; operand: Expression }
  | { form: "binary"; operator: string; left: Expression; right: Expression }
  /** `[place]` or `{place}`. */
  | { form: "memory"; bytes: 1 | 2; place: PlaceSyntax }
  // The rest need types.
  | { form: "element"; of: Expression; index: Expression }
  | { form: "field"; of: Expression; name: string }
  | { form: "target" | "address" | "size"; of: Expression }
  | { form: "cast"; type: string; stars: number; of: Expression };

/** `ADDRESS`, `BANK:ADDRESS` or `SPACE:ADDRESS`. */
export interface PlaceSyntax {
  space?: string;
  bank?: Expression;
  address: Expression;
}

/** A place, or `PLACE..LAST`. */
export interface RangeSyntax extends PlaceSyntax {
  last?: Expression;
}

/** What the grammar must know about names. */
export interface Vocabulary {
  isSpace(name: string): boolean;
  /** @internal Tells the scoped name `main:start` from a bank and an address. */
  isSymbol?(name: string): boolean;
  /** @internal Tells a cast from a value in parentheses. */
  isType?(name: string): boolean;
}

const ZERO: Expression = { form: "number", text: "0", value: 0 };

class Parser {
  private readonly tokens: Token[];
  private index = 0;

  constructor(
    text: string,
    private readonly vocabulary: Vocabulary,
  ) {
    this.tokens = tokenise(text);
  }

  expression(level: number = 0): Expression {
    if (level === LEVELS.length) return this.unary();
    let left = this.expression(level + 1);
    for (;;) {
      const operator = this.takeOperator(LEVELS[level]);
      if (!operator) return left;
      left = { form: "binary", operator, left, right: this.expression(level + 1) };
    }
  }

  range(): RangeSyntax {
    const { space, bank, address } = this.place();
    return { space, bank, address, last: this.take("..") ? this.expression() : undefined };
  }

  /** Returns what was parsed, provided that nothing is left over. */
  whole<T>(parsed: T): T {
    return this.peek().type === "end" ? parsed : this.fail("an operator");
  }

  private place(): PlaceSyntax {
    const { text } = this.peek();
    if (this.vocabulary.isSpace(text) && this.peek(1).text === ":") {
      this.index += 2;
      return { space: text, address: this.expression() };
    }
    const first = this.expression();
    return this.take(":") ? { bank: first, address: this.expression() } : { address: first };
  }

  private unary(): Expression {
    const operator = this.takeOperator(UNARY);
    if (operator) return { form: "unary", operator, operand: this.unary() };
    if (this.take("&")) return { form: "address", of: this.unary() };
    if (this.startsTarget() && this.take("*")) return { form: "target", of: this.unary() };
    if (this.peek().text === "sizeof" && this.startsName(1)) {
      this.index++;
      const type = this.takeCast();
      return { form: "size", of: type ? { form: "cast", ...type, of: ZERO } : this.unary() };
    }
    const cast = this.takeCast();
    return cast ? { form: "cast", ...cast, of: this.unary() } : this.suffixed(this.primary());
  }

  private get hasPointers(): boolean {
    return this.vocabulary.isType?.("void") === true;
  }

  /** With no pointer after it, `*` is the program counter, as in `* + 2` or `* & mask`. */
  private startsTarget(): boolean {
    return this.peek().text === "*" && this.startsName(1);
  }

  /** Whether a name or a `(` comes there, after any of a pointer's operators. */
  private startsName(ahead: number): boolean {
    while (/^[*&]$/.test(this.peek(ahead).text) && this.hasPointers) ahead++;
    return this.peek(ahead).type === "name" || this.peek(ahead).text === "(";
  }

  private takeCast(): { type: string; stars: number } | undefined {
    if (this.peek().text !== "(") return undefined;
    const words: string[] = [];
    let [ahead, stars] = [1, 0];
    while (this.peek(ahead).type === "name") words.push(this.peek(ahead++).text);
    while (this.peek(ahead + stars).text === "*") stars++;
    const type = words.filter((word) => word !== "const" && word !== "volatile").join(" ");
    if (this.peek(ahead + stars).text !== ")" || !this.vocabulary.isType?.(type)) return undefined;
    this.index += ahead + stars + 1;
    return { type, stars };
  }

  private suffixed(start: Expression): Expression {
    if (start.form === "number" || start.form === "memory") return start;
    let of: Expression = start;
    const takeFields = (): void => {
      for (const name of this.tokens[this.index++].text.replace(/^\./, "").split(".")) {
        of = { form: "field", of, name };
      }
    };
    for (;;) {
      if (this.take("[")) {
        of = { form: "element", of, index: this.closedBy("]", this.expression()) };
      } else if (this.peek().type === "name" && this.peek().text.startsWith(".")) {
        takeFields();
      } else if (this.startsArrow()) {
        this.index += 2;
        takeFields();
      } else {
        return of;
      }
    }
  }

  /** `a - >table` takes away a high byte. So does `a->table`, where no language has pointers. */
  private startsArrow(): boolean {
    const [minus, greater, name] = [0, 1, 2].map((ahead) => this.peek(ahead));
    const isArrow = minus.text === "-" && greater.text === ">" && greater.at === minus.at + 1;
    if (!isArrow || name.type !== "name") return false;
    return this.hasPointers || this.vocabulary.isSymbol?.(name.text) === false;
  }

  private primary(): Expression {
    if (this.take("(")) return this.closedBy(")", this.expression());
    if (this.take("["))
      return this.closedBy("]", { form: "memory", bytes: 1, place: this.place() });
    if (this.take("{"))
      return this.closedBy("}", { form: "memory", bytes: 2, place: this.place() });
    if (this.take("*")) return { form: "name", name: "*" };
    const token = this.peek();
    if (token.type === "name") return { form: "name", name: this.takeName() };
    if (token.type !== "number") return this.fail("a value");
    this.index++;
    return { form: "number", text: token.text, value: token.value };
  }

  /** The longest run of `name:name...` that is a symbol, or else the first name alone. */
  private takeName(): string {
    const parts = [this.peek().text];
    for (let at = 1; this.peek(at).text === ":" && this.peek(at + 1).type === "name"; at += 2) {
      parts.push(this.peek(at + 1).text);
    }
    while (parts.length > 1 && !this.vocabulary.isSymbol?.(parts.join(":"))) parts.pop();
    this.index += 2 * parts.length - 1;
    return parts.join(":");
  }

  private peek(ahead: number = 0): Token {
    return this.tokens[Math.min(this.index + ahead, this.tokens.length - 1)];
  }

  private take(operator: string): boolean {
    const found = this.peek().type === "operator" && this.peek().text === operator;
    if (found) this.index++;
    return found;
  }

  private takeOperator(table: object): string | undefined {
    const { text } = this.peek();
    return Object.hasOwn(table, text) && this.take(text) ? text : undefined;
  }

  private closedBy(bracket: string, expression: Expression): Expression {
    return this.take(bracket) ? expression : this.fail(`"${bracket}"`);
  }

  private fail(wanted: string): never {
    const { type, text } = this.peek();
    throw new InputError(
      `expected ${wanted} ${type === "end" ? "at the end" : `at ${quote(text)}`}`,
    );
  }
}

export function expressionSyntax(text: string, vocabulary: Vocabulary): Expression {
  const parser = new Parser(text, vocabulary);
  return parser.whole(parser.expression());
}

export function rangeSyntax(text: string, vocabulary: Vocabulary): RangeSyntax {
  const parser = new Parser(text, vocabulary);
  return parser.whole(parser.range());
}
