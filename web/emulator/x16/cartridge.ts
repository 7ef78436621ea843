/** x16emu's `.crt` format: a header that gives each of 224 banks a type, then the banks that have content. */

import {
  BankType,
  FIRST_CARTRIDGE_BANK,
  ROM_BANK_SIZE,
  ROM_BANKS,
  ROM_WINDOW,
} from "../../../abi/x16.ts";
import { hasText } from "../bytes.ts";
import { InputError } from "../errors.ts";

/** The KERNAL starts a cartridge whose first bank begins with this, at the address after it. */
const BOOT_SIGNATURE = "CX16";
const SIGNATURE = "CX16 CARTRIDGE\r\n";
const TYPES_OFFSET = 256;
const HEADER_SIZE = TYPES_OFFSET + ROM_BANKS - FIRST_CARTRIDGE_BANK;

/** By the file's numbering: none, ROM, blank RAM, filled RAM, blank NVRAM, filled NVRAM. */
const KINDS = [
  { type: BankType.Empty, stored: false },
  { type: BankType.Rom, stored: true },
  { type: BankType.Ram, stored: false },
  { type: BankType.Ram, stored: true },
  { type: BankType.Ram, stored: false },
  { type: BankType.Ram, stored: true },
];

export interface Bank {
  number: number;
  type: number;
  data: Uint8Array;
}

export function isCartridge(data: Uint8Array): boolean {
  return hasText(data, 0, SIGNATURE);
}

export function readCartridge(data: Uint8Array): Bank[] {
  if (hasText(data, 0, "C64 CARTRIDGE")) throw new InputError("this is a Commodore 64 cartridge");
  if (!isCartridge(data))
    throw new InputError("this is not an X16 cartridge: it lacks the CX16 header");
  if (data.length < HEADER_SIZE) throw new InputError("the cartridge is cut off in its header");
  let offset = HEADER_SIZE;
  return Array.from(data.subarray(TYPES_OFFSET, HEADER_SIZE), (code, i) => {
    const number = FIRST_CARTRIDGE_BANK + i;
    const kind = KINDS.at(code);
    if (!kind) throw new InputError(`the cartridge gives bank ${number} the unknown type ${code}`);
    const start = offset;
    if (kind.stored) offset += ROM_BANK_SIZE;
    if (offset > data.length) throw new InputError(`the cartridge is cut off in bank ${number}`);
    return { number, type: kind.type, data: data.subarray(start, offset) };
  });
}

/** A cartridge that is RAM in every bank, and holds `image` from the first. */
export function cartridgeOfImage(image: Uint8Array): Uint8Array {
  const banks = Math.ceil(image.length / ROM_BANK_SIZE);
  const room = ROM_BANKS - FIRST_CARTRIDGE_BANK;
  if (banks > room) throw new InputError(`it fills ${banks} banks, and a cartridge has ${room}`);
  const ram = (stored: boolean): number =>
    KINDS.findIndex((kind) => kind.type === BankType.Ram && kind.stored === stored);
  const data = new Uint8Array(HEADER_SIZE + banks * ROM_BANK_SIZE);
  data.set(new TextEncoder().encode(SIGNATURE));
  data.fill(ram(false), TYPES_OFFSET, HEADER_SIZE);
  data.fill(ram(true), TYPES_OFFSET, TYPES_OFFSET + banks);
  data.set(image, HEADER_SIZE);
  return data;
}

/** Where a cartridge starts, if it starts by itself. */
export function cartridgeEntryOf(
  data: Uint8Array,
): { first: number; last: number; bank: number } | undefined {
  if (!hasText(readCartridge(data)[0].data, 0, BOOT_SIGNATURE)) return undefined;
  const first = ROM_WINDOW + BOOT_SIGNATURE.length;
  return { first, last: first, bank: FIRST_CARTRIDGE_BANK };
}
