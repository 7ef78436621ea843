/** The grammar of an expression in the X16's BASIC. It also takes C's comparisons, `[address]` and `@x`. */

import { InputError } from "../../emulator/errors.ts";
import { KEYWORDS } from "../../emulator/x16/basic/keywords.ts";
import { quote } from "../format.ts";
import { matchAt, MAX_TOKENS } from "./tokens.ts";

export type BasicExpression =
  /** As it was written. */
  | { form: "number" | "string" | "outsider"; text: string }
  /** `A()` has no subscripts, and `A(1,)` has some. Either is `open`: it stands for many elements. */
  | { form: "variable"; name: string; subscripts?: BasicExpression[]; open?: boolean }
  /** An operator or a function, as BASIC spells it. */
  | { form: "call"; name: string; operands: BasicExpression[] };

export interface BasicToken {
  /** An `outsider` is a name that is the debugger's and not BASIC's. */
  type: "number" | "string" | "outsider" | "name" | "function" | "operator" | "end";
  text: string;
}

/** It says that an expression is in BASIC, wherever that is read. */
export const PREFIX = "basic:";

const WORD = /[a-z_@][\w@.]*/iy;
const FUNCTIONS = KEYWORDS.map(({ name }) => name.replace("$", "\\$")).filter((name) =>
  /^\w{3,}(?:\\\$)?$/.test(name),
);

/** As in a program, `AND` and `OR` need no spaces around them. */
const RULES: [BasicToken["type"], RegExp][] = [
  ["string", /"[^"]*"?/y],
  ["number", /\$[\da-f]+|%[01]+|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|π/iy],
  ["operator", /AND|OR|NOT|<>|><|[<>=!]=|=[<>]|&&|\|\|/iy],
  ["function", new RegExp(`(?:${FUNCTIONS.join("|")})(?=\\s*\\()`, "iy")],
  ["name", /(?:FN\s*)?[a-z](?:(?!AND|OR)[a-z\d])*[$%]?/iy],
  ["operator", /\S/y],
];

const SPELLINGS: Partial<Record<string, string>> = {
  "==": "=",
  "!=": "<>",
  "><": "<>",
  "=<": "<=",
  "=>": ">=",
  "↑": "^",
};

/** From the loosest to the tightest. `NOT` and a minus sign each take all of the levels after theirs. */
const LEVELS = [
  ["OR", "||"],
  ["AND", "&&"],
  ["=", "<>", "<", "<=", ">", ">="],
  ["+", "-"],
  ["*", "/"],
  ["^"],
];
const PREFIXES: Partial<Record<string, number>> = { NOT: 2, "-": 5, "+": 5 };

function tokenAt(text: string, index: number, isOutsider: (word: string) => boolean): BasicToken {
  const word = matchAt(WORD, text, index);
  if (word && isOutsider(word)) return { type: "outsider", text: word };
  const [type, pattern] = RULES.find(([, candidate]) => matchAt(candidate, text, index))!;
  return { type, text: matchAt(pattern, text, index)! };
}

/** It refuses no character, so that the names of any text can be looked at. */
export function basicTokens(text: string, isOutsider: (word: string) => boolean): BasicToken[] {
  const tokens: BasicToken[] = [];
  for (let index = 0; index < text.length;) {
    const token = /\s/.test(text[index]) ? undefined : tokenAt(text, index, isOutsider);
    if (token && tokens.push(token) > MAX_TOKENS)
      throw new InputError("that expression is too long");
    index += token?.text.length ?? 1;
  }
  return tokens;
}

/** In capitals, and with a space after any `FN`. */
export function basicName(text: string): string {
  return text.toUpperCase().replace(/^FN\s*(?=[A-Z])/, "FN ");
}

class Parser {
  private index = 0;

  constructor(private readonly tokens: readonly BasicToken[]) {}

  whole(): BasicExpression {
    const expression = this.expression();
    return this.next.type === "end" ? expression : this.fail("one of BASIC's operators");
  }

  private get next(): BasicToken {
    return this.tokens[this.index] ?? { type: "end", text: "" };
  }

  private expression(level: number = 0): BasicExpression {
    if (level === LEVELS.length) return this.operand();
    let left = this.expression(level + 1);
    for (let name; (name = this.take(...LEVELS[level]));) {
      left = { form: "call", name, operands: [left, this.expression(level + 1)] };
    }
    return left;
  }

  private operand(): BasicExpression {
    const prefix = this.take(...Object.keys(PREFIXES));
    if (prefix)
      return { form: "call", name: prefix, operands: [this.expression(PREFIXES[prefix])] };
    if (this.take("(")) return this.closedBy(")", this.expression());
    if (this.take("["))
      return this.closedBy("]", { form: "call", name: "PEEK", operands: [this.expression()] });
    const { type, text } = this.next;
    if (type === "operator" || type === "end") return this.fail("a value");
    this.index++;
    if (type !== "name" && type !== "function") return { form: type, text };
    const name = basicName(text);
    if (!this.take("(")) return { form: "variable", name };
    const [list, open] = this.list();
    return type === "name"
      ? { form: "variable", name, subscripts: list, open }
      : { form: "call", name, operands: list };
  }

  private list(): [list: BasicExpression[], open: boolean] {
    const list: BasicExpression[] = [];
    do {
      if (this.take(")")) return [list, true];
      list.push(this.expression());
    } while (this.take(","));
    return this.closedBy(")", [list, false]);
  }

  private take(...operators: string[]): string | undefined {
    const { type, text } = this.next;
    const operator = SPELLINGS[text] ?? text.toUpperCase();
    if (type !== "operator" || !operators.includes(operator)) return undefined;
    this.index++;
    return operator;
  }

  private closedBy<T>(bracket: string, inside: T): T {
    return this.take(bracket) ? inside : this.fail(`"${bracket}"`);
  }

  private fail(wanted: string): never {
    const { type, text } = this.next;
    throw new InputError(
      `expected ${wanted} ${type === "end" ? "at the end" : `at ${quote(text)}`}`,
    );
  }
}

export function basicSyntax(tokens: readonly BasicToken[]): BasicExpression {
  return new Parser(tokens).whole();
}
