/** A logpoint's message: text with `${expression}` for decimal and `${expression:x}` for hex. */

import { dollar } from "../format.ts";
import { parseExpression, type Scope } from "./expression.ts";

/** An expression may itself have a pair of braces, to read a word. */
const FIELD = /\$\{((?:[^{}]|\{[^{}]*\})*)\}/;

function parseField(field: string, scope: Scope): () => string {
  const inHex = field.endsWith(":x");
  const { value } = parseExpression(inHex ? field.slice(0, -2) : field, scope);
  return () => (inHex ? dollar(value(), 2) : String(value()));
}

export function parseTemplate(text: string, scope: Scope): () => string {
  const parts = text.split(FIELD).map((part, i) => (i % 2 ? parseField(part, scope) : () => part));
  return () => parts.map((part) => part()).join("");
}
