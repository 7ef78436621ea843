/**
 * Bytes as text, since a page that is opened from a file may read nothing but scripts. Each character
 * carries as many bits as the alphabet always has room for, and one more where it has room for that.
 */

/** The character codes from `first` to `last`, but for `gapSize` of them from `gap` on. */
export interface Alphabet {
  first: number;
  last: number;
  gap: number;
  gapSize: number;
}

export const ALPHABETS = {
  /** Printable ASCII without `<`, which could end an element. It adds 24%. */
  narrow: { first: 0x21, last: 0x7e, gap: 0x3c, gapSize: 1 },
  /** All beyond Latin-1 but surrogates. In UTF-16 it adds 0.5%. */
  wide: { first: 0x100, last: 0xfffd, gap: 0xd800, gapSize: 0x800 },
} satisfies Record<string, Alphabet>;

export type AlphabetName = keyof typeof ALPHABETS;

/** A digit whose low `width` bits are less than `spare` has a bit above them too. */
function shapeOf({ first, last, gapSize }: Alphabet): {
  width: number;
  mask: number;
  spare: number;
} {
  const size = last - first + 1 - gapSize;
  const width = Math.floor(Math.log2(size));
  return { width, mask: (1 << width) - 1, spare: size - (1 << width) };
}

export function toDigits(bytes: Uint8Array, alphabet: Alphabet): string {
  const { first, gap, gapSize } = alphabet;
  const { width, mask, spare } = shapeOf(alphabet);
  const codes = new Uint16Array(Math.ceil((bytes.length * 8) / width));
  let [length, read, bits, count] = [0, 0, 0, 0];
  while (read < bytes.length || count > 0) {
    for (; count <= width && read < bytes.length; count += 8) bits |= bytes[read++] << count;
    const taken = (bits & mask) < spare ? width + 1 : width;
    const code = first + (bits & ((1 << taken) - 1));
    codes[length++] = code < gap ? code : code + gapSize;
    bits >>= taken;
    count -= taken;
  }
  return new TextDecoder("utf-16le", { ignoreBOM: true }).decode(codes.subarray(0, length));
}

/** The last digit may be padded, so the number of bytes must be known. Gives nothing if there are too few. */
export function fromDigits(
  text: string,
  alphabet: Alphabet,
  size: number,
): Uint8Array<ArrayBuffer> | undefined {
  const { first, gap, gapSize } = alphabet;
  const { width, mask, spare } = shapeOf(alphabet);
  const bytes = new Uint8Array(size);
  let [length, bits, count] = [0, 0, 0];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const digit = (code < gap ? code : code - gapSize) - first;
    bits |= digit << count;
    count += (digit & mask) < spare ? width + 1 : width;
    for (; count >= 8; count -= 8, bits >>= 8) bytes[length++] = bits;
  }
  return length >= size ? bytes : undefined;
}
