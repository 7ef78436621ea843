// The memory spaces that a debugger can look into.

import { Footprint, Mark } from "../debug/footprint";
import { peekBus, pokeBus, RIOT_SELECT } from "./bus";
import { ramAddress, romAddress } from "./cartridge/window";
import { didFillCartridgeRam } from "./checks/cartridge-ram";
import { didPoke } from "./checks/shadow";
import { eepromAddress, flashAddress } from "./kept-memory";
import { RAM_STATE } from "./layout";

export const enum Space {
  Cpu,
  Ram,
  Rom,
  CartridgeRam,
  Eeprom,
  Flash,
}

function startOf(space: i32): usize {
  if (space == Space.Ram) return RAM_STATE;
  if (space == Space.Eeprom) return eepromAddress();
  if (space == Space.Flash) return flashAddress();
  return space == Space.Rom ? romAddress() : ramAddress();
}

export function peek(space: i32, address: i32): i32 {
  return space == Space.Cpu ? peekBus(address) : load<u8>(startOf(space) + address);
}

export function poke(space: i32, address: i32, value: i32): void {
  Footprint.mark(Mark.Anything);
  if (space == Space.Cpu) pokeBus(address, value);
  else store<u8>(startOf(space) + address, value);
  if (space == Space.Cpu) didPoke(address);
  else if (space == Space.Ram) didPoke(RIOT_SELECT | address);
  else if (space == Space.CartridgeRam) didFillCartridgeRam(address, 1);
}
