import { cpu } from "../cpu/state";
import { tickOf } from "./clock";
import { PCM, readIo, SPI, VERA, VERA_DATA, waitStates, writeIo } from "./io";
import { LOW_RAM, LOW_RAM_SIZE } from "./layout";
import { IO_PAGE, Memory, selectRomBank, writeMemory } from "./memory";
import { readPcm, writePcm } from "./sound";
import { mayRepeatStore, writeRun } from "./store-runs";
import { FIRST_TRAP, trap } from "./traps";
import { dataPort, readVera, writeDataPort, writeVera } from "./vera";

/** The two bank registers come before it. */
const PLAIN_RAM_START: i32 = 2;

export class IoReads {
  /** A bit for each of VERA's video registers that has been read. Any other sets them all. */
  static registers: i32 = 0;
}

/** The X16 as its CPU sees it: a `Bus`. VERA is tried first, as programs poll it and stream to it. */
@unmanaged
export class X16Bus {
  @inline isCmos(): bool {
    return true;
  }

  @inline isPlainRam(address: i32): bool {
    return <u32>address < <u32>LOW_RAM_SIZE;
  }

  @inline readPlainRam(address: i32): i32 {
    return load<u8>(address, LOW_RAM);
  }

  @inline locatePlainRam(address: i32): usize {
    return LOW_RAM + address;
  }

  @inline locateInstruction(pc: i32): usize {
    return Memory.locateInstruction(pc);
  }

  @inline didFetch(_value: i32): void {}

  @inline hasPlainCode(): bool {
    return true;
  }

  @inline readsDirectly(address: i32): bool {
    return address >> 8 != IO_PAGE;
  }

  /** Code is never fetched from a register: to the program counter, the I/O page is open bus. */
  @inline fetchesDirectly(_address: i32): bool {
    return true;
  }

  @inline replacesOperands(): bool {
    return false;
  }

  @inline readOperand(address: i32): i32 {
    return Memory.read(address);
  }

  @inline readDirectly(address: i32): i32 {
    return Memory.read(address);
  }

  @inline writesDirectly(address: i32): bool {
    return <u32>(address - PLAIN_RAM_START) < <u32>(LOW_RAM_SIZE - PLAIN_RAM_START);
  }

  @inline writeDirectly(address: i32, value: i32): void {
    store<u8>(address, value, LOW_RAM);
  }

  read(address: i32): i32 {
    const register = address - VERA;
    const tick = tickOf(cpu.cycle);
    if (<u32>register < <u32>(PCM - VERA)) {
      IoReads.registers |= 1 << register;
      return inline.always(readVera(register, tick));
    }
    IoReads.registers = -1;
    if (<u32>(address - PCM) < <u32>(SPI - PCM)) return readPcm(address - PCM, tick);
    return readIo(address, (cpu.cycle += waitStates(address)));
  }

  write(address: i32, value: i32): void {
    const tick = tickOf(cpu.cycle);
    if (<u32>(address - VERA_DATA) < 2) {
      const port = dataPort(address - VERA_DATA);
      if (mayRepeatStore()) writeRun(address, port, value);
      else inline.always(writeDataPort(port, value, tick));
    } else if (<u32>(address - VERA) < <u32>(PCM - VERA)) writeVera(address - VERA, value, tick);
    else if (<u32>(address - PCM) < <u32>(SPI - PCM)) writePcm(address - PCM, value, tick);
    else if (address >> 8 != IO_PAGE) writeMemory(address, value);
    else writeIo(address, value, (cpu.cycle += waitStates(address)));
  }

  /** The CPU's vector-pull pin clears the ROM bank latch, so every interrupt reaches the KERNAL. */
  readVector(address: i32): i32 {
    selectRomBank(0);
    return Memory.read(address);
  }

  @inline trapsAt(pc: i32): bool {
    return pc >= FIRST_TRAP;
  }

  trap(): bool {
    return trap(cpu.pc);
  }
}
