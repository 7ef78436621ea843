/** What batari Basic says of the assembler's constants that are its variables. */

import { type Field, integer, type RecordType } from "../../../values/types.ts";
import type { FileSymbol } from "../../symbol-file.ts";
import type { Step } from "./nesting.ts";

/** The name, and for a fixed-point number, the variable that holds its fraction. */
const DIM = /(?:^|\s)dim +(\w+)(?: *= *\w+\.(\w+))?/g;
const BUILT_IN_VARIABLE = /^(?:[a-zA-Z]|var\d+|score)$/;
/** These place the kernel's variables, of which it reaches some only through an index. */
const KERNEL_HEADER = /(?:2600basic|multisprite|bB)\.h$/i;
const RAM_ADDRESS = /^\$[89a-f][\da-f]$/i;
const SCORE_BYTES = 3;
const BYTE = integer("byte", 1);

/** `gap` is how far the fraction lies from the whole part. With none, they are halves of one byte. */
function fixedPoint(gap: number): RecordType {
  const fields: Field[] =
    gap === 0
      ? [
          {
            name: "whole",
            type: integer("byte", 1, true),
            offset: 0,
            bits: { shift: 4, width: 4 },
          },
          { name: "in16ths", type: BYTE, offset: 0, bits: { shift: 0, width: 4 } },
        ]
      : [
          { name: "whole", type: BYTE, offset: 0 },
          { name: "in256ths", type: BYTE, offset: gap },
        ];
  return { kind: "record", name: gap === 0 ? "4.4" : "8.8", size: gap === 1 ? 2 : 1, fields };
}

/** `lines` are those of the program. */
export function withBasicVariables(
  symbols: readonly FileSymbol[],
  lines: readonly string[],
  steps: readonly Step[],
): FileSymbol[] {
  const dims = new Map(
    lines.flatMap((text) => [...text.matchAll(DIM)].map((match) => [match[1], match.at(2)])),
  );
  const kernels = new Set(
    steps
      .filter(
        ({ file, operand }) => KERNEL_HEADER.test(file?.name ?? "") && RAM_ADDRESS.test(operand),
      )
      .map(({ label }) => label),
  );
  return symbols.map((symbol) => {
    const { name, kind, address, usedAsAddress } = symbol;
    if (kind !== "constant") return symbol;
    if (dims.has(name)) {
      const fraction = symbols.find((other) => other.name === dims.get(name));
      const type = fraction && fixedPoint(fraction.address - address);
      // As a label, the program's name for a variable is shown in preference to its letter.
      return { ...symbol, kind: "label", size: 1, type, usedAsAddress: undefined };
    }
    if (!usedAsAddress && !BUILT_IN_VARIABLE.test(name) && !kernels.has(name)) return symbol;
    return { ...symbol, size: name === "score" ? SCORE_BYTES : 1, usedAsAddress: true };
  });
}
