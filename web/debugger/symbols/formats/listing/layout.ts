/** Gathers a listing's symbols and lines, and works out the routines that it does not state. */

import type { FileLine, FileRoutine, FileSymbol, Placed, SymbolFile } from "../../symbol-file.ts";
import { AddressUses } from "./address-uses.ts";
import { type Run, Tables } from "./tables.ts";

/** Until `finish`, each `offset` is the address to which the assembler sent the bytes. */
export interface PlacedRun extends Run, Placed {
  /** Its bytes are in the image, rather than only set aside. */
  stored: boolean;
}

/** Takes labels and bytes in the order in which they were assembled. */
export class Layout {
  readonly uses = new AddressUses();
  private readonly symbols: FileSymbol[] = [];
  private readonly routines: FileRoutine[] = [];
  private readonly lines: FileLine[] = [];
  private readonly tables = new Tables();
  /** Labels that nothing has followed yet. */
  private readonly waiting: FileSymbol[] = [];
  private routine?: { extent: FileRoutine; end: number };
  private imageStart = Infinity;

  /** Adds a symbol that the bytes after it say nothing about. */
  define(symbol: FileSymbol): void {
    this.symbols.push(symbol);
  }

  label(symbol: FileSymbol): void {
    this.waiting.push(symbol);
    this.tables.label(symbol);
  }

  endTable(): void {
    this.tables.end();
  }

  run(run: PlacedRun): void {
    if (run.stored) this.imageStart = Math.min(this.imageStart, run.offset ?? Infinity);
    this.tables.add(run);
    const labels = this.waiting.splice(0);
    this.growRoutine(run, labels);
    // The first name for an address is shown, but one further from data may only mark an end.
    this.symbols.push(...(run.holds === "code" ? labels : labels.toReversed()));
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
    this.symbols.push(...this.waiting.splice(0));
    const { symbols, routines, lines, imageStart } = this;
    for (const item of [...symbols, ...routines, ...lines]) {
      const { offset = -1 } = item;
      item.offset = offset >= imageStart ? offset - imageStart : undefined;
    }
    this.uses.mark(symbols);
    return { symbols, routines, lines };
  }

  /** A routine goes from a label on code to the last code before the next label. */
  private growRoutine({ address, offset, size, holds }: PlacedRun, labels: FileSymbol[]): void {
    const name = labels.findLast(
      (label) => label.kind === "label" && label.address === address,
    )?.name;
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
}
