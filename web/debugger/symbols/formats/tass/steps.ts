/**
 * 64tass source as a graph of the ways in which the assembler could go through it. Conditions are
 * not evaluated: each may go either way, and each loop may run any number of times.
 */

import { baseName } from "../../../../emulator/named-file.ts";
import { push } from "../../multimap.ts";
import { splitLines } from "../../symbol-file.ts";
import { isMnemonic } from "../assembly.ts";
import type { Entry } from "./rows.ts";
import { calleeOf, parseStatement, type Statement } from "./statement.ts";

export interface Scope {
  /** Empty for one with no name, whose labels cannot be reached from outside. */
  name: string;
  directive: string;
}

export interface Step {
  file: string;
  line: number;
  text: string;
  /** Those around it in its file, or in the macro that it is part of. */
  scopes: readonly Scope[];
  /** It describes memory, as in a `.struct`, and puts nothing in the image. */
  virtual: boolean;
  /** It is in a `.weak` block. */
  weak: boolean;
  /** The same for lines between which nothing but their own bytes moves the address. */
  stretch: number;
  /** What it puts in the listing, as `keyOfEntry` would give it. */
  lists?: string | RegExp;
  /** It may be assembled and yet not be listed. */
  optional?: boolean;
  /** The scope that it opens for what follows it, what it includes or what it calls. */
  opens?: Scope;
  calls?: string;
  next: Step[];
}

export interface Macro {
  start: Step;
  end: Step;
  /** A `.segment` is expanded in the scope of its caller. */
  isScope: boolean;
}

export interface Graph {
  start: Step;
  end: Step;
  /** The steps outside macros, by what they list. */
  listing: Map<string, Step[]>;
}

const DEFINITION = /^\s*([\p{L}\w.]+):?\s*\.(?:macro|segment|function|struct|union)\b/gimu;
const PARAMETER = /\\(?:\{[^}]*\}|\w+|@)|@\d/;
const ALWAYS_LISTED = /^\.(?:byte|char|word|sint|addr|rta|long|lint|dword|dint|null|ptext)$/;
const KEEPS_ADDRESS = /^(?:|.*=|\.(?:fill|text|var))$/;

/** The directives that open each kind of block, and those that close it. */
const BLOCKS = {
  condition: [/^\.(?:if(?:eq|ne|mi|pl)?|switch)$/, /^\.(?:fi|endif|endswitch)$/],
  loop: [/^\.b?(?:for|rept|while)$/, /^\.(?:next|endfor|endrept|endwhile)$/],
  macro: [/^\.(?:macro|segment|function)$/, /^\.end(?:m|macro|segment|f|function)$/],
  record: [/^\.(?:struct|union)$/, /^\.end(?:s|struct|u|union)$/],
  proc: [/^\.proc$/, /^\.(?:pend|endproc)$/],
  scope: [/^\.(?:block|namespace)$/, /^\.(?:bend|endblock|endn|endnamespace)$/],
  virtual: [/^\.virtual$/, /^\.end(?:v|virtual)$/],
  weak: [/^\.weak$/, /^\.endweak$/],
};
type BlockKind = keyof typeof BLOCKS;
const BLOCK_KINDS = Object.keys(BLOCKS) as BlockKind[];

interface Block {
  kind: BlockKind;
  /** Where a loop repeats from, or where a condition goes on to its next branch. */
  head?: Step;
  exit: Step;
  /** The end of a body that can be called. */
  end?: Step;
  /** As they were before it. */
  scopes: readonly Scope[];
  virtual: boolean;
}

/** Listings respace the source, and may change the encoding of what is not ASCII. */
function normalised(text: string): string {
  return text
    .replace(/[^!-~\s]|\u00a0/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

export function labelOf(text: string): string {
  return /^\s*([^\s:;]*)/.exec(text)![1];
}

export function keyOfEntry(entry: Entry): string {
  if (entry.kind === "file") return `file ${baseName(entry.name).toLowerCase()}`;
  const isLabel = entry.kind === "label";
  return isLabel ? `label ${normalised(labelOf(entry.text))}` : `text ${normalised(entry.text)}`;
}

/** A macro's parameter may be listed as anything. */
function patternOf(kind: string, text: string): string | RegExp {
  const parts = `${kind} ${normalised(text)}`.split(PARAMETER);
  if (parts.length === 1) return parts[0];
  const literals = parts.map((part) => part.trim().replace(/[^\w ]/g, "\\$&"));
  return new RegExp(`^${literals.join(".*")}$`);
}

class GraphBuilder implements Graph {
  readonly listing = new Map<string, Step[]>();
  readonly start: Step;
  readonly end: Step;
  private readonly blocks: Block[] = [];
  private readonly targets = new Map<string, Step>();
  private scopes: readonly Scope[] = [];
  private virtual = false;
  private stretch = 0;
  private commentDepth = 0;
  private unlisted = 0;
  private line = 0;
  private text = "";
  /** The step that the next one follows. */
  private tail: Step;

  constructor(
    private readonly file: string,
    source: string,
    private readonly macros: Map<string, Macro[]>,
  ) {
    this.start = this.tail = this.step();
    this.end = this.step();
    for (const text of splitLines(source)) {
      this.line++;
      this.text = text;
      this.read(parseStatement(text, (name) => macros.has(name)));
    }
    this.append(this.end);
  }

  private read(statement: Statement): void {
    const { label, operation } = statement;
    if (operation === ".comment") this.commentDepth++;
    if (this.commentDepth > 0) {
      if (/^\.end(?:c|comment)$/.test(operation)) this.commentDepth--;
      return;
    }
    if (label === "" && operation === "") return;
    if (!KEEPS_ADDRESS.test(operation) && !ALWAYS_LISTED.test(operation)) this.stretch++;
    const opened = BLOCK_KINDS.find((kind) => BLOCKS[kind][0].test(operation));
    const closed = BLOCK_KINDS.find((kind) => BLOCKS[kind][1].test(operation));
    if (opened) return this.open(opened, statement);
    if (isMnemonic(operation) || ALWAYS_LISTED.test(operation)) return this.list("text", this.text);

    const opens = { name: label, directive: operation };
    const isCall = !/^\.d(?:struct|union)$/.test(operation);
    const callee = calleeOf(isCall ? operation : statement.operand.split(",")[0].trim());
    const calls = this.macros.has(callee) && !/^\.(?:fill|text|align)$/.test(operation);
    const isScope = calls || operation === ".binclude";
    if (label) this.list("label", label, { optional: true, opens: isScope ? opens : undefined });
    if (closed) this.close(closed);
    else if (calls) this.append(this.step({ calls: callee, opens }));
    else this.readDirective(statement);
  }

  private readDirective({ label, operation, operand }: Statement): void {
    const loop = this.blocks.findLast(({ kind }) => kind === "loop");
    if (/^\.(?:else|elsif|case|default)$/.test(operation)) {
      this.branch(operation === ".else" || operation === ".default");
    } else if (/^\.b?include$/.test(operation)) {
      const name = /^"([^"]*)"$/.exec(operand)?.[1].replace(/^.*[\\/]/, "") ?? "\\1";
      const opens = operation === ".binclude" ? { name: label, directive: operation } : undefined;
      this.list("file", name.toLowerCase(), { optional: true, opens });
    } else if (loop && /^\.(?:break|continue)/.test(operation)) {
      this.append(this.step()).next.push(loop.head!);
    } else if (operation === ".lbl") {
      this.append(this.target(label));
    } else if (operation === ".goto" || operation === ".end") {
      this.append(this.step()).next.push(operation === ".end" ? this.end : this.target(operand));
      this.tail = this.step();
    } else if (operation === ".proff" || operation === ".pron") {
      this.unlisted = Math.max(0, this.unlisted + (operation === ".proff" ? 1 : -1));
    } else if (operation !== "" || PARAMETER.test(label)) {
      // A call to a macro that was not found must not be passed over as if it made no code.
      this.list("text", this.text, { optional: !/^#?[a-z_]\w*$/.test(operation) });
    }
  }

  private open(kind: BlockKind, { label, operation, operand }: Statement): void {
    const { scopes, virtual } = this;
    const block: Block = { kind, exit: this.step(), scopes, virtual };
    const scope = { name: label, directive: operation };
    const isScope = ["proc", "scope"].includes(kind) || (kind === "record" && label !== "");
    // A `.proc` that nothing refers to is left out, and a macro is not assembled where it stands.
    if (kind === "proc" || kind === "macro") this.append(this.step()).next.push(block.exit);
    if (kind === "macro") {
      this.tail = this.step();
    } else if (label) {
      this.list("label", label, { optional: kind !== "proc", opens: isScope ? scope : undefined });
    }
    if (isScope) this.scopes = [...scopes, scope];
    if (kind === "loop" && operation.startsWith(".b")) this.scopes = [...scopes, scope];
    if (kind === "virtual" || (kind === "record" && label)) this.virtual = true;
    if (kind === "macro" || (kind === "record" && label)) {
      const [start, end] = [this.append(this.step()), this.step()];
      block.end = end;
      push(this.macros, calleeOf(label), { start, end, isScope: operation !== ".segment" });
    }
    if (kind === "loop" || kind === "condition") {
      block.head = this.append(this.step());
      const isNever = operation === ".if" && /^(?:0|false)$/.test(operand);
      if (isNever || operation === ".switch") this.tail = this.step();
    }
    this.blocks.push(block);
  }

  private branch(isLast: boolean): void {
    const block = this.blocks.findLast(({ kind }) => kind === "condition");
    if (!block?.head) return;
    this.tail.next.push(block.exit);
    this.tail = block.head;
    this.append(this.step());
    if (isLast) block.head = undefined;
  }

  private close(kind: BlockKind): void {
    const index = this.blocks.findLastIndex((block) => block.kind === kind);
    if (index < 0) return;
    const [{ head, exit, end, scopes, virtual }] = this.blocks.splice(index, 1);
    if (end) this.append(end);
    if (kind === "loop") this.append(head!);
    else head?.next.push(exit);
    this.append(exit);
    this.scopes = scopes;
    this.virtual = virtual;
  }

  private list(kind: string, text: string, facts: Partial<Step> = {}): void {
    if (this.unlisted > 0 && kind !== "file") return;
    const lists = patternOf(kind, text);
    const step = this.append(this.step({ lists, ...facts }));
    const inMacro = this.blocks.some((block) => block.kind === "macro");
    if (typeof lists === "string" && !inMacro) push(this.listing, lists, step);
  }

  private target(name: string): Step {
    const step = this.targets.get(name.toLowerCase()) ?? this.step();
    this.targets.set(name.toLowerCase(), step);
    return step;
  }

  private step(facts: Partial<Step> = {}): Step {
    const { file, line, text, scopes, virtual, stretch } = this;
    const weak = this.blocks.some(({ kind }) => kind === "weak");
    return { file, line, text, scopes, virtual, weak, stretch, next: [], ...facts };
  }

  private append(step: Step): Step {
    this.tail.next.push(step);
    return (this.tail = step);
  }
}

export interface Program {
  graphs: Map<string, Graph>;
  /** There may be several of a name, in different scopes or branches. */
  macros: Map<string, Macro[]>;
}

/** `sources` has the text of each file by its name. */
export function programOf(sources: ReadonlyMap<string, string>): Program {
  const macros = new Map<string, Macro[]>();
  for (const text of sources.values()) {
    for (const [, name] of text.matchAll(DEFINITION)) macros.set(calleeOf(name), []);
  }
  const graphs = new Map<string, Graph>();
  for (const [name, text] of sources) graphs.set(name, new GraphBuilder(name, text, macros));
  return { graphs, macros };
}
