/**
 * Makes up BASIC that always ends, from the operators and functions that must agree exactly.
 * Most of it is valid, and some runs into errors, which must agree too.
 */

const LONGEST_LINE = 78;
const SUBROUTINES = [900, 910, 920];
const FLOATS = ["A", "B", "C1", "DD", "I", "J"];
const STRINGS = ["A$", "B$", "C1$"];

export class RandomBasic {
  constructor(private state: number) {}

  /** Typed lines that each print some expressions. */
  expressions(count: number) {
    const setUp = 'A=RND(-7):B=-3.25:C1=1E9:DD=1/3:I=2:N%=-300:A$="HELLO":B$="WORLD"';
    const print = () => `?${this.number(3)};${this.string(2)};${this.number(2)}`;
    const lines = Array.from({ length: count }, () => this.short(print).replaceAll("FNF", "ABS"));
    return [setUp, ...lines].join("\n");
  }

  /** A program of about this many lines, and the RUN that starts it. */
  program(length: number) {
    const lines = [
      `1 A=RND(-${1 + this.below(999)}):DIM F(7,3),G%(7),H$(7)`,
      this.short(() => `2 DEF FNF(A)=${this.number(2).replaceAll("FNF", "SGN")}`),
    ];
    const loops = [];
    for (let line = 10; line < 10 + length || loops.length > 0; line++) {
      if (loops.length > 0 && (this.below(5) === 0 || line >= 10 + length)) {
        lines.push(`${line} NEXT${this.pick(["", loops.pop()])}`);
      } else if (loops.length < 2 && this.below(6) === 0) {
        loops.push(["I", "J"][loops.length]);
        const range = this.pick(["1TO4", "3TO0STEP-1", "0TO1STEP.3", "2TO1"]);
        lines.push(`${line} FOR${loops.at(-1)}=${range}`);
      } else lines.push(this.short(() => `${line} ${this.control(line)}`));
    }
    lines.push(`${lines.length + 8} ?A;B;C1;DD;N%;A$;B$;FRE(0):END`);
    for (const line of SUBROUTINES) lines.push(this.short(() => `${line} ${this.action()}:RETURN`));
    return [...lines, '990 DATA 1,-2.5E3,ONE, "T,W:O" ,.125,', "RUN"].join("\n");
  }

  private control(line: number): string {
    return this.oneOf(
      () => this.action(),
      () => `${this.action()}:${this.action()}`,
      () => `IF${this.comparison(2)}THEN${this.action()}`,
      () => `IF${this.comparison(1)}${this.pick(["THEN", "GOTO"])}${line + 1}:?"NO"`,
      () => `GOSUB${this.pick(SUBROUTINES)}`,
      () => `ON${this.index(3)}GOSUB${SUBROUTINES.join(",")}`,
    );
  }

  private action(): string {
    return this.oneOf(
      () => `${this.pick(FLOATS.slice(0, 4))}=${this.number(3)}`,
      () => `F(${this.index(7)},${this.index(3)})=${this.number(2)}`,
      () => `${this.pick(["N%", `G%(${this.index(7)})`])}=${this.small(2)}`,
      () => `${this.pick([...STRINGS, `H$(${this.index(7)})`])}=LEFT$(${this.string(3)},40)`,
      () => `${this.pick(STRINGS)}=${this.string(1)}`,
      () => `?${this.number(3)}${this.pick([";", ",", ""])}`,
      () => `?${this.string(3)}${this.pick([";", ",", ""])}`,
      () => `RESTORE:READ ${this.pick(["A", "N%,B", "A$,DD,B$", "B,A,H$(1),C1$,C1,A$"])}`,
    );
  }

  private number(depth: number): string {
    if (depth === 0) return this.oneOf(this.literal, () => this.pick([...FLOATS, "N%", "RND(1)"]));
    const inner = () => this.number(this.below(depth));
    return this.oneOf(
      () => `${inner()}${this.pick(["+", "-", "*"])}${inner()}`,
      () => `${inner()}${this.pick(["+", "-", "*"])}${inner()}`,
      () => `${inner()}/${this.pick([this.literal(), `(ABS(${inner()})+.7)`])}`,
      () => `${this.pick(["", "-", "INT", "ABS", "SGN", "FNF"])}(${inner()})`,
      () => `(${this.comparison(depth - 1)})`,
      () => this.small(depth - 1),
      () => this.pick([`F(${this.index(7)},1)`, `VAL(${this.string(depth - 1)})`]),
    );
  }

  /** A number that fits in an integer. */
  private small(depth: number): string {
    if (depth === 0) return this.pick(["I", "J", "N%", `${this.below(300)}`, "RND(1)*99"]);
    const inner = () => this.small(depth - 1);
    return this.oneOf(
      () => `(${inner()} ${this.pick(["AND", "OR"])} ${inner()})`,
      () => `(NOT${inner()})`,
      () => `MOD(${inner()},${1 + this.below(20)})`,
      () => `${this.pick(["LEN", "ASC"])}(${this.string(depth - 1)})`,
      () => `G%(${this.index(7)})`,
    );
  }

  private index(mask: number): string {
    return this.pick([`${this.below(mask + 1)}`, `(${this.small(0)} AND${mask})`]);
  }

  private comparison(depth: number): string {
    const side = this.below(4) === 0 ? () => this.string(0) : () => this.number(depth);
    return `(${side()})${this.pick(["<", ">", "=", "<=", ">=", "<>"])}(${side()})`;
  }

  private string(depth: number): string {
    if (depth === 0) return this.pick([...STRINGS, '""', '"12"', '"AB C"', `H$(${this.index(7)})`]);
    const inner = () => this.string(this.below(depth));
    return this.oneOf(
      () => `${inner()}+${inner()}`,
      () => `${this.pick(["LEFT$", "RIGHT$"])}(${inner()},${this.index(7)})`,
      () => `MID$(${inner()},1+${this.index(3)}${this.pick(["", ",2"])})`,
      () => `STR$(${this.number(depth - 1)})`,
      () => `${this.pick(["CHR$", "HEX$", "BIN$"])}(65+${this.index(7)})`,
    );
  }

  private literal = () => {
    const digits = () => `${1 + this.below(10 ** (1 + this.below(9)))}`;
    return this.pick([
      `${1 + this.below(9)}`,
      `.${digits()}`,
      `${this.below(999)}.${digits()}`,
      `${1 + this.below(99)}E${this.pick(["", "-", "+"])}${this.below(7)}`,
      `%${(1 + this.below(99)).toString(2)}`,
    ]);
  };

  /** Tries until the line is short enough to type. */
  private short(make: () => string) {
    for (;;) {
      const line = make();
      if (line.length <= LONGEST_LINE) return line;
    }
  }

  private oneOf(...makers: (() => string)[]) {
    return this.pick(makers)();
  }

  private pick<T>(choices: T[]) {
    return choices[this.below(choices.length)];
  }

  /** A generator of our own, so that the records outlast any library's. */
  private below(limit: number) {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * limit);
  }
}
