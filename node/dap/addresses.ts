/**
 * Places in memory as an editor holds them. It does sums on those of code, so the CPU's addresses are
 * numbers: `0x0801` is whatever is mapped there, and `0x1004C000` is $C000 in bank 4.
 */

import {
  addressText,
  ANY_BANK,
  cpuPlace,
  type Debugger,
  type Place,
} from "../../web/debugger/index.ts";
import { ADDRESS_SPACE, type CodeAddress } from "../../web/debugger/place.ts";
import { hex } from "../../web/emulator/bytes.ts";

/** Added to a bank's number, since bank 0 is not the same as none. */
const BANK_MARK = 0x1000;

export function referenceTo(place: CodeAddress & Partial<Place>): string {
  const { space = "cpu", address, bank } = place;
  if (space !== "cpu") return addressText(place);
  return `0x${bank === ANY_BANK ? "" : hex(BANK_MARK + bank, 4)}${hex(address, 4)}`;
}

/** It also takes whatever the console takes for a place. With an `offset`, that may lie outside memory. */
export function placeOf({ values }: Debugger, reference: string, offset: number = 0): Place {
  const number = /^(?:0x[\da-f]+|\d+)$/i.test(reference) ? Number(reference) : undefined;
  const { space, address, bank } =
    number === undefined ? values.range(reference) : numbered(number);
  return { space, address: address + offset, bank };
}

function numbered(number: number): Place {
  const upper = Math.floor(number / ADDRESS_SPACE);
  return cpuPlace(number % ADDRESS_SPACE, upper === 0 ? ANY_BANK : upper % BANK_MARK);
}
