/** A few words through which the worker, the worklet and the page watch the sound. */

const SLOTS = [
  /** Set by the worker while the machine runs at its true speed. Otherwise nothing is played. */
  "flowing",
  /** Set by the worker: the machine's samples a second. */
  "sampleRate",
  /** Set by the page: the microseconds that the browser and the device say they add to the delay. */
  "latency",
  // The player sets the rest.
  /** How many of the machine's samples have been played. */
  "played",
  /** The widest swing between two neighbouring samples so far, out of 65,535. */
  "loudest",
  /** How often the sound has run dry. */
  "underruns",
  /** How often sound was thrown away because too much was waiting. */
  "skips",
  /** Microseconds of sound waiting to be played. */
  "buffered",
  "mostBuffered",
] as const;

const COUNTS = ["played", "underruns", "skips"] as const;
const PEAKS = ["loudest", "mostBuffered"] as const;

export type Gauge = (typeof SLOTS)[number];
export type Readings = Record<Gauge, number>;

export const GAUGES_BYTES = SLOTS.length * 4;

export class AudioGauges {
  private readonly words: Int32Array;

  constructor(readonly buffer: ArrayBufferLike = new ArrayBuffer(GAUGES_BYTES)) {
    this.words = new Int32Array(buffer);
  }

  get isShared(): boolean {
    return !(this.buffer instanceof ArrayBuffer);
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

  readAll(): Readings {
    const entries = SLOTS.map((gauge) => [gauge, this.get(gauge)]);
    return Object.fromEntries(entries) as Readings;
  }

  /** What a player has done since this was last asked, for another thread's gauges to `addNews`. */
  takeNews(): Readings {
    const news = this.readAll();
    for (const gauge of [...COUNTS, ...PEAKS]) this.set(gauge, 0);
    return news;
  }

  addNews(news: Readings): void {
    for (const gauge of COUNTS) this.add(gauge, news[gauge]);
    for (const gauge of PEAKS) this.raise(gauge, news[gauge]);
    this.set("buffered", news.buffered);
  }
}
