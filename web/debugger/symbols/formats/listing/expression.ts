/** Works out an assembler's expression in whole numbers, given the ways in which its dialect differs. */

type Unary = Readonly<Record<string, (value: number) => number>>;

export interface Dialect {
  token: RegExp;
  /** From the loosest to the tightest: binary operators parted by spaces, or else unary ones. */
  levels: readonly (string | Unary)[];
  /** The value of a number. It may `take` the token that follows. */
  number(token: string, take: () => string): number | undefined;
  /** What is left of a result in the assembler's own integers. */
  wrap(value: number): number;
}

const MOST_TOKENS = 1024;

const OPERATIONS: Readonly<Record<string, (left: number, right: number) => number | boolean>> = {
  "*": (l, r) => l * r,
  "/ div": (l, r) => Math.trunc(l / r),
  "% mod": (l, r) => l % r,
  "+": (l, r) => l + r,
  "-": (l, r) => l - r,
  "<<": (l, r) => l * 2 ** r,
  ">>": (l, r) => Math.floor(l / 2 ** r),
  "<": (l, r) => l < r,
  "<=": (l, r) => l <= r,
  ">": (l, r) => l > r,
  ">=": (l, r) => l >= r,
  "= ==": (l, r) => l === r,
  "!= <>": (l, r) => l !== r,
  "& and": (l, r) => l & r,
  "^ xor": (l, r) => l ^ r,
  "| or": (l, r) => l | r,
  "&&": (l, r) => l !== 0 && r !== 0,
  "||": (l, r) => l !== 0 || r !== 0,
  "?": (l, r) => (l === 0 ? 0 : r),
};
const BINARY = new Map(
  Object.entries(OPERATIONS).flatMap(([spellings, apply]) =>
    spellings.split(" ").map((spelling) => [spelling, apply]),
  ),
);

/** Gives nothing if the text is not a number, or has a name in it that `valueOf` does not know. */
export type Evaluator = (
  text: string,
  valueOf: (name: string) => number | undefined,
) => number | undefined;

export function evaluatorOf({ token: pattern, levels, number, wrap }: Dialect): Evaluator {
  const binaryLevels = new Map<string, number>();
  const unary = new Map<string, { level: number; apply: Unary[string] }>();
  levels.forEach((operators, level) => {
    if (typeof operators === "string") {
      for (const name of operators.split(" ")) binaryLevels.set(name, level);
    } else {
      for (const [name, apply] of Object.entries(operators)) unary.set(name, { level, apply });
    }
  });

  return (text, valueOf) => {
    const tokens: string[] = text.match(pattern)?.reverse() ?? [];
    const take = (): string => tokens.pop() ?? "";
    let isKnown = tokens.length <= MOST_TOKENS;

    // Each step is checked, since JavaScript's bit operators would turn NaN into 0.
    function checked(value: number | undefined): number {
      isKnown &&= Number.isSafeInteger(value);
      return wrap(value ?? 0);
    }

    function operand(): number | undefined {
      const token = take();
      const prefix = unary.get(token.toLowerCase());
      if (prefix) return prefix.apply(expression(prefix.level));
      if (token !== "(" && token !== "[") return number(token, take) ?? valueOf(token);
      const value = expression(-1);
      return take() === (token === "(" ? ")" : "]") ? value : undefined;
    }

    function expression(above: number): number {
      let value = checked(operand());
      for (;;) {
        const name = tokens.at(-1)?.toLowerCase() ?? "";
        const level = binaryLevels.get(name) ?? -1;
        if (level <= above) return value;
        take();
        value = checked(Number(BINARY.get(name)!(value, expression(level))));
      }
    }

    const value = isKnown ? expression(-1) : 0;
    return isKnown && tokens.length === 0 ? value : undefined;
  };
}
