// FA2: six or seven banks and the 256 bytes of RAM of CBS's FA, on a Harmony cartridge. With seven
// banks, the Harmony also copies that RAM to and from its flash, where a game keeps its scores.
//
// Source: the hotspots, the requests and their times agree with CartFA2.cxx in the Stella emulator
// (stella-emu/stella).

import { cpu } from "../../cpu/state";
import { describeRam, describeStruct } from "../../state";
import { Config, cyclesIn } from "../config";
import { FLASH_SIZE, flashAddress } from "../kept-memory";
import { FA2_STATE } from "../layout";
import { selectBank } from "./latches";
import { Watch } from "./watch";
import { ramAddress, WINDOW_SIZE } from "./window";

const FLASH_PORT = 0x1ff4;
const FIRST_HOTSPOT = 0x1ff5;
const MOST_BANKS = 7;
const BUSY = 0x40;

/** What the program leaves in the last byte of RAM. The Harmony answers with `Done`. */
const enum Request {
  Done,
  Read,
  Write,
}

const READ_MICROSECONDS = 500;
const WRITE_MICROSECONDS = 101_000;

@unmanaged
class Fa2 {
  /** The cycle at which the request in hand is finished, or 0 if there is none. */
  doneCycle: i64;
}

const fa2 = changetype<Fa2>(FA2_STATE);

function requestAddress(): usize {
  return ramAddress() + FLASH_SIZE - 1;
}

function startRequest(): void {
  const request = load<u8>(requestAddress());
  let microseconds: i64 = 0;
  if (request == Request.Read) {
    memory.copy(ramAddress(), flashAddress(), FLASH_SIZE);
    Watch.didReadKept(flashAddress(), FLASH_SIZE);
    Watch.didWrite(0, FLASH_SIZE);
    microseconds = READ_MICROSECONDS;
  } else if (request == Request.Write) {
    memory.copy(flashAddress(), ramAddress(), FLASH_SIZE);
    Watch.didRead(0, FLASH_SIZE);
    Watch.didWriteKept(flashAddress(), FLASH_SIZE);
    microseconds = WRITE_MICROSECONDS;
  }
  fa2.doneCycle = cpu.cycle + cyclesIn(microseconds);
}

/** The first access starts a request, and the program then polls until bit 6 is clear. */
function isFlashBusy(): bool {
  if (fa2.doneCycle == 0) {
    startRequest();
  } else if (cpu.cycle >= fa2.doneCycle) {
    fa2.doneCycle = 0;
    store<u8>(requestAddress(), Request.Done);
    Watch.didWrite(FLASH_SIZE - 1, 1);
  }
  return fa2.doneCycle != 0;
}

export function isFa2Hotspot(address: i32): bool {
  return address >= FLASH_PORT && address < FIRST_HOTSPOT + Config.romSize / WINDOW_SIZE;
}

export function observeFa2(address: i32, data: i32): i32 {
  const banks = Config.romSize / WINDOW_SIZE;
  if (u32(address - FIRST_HOTSPOT) < u32(banks)) selectBank(address - FIRST_HOTSPOT);
  if (address != FLASH_PORT || banks < MOST_BANKS) return data;
  return isFlashBusy() ? data | BUSY : data & ~BUSY;
}

export function describeFa2(): void {
  describeStruct<Fa2>("fa2", FA2_STATE);
  describeRam("flash", flashAddress(), FLASH_SIZE);
}
