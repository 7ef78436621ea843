/** The rows for the program's own variables, and for any other expression. */

import type { Debugger } from "../../../web/debugger/index.ts";
import { formatOf, withFormat, withoutFormat } from "../../../web/debugger/values/formats.ts";
import type { FrameChoice } from "../../../web/debugger/values/frames.ts";
import { type NamedValue, orFailure, type ValueView } from "../../../web/debugger/values/view.ts";
import { complain } from "../../common/standard-streams.ts";
import type { Group, Row } from "./references.ts";

/** The page gives each of C's numbers in hex too. An editor has a switch for that. */
const SAME_IN_HEX = /^\$[\dA-F]+(?:; |$)/;
/** As in `[3]` and BASIC's `A(3)`. */
const ELEMENT = /[\])]$/;

function wordsFor({ text, note, failed }: ValueView): string {
  const remark = note?.replace(SAME_IN_HEX, "");
  return failed ? `<${text}>` : remark ? `${text} (${remark})` : text;
}

/** The values that one of the calls sees. */
export class ValueRows {
  constructor(
    private readonly debug: Debugger,
    private readonly choice: FrameChoice,
  ) {}

  get locals(): Group {
    const { values } = this.debug;
    return { rows: (inHex) => values.locals(this.choice).variables.map((v) => this.row(v, inHex)) };
  }

  get globals(): Group {
    const { values } = this.debug;
    return { rows: (inHex) => values.globals("", Infinity).values.map((v) => this.row(v, inHex)) };
  }

  /** Throws if the expression has no value. */
  evaluate(expression: string, inHex: boolean = false, name: string = expression): Row {
    return this.row(
      { name, expression, ...this.debug.values.view(expression, this.choice) },
      inHex,
    );
  }

  assign(expression: string, entry: string, inHex: boolean = false, name?: string): Row {
    const remark = this.debug.assign(expression, entry, this.choice);
    if (remark) complain(remark);
    return this.evaluate(expression, inHex, name);
  }

  private row(value: NamedValue, inHex: boolean): Row {
    const { name, expression, type, range, members, entry } = value;
    const isRestated = inHex && value.value !== undefined && !formatOf(expression);
    const shown = isRestated
      ? orFailure(() => this.debug.values.view(withFormat(expression, "hex"), this.choice))
      : value;
    return {
      ...{ name, expression, type, range },
      value: wordsFor(shown),
      members: members ? this.members(expression, members) : undefined,
      set: entry === undefined ? undefined : (text) => this.assign(expression, text, inHex, name),
    };
  }

  private members(expression: string, count: number): Group {
    const page = (start: number, end: number): NamedValue[] =>
      this.debug.values.members(expression, this.choice, end, start).values;
    const [first] = this.debug.values.members(withoutFormat(expression), this.choice, 1).values;
    if (!ELEMENT.test(first.name))
      return { rows: (inHex) => page(0, count).map((member) => this.row(member, inHex)) };
    return {
      length: count,
      rows: (inHex, start, end) => page(start, end).map((member) => this.row(member, inHex)),
    };
  }
}
