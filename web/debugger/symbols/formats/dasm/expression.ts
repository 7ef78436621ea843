/** DASM's expressions, whose numbers and order of operators are not those of the debugger's own. */

/** Gives NaN for a name whose value is not known. The current address is `.`. */
export type ValueOf = (name: string) => number;

const TOKEN = /\d+\$|\$\w+|[\w.]+\$?|'.|"[^"]*"|<<|>>|[<>=!]=|&&|\|\||\S/g;
const NAME = /^(?:[a-z_.]|\d+\$)/i;
const MAX_TOKENS = 1024;

/** From the loosest to the tightest. */
const LEVELS: readonly Record<string, (left: number, right: number) => number>[] = [
  { "?": (l, r) => (l ? r : 0) },
  { "||": (l, r) => Number(Boolean(l || r)) },
  { "&&": (l, r) => Number(Boolean(l && r)) },
  { "|": (l, r) => l | r },
  { "^": (l, r) => l ^ r },
  { "&": (l, r) => l & r },
  {
    "==": (l, r) => Number(l === r),
    "=": (l, r) => Number(l === r),
    "!=": (l, r) => Number(l !== r),
  },
  {
    "<": (l, r) => Number(l < r),
    "<=": (l, r) => Number(l <= r),
    ">": (l, r) => Number(l > r),
    ">=": (l, r) => Number(l >= r),
  },
  { "<<": (l, r) => l * 2 ** r, ">>": (l, r) => Math.floor(l / 2 ** r) },
  { "+": (l, r) => l + r, "-": (l, r) => l - r },
  { "*": (l, r) => l * r, "/": (l, r) => Math.trunc(l / r), "%": (l, r) => l % r },
];

const UNARY: Record<string, (value: number) => number> = {
  "-": (value) => 0 - value,
  "~": (value) => -value - 1,
  "!": (value) => Number(value === 0),
  "<": (value) => value & 0xff,
  ">": (value) => (value >> 8) & 0xff,
  "#": (value) => value,
};

function tokensOf(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

export function namesIn(text: string): string[] {
  return tokensOf(text).filter((token) => NAME.test(token));
}

function numberOf(token: string): number {
  if (/^(?:'.|".")$/.test(token)) return token.charCodeAt(1);
  return Number(token.replace(/^\$/, "0x").replace(/^0(?=\d)/, "0o"));
}

/** Gives NaN if the text is not a number, or uses a name that is not known. */
export function evaluate(text: string, valueOf: ValueOf): number {
  const tokens = tokensOf(text).reverse();
  let isKnown = tokens.length <= MAX_TOKENS;

  function binary(level: number): number {
    if (level === LEVELS.length) return unary();
    let left = binary(level + 1);
    while (Object.hasOwn(LEVELS[level], tokens.at(-1) ?? "")) {
      left = LEVELS[level][tokens.pop()!](left, binary(level + 1));
    }
    return left;
  }

  function unary(): number {
    const token = tokens.pop() ?? "?";
    const value = Object.hasOwn(UNARY, token) ? UNARY[token](unary()) : primary(token);
    // JavaScript's bit operators would turn NaN into 0.
    isKnown &&= Number.isFinite(value);
    return value;
  }

  function primary(token: string): number {
    if (token === "(" || token === "[") {
      const value = binary(0);
      return /^[)\]]$/.test(tokens.pop() ?? "") ? value : NaN;
    }
    if (token === "%") return Number(`0b${tokens.pop()}`);
    if (token === "*") return valueOf(".");
    return NAME.test(token) ? valueOf(token) : numberOf(token);
  }

  const value = isKnown ? binary(0) : NaN;
  return isKnown && tokens.length === 0 && Number.isSafeInteger(value) ? value : NaN;
}

/** Thirty-two bits with no sign are likelier to be -52 than $FFFFFFCC, but not $80000000. */
export function signedValue(bits: number): number {
  return bits >= 0xff000000 ? bits | 0 : bits;
}
