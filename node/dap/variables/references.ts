/** The rows of an editor's tree of variables, and the numbers by which it asks for what is under one. */

import type { DebugProtocol as Dap } from "@vscode/debugprotocol";
import type { Range } from "../../../web/debugger/index.ts";
import { InputError } from "../../../web/emulator/errors.ts";
import { referenceTo } from "../addresses.ts";

export interface Row {
  name: string;
  value: string;
  type?: string;
  /** What stands for it in a watch. */
  expression?: string;
  /** Where it lies, if that is in memory. */
  range?: Range;
  members?: Group;
  /** Returns the row as it then is. */
  set?(entry: string): Row;
}

export interface Group {
  /** Present if the rows are an array's, which an editor takes a page at a time. */
  length?: number;
  /** A group with no `length` may give them all. */
  rows(inHex: boolean, start: number, end: number): Row[];
}

export class References {
  private readonly groups = new Map<number, Group>();
  private last = 0;

  add(group: Group): number {
    this.groups.set(++this.last, group);
    return this.last;
  }

  /** No number is used again, so one from an earlier stop is refused instead of misread. */
  clear(): void {
    this.groups.clear();
  }

  group(reference: number): Group {
    const group = this.groups.get(reference);
    if (!group) throw new InputError("the program has moved on since that variable was shown");
    return group;
  }

  row(reference: number, name: string, inHex: boolean = false): Row {
    const group = this.group(reference);
    const index = group.length === undefined ? undefined : /(\d+),?[\])]$/.exec(name)?.[1];
    const [start, end] = index ? [Number(index), Number(index) + 1] : [0, Infinity];
    const row = group.rows(inHex, start, end).find((other) => other.name === name);
    if (!row) throw new InputError(`there is no variable called ${name} there`);
    return row;
  }

  /** The fields that a variable shares with the result of an expression. */
  describe({ value, type, range, members, set }: Row): Omit<Dap.Variable, "name"> {
    return {
      value,
      type,
      variablesReference: members ? this.add(members) : 0,
      indexedVariables: members?.length,
      memoryReference: range && referenceTo(range),
      presentationHint: set || members ? undefined : { attributes: ["readOnly"] },
    };
  }
}
