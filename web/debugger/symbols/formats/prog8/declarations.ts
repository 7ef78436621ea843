/** The types that Prog8 source declares for its variables. */

import { splitLines } from "../../symbol-file.ts";

export interface Declaration {
  /** Of one element, as the source spells it. */
  type: string;
  /** Between the brackets of an array. */
  length?: string;
  /** For a variable that is declared at an address, with `&`. */
  mapped: boolean;
}

const TYPE = String.raw`(bool|u?byte|u?word|long|float|str|\^\^[\w.]+)`;
const VARIABLES = new RegExp(
  String.raw`^(?:private\s+|public\s+)?(&?)\s*${TYPE}\s*(?:\[([^\]]*)\]\s*|\s)(?:@\w+\s+)*(\w+(?:\s*,\s*\w+)*)`,
);
const PARAMETER = new RegExp(String.raw`${TYPE}\s+(?:@\w+\s+)*(\w+)`, "g");
const SUBROUTINE = /\b(?:asm)?sub\s+(\w+)\s*(?:\(([^)]*))?/;
const STRINGS_AND_COMMENTS =
  /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'|;.*|\/\*[^]*?\*\/|\{\{[^]*?\}\}/g;

/** By each variable's full name, such as `main.start.count`. */
export function declarationsIn(source: string): Map<string, Declaration> {
  const found = new Map<string, Declaration>();
  /** The braces of a loop or a condition have no name, and make no scope. */
  const braces: (string | undefined)[] = [];
  let opening: string | undefined;
  const nameOf = (...names: string[]): string => [...braces, ...names].filter(Boolean).join(".");
  const lines = splitLines(source.replace(STRINGS_AND_COMMENTS, ""));
  for (const piece of lines.flatMap((line) => line.split(/([{}])/)).map((text) => text.trim())) {
    const subroutine = SUBROUTINE.exec(piece);
    const variables = VARIABLES.exec(piece);
    if (piece === "{") {
      braces.push(opening);
      opening = undefined;
    } else if (piece === "}") {
      braces.pop();
    } else if (subroutine) {
      opening = subroutine[1];
      for (const [, type, name] of (subroutine.at(2) ?? "").matchAll(PARAMETER)) {
        found.set(nameOf(opening, name), { type, mapped: false });
      }
    } else if (variables) {
      const [, ampersand, type, length, names] = variables;
      for (const name of names.split(/\s*,\s*/)) {
        found.set(nameOf(name), { type, length, mapped: ampersand !== "" });
      }
    } else if (braces.length === 0 || /^struct\s/.test(piece)) {
      opening = /^(?:struct\s+)?(\w+)/.exec(piece)?.[1] ?? opening;
    }
  }
  return found;
}
