// The build writes this file from assembly/abi/core.ts. Do not edit it.

export interface CoreFields {
  CpuState: "a" | "cycle" | "halt" | "maskChangedAt" | "nmiPending" | "p" | "pc" | "previousMask" | "resetPending" | "sp" | "x" | "y";
  FrameCount: "count";
}

export interface HostImports {
  describeBlock(name: number, kind: number, struct: number, address: number, size: number, count: number, defaults: number): void;
  callHost(service: number, argument: number): number;
  identifyCode(place: number): number;
}

export const STACK_PAGE = 256;

export const Flag = {
  C: 1,
  Z: 2,
  I: 4,
  D: 8,
  B: 16,
  Unused: 32,
  V: 64,
  N: 128,
} as const;

export const Halt = {
  Running: 0,
  Waiting: 1,
  Stopped: 2,
  Held: 3,
} as const;

export const Stop = {
  Frame: 1,
  Break: 2,
  Exit: 4,
} as const;

export const Vector = {
  Nmi: 65530,
  Reset: 65532,
  Irq: 65534,
} as const;

export class AudioRing {
  static readonly offsets = { published: 0, capacity: 4, samples: 8, written: 12 } as const;
  readonly #view: DataView;
  readonly #at: number;
  constructor(view: DataView, at: number) { this.#view = view; this.#at = at; }

  get published(): number { return this.#view.getInt32(this.#at + 0, true); }
  set published(value: number) { this.#view.setInt32(this.#at + 0, value, true); }
  get capacity(): number { return this.#view.getInt32(this.#at + 4, true); }
  set capacity(value: number) { this.#view.setInt32(this.#at + 4, value, true); }
  get samples(): number { return this.#view.getUint32(this.#at + 8, true); }
  set samples(value: number) { this.#view.setUint32(this.#at + 8, value, true); }
  get written(): number { return this.#view.getInt32(this.#at + 12, true); }
  set written(value: number) { this.#view.setInt32(this.#at + 12, value, true); }
}

export const FRAME_HEADER_SIZE = 64;

export class FrameExchange {
  static readonly offsets = { ready: 0, back: 4, front: 8, latest: 12, buffers: 16, bufferSize: 20, held: 24, findsRepeats: 28, pictures: 32 } as const;
  readonly #view: DataView;
  readonly #at: number;
  constructor(view: DataView, at: number) { this.#view = view; this.#at = at; }

  get ready(): number { return this.#view.getInt32(this.#at + 0, true); }
  set ready(value: number) { this.#view.setInt32(this.#at + 0, value, true); }
  get back(): number { return this.#view.getInt32(this.#at + 4, true); }
  set back(value: number) { this.#view.setInt32(this.#at + 4, value, true); }
  get front(): number { return this.#view.getInt32(this.#at + 8, true); }
  set front(value: number) { this.#view.setInt32(this.#at + 8, value, true); }
  get latest(): number { return this.#view.getInt32(this.#at + 12, true); }
  set latest(value: number) { this.#view.setInt32(this.#at + 12, value, true); }
  get buffers(): number { return this.#view.getUint32(this.#at + 16, true); }
  set buffers(value: number) { this.#view.setUint32(this.#at + 16, value, true); }
  get bufferSize(): number { return this.#view.getInt32(this.#at + 20, true); }
  set bufferSize(value: number) { this.#view.setInt32(this.#at + 20, value, true); }
  get held(): number { return this.#view.getInt32(this.#at + 24, true); }
  set held(value: number) { this.#view.setInt32(this.#at + 24, value, true); }
  get findsRepeats(): number { return this.#view.getInt32(this.#at + 28, true); }
  set findsRepeats(value: number) { this.#view.setInt32(this.#at + 28, value, true); }
  get pictures(): number { return this.#view.getUint32(this.#at + 32, true); }
  set pictures(value: number) { this.#view.setUint32(this.#at + 32, value, true); }
}

export class FrameHeader {
  static readonly offsets = { number: 0, width: 4, height: 8, visibleTop: 12, visibleHeight: 16, lines: 20, pixelAspect: 24, picture: 28, repeats: 32, lent: 36 } as const;
  readonly #view: DataView;
  readonly #at: number;
  constructor(view: DataView, at: number) { this.#view = view; this.#at = at; }

  get number(): number { return this.#view.getInt32(this.#at + 0, true); }
  set number(value: number) { this.#view.setInt32(this.#at + 0, value, true); }
  get width(): number { return this.#view.getInt32(this.#at + 4, true); }
  set width(value: number) { this.#view.setInt32(this.#at + 4, value, true); }
  get height(): number { return this.#view.getInt32(this.#at + 8, true); }
  set height(value: number) { this.#view.setInt32(this.#at + 8, value, true); }
  get visibleTop(): number { return this.#view.getInt32(this.#at + 12, true); }
  set visibleTop(value: number) { this.#view.setInt32(this.#at + 12, value, true); }
  get visibleHeight(): number { return this.#view.getInt32(this.#at + 16, true); }
  set visibleHeight(value: number) { this.#view.setInt32(this.#at + 16, value, true); }
  get lines(): number { return this.#view.getInt32(this.#at + 20, true); }
  set lines(value: number) { this.#view.setInt32(this.#at + 20, value, true); }
  get pixelAspect(): number { return this.#view.getFloat32(this.#at + 24, true); }
  set pixelAspect(value: number) { this.#view.setFloat32(this.#at + 24, value, true); }
  get picture(): number { return this.#view.getUint32(this.#at + 28, true); }
  set picture(value: number) { this.#view.setUint32(this.#at + 28, value, true); }
  get repeats(): number { return this.#view.getUint32(this.#at + 32, true); }
  set repeats(value: number) { this.#view.setUint32(this.#at + 32, value, true); }
  get lent(): number { return this.#view.getInt32(this.#at + 36, true); }
  set lent(value: number) { this.#view.setInt32(this.#at + 36, value, true); }
}

export const FRESH = 4;
