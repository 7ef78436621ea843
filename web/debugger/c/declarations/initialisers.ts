/** The length that an initialiser gives to an array declared with `[]`. */

import type { ValueType } from "../../values/types.ts";
import { stringLength } from "./expression.ts";
import {
  doubtIn,
  isString,
  notUnderstood,
  split,
  Unknowable,
  type CompiledToken,
} from "./tokens.ts";

export function lengthFrom(initialiser: CompiledToken[], element: ValueType): number {
  const braced = initialiser[0].text === "{";
  const items = braced
    ? split(initialiser.slice(1, -1), ",").filter((item) => item.length > 0)
    : [initialiser];
  // Whatever is inside an element's own braces, it is one element.
  const counted = items.flatMap((item) => (item[0].text === "{" ? [item[0], item.at(-1)!] : item));
  const doubt = doubtIn([initialiser[0], ...counted, initialiser.at(-1)!]);
  if (doubt) throw new Unknowable(doubt);
  if (element.kind === "unknown") throw new Unknowable(element.why);

  const isText = (item: CompiledToken[]): boolean => item.every(({ text }) => isString(text));
  if (element.kind === "integer" && items.length === 1 && isText(items[0]))
    return stringLength(items[0]);
  // cc65 wants braces around each element that has parts, unless it is a string.
  const compound = element.kind === "array" || element.kind === "record";
  const whole = (item: CompiledToken[]): boolean =>
    item[0].text === "{" || (element.kind === "array" && isText(item));
  if (!braced || (compound && !items.every(whole)))
    throw new Unknowable(notUnderstood(initialiser[0]));
  return items.length;
}
