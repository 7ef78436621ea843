/** BASIC's expressions as closures. Variables are looked up afresh each time, since they come, go and move. */

import { InputError } from "../../../emulator/errors.ts";
import type { Charset } from "../../../emulator/x16/basic/petscii.ts";
import type { BasicExpression } from "../../language/basic-syntax.ts";
import { unknownName } from "../../language/expression.ts";
import { combine } from "../../language/operators.ts";
import type { Names } from "../../names.ts";
import { cpuPlace } from "../../place.ts";
import { parseDecimal, toFloat } from "./float.ts";
import { asNumber, asWhole, OPERATIONS } from "./operations.ts";
import type { Reference, Store, Value } from "./store.ts";
import { bytesOfString } from "./strings.ts";
import { kindOf } from "./tables.ts";

export type VariableSyntax = Extract<BasicExpression, { form: "variable" }>;
export type Formula<T = Value> = (store: Store) => T;

export interface Context {
  names: Names;
  charset(): Charset;
}

function numberOfText(text: string): number {
  if (text === "π") return toFloat(Math.PI);
  if (!/^[$%]/.test(text)) return parseDecimal(text);
  return toFloat(Number(text.replace("$", "0x").replace("%", "0b")));
}

export function referenceOf(
  { name, subscripts }: VariableSyntax,
  context: Context,
): Formula<Reference> {
  if (subscripts && kindOf(name) === "function")
    throw new InputError(`the debugger cannot call ${name}`);
  const parts = subscripts?.map((subscript) => formulaOf(subscript, context));
  return (store) => ({ name, subscripts: parts?.map((part) => Math.floor(asNumber(part(store)))) });
}

/** As in a program, one that has not been set is zero or empty. */
export function valueAt(reference: Reference, store: Store): Value {
  const builtIn = store.builtIn(reference);
  if (builtIn !== undefined) return builtIn;
  const cell = store.find(reference);
  if (cell) return store.read(cell);
  return kindOf(reference.name) === "string" ? [] : 0;
}

export function formulaOf(expression: BasicExpression, context: Context): Formula {
  switch (expression.form) {
    case "number": {
      const value = numberOfText(expression.text);
      return () => value;
    }
    case "string": {
      const text = expression.text.replace(/^"|"$/g, "");
      const known: Partial<Record<Charset, number[]>> = {};
      return () => (known[context.charset()] ??= bytesOfString(text, context.charset()));
    }
    case "outsider": {
      const term = context.names.resolve(expression.text, false);
      if (!term) throw unknownName(expression.text);
      return term.value;
    }
    case "variable": {
      const { name, open } = expression;
      if (open) throw new InputError(`give all the subscripts of ${name}`);
      if (kindOf(name) === "function") throw new InputError(`the debugger cannot call ${name}`);
      const reference = referenceOf(expression, context);
      return (store) => valueAt(reference(store), store);
    }
    case "call":
      return call(expression.name, expression.operands, context);
  }
}

function call(name: string, given: BasicExpression[], context: Context): Formula {
  const operands = given.map((operand) => formulaOf(operand, context));
  if (name === "&&" || name === "||") {
    const [left, right] = operands;
    return (store) =>
      0 -
      combine(
        name,
        () => asNumber(left(store)),
        () => asNumber(right(store)),
      )();
  }
  const signature = `${name} ${operands.length}`;
  if (signature === "PEEK 1")
    return (store) => context.names.peek(cpuPlace(asWhole(operands[0](store), 0, 0xffff)));
  const operation = OPERATIONS[signature];
  if (operation) return (store) => operation(...operands.map((operand) => operand(store)));
  const isKnown = ["PEEK 1", ...Object.keys(OPERATIONS)].some((key) => key.startsWith(`${name} `));
  throw new InputError(
    isKnown ? `${name} has the wrong number of arguments` : `the debugger cannot work out ${name}`,
  );
}
