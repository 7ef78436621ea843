import { isSameBytes } from "./bytes.ts";

const MOST_ENTRIES = 32;

interface Entry<T> {
  key: string;
  content: Uint8Array;
  value: T;
  bytes: number;
}

/**
 * Keeps what has been worked out from a file. It knows the file by every one of its bytes, so a
 * rebuilt one is never taken for the old. The entries that have gone longest unused make way.
 */
export class ContentCache<T> {
  /** The most recently used comes first. */
  private entries: Entry<T>[] = [];

  constructor(private readonly mostBytes: number) {}

  /** `key` stands for all else on which the value depends. */
  get(key: string, content: Uint8Array): T | undefined {
    const entry = this.find(key, content);
    if (entry) this.entries = [entry, ...this.entries.filter((other) => other !== entry)];
    return entry?.value;
  }

  /** `moreBytes` is the size of any other files that the value holds. Returns the value. */
  set(key: string, content: Uint8Array, value: T, moreBytes: number = 0): T {
    const bytes = content.length + moreBytes;
    if (bytes > this.mostBytes) return value;
    const old = this.find(key, content);
    const entry = { key, content: new Uint8Array(content), value, bytes };
    let total = 0;
    this.entries = [entry, ...this.entries.filter((other) => other !== old)].filter(
      (kept, age) => age < MOST_ENTRIES && (total += kept.bytes) <= this.mostBytes,
    );
    return value;
  }

  private find(key: string, content: Uint8Array): Entry<T> | undefined {
    return this.entries.find((entry) => entry.key === key && isSameBytes(entry.content, content));
  }
}
