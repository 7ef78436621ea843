/** A few words of shared memory through which the worker, the worklet and the page watch the sound. */

const SLOTS = [
  /** Set by the worker while the machine runs at its true speed. Otherwise nothing is played. */
  "flowing",
  /** Set by the worker: the machine's samples a second. */
  "sampleRate",
  // The worklet sets the rest.
  /** How many of the machine's samples have been played. */
  "played",
  /** The widest swing between two neighbouring samples so far, out of 65,535. */
  "loudest",
  /** How often the ring has run dry. */
  "underruns",
  /** How often sound was thrown away because too much was waiting. */
  "skips",
  /** Microseconds of sound waiting in the ring. */
  "buffered",
  "mostBuffered",
] as const;

export type Gauge = (typeof SLOTS)[number];

export const GAUGES_BYTES = SLOTS.length * 4;

export class AudioGauges {
  private readonly words: Int32Array;

  constructor(readonly buffer: ArrayBufferLike = new SharedArrayBuffer(GAUGES_BYTES)) {
    this.words = new Int32Array(buffer);
  }

  get(gauge: Gauge): number {
    return Atomics.load(this.words, SLOTS.indexOf(gauge));
  }

  set(gauge: Gauge, value: number): void {
    Atomics.store(this.words, SLOTS.indexOf(gauge), Math.round(value));
  }

  add(gauge: Gauge, amount: number): void {
    Atomics.add(this.words, SLOTS.indexOf(gauge), amount);
  }

  raise(gauge: Gauge, value: number): void {
    if (value > this.get(gauge)) this.set(gauge, value);
  }

  readAll(): Record<Gauge, number> {
    const entries = SLOTS.map((gauge) => [gauge, this.get(gauge)]);
    return Object.fromEntries(entries) as Record<Gauge, number>;
  }
}
