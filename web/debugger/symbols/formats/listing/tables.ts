/** Gives each label the size and type of the data that follows it. */

import { integer, type IntegerType } from "../../../values/types.ts";
import type { FileSymbol } from "../../symbol-file.ts";
import { literalValue } from "../assembly.ts";
import { typeFilling } from "../data-types.ts";

/** What some bytes are. Padding belongs to no label before it. */
export type Contents = "code" | "bytes" | "padding" | IntegerType;

/** The bytes that one statement makes, or sets aside. */
export interface Run {
  address: number;
  size?: number;
  holds: Contents;
}

/** What a directive lays down, given its operands. A negative number among them makes it signed. */
export function contentsOf(declared: IntegerType, operands: string[]): Contents {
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
export class Tables {
  /** Labels that nothing has followed yet. */
  private readonly waiting: FileSymbol[] = [];
  private table?: { labels: FileSymbol[]; runs: Run[]; end: number };

  label(symbol: FileSymbol): void {
    this.end();
    this.waiting.push(symbol);
  }

  /** A table goes on for as long as its rows are of one width. */
  add(run: Run): void {
    const { address, size, holds } = run;
    const { table } = this;
    const labels = this.waiting.splice(0).filter((label) => label.address === address);
    const isData = holds !== "code" && holds !== "padding" && size !== undefined;
    if (isData && table?.end === address && widthOf(table.runs[0]) === widthOf(run)) {
      table.runs.push(run);
      table.end += size;
      return;
    }
    this.end();
    if (isData && size > 0 && labels.length > 0) {
      this.table = { labels, runs: [run], end: address + size };
    }
  }

  /** Says that the data so far does not go on, as at an anonymous label. */
  end(): void {
    if (!this.table) return;
    const { labels, runs, end } = this.table;
    const size = end - runs[0].address;
    const elements = runs.flatMap(({ holds }) => (typeof holds === "string" ? [] : [holds]));
    const element = elements.find(({ signed }) => signed) ?? elements.at(0);
    const type = element && typeFilling(size, element);
    for (const label of labels) Object.assign(label, { size, type });
    this.table = undefined;
  }
}
