/** The rows of a 64tass listing in one list, each with what its place in the source says of it. */

import { agreed, matchEntries, type Position } from "./match.ts";
import type { Row, Visit } from "./rows.ts";
import type { Program, Scope } from "./steps.ts";

export interface PlacedRow extends Row {
  /** The file that was being read, and whether its text was found. */
  file: string;
  hasSource: boolean;
  candidates: Position[];
  /** From the outside in, if they are known. */
  scopes?: readonly Scope[];
  /** It describes memory, as in a `.struct`, and puts nothing in the image. */
  virtual: boolean;
  /** Whether its bytes, or else the next that are listed, are data. */
  atData: boolean;
}

function scopesAt({ step, call }: Position): readonly Scope[] {
  if (!call) return step.scopes;
  const { from, macro } = call;
  const own = step.scopes.slice(macro.start.scopes.length);
  return [...scopesAt(from), ...(macro.isScope ? [from.step.opens!] : []), ...own];
}

function isVirtual({ step, call }: Position): boolean {
  return call ? isVirtual(call.from) || (step.virtual && !call.macro.start.virtual) : step.virtual;
}

/** The names of those that have one. */
export function pathOf(scopes: readonly Scope[]): string[] {
  return scopes.map(({ name }) => name).filter((name) => /^[^-+\\]/.test(name));
}

function placeVisit(
  program: Program,
  { name: file, entries }: Visit,
  outer: readonly Scope[] | undefined,
): PlacedRow[] {
  const hasSource = program.graphs.has(file);
  return matchEntries(program, file, entries).flatMap((candidates, i) => {
    const entry = entries[i];
    const isSure = agreed(candidates, (at) => pathOf(scopesAt(at)).join(".")) !== undefined;
    const scopes = outer && isSure ? [...outer, ...scopesAt(candidates[0])] : undefined;
    if (entry.kind === "file") {
      const opens = candidates.at(0)?.step.opens;
      return placeVisit(program, entry, scopes && opens ? [...scopes, opens] : scopes);
    }
    const virtual = candidates.some(isVirtual);
    return [{ ...entry, file, hasSource, candidates, scopes, virtual, atData: false }];
  });
}

export function placeRows(program: Program, inputs: readonly Visit[]): PlacedRow[] {
  const rows = inputs.flatMap((visit) => placeVisit(program, visit, []));
  let atData = false;
  for (const row of rows.toReversed()) {
    if (row.kind === "code" || row.kind === "data") atData = row.kind === "data";
    row.atData = atData;
  }
  return rows;
}
