/** ISO 8859-15, which the X16 uses for file names and for text in ISO mode. */

/** Where it departs from the first 256 code points. */
const DEPARTURES: ReadonlyMap<number, string> = new Map([
  [0xa4, "€"],
  [0xa6, "Š"],
  [0xa8, "š"],
  [0xb4, "Ž"],
  [0xb8, "ž"],
  [0xbc, "Œ"],
  [0xbd, "œ"],
  [0xbe, "Ÿ"],
]);

const LETTERS = Array.from(
  { length: 256 },
  (_, code) => DEPARTURES.get(code) ?? String.fromCharCode(code),
);
const CODES = new Map(LETTERS.map((letter, code) => [letter, code]));
const QUESTION_MARK = 0x3f;

export function decodeIso(bytes: Iterable<number>): string {
  return Array.from(bytes, (byte) => LETTERS[byte]).join("");
}

export function isoCodeOf(letter: string): number | undefined {
  return CODES.get(letter);
}

/** What the character set lacks becomes `?`, which in a file name matches anything. */
export function encodeIso(text: string): number[] {
  return Array.from(text.normalize("NFC"), (letter) => CODES.get(letter) ?? QUESTION_MARK);
}
