import { CPU_TABLE_SIZE, Option, VIDEO_TABLE_SIZE } from "../../../abi/probe.ts";
import type { Place } from "../place.ts";
import type { Target } from "../targets/target.ts";
import type { Watch } from "./probe.ts";
import { type HitKind, tableBit } from "./records.ts";

const WRITE_BITS = tableBit("write") | tableBit("dummy-write");

/** Fills the probe's tables. They know nothing of banks, which the host checks at each hit. */
export class WatchBuilder {
  options = 0;
  readonly scanlines = new Set<number>();
  private readonly folded = new Uint8Array(CPU_TABLE_SIZE);
  private readonly videoTable = new Uint8Array(VIDEO_TABLE_SIZE);
  private readonly opcodes = new Set<number>();

  constructor(private readonly target: Target) {}

  /** `place` is in the CPU's space or a hidden one. */
  addRange(kind: HitKind, { space, address }: Place, length: number): void {
    const bit = tableBit(kind);
    const start = this.target.hiddenSpaces.get(space) ?? 0;
    for (let at = address; at < address + length; at++) {
      if (space === "cpu") this.folded[this.target.fold(at, (bit & WRITE_BITS) !== 0)] |= bit;
      else this.videoTable[start + at] |= bit;
    }
  }

  addOpcode(opcode: number): void {
    this.opcodes.add(opcode);
    this.options |= Option.Opcodes;
  }

  build(): Watch {
    const { target, folded, videoTable, options, scanlines } = this;
    const logged = tableBit("register-write");
    const cpuTable = folded.map(
      (_, address) =>
        (folded[target.fold(address, false)] & ~WRITE_BITS) |
        (folded[target.fold(address, true)] & WRITE_BITS) |
        (target.isRegister(address) ? logged : 0),
    );
    for (const opcode of this.opcodes) cpuTable[opcode] |= tableBit("opcode");
    return { cpuTable, videoTable, options, scanlines };
  }
}
