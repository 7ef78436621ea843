/** Knows the kinds of file that get a program's name by mistake. */

import { hasText } from "../bytes.ts";
import { InputError } from "../errors.ts";
import { decodeText, UNREADABLE } from "../text.ts";
import { hasVcsResetVector } from "./identify.ts";

/** A program may start with any bytes, so none of these is short enough to be met by chance. */
const SIGNATURES: [what: string, signature: string, offset?: number][] = [
  ["a PNG picture", "\x89PNG\r\n"],
  ["a JPEG picture", "JFIF\0", 6],
  ["a JPEG picture", "Exif\0", 6],
  ["a GIF picture", "GIF87a"],
  ["a GIF picture", "GIF89a"],
  ["a WebP picture", "WEBPVP8", 8],
  ["a WAV sound", "WAVEfmt ", 8],
  ["an Ogg sound", "OggS\0"],
  ["a FLAC sound", "fLaC\0"],
  ["an MP3 sound", "ID3\x03\0"],
  ["an MP3 sound", "ID3\x04\0"],
  ["a MIDI tune", "MThd\0"],
  ["an MP4 video", "ftyp", 4],
  ["a WebM or Matroska video", "\x1a\x45\xdf\xa3"],
  ["a PDF document", "%PDF-"],
  ["a 7-Zip archive", "7z\xbc\xaf\x27\x1c"],
  ["a RAR archive", "Rar!\x1a\x07"],
  ["an xz archive", "\xfd7zXZ\0"],
  ["a bzip2 archive", "1AY&SY", 4],
  ["a Zstandard archive", "\x28\xb5\x2f\xfd"],
  ["a tar archive", "ustar", 257],
  ["a Windows program", "This program cannot", 78],
  ["a Linux program", "\x7fELF\x02"],
  ["a macOS program", "\xcf\xfa\xed\xfe"],
  ["an NES cartridge", "NES\x1a"],
  ["an Atari 7800 cartridge", "ATARI7800", 1],
  ["a Commodore 64 cartridge", "C64 CARTRIDGE"],
];

/** Fewer bytes than this may be machine code that happens to be printable. */
const SHORTEST_TEXT = 8;
/** Machine code cannot keep to printable characters for this long. */
const TEXT_SAMPLE_BYTES = 64 << 10;

/** Such as "a RAR archive". */
export function foreignKindOf(data: Uint8Array): string | undefined {
  return SIGNATURES.find(([, signature, offset = 0]) => hasText(data, offset, signature))?.[0];
}

/** Throws for a file that should hold 6502 code, and is plainly something else. */
export function checkIsCode(data: Uint8Array, expected: string): void {
  if (hasVcsResetVector(data)) return;
  const what = foreignKindOf(data) ?? (isText(data) && "text");
  if (what) throw new InputError(`this is ${what}, not ${expected}`);
}

function isText(data: Uint8Array): boolean {
  if (data.length < SHORTEST_TEXT) return false;
  const text = decodeText(data.subarray(0, TEXT_SAMPLE_BYTES));
  return !text.includes(UNREADABLE) && !/[^\P{Cc}\t\n]/u.test(text);
}
