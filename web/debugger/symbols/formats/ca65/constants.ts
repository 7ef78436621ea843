/** Tells a constant that is an address, such as `ptr = $22`, from one that is only a number. */

import { OPCODES } from "../../../language/instruction-set.ts";
import { push } from "../../multimap.ts";
import { literalValue } from "../assembly.ts";
import type { DebugRecord, DebugRecords } from "./records.ts";
import type { Statement, Statements } from "./statements.ts";

const MNEMONICS = new Set(Object.values(OPCODES).flatMap((set) => set.map((o) => o.mnemonic)));
const TAKES_NUMBERS = /^\.(?:byte?|res|repeat|align)$/;
const TERM = /\$[\da-f]+|%[01]+|[\w@]+(?:::[\w@]+)*/gi;
/** The halves of a 16-bit number are taken just as those of an address are. */
const HALF = /(?<![<>])[<>](?![<>])|\.(?:lo|hi|bank)byte/i;
/** An address can be moved, but not scaled, masked or compared. */
const MORE_THAN_A_SUM = /[*/&|^~<>=.]/;
/** A literal this small is an offset even from a lower address, as in `r0+4`. */
const LARGEST_OFFSET = 0x1f;
const MACRO_LINE = 2;

/** Without their scopes. */
function namesIn({ operand }: Statement): string[] {
  return operand.match(TERM)?.map((term) => term.slice(term.lastIndexOf(":") + 1)) ?? [];
}

/** ca65 works in 32 bits with a sign, but its debug file has none. */
export function valueOf(symbol: DebugRecord, statements: Statements): number {
  const value = symbol.number("val");
  const signed = Number(BigInt.asIntN(32, BigInt(value)));
  if (signed >= 0) return value;
  return literalValue(statements.defining(symbol)?.operand ?? "") === value ? value : signed;
}

/** Of the terms in `screen + ROW * 40`, the one that is an address is a label or else the largest. */
function baseOf(named: DebugRecord[], operand: string): DebugRecord | undefined {
  const weigh = (symbol: DebugRecord): number =>
    symbol.text("type") === "lab" ? Infinity : symbol.number("val");
  const [largest] = named.toSorted((a, b) => weigh(b) - weigh(a));
  const literals = operand.match(TERM)?.flatMap((term) => literalValue(term) ?? []);
  const outweighs = (literal: number): boolean =>
    literal > Math.max(weigh(largest), LARGEST_OFFSET);
  return largest && !literals?.some(outweighs) ? largest : undefined;
}

export class ConstantUses {
  /** The symbols that each line refers to. An import stands for the symbol that it imports. */
  private readonly byLine = new Map<DebugRecord, DebugRecord[]>();
  private readonly addresses = new Set<DebugRecord>();
  private readonly numbers = new Set<DebugRecord>();

  constructor(
    private readonly records: DebugRecords,
    private readonly statements: Statements,
  ) {
    records.each("sym", (symbol) => this.noteReferences(symbol));
    records.attempt(() => this.lookIntoMacros());
    for (const line of this.byLine.keys()) records.attempt(() => this.noteUses(line));
    this.spread(records.gather("sym", (symbol) => this.kinOf(symbol)));
  }

  /** Undefined where no use settles it, as when it is only ever a macro's argument. */
  isAddress(constant: DebugRecord): boolean | undefined {
    if (constant.has("seg")) return true;
    if (this.isOffset(constant)) return false;
    if (this.addresses.has(constant)) return true;
    return this.numbers.has(constant) || this.scopeType(constant) === "enum" ? false : undefined;
  }

  /** A struct's member is an offset even in `lda Ball::speed,x`, unless `.org` placed the struct. */
  private isOffset(symbol: DebugRecord): boolean {
    if (this.scopeType(symbol) !== "struct") return false;
    const struct = this.records.get("scope", symbol.number("scope"), symbol);
    return symbol.number("val") < (struct.optionalNumber("size") ?? Infinity);
  }

  private scopeType(symbol: DebugRecord): string | undefined {
    const scope = symbol.has("scope") && this.records.get("scope", symbol.number("scope"), symbol);
    return scope && scope.has("type") ? scope.text("type") : undefined;
  }

  private noteReferences(symbol: DebugRecord): void {
    const meant = symbol.has("exp")
      ? this.records.get("sym", symbol.number("exp"), symbol)
      : symbol;
    if (!meant.has("val")) return;
    for (const line of this.statements.linesOf(symbol, "ref")) push(this.byLine, line, meant);
    if (meant.has("seg") || meant.text("type") === "lab") this.addresses.add(meant);
  }

  /** What a macro's body refers to is put down to the line that calls it, though it is not named there. */
  private lookIntoMacros(): void {
    const unnamed = new Map<string, DebugRecord[]>();
    for (const [line, symbols] of this.byLine) {
      const statement = this.statements.on(line);
      const named = statement ? this.namedIn(line, statement) : symbols;
      for (const symbol of symbols) {
        if (!named.includes(symbol)) push(unnamed, symbol.text("name"), symbol);
      }
    }
    for (const line of this.records.all("line")) {
      const statement = line.optionalNumber("type") === MACRO_LINE && this.statements.on(line);
      if (!statement) continue;
      const symbols = namesIn(statement).flatMap((name) => unnamed.get(name) ?? []);
      this.byLine.set(line, [...new Set([...(this.byLine.get(line) ?? []), ...symbols])]);
    }
  }

  private noteUses(line: DebugRecord): void {
    const statement = this.statements.on(line);
    if (!statement) return;
    const { operation, operand } = statement;
    const isInstruction = MNEMONICS.has(operation);
    const named = this.namedIn(line, statement);
    if ((isInstruction && !operand.startsWith("#")) || operation === ".addr") {
      const base = baseOf(named, operand);
      // Each module has its own copy of an included constant, and one macro serves them all.
      const isBase = (symbol: DebugRecord): boolean => symbol.text("name") === base?.text("name");
      for (const symbol of named) (isBase(symbol) ? this.addresses : this.numbers).add(symbol);
    } else if ((isInstruction || TAKES_NUMBERS.test(operation)) && !HALF.test(operand)) {
      for (const symbol of named) this.numbers.add(symbol);
    }
  }

  private namedIn(line: DebugRecord, statement: Statement): DebugRecord[] {
    const names = namesIn(statement);
    return this.byLine.get(line)?.filter((symbol) => names.includes(symbol.text("name"))) ?? [];
  }

  /** `high = ptr + 1` is an address if `ptr` is, and the other way about. */
  private kinOf(symbol: DebugRecord): [DebugRecord, DebugRecord][] {
    const statement = symbol.text("type") === "equ" && this.statements.defining(symbol);
    if (!statement || statement.operation !== "=" || MORE_THAN_A_SUM.test(statement.operand))
      return [];
    const [line] = this.statements.linesOf(symbol, "def");
    // One address less another is a length.
    if (/-\s*[a-z_@(]/i.test(statement.operand)) return [];
    const base = baseOf(this.namedIn(line, statement), statement.operand);
    return base ? [[symbol, base]] : [];
  }

  private spread(pairs: [DebugRecord, DebugRecord][]): void {
    const kin = new Map<DebugRecord, DebugRecord[]>();
    for (const [one, other] of pairs) {
      push(kin, one, other);
      push(kin, other, one);
    }
    // A set's iterator goes on to whatever is added to it.
    for (const address of this.addresses) {
      for (const relative of kin.get(address) ?? []) {
        if (!this.numbers.has(relative)) this.addresses.add(relative);
      }
    }
  }
}
