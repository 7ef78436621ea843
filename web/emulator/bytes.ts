/** Whether `data` holds the ASCII `text` at `offset`. */
export function hasText(data: Uint8Array, offset: number, text: string): boolean {
  for (let i = 0; i < text.length; i++) if (data[offset + i] !== text.charCodeAt(i)) return false;
  return true;
}

export function wordAt(data: Uint8Array, offset: number): number {
  return data[offset] | (data[offset + 1] << 8);
}

export function bytesOfWord(word: number): number[] {
  return [word & 0xff, word >> 8];
}

/** The lowest byte comes first, here and in `numberOfBytes`. */
export function bytesOfNumber(value: number, size: number): number[] {
  return Array.from({ length: size }, (_, i) => (value >> (8 * i)) & 0xff);
}

export function numberOfBytes(bytes: Iterable<number>): number {
  return [...bytes].reduceRight((sum, byte) => sum * 0x100 + byte, 0);
}

export function viewOf(data: Uint8Array): DataView {
  return new DataView(data.buffer, data.byteOffset, data.length);
}

export function isSameBytes(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  if (a === b) return true;
  if (!a || !b || a.length !== b.length) return false;
  const [one, other, { length }] = [viewOf(a), viewOf(b), a];
  let at = 0;
  for (; at + 4 <= length; at += 4) if (one.getInt32(at) !== other.getInt32(at)) return false;
  for (; at < length; at++) if (a[at] !== b[at]) return false;
  return true;
}

export function concatBytes(parts: readonly ArrayLike<number>[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

export function hex(value: number, digits: number): string {
  return value.toString(16).toUpperCase().padStart(digits, "0");
}
