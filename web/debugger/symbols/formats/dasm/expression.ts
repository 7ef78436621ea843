/** DASM's expressions, whose numbers and order of operators are not those of the debugger's own. */

import { evaluatorOf } from "../listing/expression.ts";

const TOKEN = /\d+\$|\$\w+|[\w.]+\$?|'.|"[^"]*"|<<|>>|[<>=!]=|&&|\|\||\S/g;
const NAME = /^(?:[a-z_.]|\d+\$)/i;

/** The current address is `.` or `*`. */
export const evaluate = evaluatorOf({
  token: TOKEN,
  levels: [
    "?",
    "||",
    "&&",
    "|",
    "^",
    "&",
    "= == !=",
    "< <= > >=",
    "<< >>",
    "+ -",
    "* / %",
    {
      "-": (n) => 0 - n,
      "~": (n) => -n - 1,
      "!": (n) => Number(n === 0),
      "<": (n) => n & 0xff,
      ">": (n) => (n >> 8) & 0xff,
      "#": (n) => n,
    },
  ],
  number(token, take) {
    if (token === "%") return Number(`0b${take()}`);
    if (/^(?:'.|".")$/.test(token)) return token.charCodeAt(1);
    if (!/^[$\d]\w*$/.test(token)) return undefined;
    return Number(token.replace(/^\$/, "0x").replace(/^0(?=\d)/, "0o"));
  },
  wrap: (value) => value,
});

export function namesIn(text: string): string[] {
  return text.match(TOKEN)?.filter((token) => NAME.test(token)) ?? [];
}

/** Thirty-two bits with no sign are likelier to be -52 than $FFFFFFCC, but not $80000000. */
export function signedValue(bits: number): number {
  return bits >= 0xff000000 ? bits | 0 : bits;
}
