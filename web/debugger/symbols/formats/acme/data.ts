/** ACME's directives that lay down data. */

import { integer, type IntegerType } from "../../../values/types.ts";
import { splitOperands } from "../assembly.ts";
import { type Contents, contentsOf } from "../listing/tables.ts";
import type { Statement } from "./statements.ts";

const NUMBERS: [RegExp, IntegerType][] = [
  [/^!(?:0?8|by|byte)$/, integer("byte", 1)],
  [/^!(?:(?:[lb]e)?16|wo|word)$/, integer("word", 2)],
  [/^!(?:[lb]e)?24$/, integer("24-bit", 3)],
  [/^!(?:[lb]e)?32$/, integer("32-bit", 4)],
];
const TEXT = /^!(?:text|tx|pet|raw|scr|scrxor)$/;
const HEX = /^!(?:hex|h)$/;
const COUNTED = /^!(?:fill|fi|skip)$/;
const BINARY = /^!(?:binary|bin)$/;

function numberType(operation: string): IntegerType | undefined {
  return NUMBERS.find(([pattern]) => pattern.test(operation))?.[1];
}

/** Nothing if it is not such a directive. */
export function dataOf({ operation, operand }: Statement): Contents | undefined {
  const element = numberType(operation);
  if (element)
    return operation.startsWith("!be") ? "bytes" : contentsOf(element, splitOperands(operand));
  if (operation === "!align") return "padding";
  return [TEXT, HEX, COUNTED, BINARY].some((kind) => kind.test(operation)) ? "bytes" : undefined;
}

/** How many bytes it lays down, where its operands tell. */
export function sizeOfData(
  { operation, operand }: Statement,
  evaluate: (text: string) => number | undefined,
): number | undefined {
  const operands = splitOperands(operand);
  const element = numberType(operation);
  if (COUNTED.test(operation)) return evaluate(operands[0]);
  if (BINARY.test(operation)) return evaluate(operands.at(1) ?? "");
  if (HEX.test(operation)) return operand.replace(/\s/g, "").length / 2;
  // A list, or a name for a string, stands for any number of bytes.
  const sizes = operands.slice(operation === "!scrxor" ? 1 : 0).map((text) => {
    if (element) return text.startsWith("[") ? NaN : element.size;
    if (/^"[ -[\]-~]*"$/.test(text)) return text.length - 2;
    return /^'.'$/.test(text) || evaluate(text) !== undefined ? 1 : NaN;
  });
  const total = sizes.reduce((sum, size) => sum + size, 0);
  return (element ?? TEXT.test(operation)) && !Number.isNaN(total) ? total : undefined;
}
