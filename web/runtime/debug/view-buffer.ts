/**
 * Views on their way from the worker to the page, in a buffer under a sequence lock. Where memory
 * is not shared, the page is posted a copy of that buffer, and reads it in the same way.
 *
 * The writer makes the sequence number odd, writes, and makes it even. The reader copies, and keeps
 * its copy only if the number was even and did not move. So the worker never waits for the page, and
 * a slow page skips views instead of queueing them.
 *
 * After the header come the byte arrays of all the views, and then an index of their JSON.
 */

import type { ViewSink } from "../../debugger/session/publisher.ts";
import { sharableBuffer } from "../sharing.ts";
import type { ViewSource, WrittenViews } from "../transport/ends.ts";

const Header = { Sequence: 0, IndexStart: 1, End: 2, Length: 4 } as const;
const HEADER_BYTES = Header.Length * 4;
/** The largest layer takes 4 MB, and every other view together less than that. */
const CAPACITY = 12 * 2 ** 20;

/** A view's JSON refers to each of its byte arrays by its place in `spans`. */
type Entry = [key: string, json: string, spans: [start: number, end: number][]];

interface Encoded {
  json: string;
  arrays: Uint8Array[];
}

export class ViewWriter implements ViewSink, WrittenViews {
  readonly buffer: ArrayBufferLike = sharableBuffer(HEADER_BYTES + CAPACITY);
  private readonly header = new Int32Array(this.buffer, 0, Header.Length);
  private readonly body = new Uint8Array(this.buffer, HEADER_BYTES);
  private end = 0;

  get written(): Uint8Array {
    return new Uint8Array(this.buffer, 0, HEADER_BYTES + this.end);
  }

  write(views: Iterable<[key: string, view: unknown]>): void {
    const { header } = this;
    Atomics.or(header, Header.Sequence, 1);
    this.end = 0;
    const entries = Array.from(views, ([key, view]): Entry => {
      const spans: Entry[2] = [];
      const json = JSON.stringify(view, (_, value: unknown) =>
        value instanceof Uint8Array ? { $bytes: spans.push(this.append(value)) - 1 } : value,
      );
      return [key, json, spans];
    });
    [header[Header.IndexStart], header[Header.End]] = this.append(
      new TextEncoder().encode(JSON.stringify(entries)),
    );
    Atomics.add(header, Header.Sequence, 1);
  }

  private append(bytes: Uint8Array): [start: number, end: number] {
    const start = this.end;
    this.body.set(bytes, start);
    // Each starts on a word, so that it can be read as words.
    this.end = (start + bytes.length + 3) & ~3;
    return [start, start + bytes.length];
  }
}

export class ViewReader {
  private sequence = 0;
  private known = new Map<string, Encoded & { view: unknown }>();

  constructor(private readonly source: ViewSource) {}

  /** The views, if they have been written again. One that has not changed is the same object. */
  take(): Map<string, unknown> | undefined {
    const buffer = this.source();
    if (!buffer) return undefined;
    const header = new Int32Array(buffer, 0, Header.Length);
    const sequence = Atomics.load(header, Header.Sequence);
    if (sequence === this.sequence || sequence & 1) return undefined;
    const indexStart = header[Header.IndexStart];
    const copy = new Uint8Array(buffer, HEADER_BYTES).slice(0, header[Header.End]);
    if (Atomics.load(header, Header.Sequence) !== sequence) return undefined;
    this.sequence = sequence;

    const entries: Entry[] = JSON.parse(new TextDecoder().decode(copy.subarray(indexStart)));
    this.known = new Map(
      entries.map(([key, json, spans]) => {
        const encoded = { json, arrays: spans.map((span) => copy.subarray(...span)) };
        const old = this.known.get(key);
        return [key, { ...encoded, view: old && same(old, encoded) ? old.view : decode(encoded) }];
      }),
    );
    return new Map(Array.from(this.known, ([key, { view }]) => [key, view]));
  }
}

function decode({ json, arrays }: Encoded): unknown {
  if (arrays.length === 0) return JSON.parse(json);
  return JSON.parse(json, (_, value) =>
    value?.$bytes === undefined ? value : arrays[value.$bytes].slice(),
  );
}

function same(one: Encoded, other: Encoded): boolean {
  return (
    one.json === other.json && one.arrays.every((bytes, i) => sameBytes(bytes, other.arrays[i]))
  );
}

function sameBytes(one: Uint8Array, other: Uint8Array): boolean {
  if (one.length !== other.length) return false;
  const count = one.length >> 2;
  const [a, b] = [one, other].map((bytes) => new Int32Array(bytes.buffer, bytes.byteOffset, count));
  for (let i = 0; i < count; i++) if (a[i] !== b[i]) return false;
  return one.subarray(count * 4).every((byte, i) => byte === other[count * 4 + i]);
}
