/** The user's own part in a fault. */

import { isOwnCode } from "../own-code.ts";
import type { CodeAddress } from "../place.ts";
import type { Symbols } from "../symbols/symbols.ts";
import type { Glossary } from "./rule.ts";

/** An instruction, unless it is a library's or the firmware's: then the user's call that led to it. */
export function ownCodeBehind(
  symbols: Symbols,
  code: CodeAddress,
  calls: readonly CodeAddress[],
): CodeAddress {
  return [code, ...calls].find((other) => isOwnCode(symbols, other)) ?? code;
}

/** A stray access has nothing to do with what the firmware calls the place that it lands on. */
export function ownNameAt(place: CodeAddress, { names, symbols }: Glossary): string | undefined {
  const name = symbols.nameAt(place);
  return name && names.isProgramsSymbol(name.replace(/\+\d+$/, "")) ? name : undefined;
}
