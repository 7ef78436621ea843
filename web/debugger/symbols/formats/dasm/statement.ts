/** A line of DASM's language, as a source has it or as a listing repeats it. */

import { essenceOf } from "../listing/text.ts";

export interface Statement {
  label: string;
  /** In lower case, and without dots: `.WORD` is `word`, and `dc.w` is `dc`. */
  operation: string;
  /** The `w` of `dc.w`. */
  suffix: string;
  operand: string;
  /** What follows the `;`, if there is one. */
  comment?: string;
}

/** `#` may come before a directive, and `^` before a label that is indented. */
const FIELDS =
  /^(?:\s*(?=#)|\s*\^\s*)?([^\s:=;#]*)[:#]?\s*\.?(=|[^\s;]*)\s*((?:"[^"]*"?|'.?|[^;])*)(?:;(.*))?/s;

export function parseStatement(text: string): Statement {
  const [, label, word, operand, comment] = FIELDS.exec(text)!;
  const [operation, suffix = ""] = word.toLowerCase().split(".");
  return { label, operation, suffix, operand: operand.trim(), comment };
}

const ROLES = {
  equate: "= equ",
  set: "set",
  data: "dc dv byte word long hex incbin",
  space: "ds",
  origin: "org rorg rend seg",
  definition: "mac macro",
  exit: "endm mexit",
  /** These define a label as an instruction does, but make no bytes. */
  marker: "align else eif endif if ifconst ifnconst ifndef include list repeat subroutine",
  /** These define no label, and their rows show the address of an earlier row. */
  aside: "echo end eqm err incdir processor repend setstr setsym trace",
};

/** An `instruction` may be a macro's name. */
export type Role = keyof typeof ROLES | "instruction";

const ROLE_BY_OPERATION = new Map(
  Object.entries(ROLES).flatMap(([role, names]) =>
    names.split(" ").map((name) => [name, role as Role]),
  ),
);

export function roleOf({ label, operation }: Statement): Role {
  const role = operation === "" ? "marker" : (ROLE_BY_OPERATION.get(operation) ?? "instruction");
  return role === "equate" && isHere(label) ? "origin" : role;
}

export function isData({ role }: { role: Role }): boolean {
  return role === "data" || role === "space";
}

/** The two names for the current address. */
export function isHere(name: string): boolean {
  return name === "." || name === "*";
}

/** `.loop` lasts for one SUBROUTINE or one use of a macro, and `1$` until the next global label. */
export function isLocal(name: string): boolean {
  return name.startsWith(".") || name.endsWith("$");
}

/** The bytes in each item of a line of data. */
export function widthOf({ operation, suffix }: Statement): number {
  const letter = operation === "word" || operation === "long" ? operation[0] : suffix[0];
  return letter === "l" ? 4 : letter === "w" || letter === "s" ? 2 : 1;
}

/** Cuts an operand at the commas that are not in quotes. */
export function itemsOf(operand: string): string[] {
  return operand.match(/(?:"[^"]*"?|'.?|[^,])+/g)?.map((item) => item.trim()) ?? [];
}

export function areAlike(one: Statement, other: Statement): boolean {
  // A listing has a macro's name in lower case.
  const operandOf = ({ operand }: Statement): string => essenceOf(operand).toLowerCase();
  return one.operation === other.operation && operandOf(one) === operandOf(other);
}
