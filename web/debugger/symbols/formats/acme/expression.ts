/** The whole-number part of ACME's expressions. Anything else has no value here. */

import { literalValue } from "../listing/statements.ts";

type Binary = [precedence: number, apply: (left: number, right: number) => number];

const BINARY = new Map<string, Binary>([
  ["*", [10, (a, b) => Math.imul(a, b)]],
  ["/", [10, (a, b) => Math.trunc(a / b)]],
  ["div", [10, (a, b) => Math.trunc(a / b)]],
  ["%", [10, (a, b) => a % b]],
  ["mod", [10, (a, b) => a % b]],
  ["+", [9, (a, b) => (a + b) | 0]],
  ["-", [9, (a, b) => (a - b) | 0]],
  ["<<", [8, (a, b) => a << b]],
  [">>", [8, (a, b) => a >> b]],
  ["<=", [6, (a, b) => Number(a <= b)]],
  ["<", [6, (a, b) => Number(a < b)]],
  [">=", [6, (a, b) => Number(a >= b)]],
  [">", [6, (a, b) => Number(a > b)]],
  ["!=", [5, (a, b) => Number(a !== b)]],
  ["<>", [5, (a, b) => Number(a !== b)]],
  ["=", [4, (a, b) => Number(a === b)]],
  ["==", [4, (a, b) => Number(a === b)]],
  ["&", [3, (a, b) => a & b]],
  ["and", [3, (a, b) => a & b]],
  ["xor", [2, (a, b) => a ^ b]],
  ["|", [1, (a, b) => a | b]],
  ["or", [1, (a, b) => a | b]],
]);

const UNARY = new Map<string, [precedence: number, apply: (value: number) => number]>([
  ["!", [13, (value) => ~value]],
  ["not", [13, (value) => ~value]],
  ["-", [11, (value) => 0 - value]],
  ["<", [7, (value) => value & 0xff]],
  [">", [7, (value) => (value >> 8) & 0xff]],
  ["^", [7, (value) => (value >> 16) & 0xff]],
]);

const TOKEN = /%[01.#]+|[$.@]?[\p{L}\w][\p{L}\w.]*|<<|>>|<>|[<>!=]=|\S/gu;
const LONGEST_EXPRESSION = 200;

/** `valueOf` is asked for names, and for `*`. */
export function evaluate(
  text: string,
  valueOf: (name: string) => number | undefined,
): number | undefined {
  const tokens: string[] = text.match(TOKEN) ?? [];
  let isKnown = tokens.length <= LONGEST_EXPRESSION;

  function operand(): number {
    const token = tokens.shift() ?? "";
    const unary = UNARY.get(token.toLowerCase());
    if (unary) return unary[1](expression(unary[0]));
    if (token === "(") {
      const value = expression(0);
      isKnown &&= tokens.shift() === ")";
      return value;
    }
    const digits = token.startsWith("%") ? token.replaceAll(".", "0").replaceAll("#", "1") : token;
    const value = literalValue(digits.replace(/^0x/, "$").replace(/^0b/, "%")) ?? valueOf(token);
    isKnown &&= value !== undefined;
    return (value ?? 0) | 0;
  }

  function expression(above: number): number {
    let value = operand();
    for (;;) {
      const binary = BINARY.get(tokens.at(0)?.toLowerCase() ?? "");
      if (!binary || binary[0] <= above) return value;
      tokens.shift();
      value = binary[1](value, expression(binary[0]));
      isKnown &&= Number.isFinite(value);
    }
  }

  const value = isKnown ? expression(0) : 0;
  return isKnown && tokens.length === 0 ? value : undefined;
}
