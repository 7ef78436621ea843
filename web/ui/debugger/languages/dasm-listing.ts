import { readAssembly } from "./assembly.ts";
import type { Token } from "./scanner.ts";

/** A heading, or a row's line number, address and bytes, many of which look like names. */
const MARGIN = /^-{7} FILE.*|^ *\d+ [ U][\da-f]{4,}(?: \?{4})?[ \t]*(?:[\da-f]{2}(?:[ \t*]|$))*/gm;

export function readDasmListing(text: string, from: number, to: number): Token[] {
  return readAssembly(
    text.replace(MARGIN, (margin) => " ".repeat(margin.length)),
    from,
    to,
  );
}
