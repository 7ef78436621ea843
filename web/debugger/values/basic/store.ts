/** BASIC's variables at one instant. It refuses a value that the interpreter is in the middle of changing. */

import { InputError } from "../../../emulator/errors.ts";
import { Pointer } from "../../basic/layout.ts";
import type { Driver } from "../../driver.ts";
import { Activity } from "./activity.ts";
import { builtInValue, refuseBuiltIn } from "./built-ins.ts";
import { unpackFloat } from "./float.ts";
import { type ArrayEntry, type Cell, keyOf, type PlainEntry, SIZES, Tables } from "./tables.ts";

/** A string is its bytes. */
export type Value = number | readonly number[];

/** A plain variable, or with `subscripts` an array or some of one. Its name is in capitals. */
export interface Reference {
  name: string;
  subscripts?: number[];
}

export function referenceText({ name, subscripts }: Reference): string {
  return subscripts ? `${name}(${subscripts.join()})` : name;
}

export function boundsText(name: string, { extents }: ArrayEntry): string {
  return referenceText({ name, subscripts: extents.map((extent) => extent - 1) });
}

function busy(doing: string): InputError {
  return new InputError(`BASIC is ${doing} just now`);
}

export class Store {
  readonly tables: Tables;
  private readonly known: {
    plain?: PlainEntry[];
    arrays?: ArrayEntry[];
    activity?: Activity;
  } = {};

  constructor(private readonly driver: Driver) {
    this.tables = new Tables(driver.machine);
  }

  get activity(): Activity {
    return (this.known.activity ??= new Activity(this.driver));
  }

  get isRunning(): boolean {
    return this.driver.interpreter!.line() !== undefined;
  }

  get plain(): PlainEntry[] {
    const entries = (this.known.plain ??= this.tables.plain);
    if (!entries) throw busy("rearranging its memory");
    return entries;
  }

  get arrays(): ArrayEntry[] {
    const entries = (this.known.arrays ??= this.tables.arrays);
    if (!entries) throw busy("moving its arrays");
    return entries;
  }

  array(name: string): ArrayEntry | undefined {
    const wanted = keyOf(name);
    return this.arrays.find(({ key }) => key === wanted);
  }

  builtIn({ name, subscripts }: Reference): number | undefined {
    return subscripts ? undefined : builtInValue(name, this.driver.machine);
  }

  /** Nothing, if BASIC has not made it yet. Subscripts that are left out count as 0. */
  find({ name, subscripts }: Reference, isOpen: boolean = false): Cell | undefined {
    const wanted = keyOf(name);
    if (!subscripts) {
      refuseBuiltIn(name);
      return this.plain.find(({ key }) => key === wanted);
    }
    const array = this.array(name);
    if (!array) return undefined;
    const { kind, address, extents } = array;
    const fits =
      (isOpen ? subscripts.length < extents.length : subscripts.length === extents.length) &&
      subscripts.every((subscript, i) => subscript >= 0 && subscript < extents[i]);
    if (!fits) throw new InputError(`bad subscript: the array is ${boundsText(name, array)}`);
    const index = subscripts.reduceRight((sum, subscript, i) => sum * extents[i] + subscript, 0);
    return { kind, address: address + index * SIZES[kind] };
  }

  /** The cell of an array in which a byte lies. */
  elementAt({ kind, address: first }: ArrayEntry, address: number): Cell {
    return { kind, address: address - ((address - first) % SIZES[kind]) };
  }

  bytes(cell: Cell): number[] {
    this.checkSettled(cell);
    return this.tables.bytes(cell.address, SIZES[cell.kind]);
  }

  read(cell: Cell): Value {
    const bytes = this.bytes(cell);
    if (cell.kind === "float") return unpackFloat(bytes);
    if (cell.kind === "integer") return ((bytes[0] << 24) >> 16) | bytes[1];
    const [length, body] = [bytes[0], this.tables.word(cell.address + 1)];
    if (this.activity.hasWritten(body, length) && !this.activity.assignmentTo(cell))
      throw busy("moving its strings");
    return this.tables.bytes(body, length);
  }

  private checkSettled(cell: Cell): void {
    const { activity } = this;
    if (activity.hasWritten(Pointer.VariablesStart, 2)) throw busy("rearranging its memory");
    if (activity.assignmentTo(cell)) return;
    if (activity.hasWritten(cell.address, SIZES[cell.kind])) throw busy("writing it");
    if (this.isBeingMade(cell)) throw busy("making a variable");
  }

  /** Only the last of either list can be. Until it is cleared, it holds whatever lay there. */
  private isBeingMade({ address }: Cell): boolean {
    const { activity } = this;
    const last = this.plain.at(-1)?.address ?? 0;
    if (address <= last) return address === last && activity.hasMadeRoom();
    const array = this.arrays.at(-1)!;
    if (address < array.address) return false;
    const written = activity.lastWritten(array.address, array.end - array.address);
    if (written === undefined) return activity.hasMadeRoom();
    return !activity.assignmentTo(this.elementAt(array, written));
  }
}
