/** The types that an assembler's directives give to data. */

import type { IntegerType, RecordType, ValueType } from "../../values/types.ts";

/** One of `element`, or as many as fill `size` bytes. */
export function typeFilling(
  size: number,
  element: IntegerType | RecordType,
): ValueType | undefined {
  const length = size / element.size;
  if (length === 1) return element;
  if (!Number.isInteger(length)) return undefined;
  return { kind: "array", name: `${element.name}[${length}]`, element, length };
}
