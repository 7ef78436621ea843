/**
 * One pass through the source in an ACME report. The report gives addresses only to rows that have
 * bytes, and no values at all, so the rest is worked out as the assembler would.
 */

import type { FileLine, FileSymbol, Placed } from "../../symbol-file.ts";
import { isMnemonic, lengthOf, splitOperands } from "../assembly.ts";
import { Layout } from "../listing/layout.ts";
import type { Contents } from "../listing/tables.ts";
import { linesOf, type Opening, openingOf } from "./bodies.ts";
import { dataOf, sizeOfData } from "./data.ts";
import { evaluate } from "./expression.ts";
import { isLocal, Names, type Values } from "./names.ts";
import { LOOP, makesBytes, type Outline } from "./outline.ts";
import type { Output, Row } from "./rows.ts";
import { everyStatement, type Statement } from "./statements.ts";

const CONDITION = /^!if(?:n?def)?$/;
const ZONE = /^!(?:zone|zn|subzone|sz)$/;

export class Pass {
  readonly layout = new Layout();
  readonly names: Names;
  /** The `!pseudopc` statements whose addresses could not be worked out. */
  readonly unplaced: Statement[] = [];
  /** Where the next byte will be sent. */
  private origin?: number;
  /** What `!pseudopc` adds to that. */
  private shift? = 0;
  /** The output whose bytes are being shared among statements. */
  private output?: Output;
  private inAddressBlock = false;
  private lastLine?: FileLine;

  constructor(
    private readonly outline: Outline,
    earlier: Values,
  ) {
    this.names = new Names(earlier);
    this.walk(outline.statements);
  }

  private get place(): Placed | undefined {
    const { origin, shift } = this;
    if (origin === undefined || shift === undefined) return undefined;
    return { address: (origin + shift) & 0xffff, offset: origin };
  }

  private evaluate(text: string): number | undefined {
    return evaluate(text, (name) =>
      name === "*" ? this.place?.address : this.names.valueOf(name),
    );
  }

  private walk(statements: readonly Statement[]): void {
    for (const statement of statements) {
      const { row, label, operation, block } = statement;
      const isLoop = LOOP.test(operation);
      if (operation !== "*") this.arriveAt(isLoop ? (block?.end ?? row) : row, statement);
      if (operation === "=") this.defineConstant(statement);
      else if (label) this.defineLabel(statement);
      if (isMnemonic(operation)) this.readInstruction(statement);
      else if (isLoop || operation.startsWith("+")) this.readExpansion(statement);
      else if (CONDITION.test(operation)) this.readCondition(statement);
      else this.readDirective(statement);
    }
  }

  /** The report's own addresses correct those that were worked out. */
  private arriveAt(row: Row, statement: Statement): void {
    const output = this.outline.outputOf(row);
    const isPlaced = !this.outline.moves(statement) && (!row.dropped || makesBytes(statement));
    if (output && output !== this.output && isPlaced) {
      [this.output, this.origin] = [output, output.origin];
    } else if (!output) {
      this.origin = this.outline.originAfter(row) ?? this.origin;
    }
  }

  private defineConstant(statement: Statement): void {
    const { label, operand } = statement;
    const address = this.outline.variables.has(label) ? undefined : this.evaluate(operand);
    this.names.define(statement, address);
    if (address === undefined) return;
    const usedAsAddress = this.inAddressBlock || undefined;
    const spellings = this.names.spellingsOf(label);
    const symbol: FileSymbol = { ...spellings, kind: "constant", address, usedAsAddress };
    this.layout.define(symbol);
    this.layout.uses.equate(symbol, operand);
  }

  private defineLabel(statement: Statement): void {
    const { label } = statement;
    const { place } = this;
    this.layout.endTable();
    if (/^[-+]/.test(label)) return;
    this.names.define(statement, place?.address);
    const kind = isLocal(label) ? "local" : "label";
    if (place) this.layout.label({ ...this.names.spellingsOf(label), kind, ...place });
  }

  private readDirective(statement: Statement): void {
    const { operation, operand, block } = statement;
    const holds = dataOf(statement);
    if (holds) return this.readData(statement, holds);
    const { shift, inAddressBlock } = this;
    const { zone } = this.names;
    if (operation === "*") {
      const address = this.evaluate(splitOperands(operand)[0]);
      this.origin =
        address === undefined || shift === undefined ? undefined : (address - shift) & 0xffff;
    } else if (operation === "!pseudopc") {
      const address = this.evaluate(operand);
      this.shift =
        address === undefined || this.origin === undefined ? undefined : address - this.origin;
      if (this.shift === undefined) this.unplaced.push(statement);
    } else if (operation === "!realpc") {
      this.shift = 0;
    } else if (ZONE.test(operation)) {
      this.names.zone = statement;
    }
    if (!block || operation === "!macro") return;
    this.inAddressBlock ||= operation.startsWith("!addr");
    this.walk(block.statements);
    if (operation === "!pseudopc") this.shift = shift;
    if (ZONE.test(operation)) this.names.zone = zone;
    this.inAddressBlock = inAddressBlock;
  }

  private readCondition(first: Statement): void {
    const branches: Statement[] = [];
    for (let next: Statement | undefined = first; next; next = next.otherwise) branches.push(next);
    const shown = branches.map(({ block }) => block && this.outline.wasAssembled(block));
    let taken = shown.indexOf(true);
    if (taken < 0) {
      const verdicts = branches.map((branch, i) => shown[i] ?? this.holds(branch));
      taken = verdicts.findIndex((verdict) => verdict !== false);
      if (taken < 0) return;
      if (verdicts[taken] === undefined) return this.passOver(branches.slice(taken));
    }
    this.walk(branches[taken].block?.statements ?? []);
  }

  /** A name that the source has not defined may have been given on the command line. */
  private holds({ operation, operand }: Statement): boolean | undefined {
    if (operation === "") return true;
    if (operation !== "!if")
      return this.names.isDefined(operand) ? operation === "!ifdef" : undefined;
    const value = this.evaluate(operand);
    return value === undefined ? undefined : value !== 0;
  }

  /** Nothing is defined from branches that may not have been assembled. */
  private passOver(branches: Statement[]): void {
    const statements = everyStatement(branches.flatMap(({ block }) => block?.statements ?? []));
    for (const { operand } of statements) this.layout.uses.doubt(operand);
    const maker = statements.find(
      (s) => makesBytes(s) && this.outline.outputOf(s.row) === this.output,
    );
    if (maker && this.output)
      this.lay(maker.row, this.sizeLeft(maker.row), dataOf(maker) ?? "code");
    if (statements.some((statement) => this.outline.moves(statement))) this.origin = undefined;
  }

  /** The bytes that the report shows from here on. */
  private bytesLeft(row: Row): number[] {
    const output = this.outline.outputOf(row);
    if (!output || this.origin === undefined || this.origin < output.origin) return [];
    return output.bytes.slice(this.origin - output.origin);
  }

  /** How many bytes the rest of a row made. */
  private sizeLeft(row: Row): number | undefined {
    const output = this.outline.outputOf(row);
    if (!output) return 0;
    const end = output.cut ? this.outline.originAfter(row) : output.origin + output.bytes.length;
    if (end === undefined || this.origin === undefined) return undefined;
    return end >= this.origin ? end - this.origin : undefined;
  }

  private readInstruction({ row, operation, operand }: Statement): void {
    const bytes = this.bytesLeft(row);
    const length = lengthOf(operation, bytes.at(0));
    this.layout.uses.instruction(
      operand,
      length && length <= bytes.length ? bytes.slice(0, length) : [],
    );
    // Bytes that are not this instruction's are those of a line that the report dropped.
    if (length === undefined && bytes.length > 0) this.origin = undefined;
    this.lay(row, length, "code");
  }

  private readData(statement: Statement, holds: Contents): void {
    const { row, operation, operand } = statement;
    this.layout.uses.data(operand, holds);
    const counted = sizeOfData(statement, (text) => this.evaluate(text));
    if (operation === "!skip") {
      const place = this.advance(counted);
      if (place) this.layout.run({ ...place, size: counted, holds, stored: false });
      return;
    }
    const listed = this.outline.isLastMaker(statement) ? this.sizeLeft(row) : undefined;
    this.lay(row, listed ?? counted, holds);
  }

  /** The report gives all the bytes of a macro or a loop on one row. */
  private readExpansion(statement: Statement): void {
    const { row, operation, operand, block } = statement;
    const bodies = block ? [block] : (this.outline.macros.get(operation) ?? []);
    const inner = everyStatement(bodies.flatMap((body) => body.statements));
    if (!block) this.layout.uses.doubt(operand);
    for (const one of inner) {
      if (isMnemonic(one.operation)) this.layout.uses.instruction(one.operand);
      else if (one.operation.startsWith("+")) this.layout.uses.doubt(one.operand);
    }
    const end = block?.end ?? row;
    const output = this.outline.outputOf(end);
    const moves = this.outline.moves(statement);
    if (moves) [this.output, this.origin] = [output, output?.origin];
    const listed = this.outline.isLastMaker(statement) && !moves ? this.sizeLeft(end) : undefined;
    const holds = bodies.length === 0 || this.outline.makesCode(inner) ? "code" : "bytes";
    const { place } = this;
    const opening: Opening =
      bodies.length === 1 ? openingOf(bodies[0], this.bytesLeft(end)) : { lines: [] };
    for (const line of place ? linesOf(opening, place, block && listed) : [])
      this.layout.addLine(line);
    if (output) this.lay(row, listed ?? (block ? undefined : opening.size), holds, end);
    if (moves) this.origin = undefined;
  }

  /** Lays down bytes from `row`, which the report shows on the row `end`. */
  private lay(row: Row, size: number | undefined, holds: Contents, end = row): void {
    // Whatever its own size, the rest of a row's bytes are from the same line.
    const rest = row.dropped ? 1 : (this.sizeLeft(end) ?? this.bytesLeft(end).length);
    const extent = size ?? Math.max(rest, 1);
    const place = this.advance(size);
    if (!place || extent === 0) return;
    this.layout.run({ ...place, size: holds === "code" ? extent : size, holds, stored: true });
    const { file, line } = row;
    const kind = holds === "code" ? "assembly" : "data";
    const last = this.lastLine;
    const isSameLine = last?.file === file && last.line === line && last.kind === kind;
    if (isSameLine && last.address + last.size === place.address) last.size += extent;
    else this.lastLine = this.layout.addLine({ file, line, kind, size: extent, ...place });
  }

  /** Returns the place from which it moved on. */
  private advance(size: number | undefined): Placed | undefined {
    const { place, origin } = this;
    this.origin = origin === undefined || size === undefined ? undefined : origin + size;
    return place;
  }
}
