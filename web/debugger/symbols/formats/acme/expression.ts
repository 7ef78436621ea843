/** The whole-number part of ACME's expressions. Anything else has no value here. */

import { literalValue } from "../assembly.ts";
import { evaluatorOf } from "../listing/expression.ts";

export const evaluate = evaluatorOf({
  token: /%[01.#]+|[$.@]?[\p{L}\w][\p{L}\w.]*|\[.*|<<|>>|<>|[<>!=]=|\S/gu,
  levels: [
    "| or",
    "xor",
    "& and",
    "= ==",
    "!= <>",
    "< <= > >=",
    { "<": (n) => n & 0xff, ">": (n) => (n >> 8) & 0xff, "^": (n) => (n >> 16) & 0xff },
    "<< >>",
    "+ -",
    "* / div % mod",
    { "-": (n) => 0 - n },
    { "!": (n) => ~n, not: (n) => ~n },
  ],
  number(token) {
    const digits = token.startsWith("%") ? token.replaceAll(".", "0").replaceAll("#", "1") : token;
    return literalValue(digits.replace(/^0x/, "$").replace(/^0b/, "%"));
  },
  wrap: (value) => value | 0,
});
