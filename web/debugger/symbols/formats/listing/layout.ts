/** Works out what a listing does not state: the sizes and types of data, and routines' extents. */

import type { IntegerType, ValueType } from "../../../values/types.ts";
import type { FileLine, FileRoutine, FileSymbol, Placed, SymbolFile } from "../../symbol-file.ts";
import { AddressUses } from "./address-uses.ts";
import { literalValue } from "./statements.ts";

/** Until `finish`, each `offset` is the address to which the assembler sent the bytes. */
export interface Run extends Placed {
  size?: number;
  /** Padding belongs to no label before it. */
  holds: "code" | "bytes" | "padding" | IntegerType;
  /** Its bytes are in the image, rather than only set aside. */
  stored: boolean;
}

export function integer(name: string, size: number, signed = false): IntegerType {
  return { kind: "integer", name, size, signed };
}

/** One of `element`, or as many as fill `size` bytes. */
export function typeFilling(size: number, element: IntegerType): ValueType | undefined {
  const length = size / element.size;
  if (length === 1) return element;
  if (length === 0 || !Number.isInteger(length)) return undefined;
  return { kind: "array", name: `${element.name}[${length}]`, element, length };
}

/** What a directive lays down, given its operands. A negative number among them makes it signed. */
export function elementOf(declared: IntegerType, operands: string[]): Run["holds"] {
  const values = operands.map((operand) => literalValue(operand) ?? 0);
  const limit = 2 ** (declared.size * 8 - 1);
  const signed = declared.signed || (values.some((v) => v < 0) && values.every((v) => v < limit));
  if (signed === declared.signed) return signed || declared.size > 1 ? declared : "bytes";
  return integer(`signed ${declared.name}`, declared.size, true);
}

function widthOf({ holds }: Run): number {
  return typeof holds === "string" ? 1 : holds.size;
}

/** Takes labels and bytes in the order in which they were assembled. */
export class Layout {
  readonly uses = new AddressUses();
  private readonly symbols: FileSymbol[] = [];
  private readonly routines: FileRoutine[] = [];
  private readonly lines: FileLine[] = [];
  /** Labels that nothing has followed yet. */
  private waiting: FileSymbol[] = [];
  private table?: { labels: FileSymbol[]; runs: Run[]; end: number };
  private routine?: { extent: FileRoutine; end: number };
  private imageStart = Infinity;

  /** Adds a symbol that the bytes after it say nothing about. */
  define(symbol: FileSymbol): void {
    this.symbols.push(symbol);
  }

  label(symbol: FileSymbol): void {
    this.endTable();
    this.symbols.push(symbol);
    this.waiting.push(symbol);
  }

  /** Says that the data so far does not go on, as at an anonymous label. */
  endTable(): void {
    if (!this.table) return;
    const { labels, runs, end } = this.table;
    const size = end - runs[0].address;
    const elements = runs.flatMap(({ holds }) => (typeof holds === "string" ? [] : [holds]));
    const element = elements.find(({ signed }) => signed) ?? elements.at(0);
    for (const label of labels) {
      label.size = size;
      label.type = element && typeFilling(size, element);
    }
    this.table = undefined;
  }

  run(run: Run): void {
    if (run.stored) this.imageStart = Math.min(this.imageStart, run.offset ?? Infinity);
    const labels = this.waiting.filter(({ address }) => address === run.address);
    this.waiting = [];
    this.growRoutine(run, labels);
    this.growTable(run, labels);
  }

  /** Says that the code to come is no part of the routine so far. */
  endRoutine(): void {
    this.routine = undefined;
  }

  addRoutine(routine: FileRoutine): void {
    this.routines.push(routine);
  }

  /** The line that it returns may still be made longer. */
  addLine(line: FileLine): FileLine {
    this.lines.push(line);
    return line;
  }

  finish(): SymbolFile {
    this.endTable();
    const { symbols, routines, lines, imageStart } = this;
    for (const item of [...symbols, ...routines, ...lines]) {
      const { offset = -1 } = item;
      item.offset = offset >= imageStart ? offset - imageStart : undefined;
    }
    this.uses.mark(symbols);
    return { symbols, routines, lines };
  }

  /** A routine goes from a label on code to the last code before the next label. */
  private growRoutine({ address, offset, size, holds }: Run, labels: FileSymbol[]): void {
    const name = labels.findLast(({ kind }) => kind === "label")?.name;
    if (name !== undefined && holds === "code") {
      this.routine = { extent: { name, address, offset, size: 0 }, end: address };
      this.routines.push(this.routine.extent);
    } else if (name !== undefined && this.routine?.end === address) {
      this.routine = undefined;
    }
    if (this.routine?.end !== address) return;
    const { extent } = this.routine;
    this.routine.end += size ?? 1;
    if (holds === "code") extent.size = this.routine.end - extent.address;
  }

  /** A table goes on for as long as its rows are of one width. */
  private growTable(run: Run, labels: FileSymbol[]): void {
    const { address, size, holds } = run;
    const isData = holds !== "code" && holds !== "padding";
    const { table } = this;
    const goesOn = isData && table?.end === address && widthOf(table.runs[0]) === widthOf(run);
    if (goesOn && size !== undefined) {
      table.runs.push(run);
      table.end += size;
      return;
    }
    this.endTable();
    if (isData && size && labels.length > 0) {
      this.table = { labels, runs: [run], end: address + size };
    }
  }
}
