/** The symbols and routines of a program, or those of the firmware. */

import type { CodeAddress } from "../place.ts";
import { AddressIndex, type Extent, type Placing } from "./address-index.ts";
import type { LoadedSymbols } from "./load.ts";
import { keysOf, type MergedSymbol, mergeSymbols } from "./merge.ts";
import { push } from "./multimap.ts";
import { depthSeenFrom, keyOf, tailsOf } from "./scoped-name.ts";
import type { FileSymbol } from "./symbol-file.ts";

export interface SymbolInfo extends Extent {
  name: string;
  kind: FileSymbol["kind"];
  /** It is the firmware's, so the program's own symbol of that name hides it. */
  system: boolean;
  /** @internal Whether a file stated its size, which is otherwise taken to be 1. */
  sized?: boolean;
  /** @internal */
  type?: FileSymbol["type"];
  /** @internal */
  usedAsAddress?: boolean;
  /** @internal It is one of the firmware's names that any program may use. */
  documented?: boolean;
}

export interface Routine extends Extent {
  name: string;
}

/** What a name could mean. */
export interface Meanings {
  /** There are several if the name is ambiguous. */
  symbols: SymbolInfo[];
  /** Whether the name matched in its letter case too. */
  exactCase: boolean;
}

/** One of the names that a symbol answers to. */
interface Entry {
  symbol: SymbolInfo;
  key: string;
  full: boolean;
  library?: boolean;
}

/** How far past a label an address is still spoken of as `label+offset`. */
const LABEL_REACH = 0x100;
const NAME_COSTS = { label: 0, local: 1, constant: 2 };
/** Below this, a constant is far likelier to be a number than an address. */
const LOWEST_ADDRESS_CONSTANT = 0x200;

function namesAnAddress({ name, kind, address, usedAsAddress }: SymbolInfo): boolean {
  if (kind !== "constant") return true;
  if (address >= LOWEST_ADDRESS_CONSTANT) return usedAsAddress !== false;
  // Each routine has its own names for the same few scratch bytes, and they mislead anywhere else.
  return usedAsAddress === true && tailsOf(name).length === 0;
}

function narrowed<T>(items: T[], keep: (item: T) => boolean): T[] {
  const kept = items.filter(keep);
  return kept.length > 0 ? kept : items;
}

function areOneAddress(symbols: SymbolInfo[]): boolean {
  return symbols.every(({ address }) => address === symbols[0].address);
}

export class NameTable {
  readonly all: SymbolInfo[] = [];
  /** By each name that a symbol answers to, in lower case. */
  private readonly byKey = new Map<string, Entry[]>();
  private readonly names: AddressIndex<SymbolInfo>;
  private readonly reaches: AddressIndex<Routine & { own: number }>;
  private readonly routines: AddressIndex<Routine>;

  /** `files` has the richest first. */
  constructor(files: readonly LoadedSymbols[], { fold, bankOf }: Placing) {
    this.names = new AddressIndex(fold);
    this.reaches = new AddressIndex(fold);
    this.routines = new AddressIndex(fold);
    for (const symbol of mergeSymbols(files, bankOf)) this.add(symbol);
    for (const item of files.flatMap(({ routines }) => routines)) {
      const { name, address, size } = item;
      this.routines.add({ name, size, address, bank: bankOf(item) });
    }
  }

  /** A full name comes before a short one, and the right case before another. */
  meaningsOf(name: string, near?: CodeAddress): Meanings | undefined {
    const wanted = keyOf(name);
    const entries = this.byKey.get(wanted.toLowerCase());
    if (!entries) return undefined;
    const inCase = narrowed(entries, ({ key }) => key === wanted);
    const own = narrowed(inCase, ({ library }) => !library);
    const inScope = (symbol: SymbolInfo): boolean =>
      near !== undefined && symbol.kind === "local" && this.depthAt(symbol, near) > 0;
    // A local is meant as the one at hand, even if some other local has no scope in its name.
    const isLocal = own.every(({ symbol }) => symbol.kind === "local");
    const best = narrowed(own, ({ symbol, full }) => (isLocal ? inScope(symbol) : full));
    const symbols = narrowed(best, ({ full }) => full).map(({ symbol }) => symbol);
    return { symbols: this.settle(symbols, near), exactCase: inCase[0].key === wanted };
  }

  /** As an assembler reads a name in code at `place`, where an inner scope's hides a global. */
  declaredAround(name: string, place: CodeAddress): Meanings | undefined {
    const wanted = keyOf(name);
    const entries = this.byKey.get(wanted.toLowerCase())?.filter(({ key }) => key === wanted) ?? [];
    const own = narrowed(entries, ({ library }) => !library).map(({ symbol }) => symbol);
    const symbols = this.innermost(own, place);
    return symbols.length > 0
      ? { symbols: this.settle(symbols, place), exactCase: true }
      : undefined;
  }

  /** The first whose full name is spelt just like this. */
  named(name: string): SymbolInfo | undefined {
    const entries = this.byKey.get(keyOf(name).toLowerCase());
    return entries?.find(({ symbol }) => symbol.name === name)?.symbol;
  }

  hasGlobal(name: string): boolean {
    const wanted = keyOf(name);
    const entries = this.byKey.get(wanted.toLowerCase()) ?? [];
    return entries.some(
      ({ symbol, key, full }) => full && key === wanted && symbol.kind !== "local",
    );
  }

  /** What covers an address. */
  symbolAt(place: CodeAddress): SymbolInfo | undefined {
    // A documented name comes first, `r0` before its half `r0L`, and data before a marker beside it.
    const costOf = ({ kind, documented, size, sized }: SymbolInfo): number =>
      documented ? -Math.min(size, 2) : NAME_COSTS[kind] + (sized ? 0 : 0.5);
    return this.names.best(place, (symbol, distance) => distance * 8 + costOf(symbol));
  }

  labelAt(place: CodeAddress): SymbolInfo | undefined {
    return this.names.best(place, ({ kind }, distance) =>
      distance > 0 || kind === "constant" ? Infinity : NAME_COSTS[kind],
    );
  }

  /** The innermost routine whose extent a file states. */
  routineAround(place: CodeAddress): Routine | undefined {
    return this.routines.best(place, ({ size }) => size);
  }

  labelBefore(place: CodeAddress): Routine | undefined {
    // Code that was copied to RAM is in the largest buffer there, whatever else overlays it.
    return this.reaches.best(place, ({ own }, distance) => (distance < own ? -own : distance));
  }

  /** Leaves one symbol, unless the name is ambiguous even there. */
  private settle(candidates: SymbolInfo[], near: CodeAddress | undefined): SymbolInfo[] {
    let symbols = [...new Set(candidates)];
    if (near && symbols.length > 1) {
      const inScope = this.innermost(symbols, near);
      symbols = narrowed(symbols, (symbol) => inScope.includes(symbol));
      // A label file may give locals no scope, but each lies in the routine that owns it.
      for (const ownerOf of [this.routineAround, this.labelBefore]) {
        const owner = ownerOf.call(this, near);
        if (!owner) continue;
        symbols = narrowed(
          symbols,
          (s) => s.kind !== "constant" && ownerOf.call(this, s) === owner,
        );
      }
    }
    return areOneAddress(symbols) ? symbols.slice(0, 1) : symbols;
  }

  /** Those that are declared in the deepest scope around a place. */
  private innermost(symbols: SymbolInfo[], place: CodeAddress): SymbolInfo[] {
    const depths = symbols.map((symbol) => this.depthAt(symbol, place));
    const deepest = depths.reduce((most, depth) => Math.max(most, depth), 0);
    return symbols.filter((_, i) => depths[i] === deepest);
  }

  /** How many scopes deep a symbol is, or -1 if its scope is not around `place`. */
  private depthAt({ name }: SymbolInfo, place: CodeAddress): number {
    const routine = this.routineAround(place);
    const label = this.reaches.best(place, (_, distance) => distance);
    const labelCounts = label && (!routine || this.routineAround(label) === routine);
    const scopes = [routine?.name ?? "", labelCounts ? label.name : ""];
    return Math.max(...scopes.map((scope) => depthSeenFrom(name, scope)));
  }

  private add(merged: MergedSymbol): void {
    const { name, kind, address, bank, type, usedAsAddress, documented, file, outranked } = merged;
    const [size, system] = [Math.max(merged.size ?? 1, 1), file.system ?? false];
    const facts = { sized: merged.size !== undefined, type, usedAsAddress, documented };
    const symbol = { name, kind, size, system, address, bank, ...facts };
    if (!outranked) {
      this.all.push(symbol);
      keysOf(merged).forEach((key, i) => {
        push(this.byKey, key.toLowerCase(), {
          symbol,
          key,
          full: i === 0,
          library: merged.library,
        });
      });
    }
    // An entry in the firmware's jump table has the same name as the routine that it leads to.
    if (outranked && !documented) return;
    for (const inBank of [bank, ...(merged.otherBanks ?? [])]) {
      if (namesAnAddress(symbol)) this.names.add({ ...symbol, bank: inBank });
      const reach = documented ? size : LABEL_REACH;
      if (kind === "label")
        this.reaches.add({ name, address, bank: inBank, size: reach, own: size });
    }
  }
}
