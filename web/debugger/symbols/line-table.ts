/** The source lines of a program, or those of the firmware. */

import { InputError } from "../../emulator/errors.ts";
import { baseName } from "../../emulator/named-file.ts";
import { banksAgree, type CodeAddress } from "../place.ts";
import { AddressIndex, type Extent, type Placing } from "./address-index.ts";
import type { LoadedSymbols } from "./load.ts";
import { push } from "./multimap.ts";
import { type FileLine, isCompiledKind, splitLines } from "./symbol-file.ts";

export interface SourceLine {
  file: string;
  line: number;
}

export type LineExtent = Extent & SourceLine & Pick<FileLine, "kind">;

const KIND_COSTS = { c: 0, compiled: 0, assembly: 1, data: 2, macro: 3 };
/** Each outweighs any difference of kind. */
const TEXT_COSTS = { source: 0, listing: 4, missing: 8 };
const LARGEST_SIZE = 0x10000;

export class LineTable {
  /** The text of each source that was found. */
  readonly sources = new Map<string, string[]>();
  /** The path by which each was read. */
  readonly paths = new Map<string, string | undefined>();
  private readonly byFile = new Map<string, LineExtent[]>();
  /** The symbol files that stand in for sources themselves. */
  private readonly listings = new Set<string>();
  private readonly byAddress: AddressIndex<LineExtent>;

  /** `files` has the richest first. `prefix` goes before the name of each source. */
  constructor(files: readonly LoadedSymbols[], { fold, bankOf }: Placing, prefix: string) {
    this.byAddress = new AddressIndex(fold);
    for (const { path, lines, sources, sourcePaths } of files) {
      const known = new Set([...this.byFile.values()].flat().map(identityOf));
      for (const item of lines) {
        const { line, address, size, kind } = item;
        const extent = { file: prefix + item.file, line, size, kind, address, bank: bankOf(item) };
        if (known.size > 0 && known.has(identityOf(extent))) continue;
        this.byAddress.add(extent);
        push(this.byFile, extent.file, extent);
      }
      for (const [name, text] of Object.entries(sources)) {
        if (this.sources.has(prefix + name)) continue;
        this.sources.set(prefix + name, splitLines(text));
        this.paths.set(prefix + name, sourcePaths?.[name]);
      }
      this.listings.add(prefix + baseName(path));
    }
  }

  has(file: string): boolean {
    return this.byFile.has(file) || this.sources.has(file);
  }

  /** The files whose names end like this, in any case. */
  filesEnding(name: string): string[] {
    const tail = `/${name.replaceAll("\\", "/").toLowerCase()}`;
    return [...this.byFile.keys()].filter((file) => `/${file.toLowerCase()}`.endsWith(tail));
  }

  lineAt(place: CodeAddress): LineExtent | undefined {
    return this.byAddress.best(place, ({ file, kind, size }) => {
      const found = this.listings.has(file) ? "listing" : "source";
      const text = this.sources.has(file) ? found : "missing";
      return (TEXT_COSTS[text] + KIND_COSTS[kind]) * LARGEST_SIZE + size;
    });
  }

  codeIn(file: string): LineExtent[] {
    return (this.byFile.get(file) ?? []).filter(({ kind }) => kind !== "data");
  }

  codeAt({ file, line }: SourceLine): SourceLine & { starts: CodeAddress[] } {
    const later = this.codeIn(file).filter((extent) => extent.line >= line);
    if (later.length === 0) throw new InputError(`${file} has no code at or after line ${line}`);
    const first = later.reduce((lowest, extent) => Math.min(lowest, extent.line), Infinity);
    const extents = later.filter((extent) => extent.line === first);
    // A compiled line may come in several pieces, one straight after another.
    const leadsTo = (piece: LineExtent, next: LineExtent): boolean =>
      isCompiledKind(piece.kind) &&
      piece !== next &&
      piece.address + piece.size === next.address &&
      banksAgree(piece.bank, next.bank);
    const starts = extents
      .filter((extent) => !extents.some((piece) => leadsTo(piece, extent)))
      .map(({ address, bank }) => ({ address, bank }));
    return { file, line: first, starts };
  }

  /** What was assembled from a line, or else from the nearest line to it in its file. */
  nearest({ file, line }: SourceLine): LineExtent | undefined {
    // A line with only a label on it goes with the code below.
    const distance = (extent: LineExtent): number => Math.abs(extent.line - line - 0.25);
    return this.byFile
      .get(file)
      ?.reduce((best, next) => (distance(next) < distance(best) ? next : best));
  }
}

function identityOf({ file, line, address }: LineExtent): string {
  return `${file}:${line}:${address}`;
}
