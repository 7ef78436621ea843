/** Gathers what a debug file says of each module that was compiled from C. */

import { baseName } from "../../../../emulator/named-file.ts";
import type { Label, LinkedFunction, LinkedModule, Slot } from "../../../c/join/linked.ts";
import type { Stretch } from "../../../c/program.ts";
import { push } from "../../multimap.ts";
import { placeIn, placeOfSpan } from "./places.ts";
import type { DebugRecord, DebugRecords } from "./records.ts";
import { C_LINE, COMPILER_LABEL, fileName } from "./statements.ts";

const CALL_SIZE = 3;
/** The bytes that a function pushes by starting with a call to one of these. */
const PROLOGUES = new Map([
  ["pusha", 1],
  ["pushax", 2],
  ["pusheax", 4],
  ["enter", 1],
]);
/** The hidden parameter of a variadic function. */
const ARGUMENT_SIZE = "__argsize__";

function groupBy<T>(items: T[], key: (item: T) => number | undefined): (id: number) => T[] {
  const groups = new Map<number | undefined, T[]>();
  for (const item of items) push(groups, key(item), item);
  return (id) => groups.get(id) ?? [];
}

function byNumber(records: DebugRecord[], key: string): (id: number) => DebugRecord[] {
  return groupBy(records, (record) => record.optionalNumber(key));
}

/** Where a span starts and ends, among those of its segment. */
function boundsOf(span: DebugRecord): { segment: number; start: number; end: number } {
  const start = span.number("start");
  return { segment: span.number("seg"), start, end: start + span.number("size") };
}

export class CModules {
  private readonly scopesOf: (module: number) => DebugRecord[];
  private readonly symbolsIn: (scope: number) => DebugRecord[];
  private readonly variablesIn: (scope: number) => DebugRecord[];
  private readonly linesIn: (segment: number) => { line: DebugRecord; span: DebugRecord }[];
  /** Where data with a value starts, as `segment:offset`. */
  private readonly values: ReadonlySet<string>;

  constructor(private readonly records: DebugRecords) {
    this.scopesOf = byNumber(records.all("scope"), "mod");
    this.symbolsIn = byNumber(records.all("sym"), "scope");
    this.variablesIn = byNumber(records.all("csym"), "scope");
    const lines = records.all("line").filter((line) => line.optionalNumber("type") === C_LINE);
    this.linesIn = groupBy(
      lines.flatMap((line) => this.spansOf(line).map((span) => ({ line, span }))),
      ({ span }) => span.number("seg"),
    );
    const typed = records.all("span").filter((span) => span.has("type"));
    this.values = new Set(typed.map((span) => `${span.number("seg")}:${span.number("start")}`));
  }

  /** Gives nothing for a module in assembly. */
  read(module: DebugRecord): LinkedModule | undefined {
    const id = module.number("id");
    const own = this.records.all("file").filter((file) => file.numbers("mod").includes(id));
    const files = own.map(fileName).filter((name) => !/\.(?:s|asm|mac|inc)$/i.test(name));
    // One C file may include another. The assembly that was made from them is named after the first.
    const assembly = baseName(fileName(this.records.get("file", module.number("file"), module)));
    const sources = files.filter((name) => /\.c$/i.test(name));
    const file =
      sources.find((name) => assembly.startsWith(baseName(name).slice(0, -1))) ?? sources.at(0);
    const scopes = this.scopesOf(id);
    const outermost = scopes.find((scope) => !scope.has("parent"));
    if (!file || !outermost) return undefined;
    const entries = new Set(scopes.map((scope) => scope.optionalNumber("sym")));
    const labelsIn = (scope: DebugRecord): DebugRecord[] =>
      this.symbolsIn(scope.number("id")).filter(
        (symbol) => symbol.text("type") === "lab" && symbol.has("seg"),
      );
    const label = this.measure(scopes.flatMap(labelsIn), outermost);
    const globals = labelsIn(outermost)
      .filter((symbol) => symbol.text("name").startsWith("_") && !entries.has(symbol.number("id")))
      .map((symbol) => ({ ...label(symbol), name: symbol.text("name").slice(1) }))
      .sort((one, other) => one.address - other.address);
    const functions = scopes.flatMap((scope) => {
      const made = labelsIn(scope).filter((symbol) => COMPILER_LABEL.test(symbol.text("name")));
      return this.records.attempt(() => this.readFunction(scope, made.map(label), file)) ?? [];
    });
    return { file, files, globals, functions };
  }

  /** The names of a module's symbols, for each of its scopes. The module's own comes first. */
  namesIn(module: DebugRecord): string[][] {
    const scopes = this.scopesOf(module.number("id"));
    return scopes.map((scope) =>
      this.symbolsIn(scope.number("id")).map((symbol) => symbol.text("name")),
    );
  }

  /** Where the program names what it takes from libraries that have no symbols, by its name in C. */
  librarySites(): Map<string, Stretch[]> {
    const sites = new Map<string, Stretch[]>();
    for (const symbol of this.records.all("sym")) {
      const name = symbol.text("name");
      if (symbol.text("type") !== "imp" || symbol.has("exp") || !name.startsWith("_")) continue;
      for (const site of this.records.attempt(() => this.sitesOf(symbol)) ?? [])
        push(sites, name.slice(1), site);
    }
    return sites;
  }

  private spansOf(record: DebugRecord): DebugRecord[] {
    return record.numbers("span").map((id) => this.records.get("span", id, record));
  }

  /** A label reaches to the next, or to the end of the module's part of the segment. */
  private measure(symbols: DebugRecord[], module: DebugRecord): (symbol: DebugRecord) => Label {
    const neighbours = byNumber(symbols, "seg");
    const parts = this.spansOf(module).map(boundsOf);
    return (symbol) => {
      const id = symbol.number("seg");
      const segment = this.records.get("seg", id, symbol);
      const [address, origin] = [symbol.number("val"), segment.number("start")];
      const ends = [
        ...neighbours(id).map((other) => other.number("val")),
        ...parts.filter((part) => part.segment === id).map(({ end }) => origin + end),
      ].filter((end) => end > address);
      return {
        ...placeIn(segment, address),
        name: symbol.text("name"),
        size: ends.length > 0 ? Math.min(...ends) - address : 0,
        blank: !this.values.has(`${id}:${address - origin}`),
        writable: segment.text("type") === "rw",
      };
    };
  }

  private readFunction(
    scope: DebugRecord,
    labels: Label[],
    mainFile: string,
  ): LinkedFunction | undefined {
    const { records } = this;
    if (!scope.has("sym")) return undefined;
    const entry = records.get("sym", scope.number("sym"), scope).number("val");
    const code = this.spansOf(scope).find((span) => placeOfSpan(records, span).address === entry);
    if (!code) return undefined;
    const place = placeOfSpan(records, code);
    const { segment, start, end } = boundsOf(code);
    const pieces = this.linesIn(segment)
      .filter(({ span }) => span.number("start") >= start && span.number("start") < end)
      .sort((one, other) => one.span.number("start") - other.span.number("start"));
    const first = pieces.at(0)?.line;
    const variables = this.variablesIn(scope.number("id"));
    const calls = this.callsIn(scope);
    return {
      code: {
        ...place,
        name: scope.text("name").slice(1),
        file: first ? fileName(records.get("file", first.number("file"), first)) : mainFile,
        lines: pieces.map(({ line, span }) => ({
          address: placeOfSpan(records, span).address,
          line: line.number("line"),
        })),
        calls,
        pushed: PROLOGUES.get(calls.get(entry) ?? "") ?? 0,
        variadic: variables.some((variable) => variable.text("name") === ARGUMENT_SIZE),
      },
      slots: variables.flatMap(readSlot),
      labels: labels
        .filter(({ address }) => address < entry || address >= entry + place.size)
        .sort((one, other) => (one.name < other.name ? -1 : 1)),
    };
  }

  /** A function imports the runtime's routines itself, and each import lists the lines that use it. */
  private callsIn(scope: DebugRecord): Map<number, string> {
    const calls = new Map<number, string>();
    for (const symbol of this.symbolsIn(scope.number("id"))) {
      const name = symbol.text("name");
      if (symbol.text("type") !== "imp" || name.startsWith("_")) continue;
      for (const { address } of this.sitesOf(symbol)) calls.set(address, name);
    }
    return calls;
  }

  /** The instructions that have a symbol as their two-byte operand. */
  private sitesOf(symbol: DebugRecord): Stretch[] {
    return symbol
      .numbers("ref")
      .map((id) => this.records.get("line", id, symbol))
      .filter((line) => !line.has("type"))
      .flatMap((line) => this.spansOf(line))
      .map((span) => placeOfSpan(this.records, span))
      .filter(({ size }) => size === CALL_SIZE);
  }
}

function readSlot(variable: DebugRecord): Slot[] {
  const [name, storage] = [variable.text("name"), variable.text("sc")];
  if (name === ARGUMENT_SIZE || (storage !== "auto" && storage !== "reg")) return [];
  return [
    {
      name,
      in: storage === "reg" ? "regbank" : "stack",
      offset: variable.optionalNumber("offs") ?? 0,
    },
  ];
}
