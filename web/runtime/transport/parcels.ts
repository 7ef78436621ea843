/**
 * A line from one thread to another, for large things of which only the newest matters.
 *
 * A parcel's buffer is moved rather than copied, and comes back with a later receipt to be filled
 * again. The sender holds off while receipts are owed, and then packs whatever is newest by that
 * time. So however long the receiver is busy, neither delay nor memory builds up.
 */

import type { Port } from "../remote.ts";

export interface Parcel<Label> {
  /** It may be longer than what has been put in it. */
  buffer: ArrayBuffer;
  label: Label;
}

/** Without a buffer, it is a new label for what was sent last. */
type Sent<Label> = Parcel<Label> | { buffer?: undefined; label: Label };

/** Makes a parcel in a buffer that it gets from `room`, unless there is nothing new to send. */
export type Pack<Label> = (room: (bytes: number) => ArrayBuffer) => Sent<Label> | undefined;

/** With only one, each parcel would wait out the receiver's whole repaint of the one before. */
const MOST_OWED = 2;
/** Sizes are rounded up to this, so that a buffer still serves when its contents grow a little. */
const GRAIN = 2 ** 16;

export class Outbox<Label> {
  private owed = 0;
  private pack: Pack<Label> = () => undefined;
  private isOffered = false;
  private readonly spares: ArrayBuffer[] = [];

  /** It is joined to the `Inbox` that has the same `line`. */
  constructor(
    private readonly port: Port,
    private readonly line: string,
  ) {
    port.addEventListener("message", ({ data }) => data.line === line && this.settle(data.spare));
  }

  /** Parcels come from `pack` from now on. An offer that has not been sent is taken back. */
  load(pack: Pack<Label>): void {
    this.pack = pack;
    this.isOffered = false;
  }

  /** There may be something new, which is packed as soon as the receiver has caught up. */
  offer(): void {
    this.isOffered = true;
    if (this.owed < MOST_OWED) this.flush();
  }

  /** Sends what has been offered now, so that it arrives before the port's next message. */
  flush(): void {
    if (!this.isOffered) return;
    this.isOffered = false;
    const parcel = this.pack((bytes) => this.room(bytes));
    if (!parcel) return;
    this.owed++;
    this.port.postMessage({ line: this.line, parcel }, moving(parcel.buffer));
  }

  private room(bytes: number): ArrayBuffer {
    const spare = this.spares.pop();
    if (spare && spare.byteLength >= bytes) return spare;
    return new ArrayBuffer(Math.ceil(bytes / GRAIN) * GRAIN);
  }

  private settle(spare: ArrayBuffer | undefined): void {
    if (spare && this.spares.length < MOST_OWED) this.spares.push(spare);
    if (--this.owed < MOST_OWED) this.flush();
  }
}

export class Inbox<Label> {
  private waiting: Parcel<Label> | undefined;
  private taken: Parcel<Label> | undefined;
  /** The buffer of the parcel that was taken before that one. */
  private spare: ArrayBuffer | undefined;

  constructor(
    private readonly port: Port,
    private readonly line: string,
  ) {
    port.addEventListener("message", ({ data }) => data.line === line && this.accept(data.parcel));
  }

  /** The newest parcel, if it has not been taken yet. It is good until another is. */
  take(): Parcel<Label> | undefined {
    const { waiting } = this;
    if (!waiting) return undefined;
    if (waiting.buffer !== this.taken?.buffer) this.spare = this.taken?.buffer;
    this.waiting = undefined;
    return (this.taken = waiting);
  }

  /** Throws away what has come and has not been taken. */
  discard(): void {
    this.waiting = undefined;
  }

  /** The receipt does not wait for `take`, which a page that is out of sight seldom calls. */
  private accept({ buffer, label }: Sent<Label>): void {
    const last = (this.waiting ?? this.taken)?.buffer;
    let spare: ArrayBuffer | undefined;
    if (buffer) {
      spare = last === this.taken?.buffer ? this.spare : last;
      this.spare = undefined;
    }
    this.waiting = { buffer: buffer ?? last!, label };
    this.port.postMessage({ line: this.line, spare }, moving(spare));
  }
}

function moving(buffer: ArrayBuffer | undefined): { transfer: ArrayBuffer[] } {
  return { transfer: buffer ? [buffer] : [] };
}
