/** What can be told about an ACME report before any of its expressions is worked out. */

import { push } from "../../multimap.ts";
import { isMnemonic } from "../assembly.ts";
import { dataOf } from "./data.ts";
import type { Output, Row } from "./rows.ts";
import { type Block, everyStatement, parseRows, type Statement } from "./statements.ts";

export const LOOP = /^!(?:for|do|while)$/;

export function makesBytes(statement: Statement): boolean {
  const { operation } = statement;
  if (isMnemonic(operation) || LOOP.test(operation) || operation.startsWith("+")) return true;
  return operation !== "!skip" && dataOf(statement) !== undefined;
}

export class Outline {
  readonly statements: Statement[];
  /** There may be several of a name, with different parameters. */
  readonly macros = new Map<string, Block[]>();
  /** The names that `!set` changes. Loops and macros do so unseen, so they have no one value. */
  readonly variables = new Set<string>();
  private readonly outputs = new Map<Row, Output | undefined>();
  private readonly following = new Map<Row, Output | undefined>();
  private readonly lastMakers = new Map<Output | undefined, Statement>();
  private readonly movingMacros = new Set<string>();
  private readonly codeMacros = new Set<string>();

  constructor(rows: readonly Row[]) {
    this.statements = parseRows(rows);
    const all = everyStatement(this.statements);
    for (const { operation, operand, block } of all) {
      const name = /^[^\s,=+]*/.exec(operand)![0];
      if (operation === "!macro" && block) push(this.macros, `+${name}`, block);
      if (operation === "!set") this.variables.add(name);
    }
    this.findMacros(this.movingMacros, (body) => body.some((statement) => this.moves(statement)));
    this.findMacros(this.codeMacros, (body) => this.makesCode(body));
    this.lookAhead(rows, new Set(all.filter((s) => this.moves(s)).map(({ row }) => row)));
    const looped = new Set(
      all.flatMap(({ operation, block }) =>
        LOOP.test(operation) ? everyStatement(block?.statements ?? []) : [],
      ),
    );
    for (const maker of all.filter(
      (statement) => makesBytes(statement) && !looped.has(statement),
    )) {
      this.lastMakers.set(this.outputOf(maker.block?.end ?? maker.row), maker);
    }
  }

  /** The output that has any bytes of a row in it. */
  outputOf(row: Row): Output | undefined {
    return this.outputs.get(row);
  }

  /** Where the next output after a row's own begins, unless something may move the origin first. */
  originAfter(row: Row): number | undefined {
    return this.following.get(row)?.origin;
  }

  /** Whether the rest of its row's output is all its own. */
  isLastMaker(statement: Statement): boolean {
    const output = this.outputOf(statement.block?.end ?? statement.row);
    return output ? this.lastMakers.get(output) === statement : !statement.row.dropped;
  }

  makesCode(statements: readonly Statement[]): boolean {
    return statements.some(
      ({ operation }) => isMnemonic(operation) || this.codeMacros.has(operation),
    );
  }

  /** Whether it may change the address other than by laying down bytes. */
  moves({ row, operation, block }: Statement): boolean {
    // The report lacks the macros of a file that guards against being read twice.
    if (operation.startsWith("+") && !this.macros.has(operation)) return !row.output;
    if (LOOP.test(operation))
      return everyStatement(block?.statements ?? []).some((s) => this.moves(s));
    return operation === "*" || operation === "!skip" || this.movingMacros.has(operation);
  }

  /** Whether the report shows that a branch was assembled, or that it was not. */
  wasAssembled({ statements, inside }: Block): boolean | undefined {
    if (inside.some((row) => row.output ?? row.file !== inside[0].file)) return true;
    const isMissing = ({ row, operation }: Statement): boolean =>
      isMnemonic(operation) && !row.dropped && !row.output;
    return statements.some(isMissing) ? false : undefined;
  }

  /** Macros call each other in any order, so this goes on until it finds no more. */
  private findMacros(found: Set<string>, test: (body: Statement[]) => boolean): void {
    for (let known = -1; known < found.size;) {
      known = found.size;
      for (const [name, bodies] of this.macros) {
        if (test(everyStatement(bodies.flatMap((body) => body.statements)))) found.add(name);
      }
    }
  }

  private lookAhead(rows: readonly Row[], moving: ReadonlySet<Row>): void {
    let own: Output | undefined;
    let next: Output | undefined;
    let afterOwn: Output | undefined;
    for (const row of rows.toReversed()) {
      if (!row.dropped) [own, afterOwn] = [row.output, next];
      if (moving.has(row)) afterOwn = undefined;
      this.outputs.set(row, own);
      this.following.set(row, afterOwn);
      next = moving.has(row) ? undefined : (own ?? afterOwn);
    }
  }
}
