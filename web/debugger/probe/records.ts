/** The records that the probe keeps, in the form that the debugger uses. */

import { Vector } from "../../../abi/core.ts";
import * as abi from "../../../abi/probe.ts";
import type { CodeAddress } from "../place.ts";

export type HitKind =
  | "scanline"
  | "execute"
  | "read"
  | "write"
  | "dummy-read"
  | "dummy-write"
  | "opcode"
  | "register-write"
  | "video-read"
  | "video-write"
  | "interrupt"
  | "change"
  | "fault";

/** The host finds scanlines itself. */
const HIT_KINDS: Record<number, HitKind> = {
  [abi.Hit.Execute]: "execute",
  [abi.Hit.Read]: "read",
  [abi.Hit.Write]: "write",
  [abi.Hit.DummyRead]: "dummy-read",
  [abi.Hit.DummyWrite]: "dummy-write",
  [abi.Hit.Opcode]: "opcode",
  [abi.Hit.RegisterWrite]: "register-write",
  [abi.Hit.VideoRead]: "video-read",
  [abi.Hit.VideoWrite]: "video-write",
  [abi.Hit.Interrupt]: "interrupt",
  [abi.Hit.Change]: "change",
  [abi.Hit.Fault]: "fault",
} satisfies Record<(typeof abi.Hit)[keyof typeof abi.Hit], HitKind>;

const TABLE_BITS = new Map(Object.values(abi.Hit).map((hit) => [HIT_KINDS[hit], 1 << hit]));

/** The bit that asks for a kind of hit in a breakpoint table. */
export function tableBit(kind: HitKind): number {
  return TABLE_BITS.get(kind) ?? 0;
}

export interface Hit extends CodeAddress {
  kind: HitKind;
  cycle: number;
  value: number;
  /** The step in progress, or for `execute` and `opcode` the one before. */
  stepCycle: number;
  by: CodeAddress;
  /** For `video-read` and `video-write` on the 2600: `cartram`, `savekey` or `flash`. */
  space?: string;
  /**
   * The instruction of a cartridge's ARM that made the access, if one did. `by` is then the call
   * that started the ARM, and `stepCycle` is the last cycle before the access.
   */
  arm?: number;
}

export function readHit(record: abi.HitRecord): Hit {
  const { hit, cycle, stepCycle, address, bank, pc, pcBank, value } = record;
  const by = { address: pc, bank: pcBank };
  const found = { kind: HIT_KINDS[hit], cycle, stepCycle, address, bank, by, value };
  const { armPc } = record;
  return armPc === abi.NOT_ARM ? found : { ...found, stepCycle: cycle, arm: armPc };
}

/** One instruction or entry to an interrupt handler, with the registers as it began. */
export interface Step extends CodeAddress {
  cycle: number;
  /** The interrupt's vector, or 0 for an instruction. */
  vector: number;
  a: number;
  x: number;
  y: number;
  sp: number;
  p: number;
  /** Three bytes, of which the instruction may have fewer. */
  code: number[];
  /** Its last data access. */
  access?: { writing: boolean; address: number; value: number };
  /** @internal Where a cartridge gave the CPU the operand in `code`, the first byte of that in its ROM. */
  romOperand?: number;
}

export function readStep(record: abi.Step): Step {
  const { cycle, pc, bank, vector, a, x, y, sp, p, code: bytes, access: hit } = record;
  const code = [bytes & 0xff, (bytes >> 8) & 0xff, (bytes >> 16) & 0xff];
  const writing = hit === abi.Hit.Write;
  const access = hit ? { writing, address: record.address, value: record.value } : undefined;
  const step = { cycle, address: pc, bank, vector, a, x, y, sp, p, code, access };
  return record.isReplaced ? { ...step, romOperand: record.romOperand } : step;
}

/** The step that pushed a byte of the stack. */
export interface StackMark extends CodeAddress {
  vector: number;
  opcode: number;
  /** 1 for the step's first push, and so on. */
  ordinal: number;
}

export function readMark(record: abi.StackMark): StackMark | undefined {
  const { pc, bank, vector, opcode, ordinal } = record;
  return ordinal === 0 ? undefined : { address: pc, bank, vector, opcode, ordinal };
}

/** What the profiler counted at one address. */
export interface Tally extends CodeAddress {
  cycles: number;
  calls: number;
  calledCycles: number;
  /** @internal These are the cycles and calls of the ARM that the instruction there started. */
  isArm: boolean;
}

export function readTally({ key, cycles, calls, calledCycles }: abi.Tally): Tally {
  const bank = ((key & ~abi.HELD_KEY) >> 16) - abi.BANK_BIAS;
  const isArm = (key & abi.HELD_KEY) !== 0;
  return { address: key & 0xffff, bank, cycles, calls, calledCycles, isArm };
}

export function interruptName(vector: number): "nmi" | "reset" | "irq" {
  return vector === Vector.Nmi ? "nmi" : vector === Vector.Reset ? "reset" : "irq";
}
