// Memory that outlasts the power: a SaveKey's EEPROM, and the flash of an FA2 cartridge. It is blank
// at power-on, until the host fills it. It lies at the end of the state, so that it costs nothing
// in a console that has none.

import { romAddress } from "./cartridge/window";
import { Config, hasSaveKey } from "./config";

export const FLASH_SIZE = 0x100;
export const EEPROM_SIZE = 0x8000;
export const EEPROM_PAGE_SIZE = 0x40;

export function flashAddress(): usize {
  return romAddress() + Config.romSize;
}

export function eepromAddress(): usize {
  return flashAddress() + FLASH_SIZE;
}

/** An EEPROM comes erased. A game finds zeros in flash that it has never written, as in Stella. */
export function blankKeptMemory(): void {
  memory.fill(flashAddress(), 0, FLASH_SIZE);
  if (hasSaveKey()) memory.fill(eepromAddress(), 0xff, EEPROM_SIZE);
}
