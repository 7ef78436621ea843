// The build writes this file from assembly/abi/probe.ts. Do not edit it.

export interface ProbeExports {
  probeArea(area: number): number;
  chargeProfile(): void;
  finishProfile(): void;
  startProfile(): void;
}

export const Area = {
  Mailbox: 0,
  CpuTable: 1,
  VideoTable: 2,
  Hits: 3,
  Events: 4,
  Trace: 5,
  StackMarks: 6,
  Tallies: 7,
  Counters: 8,
} as const;

export class Counter {
  static readonly offsets = { key: 0, mask: 4, fingerprint: 8, runs: 16, taken: 24 } as const;
  readonly #view: DataView;
  readonly #at: number;
  constructor(view: DataView, at: number) { this.#view = view; this.#at = at; }

  get key(): number { return this.#view.getInt32(this.#at + 0, true); }
  set key(value: number) { this.#view.setInt32(this.#at + 0, value, true); }
  get mask(): number { return this.#view.getInt32(this.#at + 4, true); }
  set mask(value: number) { this.#view.setInt32(this.#at + 4, value, true); }
  get fingerprint(): number { return this.#view.getInt32(this.#at + 8, true); }
  set fingerprint(value: number) { this.#view.setInt32(this.#at + 8, value, true); }
  get runs(): number { return this.#view.getFloat64(this.#at + 16, true); }
  set runs(value: number) { this.#view.setFloat64(this.#at + 16, value, true); }
  get taken(): number { return this.#view.getFloat64(this.#at + 24, true); }
  set taken(value: number) { this.#view.setFloat64(this.#at + 24, value, true); }
}

export const COUNTER_SIZE = 32;

export const FINGERPRINT_BYTES = 8;

export const Mark = {
  Execute: 0,
  Read: 65536,
  Write: 131072,
  HiddenRead: 196608,
  HiddenWrite: 327680,
  Banked: 458752,
  RamBank: 589824,
  RomBank: 590080,
  Anything: 590336,
  End: 590400,
} as const;

export const MARKED_BANK_SIZE = 8192;

export const MARKED_BANKS = 16;

export const CPU_TABLE_SIZE = 65536;

export const EVENT_LOG_LENGTH = 65536;

export const Hit = {
  Execute: 1,
  Read: 2,
  Write: 3,
  DummyRead: 4,
  DummyWrite: 5,
  Opcode: 6,
  RegisterWrite: 7,
  VideoRead: 8,
  VideoWrite: 9,
  Interrupt: 10,
  Change: 11,
  Fault: 12,
} as const;

export const HIT_RECORD_SIZE = 32;

export class HitRecord {
  static readonly offsets = { cycle: 0, stepCycle: 8, address: 16, armPc: 20, bank: 24, pc: 26, pcBank: 28, hit: 30, value: 31 } as const;
  readonly #view: DataView;
  readonly #at: number;
  constructor(view: DataView, at: number) { this.#view = view; this.#at = at; }

  get cycle(): number { return this.#view.getFloat64(this.#at + 0, true); }
  set cycle(value: number) { this.#view.setFloat64(this.#at + 0, value, true); }
  get stepCycle(): number { return this.#view.getFloat64(this.#at + 8, true); }
  set stepCycle(value: number) { this.#view.setFloat64(this.#at + 8, value, true); }
  get address(): number { return this.#view.getInt32(this.#at + 16, true); }
  set address(value: number) { this.#view.setInt32(this.#at + 16, value, true); }
  get armPc(): number { return this.#view.getInt32(this.#at + 20, true); }
  set armPc(value: number) { this.#view.setInt32(this.#at + 20, value, true); }
  get bank(): number { return this.#view.getInt16(this.#at + 24, true); }
  set bank(value: number) { this.#view.setInt16(this.#at + 24, value, true); }
  get pc(): number { return this.#view.getUint16(this.#at + 26, true); }
  set pc(value: number) { this.#view.setUint16(this.#at + 26, value, true); }
  get pcBank(): number { return this.#view.getInt16(this.#at + 28, true); }
  set pcBank(value: number) { this.#view.setInt16(this.#at + 28, value, true); }
  get hit(): number { return this.#view.getUint8(this.#at + 30); }
  set hit(value: number) { this.#view.setUint8(this.#at + 30, value); }
  get value(): number { return this.#view.getUint8(this.#at + 31); }
  set value(value: number) { this.#view.setUint8(this.#at + 31, value); }
}

export const NOT_ARM = -1;

export const OPCODE_TABLE_SIZE = 256;

export const VIDEO_TABLE_SIZE = 131072;

export class Mailbox {
  static readonly offsets = { resumeCycle: 0, options: 8, hasGates: 12, stepsLeft: 16, returnSp: 20, asleep: 24, sentinelSpace: 28, sentinelAddress: 32, sentinelValue: 36, stepCount: 40, hitCount: 44, eventCount: 48, busyCycles: 52, idleCycles: 56, heldCycles: 60 } as const;
  readonly #view: DataView;
  readonly #at: number;
  constructor(view: DataView, at: number) { this.#view = view; this.#at = at; }

  get resumeCycle(): number { return this.#view.getFloat64(this.#at + 0, true); }
  set resumeCycle(value: number) { this.#view.setFloat64(this.#at + 0, value, true); }
  get options(): number { return this.#view.getInt32(this.#at + 8, true); }
  set options(value: number) { this.#view.setInt32(this.#at + 8, value, true); }
  get hasGates(): number { return this.#view.getInt32(this.#at + 12, true); }
  set hasGates(value: number) { this.#view.setInt32(this.#at + 12, value, true); }
  get stepsLeft(): number { return this.#view.getInt32(this.#at + 16, true); }
  set stepsLeft(value: number) { this.#view.setInt32(this.#at + 16, value, true); }
  get returnSp(): number { return this.#view.getInt32(this.#at + 20, true); }
  set returnSp(value: number) { this.#view.setInt32(this.#at + 20, value, true); }
  get asleep(): number { return this.#view.getInt32(this.#at + 24, true); }
  set asleep(value: number) { this.#view.setInt32(this.#at + 24, value, true); }
  get sentinelSpace(): number { return this.#view.getInt32(this.#at + 28, true); }
  set sentinelSpace(value: number) { this.#view.setInt32(this.#at + 28, value, true); }
  get sentinelAddress(): number { return this.#view.getInt32(this.#at + 32, true); }
  set sentinelAddress(value: number) { this.#view.setInt32(this.#at + 32, value, true); }
  get sentinelValue(): number { return this.#view.getInt32(this.#at + 36, true); }
  set sentinelValue(value: number) { this.#view.setInt32(this.#at + 36, value, true); }
  get stepCount(): number { return this.#view.getInt32(this.#at + 40, true); }
  set stepCount(value: number) { this.#view.setInt32(this.#at + 40, value, true); }
  get hitCount(): number { return this.#view.getInt32(this.#at + 44, true); }
  set hitCount(value: number) { this.#view.setInt32(this.#at + 44, value, true); }
  get eventCount(): number { return this.#view.getInt32(this.#at + 48, true); }
  set eventCount(value: number) { this.#view.setInt32(this.#at + 48, value, true); }
  get busyCycles(): number { return this.#view.getInt32(this.#at + 52, true); }
  set busyCycles(value: number) { this.#view.setInt32(this.#at + 52, value, true); }
  get idleCycles(): number { return this.#view.getInt32(this.#at + 56, true); }
  set idleCycles(value: number) { this.#view.setInt32(this.#at + 56, value, true); }
  get heldCycles(): number { return this.#view.getInt32(this.#at + 60, true); }
  set heldCycles(value: number) { this.#view.setInt32(this.#at + 60, value, true); }
}

export const Option = {
  Profile: 1,
  Sentinel: 2,
  Opcodes: 4,
  Interrupts: 8,
  Faults: 16,
  Video: 32,
  DummyReads: 64,
  Untraced: 128,
} as const;

export const BANK_BIAS = 2;

export const HELD_KEY = 1073741824;

export class Tally {
  static readonly offsets = { key: 0, cycles: 4, calls: 8, calledCycles: 12, depth: 16 } as const;
  readonly #view: DataView;
  readonly #at: number;
  constructor(view: DataView, at: number) { this.#view = view; this.#at = at; }

  get key(): number { return this.#view.getInt32(this.#at + 0, true); }
  set key(value: number) { this.#view.setInt32(this.#at + 0, value, true); }
  get cycles(): number { return this.#view.getInt32(this.#at + 4, true); }
  set cycles(value: number) { this.#view.setInt32(this.#at + 4, value, true); }
  get calls(): number { return this.#view.getInt32(this.#at + 8, true); }
  set calls(value: number) { this.#view.setInt32(this.#at + 8, value, true); }
  get calledCycles(): number { return this.#view.getInt32(this.#at + 12, true); }
  set calledCycles(value: number) { this.#view.setInt32(this.#at + 12, value, true); }
  get depth(): number { return this.#view.getInt32(this.#at + 16, true); }
  set depth(value: number) { this.#view.setInt32(this.#at + 16, value, true); }
}

export const TALLY_COUNT = 65536;

export const TALLY_SIZE = 20;

export const MARK_SIZE = 8;

export class StackMark {
  static readonly offsets = { pc: 0, bank: 2, vector: 4, opcode: 6, ordinal: 7 } as const;
  readonly #view: DataView;
  readonly #at: number;
  constructor(view: DataView, at: number) { this.#view = view; this.#at = at; }

  get pc(): number { return this.#view.getUint16(this.#at + 0, true); }
  set pc(value: number) { this.#view.setUint16(this.#at + 0, value, true); }
  get bank(): number { return this.#view.getInt16(this.#at + 2, true); }
  set bank(value: number) { this.#view.setInt16(this.#at + 2, value, true); }
  get vector(): number { return this.#view.getUint16(this.#at + 4, true); }
  set vector(value: number) { this.#view.setUint16(this.#at + 4, value, true); }
  get opcode(): number { return this.#view.getUint8(this.#at + 6); }
  set opcode(value: number) { this.#view.setUint8(this.#at + 6, value); }
  get ordinal(): number { return this.#view.getUint8(this.#at + 7); }
  set ordinal(value: number) { this.#view.setUint8(this.#at + 7, value); }
}

export const LONGEST_INSTRUCTION = 3;

export class Step {
  static readonly offsets = { cycle: 0, pc: 8, bank: 10, vector: 12, address: 14, a: 16, x: 17, y: 18, sp: 19, p: 20, access: 21, value: 22, code: 24, dueAt: 28, fetchedAt: 29, isReplaced: 30, romOperand: 31 } as const;
  readonly #view: DataView;
  readonly #at: number;
  constructor(view: DataView, at: number) { this.#view = view; this.#at = at; }

  get cycle(): number { return this.#view.getFloat64(this.#at + 0, true); }
  set cycle(value: number) { this.#view.setFloat64(this.#at + 0, value, true); }
  get pc(): number { return this.#view.getUint16(this.#at + 8, true); }
  set pc(value: number) { this.#view.setUint16(this.#at + 8, value, true); }
  get bank(): number { return this.#view.getInt16(this.#at + 10, true); }
  set bank(value: number) { this.#view.setInt16(this.#at + 10, value, true); }
  get vector(): number { return this.#view.getUint16(this.#at + 12, true); }
  set vector(value: number) { this.#view.setUint16(this.#at + 12, value, true); }
  get address(): number { return this.#view.getUint16(this.#at + 14, true); }
  set address(value: number) { this.#view.setUint16(this.#at + 14, value, true); }
  get a(): number { return this.#view.getUint8(this.#at + 16); }
  set a(value: number) { this.#view.setUint8(this.#at + 16, value); }
  get x(): number { return this.#view.getUint8(this.#at + 17); }
  set x(value: number) { this.#view.setUint8(this.#at + 17, value); }
  get y(): number { return this.#view.getUint8(this.#at + 18); }
  set y(value: number) { this.#view.setUint8(this.#at + 18, value); }
  get sp(): number { return this.#view.getUint8(this.#at + 19); }
  set sp(value: number) { this.#view.setUint8(this.#at + 19, value); }
  get p(): number { return this.#view.getUint8(this.#at + 20); }
  set p(value: number) { this.#view.setUint8(this.#at + 20, value); }
  get access(): number { return this.#view.getUint8(this.#at + 21); }
  set access(value: number) { this.#view.setUint8(this.#at + 21, value); }
  get value(): number { return this.#view.getUint8(this.#at + 22); }
  set value(value: number) { this.#view.setUint8(this.#at + 22, value); }
  get code(): number { return this.#view.getUint32(this.#at + 24, true); }
  set code(value: number) { this.#view.setUint32(this.#at + 24, value, true); }
  get dueAt(): number { return this.#view.getUint8(this.#at + 28); }
  set dueAt(value: number) { this.#view.setUint8(this.#at + 28, value); }
  get fetchedAt(): number { return this.#view.getUint8(this.#at + 29); }
  set fetchedAt(value: number) { this.#view.setUint8(this.#at + 29, value); }
  get isReplaced(): number { return this.#view.getUint8(this.#at + 30); }
  set isReplaced(value: number) { this.#view.setUint8(this.#at + 30, value); }
  get romOperand(): number { return this.#view.getUint8(this.#at + 31); }
  set romOperand(value: number) { this.#view.setUint8(this.#at + 31, value); }
}

export const STEP_SIZE = 32;

export const TRACE_LENGTH = 65536;
