import type { CoreFields } from "../../../abi/core.ts";
import { Control, Space, type X16Exports, type X16Fields } from "../../../abi/x16.ts";
import type { Core } from "../core.ts";
import type { RegisterName } from "../events.ts";
import type { StateMap, Struct } from "../state-map.ts";

/** The running X16, as the host's stand-ins for KERNAL routines see it. */
export class Guest {
  readonly cpu: Struct<RegisterName | "cycle">;
  readonly glue: Struct<"romBank">;
  readonly exports: X16Exports;

  constructor(
    readonly core: Core,
    readonly state: StateMap,
  ) {
    this.cpu = state.struct<CoreFields["CpuState"]>("cpu");
    this.glue = state.struct<X16Fields["Glue"]>("board");
    this.exports = core.exports as X16Exports;
  }

  read(address: number): number {
    return this.exports.peek(Space.Cpu, address);
  }

  write(address: number, value: number): void {
    this.exports.poke(Space.Cpu, address, value);
  }

  /** Ends a MACPTR with these bytes, of which there are at most 256. */
  deliverBlock(bytes: Uint8Array): void {
    this.core.bytes.set(bytes, this.exports.loadBuffer());
    this.exports.deliverBlock(bytes.length);
  }

  /** `offset` counts from the start of RAM bank 0, whichever bank is mapped. */
  writeBanked(offset: number, value: number): void {
    this.exports.poke(Space.BankedRam, offset, value);
  }

  setFlag(flag: number, on: boolean): void {
    this.cpu.p = on ? this.cpu.p | flag : this.cpu.p & ~flag;
  }

  /** Has the core call the host again after some cycles. */
  setTimer(cycles: number): void {
    this.exports.input(Control.Timer, cycles);
  }
}
