/** A logpoint's message: text with `${expression}` for a value and `${expression:x}` for a number in hex. */

import { dollar } from "../format.ts";

/** An expression may itself have a pair of braces, to read a word. */
const FIELD = /\$\{((?:[^{}]|\{[^{}]*\})*)\}/;

export interface Fields {
  number(expression: string): () => number;
  text(expression: string): () => string;
}

function parseField(field: string, fields: Fields): () => string {
  if (!field.endsWith(":x")) return fields.text(field);
  const value = fields.number(field.slice(0, -2));
  return () => dollar(value(), 2);
}

export function parseTemplate(text: string, fields: Fields): () => string {
  const parts = text.split(FIELD).map((part, i) => (i % 2 ? parseField(part, fields) : () => part));
  return () => parts.map((part) => part()).join("");
}
