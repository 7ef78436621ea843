/**
 * The marks that an X16 leaves. web/debugger/targets/x16-trail.ts looks for them.
 *
 * Steps, reads and writes are marked by CPU address, and each bank is marked when it is mapped.
 * A write to banked RAM is marked in its own bank as well. VRAM is the hidden memory.
 */

import { Footprint, Mark } from "../debug/footprint";
import { glue } from "./glue";
import { VERA_DATA } from "./io";
import { RAM_BANK_SIZE } from "./layout";
import { RAM_WINDOW, ROM_WINDOW } from "./memory";
import { dataPort } from "./vera";
import { fx, FX_CACHE_WRITE, Port, VRAM_MASK } from "./vera/state";

@unmanaged
export class X16Marker {
  @inline markStep(pc: i32): void {
    Footprint.markStep(pc);
  }

  @inline markRead(address: i32): void {
    Footprint.markRead(address);
  }

  @inline markWrite(address: i32): void {
    Footprint.markWrite(address);
  }

  @inline markBusRead(address: i32): void {
    if (<u32>(address - VERA_DATA) < 2)
      Footprint.mark(Mark.HiddenRead, dataPort(address - VERA_DATA).address);
  }

  @inline markBusWrite(address: i32): void {
    if (<u32>(address - VERA_DATA) < 2) Vram.markWrite(dataPort(address - VERA_DATA).address);
    else if (<u32>(address - RAM_WINDOW) < <u32>RAM_BANK_SIZE)
      markBankedWrite(glue.ramBank, address);
  }
}

class Vram {
  @inline static markWrite(address: i32): void {
    if (fx.control & FX_CACHE_WRITE) Footprint.markWord(Mark.HiddenWrite, address);
    else Footprint.mark(Mark.HiddenWrite, address);
  }
}

/** After a write to a port, the instructions in `length` bytes from `pc` will make `count` more. */
export function markStoreRun(port: Port, count: i32, pc: i32, length: i32): void {
  Footprint.markRange(Mark.Execute, pc, length);
  for (let address = port.address; count > 0; count--) {
    address = (address + port.step) & VRAM_MASK;
    Vram.markWrite(address);
  }
}

/** A write by the host, to an address of the CPU's. No run need follow it and mark the banks. */
export function markPoke(address: i32): void {
  Footprint.markWrite(address);
  if (address >= ROM_WINDOW) Footprint.mark(Mark.RomBank, glue.romBank);
  changetype<X16Marker>(0).markBusWrite(address);
}

/** Only the low bits of `address` count. */
export function markBankedWrite(bank: i32, address: i32): void {
  Footprint.markWrite(RAM_WINDOW + (address & (RAM_BANK_SIZE - 1)));
  Footprint.mark(Mark.RamBank, bank);
  Footprint.markBanked(bank, address);
}

export function markMappedBanks(): void {
  Footprint.mark(Mark.RamBank, glue.ramBank);
  Footprint.mark(Mark.RomBank, glue.romBank);
}
