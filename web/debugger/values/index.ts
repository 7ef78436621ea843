/**
 * The values of a program's variables, for `var`, watches, hovering, edits and conditions. All take
 * the same expressions: a variable of a source language is its value, and an assembler's label is
 * its address in a sum, but is shown by what lies there.
 */

import { InputError } from "../../emulator/errors.ts";
import type { RegisterName } from "../../emulator/events.ts";
import { CLanguage } from "../c/language.ts";
import { orComplaint } from "../complaint.ts";
import type { Driver } from "../driver.ts";
import { type Range, rangeOf } from "../language/expression.ts";
import { expressionSyntax, type RangeSyntax, rangeSyntax } from "../language/syntax.ts";
import { parseTemplate } from "../language/template.ts";
import { addressText, type Names, rangeText } from "../names.ts";
import type { CodeAddress } from "../place.ts";
import type { SourceLine, SymbolInfo, Symbols } from "../symbols/symbols.ts";
import { globalNames } from "./data-symbols.ts";
import { bytesFor } from "./edit.ts";
import { type FrameEnvironment, functionAt, variableOperand } from "./environment.ts";
import { operandOf, valueOf } from "./evaluate.ts";
import { splitFormat, withFormat, withoutFormat } from "./formats.ts";
import { type FrameChoice, Frames, type Site } from "./frames.ts";
import type { Followed, Patch } from "./interpreted.ts";
import type { Variable } from "./language.ts";
import {
  contentOf,
  extentOf,
  inMemory,
  numberOf,
  type Operand,
  placeOf,
  plainBytes,
} from "./operand.ts";
import {
  type Member,
  membersOf,
  type NamedValue,
  orFailure,
  type Page,
  type ValueView,
  viewOf,
  type Viewpoint,
} from "./view.ts";

export interface Locals {
  /** The call that was chosen or found. */
  depth: number;
  /** Missing if the code there is in no source language. */
  function?: string;
  variables: (NamedValue & Pick<Variable, "role">)[];
}

/** What makes an assignment happen. */
export type Edit = { patches: Patch[] } | { registers: RegisterName[]; bytes: number[] };

const C_NUMBERS = new Map([
  [1, "char"],
  [2, "int"],
  [4, "long"],
]);

/** What a range names by its type, rather than by its address. */
function variableIn(syntax: RangeSyntax, environment: FrameEnvironment): Operand | undefined {
  const { address, space, bank, last } = syntax;
  if (space || bank || last) return undefined;
  if (address.form === "name") return environment.variableInScope(address.name);
  const isPart = ["element", "field", "target"].includes(address.form);
  return isPart ? operandOf(address, environment) : undefined;
}

function tip(name: string, { text, type, note, range, failed }: ValueView): string {
  if (failed) return `${name}: ${text}`;
  const details = [type, range && `at ${addressText(range)}`].filter(Boolean).join(" ");
  return `${name} = ${text}${note ? ` (${note})` : ""}\n${details}`;
}

export class Values {
  private readonly frames: Frames;
  private readonly viewpoint: Viewpoint;
  private globalNames: { version: number; names: string[] } = { version: 0, names: [] };

  constructor(
    driver: Driver,
    private readonly names: Names,
    private readonly symbols: Symbols,
  ) {
    this.frames = new Frames(driver, names, symbols);
    this.viewpoint = { names, symbols, target: driver.target };
  }

  get hasLanguage(): boolean {
    return this.frames.languages.length > 0 || this.isInterpreted;
  }

  get c(): CLanguage | undefined {
    return this.frames.languages.find((language) => language instanceof CLanguage);
  }

  get isInterpreted(): boolean {
    return this.frames.interpreted?.isPresent === true;
  }

  /** From now on `lives == 0` asks about an assembler's variable, and not about its address. */
  readVariablesAsValues(): void {
    this.frames.readsVariables = true;
  }

  /** `text` may end with a format, as in `score as signed`. */
  view(text: string, choice: FrameChoice = "nearest"): ValueView {
    return this.viewIn(text, this.frames.environment(choice));
  }

  /** The fields or elements of a value, in its own format. Those before `start` are left out. */
  members(text: string, choice: FrameChoice, most: number, start: number = 0): Page {
    const environment = this.frames.environment(choice);
    const { expression, format } = splitFormat(text);
    const members =
      this.frames.reading(expression)?.members(most) ??
      membersOf(contentOf(this.operand(expression, environment), this.names), expression, most);
    const values = members
      .slice(start)
      .map((member) => this.named(member.name, withFormat(member.expression, format), environment));
    return { values, total: this.viewIn(text, environment).members ?? 0 };
  }

  /** How many calls out the one is that was chosen or found. */
  depthOf(choice: FrameChoice): number {
    return this.frames.find(choice).depth ?? 0;
  }

  /** The function that some code is in, as its source language calls it. */
  functionAt(code: CodeAddress): string | undefined {
    return functionAt(this.frames.languages, code);
  }

  locals(choice: FrameChoice = "nearest"): Locals {
    const { languages } = this.frames;
    const { at, depth = 0 } = this.frames.find(choice);
    const variables = languages
      .flatMap((language) => (at ? language.locals(at) : []))
      .map((variable) => {
        const { name, role, type } = variable;
        const view = (): ValueView =>
          viewOf(variableOperand(variable, depth), undefined, this.viewpoint);
        return { name, expression: name, role, ...orFailure(view, type.name) };
      });
    return { depth, function: functionAt(languages, at), variables };
  }

  /** Those whose names contain `part`: a source language's, and then the data of the program's assembly. */
  globals(part: string, most: number): Page {
    const { languages, interpreted } = this.frames;
    const environment = this.frames.environment("none");
    const all: (Pick<Member, "name"> & Partial<Member>)[] = [
      ...(interpreted?.globals() ?? []),
      ...this.allGlobals().map((name) => ({ name })),
    ];
    const found = all.filter(({ name }) => name.toLowerCase().includes(part.toLowerCase()));
    const values = found.slice(0, most).map(({ name, expression }) => {
      const couldBeHidden =
        this.names.builtIn(name) || languages.some((language) => language.isLocal(name));
      return this.named(name, expression ?? (couldBeHidden ? `::${name}` : name), environment);
    });
    return { values, total: found.length };
  }

  /** What to say when the mouse rests on an expression in a source. */
  explain(text: string, line: SourceLine, choice: FrameChoice): string | undefined {
    if (this.frames.isListing(line.file)) {
      const reading = orComplaint(() => this.frames.reading(text, "basic"));
      return typeof reading === "object"
        ? tip(
            text,
            orFailure(() => reading.view()),
          )
        : undefined;
    }
    const environment = this.frames.environmentOn(line, choice);
    const operand = orComplaint(() => this.operand(text, environment));
    if (typeof operand === "string") return undefined;
    const shown = text.replace(/^@(?=[axy]$)/i, "");
    if (operand.symbol && this.isCode(operand.symbol))
      return `${shown} is at ${addressText(operand.symbol)}`;
    return tip(
      shown,
      orFailure(() => viewOf(operand, undefined, this.viewpoint)),
    );
  }

  /** The bytes of a variable such as `balls[1].x`, or else a range as `Names.range` reads it. */
  range(text: string, choice: FrameChoice = "nearest"): Range {
    return this.frames.reading(withoutFormat(text))?.range() ?? this.fixedRange(text, choice);
  }

  /** The variable that `text` names, if it is one that has no fixed place. */
  followed(text: string, site?: Site): Followed | undefined {
    const reading = this.frames.reading(withoutFormat(text), site);
    return reading?.isVariable ? reading.follow() : undefined;
  }

  isInterpretedText(text: string): boolean {
    return this.frames.reading(withoutFormat(text)) !== undefined;
  }

  /** Whether an interpreted program has a variable that it calls just that. */
  isInterpretedName(text: string): boolean {
    return this.frames.interpreted?.hasName(text.trim()) === true;
  }

  /** As `range`, but no name is an interpreted language's. */
  fixedRange(text: string, choice: FrameChoice): Range {
    const environment = this.frames.environment(choice);
    const syntax = rangeSyntax(withoutFormat(text), environment.addresses);
    const variable = variableIn(syntax, environment);
    if (!variable || variable.storage().in === "nothing") {
      return this.names.checked(rangeOf(syntax, environment.addresses));
    }
    const { space, address, bank } = placeOf(variable);
    const length = extentOf(variable) || 1;
    return this.names.checked({ space, address, bank, length, explicit: false });
  }

  /** Whether `text` is a variable of a source language, or a part of one. */
  isVariable(text: string, choice: FrameChoice = "nearest"): boolean {
    const reading = this.frames.reading(withoutFormat(text));
    if (reading) return reading.isVariable;
    if (this.frames.languages.length === 0) return false;
    const environment = this.frames.environment(choice);
    const syntax = rangeSyntax(withoutFormat(text), environment.addresses);
    return variableIn(syntax, environment) !== undefined;
  }

  /**
   * What a breakpoint, which outlasts any call, should call some bytes: `text` if no local has a part
   * in that. Else a cast is better than a range, since the breakpoint's terms are then still in C.
   */
  lastingName(text: string, range: Range): string {
    const bytes = rangeText(range);
    const type = C_NUMBERS.get(range.length);
    const cast = type ? [`*(${type}*)${addressText(range)}`] : [];
    const finds = (name: string): boolean =>
      orComplaint(() => rangeText(this.fixedRange(name, "none"))) === bytes;
    return [text, ...cast].find(finds) ?? bytes;
  }

  /** A number that is worked out afresh each time that a breakpoint is judged. */
  formula(text: string, site: Site): () => number {
    const reading = this.frames.reading(text, site);
    if (reading) return () => reading.number();
    const environment = this.frames.environmentAt(site);
    return numberOf(
      valueOf(expressionSyntax(text, environment.addresses), environment),
      this.names,
    );
  }

  /** The same for a logpoint's text. */
  message(text: string, site: Site): () => string {
    return parseTemplate(text, {
      number: (field) => this.formula(field, site),
      text: (field) => this.wording(field, site),
    });
  }

  /** How to give what `text` names the value of `entry`. */
  edit(text: string, entry: string, choice: FrameChoice): Edit {
    const environment = this.frames.environment(choice);
    const { expression, format } = splitFormat(text);
    const reading = this.frames.reading(expression);
    if (reading) return { patches: reading.edit(entry) };
    const target = contentOf(this.operand(expression, environment), this.names);
    const storage = target.storage();
    if (storage.in === "nothing") throw new InputError("that is a value, not a variable");
    if (storage.in === "unknown") throw new InputError(storage.why);
    const bytes = bytesFor(target, entry.trim(), format, environment);
    return storage.in === "memory"
      ? { patches: [{ place: storage.place, bytes }] }
      : { registers: storage.names, bytes };
  }

  /** An expression, or a range with a bank, a space or an end, which is plain bytes. */
  private operand(text: string, environment: FrameEnvironment): Operand {
    const syntax = rangeSyntax(text, environment.addresses);
    if (!syntax.space && !syntax.bank && !syntax.last)
      return operandOf(syntax.address, environment);
    const { length, space, address, bank } = this.names.checked(
      rangeOf(syntax, environment.addresses),
    );
    return inMemory(() => ({ space, address, bank }), plainBytes(length), false);
  }

  /** A number in decimal, and a string, struct or array whole. */
  private wording(text: string, site: Site): () => string {
    const environment = this.frames.environmentAt(site);
    const { expression, format } = splitFormat(text);
    const reading = this.frames.reading(expression, site);
    if (reading) return () => reading.message(format);
    const operand = valueOf(expressionSyntax(expression, environment.addresses), environment);
    if (format || operand.type.kind !== "integer") {
      return () => viewOf(operand, format, this.viewpoint).text;
    }
    const value = numberOf(operand, this.names);
    return () => String(value());
  }

  private viewIn(text: string, environment: FrameEnvironment): ValueView {
    const { expression, format } = splitFormat(text);
    const reading = this.frames.reading(expression);
    if (reading) return reading.view(format);
    return viewOf(this.operand(expression, environment), format, this.viewpoint);
  }

  private named(name: string, expression: string, environment: FrameEnvironment): NamedValue {
    return { name, expression, ...orFailure(() => this.viewIn(expression, environment)) };
  }

  private isCode(symbol: SymbolInfo): boolean {
    const isAddress = symbol.kind !== "constant" || symbol.usedAsAddress === true;
    return isAddress && (this.symbols.kindAt(symbol) ?? "data") !== "data";
  }

  private allGlobals(): string[] {
    const { symbols, target } = this.viewpoint;
    if (this.globalNames.version !== symbols.version) {
      const names = globalNames(this.frames.languages, symbols, target);
      this.globalNames = { version: symbols.version, names };
    }
    return this.globalNames.names;
  }
}
