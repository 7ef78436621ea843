import { type CoreFields, STACK_PAGE } from "../../../abi/core.ts";
import {
  Control,
  LOAD_BUFFER_SIZE,
  Space,
  type X16Exports,
  type X16Fields,
} from "../../../abi/x16.ts";
import type { Core } from "../core.ts";
import type { RegisterName } from "../events.ts";
import type { StateMap, Struct } from "../state-map.ts";

const RTS_CYCLES = 6;

/** The running X16, as the host's stand-ins for KERNAL routines see it. */
export class Guest {
  readonly cpu: Struct<RegisterName | "cycle">;
  readonly glue: Struct<"romBank">;

  constructor(
    readonly core: Core,
    readonly state: StateMap,
  ) {
    this.cpu = state.struct<CoreFields["CpuState"]>("cpu");
    this.glue = state.struct<X16Fields["Glue"]>("board");
  }

  read(address: number): number {
    return this.core.exports.peek(Space.Cpu, address);
  }

  write(address: number, value: number): void {
    this.core.exports.poke(Space.Cpu, address, value);
  }

  /** Writes bytes `step` apart, each as `write` would. */
  writeBlock(address: number, step: number, bytes: Uint8Array): void {
    const { loadBuffer, pokeLoaded } = this.core.exports as X16Exports;
    for (let done = 0; done < bytes.length; done += LOAD_BUFFER_SIZE) {
      const part = bytes.subarray(done, done + LOAD_BUFFER_SIZE);
      this.core.bytes.set(part, loadBuffer());
      pokeLoaded(address + done * step, step, part.length);
    }
  }

  /** `offset` counts from the start of RAM bank 0, whichever bank is mapped. */
  writeBanked(offset: number, value: number): void {
    this.core.exports.poke(Space.BankedRam, offset, value);
  }

  setFlag(flag: number, on: boolean): void {
    this.cpu.p = on ? this.cpu.p | flag : this.cpu.p & ~flag;
  }

  /** Has the core call the host again after some cycles. */
  setTimer(cycles: number): void {
    this.core.exports.input(Control.Timer, cycles);
  }

  returnFromSubroutine(): void {
    const low = this.pull();
    this.cpu.pc = (low | (this.pull() << 8)) + 1;
    this.cpu.cycle += RTS_CYCLES;
  }

  private pull(): number {
    this.cpu.sp++;
    return this.read(STACK_PAGE | this.cpu.sp);
  }
}
