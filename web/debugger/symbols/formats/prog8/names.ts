/** Prog8 puts a prefix on each name in its assembly: `main.count` is `p8b_main.p8v_count`. */

import type { FileSymbol } from "../../symbol-file.ts";

/** Before version 10, every kind of name had the prefix `p8_`. */
const PREFIX = /(?<=^|[.:])p8[bsvclt]?_(?!label_gen_|sys_startup)/g;

export function prog8Name(name: string): string {
  return name.replace(PREFIX, "").replaceAll(":", ".");
}

/** Lets a symbol answer to its name in the Prog8 source, with or without the outer scopes. */
export function withProg8Names(symbol: FileSymbol): FileSymbol {
  if (symbol.name.search(PREFIX) < 0) return symbol;
  const parts = prog8Name(symbol.name).split(".");
  const tails = parts.map((_, i) => parts.slice(i).join("."));
  return { ...symbol, aliases: [...symbol.aliases, ...tails] };
}
