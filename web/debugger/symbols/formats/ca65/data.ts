/** The size and type of the data at each label. */

import { type Field, integer, type IntegerType, type RecordType } from "../../../values/types.ts";
import type { FileSymbol } from "../../symbol-file.ts";
import { typeFilling } from "../data-types.ts";
import type { DebugRecord, DebugRecords } from "./records.ts";
import type { Statement, Statements } from "./statements.ts";

const BYTE = integer(".byte", 1);
const WORD = integer(".word", 2);
const ADDR = integer(".addr", 2);
const FARADDR = integer(".faraddr", 3);
const ELEMENTS = new Map([BYTE, WORD, ADDR, FARADDR, integer(".dword", 4)].map((t) => [t.name, t]));
/** A span's type is `8n`, a count of n+1 bytes, and then one of these. */
const SPAN_ELEMENTS = new Map([
  ["20", BYTE],
  ["21", WORD],
  ["4100", ADDR],
  ["4200", FARADDR],
]);
/** Data whose spans have no type. */
const UNTYPED_DATA = /^\.(?:res|tag|dword|asciiz|incbin|align|(?:lo|hi|bank)bytes)$/;

type Element = IntegerType | RecordType;

/** The bytes that one line of data makes. */
interface Piece {
  size: number;
  element?: Element;
}

export function isData(span: DebugRecord, statement: Statement | undefined): boolean {
  return span.has("type") || UNTYPED_DATA.test(statement?.operation ?? "");
}

/** In a macro, such a line has a span for each value, and those have no type. */
export function isListOfValues(statement: Statement | undefined): boolean {
  return /^\.(?:byte?|dbyt|word|addr|faraddr|literal)$/.test(statement?.operation ?? "");
}

export function isInDataSegment(records: DebugRecords, span: DebugRecord): boolean {
  return /DATA/i.test(records.get("seg", span.number("seg"), span).text("name"));
}

export class LabelledData {
  /** Each of these is by segment and address. */
  private readonly pieces = new Map<string, Piece>();
  private readonly labels = new Set<string>();
  private readonly sizedLabels = new Set<string>();
  private readonly compiledModules: Set<number>;

  constructor(
    private readonly records: DebugRecords,
    private readonly statements: Statements,
  ) {
    this.compiledModules = new Set(
      records.gather("file", (file) =>
        /\.c$/i.test(file.text("name")) ? file.numbers("mod") : [],
      ),
    );
    records.each("line", (line) => this.notePieces(line));
    records.each("sym", (symbol) => this.noteLabel(symbol));
  }

  /** ca65 sizes a label only by what is on its own line, but a table goes on to the next label. */
  of(label: DebugRecord): Pick<FileSymbol, "size" | "type"> {
    const stated = label.optionalNumber("size");
    if (!label.has("seg")) return { size: stated };
    const [segment, start] = [label.number("seg"), label.number("val")];
    const first = this.pieces.get(keyOf(segment, start));
    // With no size, it may only mark where some other label's data starts.
    const isOwn =
      stated === undefined ? !this.sizedLabels.has(keyOf(segment, start)) : stated === first?.size;
    if (!first || !isOwn) return { size: stated };
    // The compiler lays out a variable in whatever pieces suit it, which say nothing of its type.
    const isCompiled = this.isCompiled(label);
    const element = isCompiled ? undefined : first.element;
    let { size } = first;
    while ((element || isCompiled) && !this.labels.has(keyOf(segment, start + size))) {
      const next = this.pieces.get(keyOf(segment, start + size));
      if (!next || (element && next.element !== element)) break;
      size += next.size;
    }
    return { size, type: element && typeFilling(size, element) };
  }

  private isCompiled(label: DebugRecord): boolean {
    const scope = label.has("scope") && this.records.get("scope", label.number("scope"), label);
    return scope && this.compiledModules.has(scope.number("mod"));
  }

  private noteLabel(symbol: DebugRecord): void {
    if (!symbol.has("seg")) return;
    const key = keyOf(symbol.number("seg"), symbol.number("val"));
    this.labels.add(key);
    if (symbol.has("size")) this.sizedLabels.add(key);
  }

  private notePieces(line: DebugRecord): void {
    const statement = this.statements.on(line);
    for (const span of line.numbers("span").map((id) => this.records.get("span", id, line))) {
      const segment = this.records.get("seg", span.number("seg"), span);
      if (segment.has("ooffs") && !isData(span, statement)) continue;
      const [address, size] = [segment.number("start") + span.number("start"), span.number("size")];
      if (size < 1) continue;
      const key = keyOf(span.number("seg"), address);
      const known = this.pieces.get(key);
      // The call of a macro covers all its lines, and so all that its label names.
      if (known && (known.size > size || (known.size === size && known.element))) continue;
      this.pieces.set(key, { size, element: this.spanElement(span) ?? this.elementOf(statement) });
    }
  }

  private spanElement(span: DebugRecord): Element | undefined {
    if (!span.has("type")) return undefined;
    const code = this.records.get("type", span.number("type"), span).text("val");
    return SPAN_ELEMENTS.get(code.slice(4 + 2 * Number(code[1])));
  }

  private elementOf(
    statement: Statement | undefined,
    around: DebugRecord[] = [],
  ): Element | undefined {
    if (statement?.operation !== ".tag") return ELEMENTS.get(statement?.operation ?? "");
    const name = statement.operand.replace(/.*::/, "");
    const { records } = this;
    const structs = records
      .all("scope")
      .filter((s) => s.has("type") && s.text("type") === "struct" && s.text("name") === name);
    // Each module that includes a struct has a copy, but two of one name may also differ.
    const sizes = new Set(structs.map((struct) => struct.optionalNumber("size")));
    const [[struct], [size]] = [structs, sizes];
    if (sizes.size !== 1 || !size || around.includes(struct)) return undefined;
    return { kind: "record", name, size, fields: this.fieldsOf(struct, [...around, struct]) };
  }

  private fieldsOf(struct: DebugRecord, around: DebugRecord[]): Field[] {
    const id = struct.number("id");
    const members = this.records
      .all("sym")
      .filter((s) => s.optionalNumber("scope") === id && s.has("size"));
    const fields = members.map((member): Field => {
      const size = member.number("size");
      const element = this.elementOf(this.statements.defining(member), around) ?? BYTE;
      const type = typeFilling(size, element) ?? typeFilling(size, BYTE)!;
      return { name: member.text("name"), offset: member.number("val"), type };
    });
    return fields.sort((one, other) => one.offset - other.offset);
  }
}

function keyOf(segment: number, address: number): string {
  return `${segment}:${address}`;
}
