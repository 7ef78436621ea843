import { CPU_TABLE_SIZE, OPCODE_TABLE_SIZE, Option, VIDEO_TABLE_SIZE } from "../../../abi/probe.ts";
import type { Place } from "../place.ts";
import type { Target } from "../targets/target.ts";
import type { Watch, WatchedRange } from "./probe.ts";
import { type HitKind, tableBit } from "./records.ts";

const WRITE_BITS = tableBit("write") | tableBit("dummy-write");

/** What a target says of each of the CPU's addresses. */
interface AddressMap {
  /** The address that stands for its mirrors, in a read and in a write. */
  reads: Uint16Array;
  writes: Uint16Array;
  /** A table that only logs the writes to registers. */
  logged: Uint8Array;
}

/** By the targets' `layout`, of which there are few. */
const addressMaps = new Map<string, AddressMap>();

function addressMapOf(target: Target): AddressMap {
  let map = addressMaps.get(target.layout);
  if (map) return map;
  const [reads, writes] = [0, 1].map(() => new Uint16Array(CPU_TABLE_SIZE));
  const logged = new Uint8Array(CPU_TABLE_SIZE);
  const bit = tableBit("register-write");
  for (let address = 0; address < CPU_TABLE_SIZE; address++) {
    reads[address] = target.fold(address, false);
    writes[address] = target.fold(address, true);
    if (target.isRegister(address)) logged[address] = bit;
  }
  addressMaps.set(target.layout, (map = { reads, writes, logged }));
  return map;
}

/** Fills the probe's tables. They know nothing of banks, which the host checks at each hit. */
export class WatchBuilder {
  options = 0;
  readonly scanlines = new Set<number>();
  private readonly folded = new Uint8Array(CPU_TABLE_SIZE);
  private readonly videoTable = new Uint8Array(VIDEO_TABLE_SIZE);
  private readonly ranges: WatchedRange[] = [];
  private readonly opcodes = new Set<number>();

  constructor(private readonly target: Target) {}

  /** `place` is in the CPU's space or a hidden one. */
  addRange(kind: HitKind, place: Place, length: number): void {
    this.ranges.push({ kind, place, length });
    const { space, address } = place;
    const bit = tableBit(kind);
    const start = this.target.hiddenSpaces.get(space) ?? 0;
    if (space !== "cpu") this.options |= Option.Video;
    else if (kind === "dummy-read") this.options |= Option.DummyReads;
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
    const { target, folded, videoTable, options, scanlines, ranges } = this;
    const { reads, writes, logged } = addressMapOf(target);
    const cpuTable = new Uint8Array(CPU_TABLE_SIZE + OPCODE_TABLE_SIZE);
    const opcodeBit = this.opcodes.size > 0 ? tableBit("opcode") : 0;
    for (let address = 0; address < CPU_TABLE_SIZE; address++) {
      cpuTable[address] =
        logged[address] |
        opcodeBit |
        (folded[reads[address]] & ~WRITE_BITS) |
        (folded[writes[address]] & WRITE_BITS);
    }
    for (const opcode of this.opcodes) cpuTable[CPU_TABLE_SIZE + opcode] = opcodeBit;
    return { cpuTable, videoTable, options, scanlines, ranges };
  }
}
