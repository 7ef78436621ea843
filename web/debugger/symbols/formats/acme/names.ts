/** The symbols of an ACME program, each known in its own zone or under its own label. */

import type { FileSymbol } from "../../symbol-file.ts";
import type { Statement } from "./statements.ts";

/** Values by name. Those of a local are kept under the statement that began its zone or its label. */
export type Values = Map<Statement | undefined, Map<string, number>>;

export class Names {
  readonly values: Values = new Map();
  zone?: Statement;
  private owner?: Statement;
  /** The zone that was current at `owner`. */
  private ownersZone?: Statement;
  private readonly seen: Values = new Map();

  /** `earlier` has what a pass before found, for names that are used above their definitions. */
  constructor(private readonly earlier: Values) {}

  get count(): number {
    return [...this.values.values()].reduce((sum, { size }) => sum + size, 0);
  }

  valueOf(name: string): number | undefined {
    const scope = this.scopeOf(name);
    return this.values.get(scope)?.get(name) ?? this.earlier.get(scope)?.get(name);
  }

  isDefined(name: string): boolean {
    return this.seen.get(this.scopeOf(name))?.has(name) ?? false;
  }

  define(statement: Statement, value: number | undefined): void {
    const { label, operation } = statement;
    if (operation !== "=" && !isLocal(label))
      [this.owner, this.ownersZone] = [statement, this.zone];
    const scope = this.scopeOf(label);
    const set = (table: Values, to: number): unknown =>
      table.set(scope, (table.get(scope) ?? new Map<string, number>()).set(label, to));
    set(this.seen, 0);
    if (value !== undefined) set(this.values, value);
  }

  /** ACME has no way to name a local from outside. Here it is `label.loop` or `zone.loop`. */
  spellingsOf(label: string): Pick<FileSymbol, "name" | "aliases"> {
    if (!isLocal(label)) return { name: label, aliases: [] };
    const isCheap = label.startsWith("@");
    const owner = isCheap || this.ownersZone === this.zone ? this.owner?.label : undefined;
    const prefixes = [owner, isCheap ? undefined : this.zone?.operand].filter(Boolean);
    const [name, ...aliases] = [...prefixes.map((prefix) => prefix + label), label];
    return { name, aliases: [...aliases, label.slice(1)] };
  }

  private scopeOf(name: string): Statement | undefined {
    return name.startsWith(".") ? this.zone : name.startsWith("@") ? this.owner : undefined;
  }
}

export function isLocal(name: string): boolean {
  return /^[.@]/.test(name);
}
