// The Starpath Supercharger: three 2K banks of RAM, filled from tape, and a 2K ROM.
//
// With no write line, it writes by reading. An access to $10nn holds nn, and the fifth address after
// it, if that is in RAM, receives the byte. An access to $1FF8 makes the held byte the control
// register instead. The ROM here is our own loader, which takes a load from the image at once.
//
// Sources: the `ar-` tests of the missingno suite (see index.ts) for the writes and the control
// register. The layout of a load's header agrees with CartAR.cxx in the Stella emulator
// (stella-emu/stella).

import { describeStruct } from "../../state";
import { watchEveryCycle } from "../bus-state";
import { Config } from "../config";
import { SUPERCHARGER_STATE } from "../layout";
import { latches } from "./latches";
import { CHOOSE_LOAD, LOAD_HEADER, LOADER_ROM } from "./supercharger-loader";
import { Watch } from "./watch";
import {
  CARTRIDGE_SELECT,
  mapMemory,
  pokeWindow,
  ramAddress,
  ramOffsetAt,
  romAddress,
  UNBANKED,
} from "./window";

const BANK_SIZE = 0x800;
const ROM = 3;
const WRITE_ENABLE = 0x02;
const WRITE_DELAY: u8 = 5;
const SET_CONTROL = 0x1ff8;

/** For each value of control bits 2-4, the banks in the low and high halves, a nibble each. */
const LAYOUTS: StaticArray<u8> = [0x23, 0x03, 0x20, 0x02, 0x23, 0x13, 0x21, 0x12];

/** A load in the image: up to 32 pages, then a header that says where they go. */
const PAGE = 0x100;
const LOAD_PAGES = 32;
const LOAD_SIZE = (LOAD_PAGES + 1) * PAGE;

const enum Header {
  StartLow,
  StartHigh,
  Control,
  PageCount,
  Number = 5,
  PageTable = 16,
}

@unmanaged
class Supercharger {
  lastAddress: u16;
  control: u8;
  held: u8;
  /** New addresses still to come before the held byte is written. */
  writeDelay: u8;
  /** Which load of the image was last taken, from 1; 0 if the one asked for is missing. */
  loaded: u8;
}

const supercharger = changetype<Supercharger>(SUPERCHARGER_STATE);

function bankIn(half: i32): i32 {
  return (i32(LAYOUTS[(supercharger.control >> 2) & 7]) >> (half == 0 ? 4 : 0)) & 3;
}

export function mapSupercharger(): void {
  for (let half = 0; half < 2; half++) {
    const bank = bankIn(half);
    const memory = bank == ROM ? LOADER_ROM : ramAddress() + bank * BANK_SIZE;
    mapMemory(half * BANK_SIZE, BANK_SIZE, memory, bank == ROM ? UNBANKED : bank, false);
  }
  watchEveryCycle(true);
}

function headerByte(index: i32, field: i32): i32 {
  return load<u8>(romAddress() + index * LOAD_SIZE + LOAD_PAGES * PAGE + field);
}

function takeLoad(number: i32): void {
  const loads = Config.romSize / LOAD_SIZE;
  let index = 0;
  while (index < loads && headerByte(index, Header.Number) != number) index++;
  supercharger.loaded = u8(index < loads ? index + 1 : 0);
  if (index == loads) return;

  const pages = min(headerByte(index, Header.PageCount), LOAD_PAGES);
  for (let page = 0; page < pages; page++) {
    const place = headerByte(index, Header.PageTable + page);
    if ((place & 3) == ROM) continue;
    const target = ramAddress() + (place & 3) * BANK_SIZE + ((place >> 2) & 7) * PAGE;
    memory.copy(target, romAddress() + index * LOAD_SIZE + page * PAGE, PAGE);
    Watch.didWrite(i32(target - ramAddress()), PAGE);
  }
}

/** The loader's two windows onto the image. */
function observeLoader(address: i32, data: i32): i32 {
  if ((address & ~0xff) == CHOOSE_LOAD) {
    takeLoad(address & 0xff);
    return supercharger.loaded;
  }
  const index = i32(supercharger.loaded) - 1;
  return (address & ~3) == LOAD_HEADER && index >= 0 ? headerByte(index, address & 3) : data;
}

/** That includes the place that is due to receive the held byte. */
export function isSuperchargerHotspot(address: i32): bool {
  return (
    address < CARTRIDGE_SELECT + PAGE || address == SET_CONTROL || supercharger.writeDelay != 0
  );
}

export function observeSupercharger(address: i32, data: i32): i32 {
  const isNew = address != i32(supercharger.lastAddress);
  supercharger.lastAddress = u16(address);
  const isDue = isNew && supercharger.writeDelay != 0 && --supercharger.writeDelay == 0;
  if (!(address & CARTRIDGE_SELECT)) return data;

  if (address == SET_CONTROL) {
    supercharger.control = supercharger.held;
    supercharger.writeDelay = 0;
    latches.switched = true;
    return data;
  }
  if (bankIn((address / BANK_SIZE) & 1) == ROM) return observeLoader(address, data);

  const writable = (supercharger.control & WRITE_ENABLE) != 0;
  if (writable && isDue) {
    pokeWindow(address, supercharger.held);
    Watch.didWrite(ramOffsetAt(address), 1);
    return supercharger.held;
  }
  if (address < CARTRIDGE_SELECT + PAGE && !(writable && supercharger.writeDelay != 0)) {
    supercharger.held = u8(address);
    supercharger.writeDelay = WRITE_DELAY;
  }
  return data;
}

export function describeSupercharger(): void {
  describeStruct<Supercharger>("supercharger", SUPERCHARGER_STATE);
}
