/** The symbols and routines in a 64tass listing, which itself says nothing of scopes. */

import type { FileRoutine, FileSymbol } from "../../symbol-file.ts";
import { literalValue } from "../assembly.ts";
import type { Layout, PlacedRun } from "../listing/layout.ts";
import { dataOf, sizeOfData } from "./data.ts";
import { agreed } from "./match.ts";
import { pathOf, type PlacedRow } from "./placed-rows.ts";
import { parseStatement, type Statement } from "./statement.ts";
import { labelOf } from "./steps.ts";

const RECORD = /^\.(?:struct|union)$/;
/** The scopes that are one thing: a routine, or a variable with fields. */
const MEASURED = /^\.(?:proc|block|binclude|d?struct|d?union)$/;

interface MeasuredScope {
  symbol: FileSymbol;
  extent: FileRoutine;
  isProc: boolean;
  hasCode: boolean;
  /** Something in it is of unknown size. */
  hasGap: boolean;
}

class SymbolReader {
  readonly definitions = new Map<FileSymbol, string>();
  /** By their names without scopes. A name that has had two values has none. */
  private readonly values = new Map<string, number | undefined>();
  /** By scope: the label to which a cheap local such as `_loop` belongs. */
  private readonly owners = new Map<string, string>();
  private readonly scopes = new Map<string, MeasuredScope>();
  private scopeOfCode?: MeasuredScope;

  constructor(private readonly layout: Layout) {}

  /** `next` is the next row that has an address. */
  read(row: PlacedRow, next: PlacedRow | undefined): void {
    if (row.kind === "label") return this.readLabel(labelOf(row.text), row);
    const statement = parseStatement(row.text);
    if (row.kind === "value") return this.readValue(statement, row);
    if (statement.label) this.readLabel(statement.label, row);
    const { address, origin, bytes, virtual } = row;
    const isCode = row.kind === "code";
    const run: PlacedRun = {
      address,
      offset: virtual ? undefined : origin,
      size: isCode ? row.size : sizeOfData(statement, row, next, (name) => this.values.get(name)),
      holds: isCode ? "code" : dataOf(statement),
      stored: bytes.length > 0 && !virtual,
    };
    if (isCode) this.layout.uses.instruction(statement.operand, bytes);
    else this.layout.uses.data(statement.operand, run.holds);
    this.growScopes(run, row);
    this.layout.run(run);
  }

  /** Inner scopes come first, so that one is preferred to an outer one of the same extent. */
  finish(): void {
    for (const { symbol, extent, isProc, hasCode, hasGap } of [...this.scopes.values()].reverse()) {
      if (hasCode) this.layout.addRoutine(extent);
      else if (!isProc && !hasGap && extent.size > 0) symbol.size = extent.size;
    }
  }

  private readValue({ label, operation, operand }: Statement, row: PlacedRow): void {
    // A variable, which is given with `:=`, has no one value.
    const address = operation === "=" && !isWeak(row) ? literalValue(row.value!) : undefined;
    const isOnly = !this.values.has(label) || this.values.get(label) === address;
    this.values.set(label, isOnly ? address : undefined);
    if (address === undefined || !label) return;
    const symbol = this.symbolOf(label, row, { kind: "constant", address });
    this.layout.define(symbol);
    this.layout.uses.equate(symbol, operand);
  }

  private readLabel(label: string, row: PlacedRow): void {
    this.layout.endTable();
    const { address, candidates, scopes = [] } = row;
    const opens = agreed(candidates, ({ step }) => step.opens);
    const isType = RECORD.test(opens?.directive ?? "") && address === 0;
    if (/^[-+]/.test(label) || isType || isWeak(row)) return;
    // The labels in the definition of a struct are the offsets of its fields.
    if (scopes.some(({ directive }) => RECORD.test(directive))) {
      return this.layout.define(this.symbolOf(label, row, { kind: "constant", address }));
    }
    const isMeasured = MEASURED.test(opens?.directive ?? "");
    const isCheap = label.startsWith("_");
    const isHidden = row.scopes ? pathOf(scopes).length < scopes.length : row.hasSource;
    const isInRoutine = !row.atData && scopes.some(({ directive }) => directive === ".proc");
    const kind = isCheap || isHidden || (isInRoutine && !isMeasured) ? "local" : "label";
    const place = { address, offset: row.virtual ? undefined : row.origin };
    const symbol = this.symbolOf(label, row, { kind, ...place });
    if (!isCheap) this.owners.set(pathOf(scopes).join("."), opens ? "" : label);
    if (!isMeasured) return this.layout.label(symbol);
    this.layout.define(symbol);
    const extent = { name: symbol.name, size: 0, ...place };
    const isProc = opens?.directive === ".proc";
    this.scopes.set(symbol.name, { symbol, extent, isProc, hasCode: false, hasGap: false });
  }

  private symbolOf(
    label: string,
    { text, candidates, scopes = [] }: PlacedRow,
    facts: Omit<FileSymbol, "name" | "aliases">,
  ): FileSymbol {
    const path = pathOf(scopes);
    const isOwned = label.startsWith("_") && scopes.at(-1)?.name !== "";
    const owner = isOwned ? this.owners.get(path.join(".")) : undefined;
    const parts = [...path, ...(owner ? [owner] : []), label];
    const aliases = parts.slice(1).map((_, i) => parts.slice(i + 1).join("."));
    const symbol = { name: parts.join("."), aliases, ...facts };
    this.definitions.set(symbol, agreed(candidates, ({ step }) => step.text) ?? text);
    return symbol;
  }

  /** Bytes that a scope sends to another section are no part of its extent. */
  private growScopes({ address, size, holds }: PlacedRun, { scopes = [] }: PlacedRow): void {
    const path = pathOf(scopes);
    const around = path.flatMap((_, i) => this.scopes.get(path.slice(0, i + 1).join(".")) ?? []);
    for (const scope of around.filter(({ extent }) => extent.address + extent.size === address)) {
      scope.extent.size += size ?? 0;
      scope.hasGap ||= size === undefined;
      scope.hasCode ||= holds === "code";
    }
    if (holds !== "code" || around.at(-1) === this.scopeOfCode) return;
    this.scopeOfCode = around.at(-1);
    this.layout.endRoutine();
  }
}

/** The listing gives a `.weak` symbol's own value, even where another has taken its place. */
function isWeak({ candidates }: PlacedRow): boolean {
  return candidates.some(({ step }) => step.weak);
}

/** Returns the line of source that defines each symbol. */
export function addSymbols(rows: readonly PlacedRow[], layout: Layout): Map<FileSymbol, string> {
  const reader = new SymbolReader(layout);
  const addressed = rows.filter(({ kind }) => kind !== "value");
  let passed = 0;
  for (const row of rows) {
    if (row.kind !== "value") passed++;
    reader.read(row, addressed.at(passed));
  }
  reader.finish();
  return reader.definitions;
}
