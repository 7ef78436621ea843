/** An expression in BASIC, and all that the debugger can do with it. */

import { InputError } from "../../../emulator/errors.ts";
import { orComplaint } from "../../complaint.ts";
import type { Driver } from "../../driver.ts";
import { type BasicExpression, PREFIX } from "../../language/basic-syntax.ts";
import type { Range } from "../../language/expression.ts";
import type { Format } from "../formats.ts";
import type { Followed, Patch, Reading } from "../interpreted.ts";
import { type Member, orFailure, type ValueView } from "../view.ts";
import { refuseBuiltIn } from "./built-ins.ts";
import { patchesFor } from "./edit.ts";
import { type Context, type Formula, formulaOf, referenceOf } from "./evaluate.ts";
import { asNumber, asWhole } from "./operations.ts";
import { arrayView, partsOf, rangeOfCell, rowText, valueView, variableView } from "./show.ts";
import { type Reference, referenceText, Store } from "./store.ts";
import { BASIC_RAM, type Cell, SIZES } from "./tables.ts";

export interface Setting extends Context {
  driver: Driver;
  parse(text: string): BasicExpression;
}

export class BasicReading implements Reading {
  /** If it is a variable and nothing more. */
  private readonly reference?: Formula<Reference>;
  private readonly isOpen: boolean = false;
  private formula?: Formula;

  constructor(
    private readonly syntax: BasicExpression,
    private readonly setting: Setting,
    /** What its parts must start with, to be read as it was. */
    private readonly prefix: string,
  ) {
    if (syntax.form !== "variable") this.formula = formulaOf(syntax, setting);
    else [this.reference, this.isOpen] = [referenceOf(syntax, setting), syntax.open === true];
  }

  get isVariable(): boolean {
    return this.reference !== undefined;
  }

  view(format?: Format): ValueView {
    const { store } = this;
    const reference = this.reference?.(store);
    if (reference) return (this.isOpen ? arrayView : variableView)(reference, store, format);
    return { ...valueView(this.formula!(store), store, format), entry: undefined };
  }

  members(most: number): Member[] {
    const { store } = this;
    if (!this.isOpen) return [];
    const { count, areRows, at } = partsOf(this.reference!(store), store);
    return Array.from({ length: Math.min(count, most) }, (_, index) => {
      const name = (areRows ? rowText : referenceText)(at(index));
      return { name, expression: this.prefix + name };
    });
  }

  number(): number {
    return asNumber((this.formula ??= formulaOf(this.syntax, this.setting))(this.store));
  }

  message(format?: Format): string {
    const { text, type } = this.view(format);
    return type === "string" && !format ? text.slice(1, -1) : text;
  }

  range(): Range {
    if (!this.isVariable)
      return rangeOfCell({ kind: "float", address: asWhole(this.number(), 0, 0xffff) }, 1);
    const { range, note } = this.view();
    if (!range) throw new InputError(`that has no address${note ? `: it is ${note}` : ""}`);
    return range;
  }

  edit(entry: string): Patch[] {
    const { store, setting } = this;
    if (!this.reference) throw new InputError("that is a value, not a variable");
    if (this.isOpen) throw new InputError("an array is changed one element at a time");
    const value = formulaOf(setting.parse(entry), setting)(store);
    return patchesFor(this.reference(store), value, store);
  }

  follow(): Followed {
    const reference = this.reference!(this.store);
    const { isOpen } = this;
    if (!reference.subscripts) refuseBuiltIn(reference.name);
    if (isOpen && reference.subscripts!.length > 0)
      throw new InputError("give one element of the array, or all of it");
    const cellAt = (address: number, store: Store): Cell | undefined => {
      const array = isOpen ? store.array(reference.name) : undefined;
      if (!array) return isOpen ? undefined : store.find(reference);
      const isInside = address >= array.address && address < array.end;
      return isInside ? store.elementAt(array, address) : undefined;
    };
    return {
      name: PREFIX + referenceText(reference),
      area: rangeOfCell(
        { kind: "float", address: BASIC_RAM.start },
        BASIC_RAM.end - BASIC_RAM.start,
      ),
      text: () => {
        const view = isOpen ? arrayView : variableView;
        return `${referenceText(reference)} = ${orFailure(() => view(reference, this.store)).text}`;
      },
      assignmentEndingAt: (address) => {
        const { store } = this;
        const cell = orComplaint(() => cellAt(address, store));
        if (typeof cell !== "object") return undefined;
        if (address < cell.address || address >= cell.address + SIZES[cell.kind]) return undefined;
        const assignment = store.activity.assignmentTo(cell);
        return assignment?.last.age === 0 ? assignment.first.cycle : undefined;
      },
    };
  }

  private get store(): Store {
    return new Store(this.setting.driver);
  }
}
