/** Every loaded symbol and source line, by name and by address. */

import { InputError } from "../../emulator/errors.ts";
import { quote } from "../format.ts";
import type { CodeAddress } from "../place.ts";
import type { Target } from "../targets/target.ts";
import { AddressIndex, type Extent } from "./address-index.ts";
import type { LoadedSymbols } from "./load.ts";
import { type FileLine, type FileSymbol, type Placed, splitLines } from "./symbol-file.ts";

export interface SymbolInfo extends Extent {
  name: string;
  kind: FileSymbol["kind"];
  /** It is the firmware's, so the program's own symbol of that name hides it. */
  system: boolean;
  /** @internal */
  type?: FileSymbol["type"];
  /** @internal */
  usedAsAddress?: boolean;
}

export interface Routine extends Extent {
  name: string;
}

export interface SourceLine {
  file: string;
  line: number;
}

type LineExtent = Extent & SourceLine & Pick<FileLine, "kind">;

/** How far past a label an address is still spoken of as `label+offset`. */
const LABEL_REACH = 0x100;
const NAME_COSTS = { label: 0, local: 1, constant: 2 };
const LINE_COSTS = { c: 0, compiled: 0, assembly: 1, data: 2, macro: 3 };
/** Below this, a constant is far likelier to be a number than an address. */
const LOWEST_ADDRESS_CONSTANT = 0x200;

function push<T>(map: Map<string, T[]>, key: string, item: T): void {
  const list = map.get(key);
  if (list) list.push(item);
  else map.set(key, [item]);
}

export class Symbols {
  /** Rises with each file that is added. */
  version = 0;
  readonly all: SymbolInfo[] = [];
  /** @internal The files in use. */
  readonly loaded: LoadedSymbols[] = [];
  private readonly byName = new Map<string, SymbolInfo[]>();
  private readonly byAlias = new Map<string, SymbolInfo[]>();
  private readonly linesByFile = new Map<string, LineExtent[]>();
  private readonly sources = new Map<string, string[]>();
  private readonly names: AddressIndex<SymbolInfo>;
  private readonly reaches: AddressIndex<Routine & { own: number }>;
  private readonly routines: AddressIndex<Routine>;
  private readonly lines: AddressIndex<LineExtent>;

  constructor(private readonly target: Pick<Target, "fold" | "bankOf">) {
    const fold = (address: number): number => target.fold(address, true);
    this.names = new AddressIndex(fold);
    this.reaches = new AddressIndex(fold);
    this.routines = new AddressIndex(fold);
    this.lines = new AddressIndex(fold);
  }

  add(file: LoadedSymbols): void {
    const { system = false } = file;
    const locate = (item: Placed): CodeAddress => ({
      address: item.address,
      bank: this.target.bankOf(item, system),
    });
    const prefix = system ? "firmware/" : "";
    for (const symbol of file.symbols) {
      const { name, kind, size = 1, type, usedAsAddress } = symbol;
      const facts = { name, kind, size: Math.max(size, 1), system, type, usedAsAddress };
      this.addSymbol({ ...facts, ...locate(symbol) }, symbol);
    }
    for (const item of file.routines) {
      this.routines.add({ name: item.name, size: item.size, ...locate(item) });
    }
    for (const item of file.lines) {
      const { line, size, kind } = item;
      const extent = { file: prefix + item.file, line, size, kind, ...locate(item) };
      this.lines.add(extent);
      push(this.linesByFile, extent.file, extent);
    }
    for (const [name, text] of Object.entries(file.sources)) {
      this.sources.set(prefix + name, splitLines(text));
    }
    this.loaded.push(file);
    this.version++;
  }

  /** A symbol by its full name, or else by a short one in any case. `near` settles ties. */
  find(name: string, near?: CodeAddress): SymbolInfo | undefined {
    const exact = this.byName.get(name) ?? [];
    const loose = this.byAlias.get(name.toLowerCase()) ?? [];
    const matches = [exact.filter((s) => !s.system), loose.filter((s) => !s.system), exact, loose];
    const candidates = matches.find((list) => list.length > 0) ?? [];
    if (candidates.every(({ address }) => address === candidates[0].address)) return candidates[0];

    const routine = near && this.routineAt(near)?.name;
    const inScope = candidates.find((symbol) => symbol.name.startsWith(`${routine}::`));
    if (inScope) return inScope;
    const meanings = candidates.slice(0, 4).map((s) => `${s.name} ($${s.address.toString(16)})`);
    throw new InputError(`${quote(name)} could be ${meanings.join(" or ")}`);
  }

  /** Whether the program itself has a symbol whose full name is exactly this. */
  isGlobal(name: string): boolean {
    return this.byName.get(name)?.some(({ system, kind }) => !system && kind !== "local") ?? false;
  }

  /** The symbol for an address, as `board` or, inside something of known size, `board+3`. */
  nameAt(place: CodeAddress): string | undefined {
    const symbol = this.names.best(place, ({ kind }, distance) => distance * 4 + NAME_COSTS[kind]);
    return symbol && withOffset(symbol.name, this.names.distance(symbol, place.address));
  }

  /** The label that stands exactly at an address. */
  labelAt(place: CodeAddress): string | undefined {
    return this.names.best(place, ({ kind }, distance) =>
      distance > 0 || kind === "constant" ? Infinity : NAME_COSTS[kind],
    )?.name;
  }

  /** The innermost `.proc` or C function around an address, or else the label before it. */
  routineAt(place: CodeAddress): Routine | undefined {
    return (
      this.routines.best(place, ({ size }) => size) ??
      // Code that was copied to RAM is in the largest buffer there, whatever else overlays it.
      this.reaches.best(place, ({ own }, distance) => (distance < own ? -own : distance))
    );
  }

  /** An address in code, as `deal+12`. */
  describe(place: CodeAddress): string | undefined {
    const routine = this.routineAt(place);
    return routine && withOffset(routine.name, this.routines.distance(routine, place.address));
  }

  /** The line that a programmer would say an address is on: C before assembly before macros. */
  lineAt(place: CodeAddress): SourceLine | undefined {
    const found = this.lines.best(place, ({ file, kind, size }) => {
      const rank = (this.sources.has(file) ? 0 : 4) + LINE_COSTS[kind];
      return rank * 0x10000 + size;
    });
    return found && { file: found.file, line: found.line };
  }

  /** Where the code of a line starts, or that of the next line with any. */
  codeAt({ file, line }: SourceLine): SourceLine & { starts: CodeAddress[] } {
    const name = this.fileCalled(file);
    const later = this.codeIn(name).filter((extent) => extent.line >= line);
    if (later.length === 0) throw new InputError(`${name} has no code at or after line ${line}`);
    const first = later.reduce((lowest, extent) => Math.min(lowest, extent.line), Infinity);
    const extents = later.filter((extent) => extent.line === first);
    // A line of C may come in several pieces, one straight after another.
    const starts = extents
      .filter((one) => !extents.some((o) => o.kind === "c" && o.address + o.size === one.address))
      .map(({ address, bank }) => ({ address, bank }));
    return { file: name, line: first, starts };
  }

  /** The sources whose text was found. */
  get files(): string[] {
    return [...this.sources.keys()].sort();
  }

  /** A source's text, a string to a line. */
  source(file: string): readonly string[] | undefined {
    return this.sources.get(file);
  }

  /** The lines of a source on which a breakpoint can stand. */
  codeLines(file: string): number[] {
    return [...new Set(this.codeIn(file).map(({ line }) => line))].sort((a, b) => a - b);
  }

  /** A source's full name, from the end of it in any case. */
  fileCalled(name: string): string {
    if (this.linesByFile.has(name)) return name;
    const tail = `/${name.replaceAll("\\", "/").toLowerCase()}`;
    const files = [...this.linesByFile.keys()].filter((f) => `/${f.toLowerCase()}`.endsWith(tail));
    const own = files.filter((file) => !file.startsWith("firmware/"));
    const matches = own.length > 0 ? own : files;
    if (matches.length === 1) return matches[0];
    if (matches.length === 0) throw new InputError(`no source file is called ${quote(name)}`);
    throw new InputError(`${quote(name)} could be ${matches.join(" or ")}`);
  }

  private codeIn(file: string): LineExtent[] {
    return (this.linesByFile.get(file) ?? []).filter(({ kind }) => kind !== "data");
  }

  private addSymbol(symbol: SymbolInfo, { aliases }: FileSymbol): void {
    const { name, kind, address, bank, size } = symbol;
    this.all.push(symbol);
    push(this.byName, name, symbol);
    for (const alias of new Set([name, ...aliases].map((text) => text.toLowerCase()))) {
      push(this.byAlias, alias, symbol);
    }
    if (kind !== "constant" || address >= LOWEST_ADDRESS_CONSTANT) this.names.add(symbol);
    if (kind === "label") this.reaches.add({ name, address, bank, size: LABEL_REACH, own: size });
  }
}

function withOffset(name: string, offset: number): string {
  return offset === 0 ? name : `${name}+${offset}`;
}
