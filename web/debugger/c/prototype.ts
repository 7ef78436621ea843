/** Reads the prototype that a user spells out, for a function that none of the program's sources declares. */

import { InputError } from "../../emulator/errors.ts";
import { quote } from "../format.ts";
import type { ValueType } from "../values/types.ts";
import { pointerTo } from "./declarations/types.ts";
import type { Signature } from "./unit.ts";

const PROTOTYPE = /^([^(]*?)(\w+)\s*\((.*)\)[\s;]*$/s;
const CONVENTION = /\b_*(fastcall|cdecl)_*\b/;
const IGNORED = /\b(?:const|volatile|restrict|register|extern|static)\b/g;
const COMMA_OUTSIDE_BRACKETS = /,(?![^(]*\))/;

/** Reads `long scale(int n, char *unit)`. `typeCalled` knows the types that have no `*`. */
export function readPrototype(
  text: string,
  typeCalled: (name: string) => ValueType | undefined,
): { name: string; signature: Signature } {
  const [, head, name, list] = PROTOTYPE.exec(text) ?? [];
  if (!name) throw new InputError(`${quote(text)} is not a prototype, such as "int f(char *)"`);
  const typeOf = (declaration: string): ValueType => {
    if (declaration.includes("(")) return pointerTo({ kind: "function", name: "function" });
    const words =
      declaration
        .replace(IGNORED, "")
        .replace(/\[.*?\]/g, "")
        .match(/\w+/g) ?? [];
    // The last word may be the parameter's name.
    const base = typeCalled(words.join(" ")) ?? typeCalled(words.slice(0, -1).join(" "));
    if (!base) throw new InputError(`the program has no type ${quote(declaration.trim())}`);
    return [...declaration.matchAll(/[*[]/g)].reduce(pointerTo, base);
  };
  const parts = list.split(COMMA_OUTSIDE_BRACKETS).map((part) => part.trim());
  const signature = {
    result: typeOf(head.replace(CONVENTION, "")),
    parameters: parts
      .filter((part) => !["", "void", "..."].includes(part))
      .map((part) => ({ type: typeOf(part) })),
    variadic: parts.includes("..."),
    convention: CONVENTION.exec(head)?.[1] as Signature["convention"],
  };
  return { name, signature };
}
