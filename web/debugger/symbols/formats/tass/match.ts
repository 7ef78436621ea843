/**
 * Finds the line of source behind each row of a listing. It follows every way through the source
 * that would list these rows in this order, and keeps all that lead on to the end. Where they
 * differ about a row, that row has several candidates and no sure line.
 */

import type { Entry } from "./rows.ts";
import { type Graph, keyOfEntry, type Macro, type Program, type Step } from "./steps.ts";

/** A step, as it is reached through some calls of macros. */
export interface Position {
  step: Step;
  call?: Call;
}

export interface Call {
  from: Position;
  macro: Macro;
  depth: number;
}

const DEEPEST_CALL = 16;
/** Macros that call themselves can make the ways too many to follow. */
const MOST_POSITIONS = 20_000;
/** After losing its way, the search must match this many rows in a row to be believed. */
const SHORTEST_RUN = 3;

/** The positions that could have listed one row, each with those that could have come before. */
type Layer = Map<Position, Position[]>;

class Matcher {
  /** Each position and call is made once, so that they can be compared by identity. */
  private readonly positions = new Map<Call | undefined, Map<Step, Position>>();
  private readonly calls = new Map<Position, Call[]>();
  private budget = 0;

  constructor(
    private readonly graph: Graph,
    private readonly macros: Program["macros"],
  ) {}

  match(entries: readonly Entry[]): Position[][] {
    const matched: Position[][] = [];
    let run: Layer[] = [];
    let isFromStart = true;
    const endRun = (last: Position[]): void => {
      const isBelieved = isFromStart || run.length >= SHORTEST_RUN;
      for (const positions of traceBack(run, isBelieved ? last : [])) matched.push(positions);
      [run, isFromStart] = [[], false];
    };
    let current = [this.at(this.graph.start)];
    for (const entry of entries) {
      let layer = this.advance(current, entry);
      if (layer.size === 0) {
        endRun(current);
        const steps = this.graph.listing.get(keyOfEntry(entry)) ?? [];
        layer = new Map(steps.map((step) => [this.at(step), []]));
      }
      run.push(layer);
      current = [...layer.keys()];
    }
    this.budget = MOST_POSITIONS;
    const finished = current.filter((from) => this.search(from, (s) => s === this.graph.end)[0]);
    endRun(finished.length > 0 ? finished : current);
    return matched;
  }

  private advance(current: Position[], entry: Entry): Layer {
    const key = keyOfEntry(entry);
    const fits = ({ lists }: Step): boolean =>
      typeof lists === "object" ? lists.test(key) : lists === key;
    const layer: Layer = new Map();
    this.budget = MOST_POSITIONS;
    for (const from of current) {
      for (const position of this.search(from, fits)) {
        if (!layer.get(position)?.push(from)) layer.set(position, [from]);
      }
    }
    if (this.budget <= 0) return new Map();
    const line = entry.kind === "file" ? undefined : entry.line;
    const onLine = [...layer].filter(([{ step }]) => step.line === line);
    return onLine.length > 0 ? new Map(onLine) : layer;
  }

  /** The wanted steps that can be reached without passing one that is always listed. */
  private search(from: Position, isWanted: (step: Step) => boolean): Position[] {
    const found: Position[] = [];
    const reached = new Set(this.after(from));
    for (const position of reached) {
      if (this.budget-- <= 0) break;
      const { step } = position;
      if (isWanted(step)) found.push(position);
      else if (step.lists === undefined || step.optional) {
        for (const next of this.after(position)) reached.add(next);
      }
    }
    return found;
  }

  private after(position: Position): Position[] {
    const { step, call } = position;
    if (step.calls !== undefined) {
      return this.callsFrom(position, step.calls).map((inner) => this.at(inner.macro.start, inner));
    }
    const from = step === call?.macro.end ? call.from : position;
    return from.step.next.map((next) => this.at(next, from.call));
  }

  private callsFrom(from: Position, name: string): Call[] {
    const depth = (from.call?.depth ?? 0) + 1;
    const macros = depth > DEEPEST_CALL ? [] : (this.macros.get(name) ?? []);
    const calls = this.calls.get(from) ?? macros.map((macro) => ({ from, macro, depth }));
    this.calls.set(from, calls);
    return calls;
  }

  private at(step: Step, call?: Call): Position {
    const inCall = this.positions.get(call) ?? new Map<Step, Position>();
    const position = inCall.get(step) ?? { step, call };
    this.positions.set(call, inCall.set(step, position));
    return position;
  }
}

function traceBack(run: Layer[], last: Position[]): Position[][] {
  let positions = last;
  return run
    .toReversed()
    .map((layer) => {
      const here = positions;
      positions = [...new Set(here.flatMap((position) => layer.get(position) ?? []))];
      return here;
    })
    .reverse();
}

/** The candidates for each entry. One that is not in the source has none. */
export function matchEntries(program: Program, file: string, entries: Entry[]): Position[][] {
  const graph = program.graphs.get(file);
  return graph ? new Matcher(graph, program.macros).match(entries) : entries.map(() => []);
}

/** The call in the file itself that led to a position, or else that position. */
export function outermost(position: Position): Position {
  return position.call ? outermost(position.call.from) : position;
}

/** What all the candidates agree on. */
export function agreed<T>(candidates: Position[], of: (position: Position) => T): T | undefined {
  const answers = new Set(candidates.map(of));
  return answers.size === 1 ? [...answers][0] : undefined;
}
