/** Every loaded symbol and source line, by name and by address. */

import { InputError } from "../../emulator/errors.ts";
import { quote } from "../format.ts";
import { ANY_BANK, type CodeAddress } from "../place.ts";
import type { Target } from "../targets/target.ts";
import { type Build, chooseFiles } from "./builds.ts";
import type { LineExtent, SourceLine } from "./line-table.ts";
import type { LoadedSymbols } from "./load.ts";
import { richestFirst } from "./merge.ts";
import type { Meanings, Routine, SymbolInfo } from "./name-table.ts";
import { Side } from "./side.ts";
import { isCompiledKind } from "./symbol-file.ts";

export type { SourceLine } from "./line-table.ts";
export type { Meanings, Routine, SymbolInfo } from "./name-table.ts";

/** Reaches a name of the firmware's that one of the program's hides. */
const FIRMWARE_SCOPE = /^firmware(?:::|[.:])/i;
const MOST_MEANINGS = 4;

/** @internal A source that no symbol file names, and that can change, as a BASIC program does. */
export interface LiveSource {
  file: string;
  text: readonly string[];
  codeLines: number[];
}

export class Symbols {
  /** Rises with each file that is added. */
  version = 0;
  /** @internal The files in use, the richest first. */
  readonly loaded: LoadedSymbols[] = [];
  /** @internal */
  live: () => LiveSource | undefined = () => undefined;
  private program: Side;
  private firmware: Side;
  private list?: SymbolInfo[];
  private readonly copies = new WeakMap<object, object>();

  constructor(private readonly target: Pick<Target, "fold" | "bankOf">) {
    this.program = this.makeSide(false);
    this.firmware = this.makeSide(true);
  }

  /** The program's symbols and then the firmware's. The list grows as files are added. */
  get all(): SymbolInfo[] {
    return (this.list ??= this.fill([]));
  }

  /** Merges a file with those that are in use. It replaces any older copy of itself. */
  add(file: LoadedSymbols): void {
    // Tables are kept by their files' identity, and the caller may have changed this one.
    this.use([{ ...file }]);
  }

  /**
   * Adds files that came together, and checks them against each other and the program's bytes.
   * Returns a message for each that is from another build.
   * @internal
   */
  use(added: readonly LoadedSymbols[], build?: Build): string[] {
    const { files, warnings } = chooseFiles(this.loaded, added, build);
    this.loaded.splice(0, Infinity, ...richestFirst(files));
    this.program = this.makeSide(false, this.program);
    this.firmware = this.makeSide(true, this.firmware);
    if (this.list) this.fill(this.list);
    this.version += added.length;
    return warnings;
  }

  /** A symbol by its full name, or else by a short one in any case. `near` settles ties. */
  find(name: string, near?: CodeAddress): SymbolInfo | undefined {
    const symbols = this.lookUp(name, near)?.symbols ?? [];
    if (symbols.length <= 1) return this.copyOf(symbols[0]);
    const meanings = symbols
      .slice(0, MOST_MEANINGS)
      .map((symbol) => `${symbol.name} ($${symbol.address.toString(16)})`);
    throw new InputError(`${quote(name)} could be ${meanings.join(" or ")}`);
  }

  /** @internal As `find`, but it gives every meaning of an ambiguous name, and never throws. */
  lookUp(name: string, near?: CodeAddress): Meanings | undefined {
    return (
      this.program.names.meaningsOf(name, near) ??
      this.firmware.names.meaningsOf(name.replace(FIRMWARE_SCOPE, ""), near)
    );
  }

  /**
   * What a name means where a source has it. An inner scope's name hides a global one. The firmware's
   * source sees none of the program's names, and the program's sees only the documented ones.
   * @internal
   */
  lookUpIn(name: string, line: SourceLine): Meanings | undefined {
    const side = this.sideOf(line.file);
    const near = side.lines.nearest(line);
    const own =
      (near && side.names.declaredAround(name, near)) ?? side.names.meaningsOf(name, near);
    if (own || side === this.firmware) return own;
    const theirs = this.firmware.names.meaningsOf(name);
    return theirs?.exactCase && theirs.symbols[0].documented ? theirs : undefined;
  }

  /** Whether the program itself has a symbol whose full name is exactly this. */
  isGlobal(name: string): boolean {
    return this.program.names.hasGlobal(name);
  }

  /** @internal The program's own symbol whose full name is exactly this. */
  global(name: string): SymbolInfo | undefined {
    return this.program.names.named(name);
  }

  /** The symbol for an address, as `board` or, inside something of known size, `board+3`. */
  nameAt(place: CodeAddress): string | undefined {
    const own = this.program.names.symbolAt(place);
    // A constant such as `CHROUT` is the program's own word for the firmware's address.
    const symbol =
      own?.kind === "constant" ? own : this.either(place, ({ names }) => names.symbolAt(place));
    return symbol && this.withOffset(symbol, place);
  }

  /** The label that stands exactly at an address. */
  labelAt(place: CodeAddress): string | undefined {
    return this.either(place, ({ names }) => names.labelAt(place))?.name;
  }

  /** The innermost `.proc` or C function around an address, or else the label before it. */
  routineAt(place: CodeAddress): Routine | undefined {
    const around = (code: CodeAddress): Routine | undefined =>
      this.either(code, ({ names }) => names.routineAround(code));
    const routine = around(place);
    if (routine) return this.copyOf(routine);
    const label = this.either(place, ({ names }) => names.labelBefore(place));
    // A library that has no names is no part of the compiled function that happens to lie before it.
    const isLibrary = label && around(label) && isCompiledKind(this.kindAt(label));
    return isLibrary ? undefined : this.copyOf(label);
  }

  /** An address in code, as `deal+12`. */
  describe(place: CodeAddress): string | undefined {
    const routine = this.routineAt(place);
    return routine && this.withOffset(routine, place);
  }

  /** The line that a programmer would say an address is on: C before assembly before macros. */
  lineAt(place: CodeAddress): SourceLine | undefined {
    const found = this.either(place, ({ lines }) => lines.lineAt(place));
    return found && { file: found.file, line: found.line };
  }

  /** @internal The kind of the line that `lineAt` gives. */
  kindAt(place: CodeAddress): LineExtent["kind"] | undefined {
    return this.either(place, ({ lines }) => lines.lineAt(place))?.kind;
  }

  /** @internal Whether a source is the firmware's. */
  isFirmware(file: string): boolean {
    return this.sideOf(file) === this.firmware;
  }

  /** @internal The code of each line of a source, the bodies of macros included. */
  codeIn(file: string): LineExtent[] {
    return this.sideOf(file).lines.codeIn(file);
  }

  /** Where the code of a line starts, or that of the next line with any. */
  codeAt({ file, line }: SourceLine): SourceLine & { starts: CodeAddress[] } {
    const name = this.fileCalled(file);
    return this.sideOf(name).lines.codeAt({ file: name, line });
  }

  /** The sources whose text was found. */
  get files(): string[] {
    return [...new Set(this.sides.flatMap(({ lines }) => [...lines.sources.keys()]))].sort();
  }

  /** A source's text, a string to a line. */
  source(file: string): readonly string[] | undefined {
    return this.copyOf(this.sideOf(file).lines.sources.get(file)) ?? this.liveCalled(file)?.text;
  }

  /** @internal The path by which a source was read. For our own programs, it is among the `Assets`. */
  pathOf(file: string): string | undefined {
    return this.sideOf(file).lines.paths.get(file);
  }

  /** The lines of a source on which a breakpoint can stand. */
  codeLines(file: string): number[] {
    const live = this.sideOf(file).lines.has(file) ? undefined : this.liveCalled(file);
    if (live) return live.codeLines;
    return [...new Set(this.codeIn(file).map(({ line }) => line))].sort((a, b) => a - b);
  }

  /** A source's full name, from the end of it in any case. */
  fileCalled(name: string): string {
    if (this.sides.some(({ lines }) => lines.has(name))) return name;
    const [own, theirs] = this.sides.map(({ lines }) => lines.filesEnding(name));
    const matches = own.length > 0 ? own : theirs;
    if (matches.length === 1) return matches[0];
    if (matches.length === 0) throw new InputError(`no source file is called ${quote(name)}`);
    throw new InputError(`${quote(name)} could be ${matches.join(" or ")}`);
  }

  private get sides(): Side[] {
    return [this.program, this.firmware];
  }

  private liveCalled(file: string): LiveSource | undefined {
    const live = this.live();
    return live?.file === file ? live : undefined;
  }

  private fill(list: SymbolInfo[]): SymbolInfo[] {
    list.length = 0;
    for (const symbol of this.sides.flatMap(({ names }) => names.all))
      list.push(this.copyOf(symbol));
    return list;
  }

  /** The tables are shared with other machines, so a caller gets this one's own copy of an item. */
  private copyOf<T extends object | undefined>(item: T): T {
    if (!item) return item;
    if (!this.copies.has(item))
      this.copies.set(item, Array.isArray(item) ? [...item] : { ...item });
    return this.copies.get(item) as T;
  }

  private sideOf(file: string): Side {
    return this.sides.find(({ lines }) => lines.has(file)) ?? this.program;
  }

  /** The program's answer, unless that names no bank while the firmware's names this very one. */
  private either<T extends CodeAddress>(
    { bank }: CodeAddress,
    ask: (side: Side) => T | undefined,
  ): T | undefined {
    const own = ask(this.program);
    if (own && (own.bank !== ANY_BANK || bank === ANY_BANK)) return own;
    const theirs = ask(this.firmware);
    return !own || theirs?.bank === bank ? theirs : own;
  }

  /** The side as it was will do, if its files are the same. */
  private makeSide(system: boolean, was?: Side): Side {
    const files = this.loaded.filter((file) => Boolean(file.system) === system);
    return was?.isOf(files) ? was : new Side(files, this.target, system);
  }

  private withOffset({ name, address }: Routine, place: CodeAddress): string {
    const offset = this.target.fold(place.address, true) - this.target.fold(address, true);
    return offset === 0 ? name : `${name}+${offset}`;
  }
}
