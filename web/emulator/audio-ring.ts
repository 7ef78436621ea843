import { AudioRing } from "../../abi/core.ts";

/** Reads sound from a core's memory, on any thread. assembly/output/audio.ts is the writer. */
export class AudioReader {
  /** In stereo samples, like every count here. A power of two. */
  readonly capacity: number;
  /** The ring: left and right in turn. Sample n lies at n modulo the capacity. */
  readonly samples: Int16Array;
  /** The next sample that this reader wants. It wraps at 2^32, as `published` does. */
  position: number;
  private readonly ring: AudioRing;
  /** The ring's `published`, in the form that `Atomics` takes. */
  private readonly counter: Int32Array;

  /** `address` is what the core's `audioRing` returns. */
  constructor(buffer: ArrayBufferLike, address: number) {
    this.ring = new AudioRing(new DataView(buffer), address);
    this.counter = new Int32Array(buffer, address + AudioRing.offsets.published, 1);
    this.capacity = this.ring.capacity;
    this.samples = new Int16Array(buffer, this.ring.samples, this.capacity * 2);
    this.position = this.published;
  }

  get published(): number {
    return Atomics.load(this.counter, 0);
  }

  get available(): number {
    return (this.published - this.position) | 0;
  }

  /** For the thread that runs the core: takes back the samples that it has not published. */
  retract(): void {
    this.ring.written = this.published;
  }

  /** Copies out all that is new, or the last ringful if there is more. */
  take(): Int16Array {
    return this.borrow().slice();
  }

  /** As `take`, but gives a view of the ring where it can, which is good until the core next runs. */
  borrow(): Int16Array {
    const end = this.published;
    const count = Math.min((end - this.position) | 0, this.capacity);
    const start = ((end - count) & (this.capacity - 1)) * 2;
    this.position = end;
    const beforeWrap = this.samples.subarray(start, start + count * 2);
    if (beforeWrap.length === count * 2) return beforeWrap;
    const joined = new Int16Array(count * 2);
    joined.set(beforeWrap);
    joined.set(this.samples.subarray(0, joined.length - beforeWrap.length), beforeWrap.length);
    return joined;
  }
}
