// The build writes this file from assembly/abi/checks.ts. Do not edit it.

export interface CheckFields {
  FaultList: "length";
  FaultRecord: "address" | "addressBank" | "bank" | "count" | "cycle" | "frame" | "kind" | "limit" | "line" | "pc" | "useBank" | "usePc" | "value" | "variety";
}

export class Call {
  static readonly offsets = { pc: 0, bank: 2 } as const;
  readonly #view: DataView;
  readonly #at: number;
  constructor(view: DataView, at: number) { this.#view = view; this.#at = at; }

  get pc(): number { return this.#view.getUint16(this.#at + 0, true); }
  set pc(value: number) { this.#view.setUint16(this.#at + 0, value, true); }
  get bank(): number { return this.#view.getInt16(this.#at + 2, true); }
  set bank(value: number) { this.#view.setInt16(this.#at + 2, value, true); }
}

export const CALL_SIZE = 4;

export const CHAIN_LENGTH = 8;

export const CHAIN_SIZE = 32;

export const Fault = {
  UninitialisedRead: 0,
  WriteOnlyRead: 1,
  RomWrite: 2,
  FrameLength: 3,
  TimerOverrun: 4,
  WritePortRead: 5,
  StackOverlap: 6,
  ArmOverrun: 7,
  StackWrap: 8,
  SpriteOverload: 9,
  YmBusy: 10,
  TiaLoad: 11,
} as const;

export const MOST_FAULTS = 900;

export const MOST_OF_A_KIND = 100;

export const EditedRegister = {
  a: 0,
  x: 1,
  y: 2,
  sp: 3,
  p: 4,
  pc: 5,
} as const;

export const Use = {
  Branch: 0,
  Address: 1,
  Jump: 2,
  Chip: 3,
  Code: 4,
} as const;
