/** How a fault's sentence names the bytes and the other instructions that have a part in it. */

import { dollar } from "../format.ts";
import { addressText } from "../names.ts";
import { ANY_BANK } from "../place.ts";
import { ownNameAt } from "./own-line.ts";
import type { Glossary } from "./rule.ts";

/** Data, as `score ($80)`. */
export function dataText(glossary: Glossary, address: number, bank: number = ANY_BANK): string {
  const name = ownNameAt({ address, bank }, glossary);
  const number = address < 0x100 ? dollar(address, 2) : addressText({ address, bank });
  return name ? `${name} (${number})` : number;
}

/** An instruction, by its line if it has one. */
export function codeText({ names }: Glossary, address: number, bank: number): string {
  const { source, label } = names.point({ address, bank });
  return source ? `${source.file}:${source.line}` : (label ?? addressText({ address, bank }));
}
