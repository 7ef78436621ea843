/** ZIP and gzip files, through fflate, with the checks that it leaves out: sizes first, and then CRCs. */

import { gunzipSync, unzipSync } from "fflate";
import { hasText } from "../bytes.ts";
import { InputError } from "../errors.ts";
import type { NamedFile } from "../named-file.ts";
import { checkSize } from "./limits.ts";

const END_OF_DIRECTORY = "PK\x05\x06";
const DIRECTORY_ENTRY = "PK\x01\x02";
const END_RECORD_SIZE = 22;
const ENTRY_SIZE = 46;
const ENCRYPTED = 0x0001;
const STORED = 0;
const DEFLATED = 8;

/** Code page 437 from $80 to $A5, where its letters are. Windows writes names in it. */
const OEM_LETTERS = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑ";

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

export function isZip(data: Uint8Array): boolean {
  return hasText(data, 0, "PK\x03\x04") || hasText(data, 0, END_OF_DIRECTORY);
}

export function isGzip(data: Uint8Array): boolean {
  return hasText(data, 0, "\x1f\x8b\x08");
}

export function unzip(archive: Uint8Array): NamedFile[] {
  const damaged = "the archive is damaged or cut off";
  try {
    const names = measure(archive);
    const crcs = checksumsOf(archive);
    const contents = unzipSync(archive);
    const expected = new Map(names.map((name, i) => [name, crcs[i]]));
    return [...expected].map(([name, crc]) => {
      const path = decodeName(name);
      if (crc32(contents[name]) !== crc)
        throw new InputError(`${damaged}: ${path} fails its checksum`);
      return { path, data: contents[name] };
    });
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(damaged, { cause: error });
  }
}

export function gunzip(packed: Uint8Array): Uint8Array {
  const damaged = "the compressed file is damaged or cut off";
  if (packed.length < 18) throw new InputError(damaged);
  const trailer = viewOf(packed.subarray(-8));
  // Deflate cannot shrink anything by more than this, so a larger size is not a real trailer.
  if (trailer.getUint32(4, true) > packed.length * 1032) throw new InputError(damaged);
  checkSize(trailer.getUint32(4, true));
  try {
    const data = gunzipSync(packed);
    if (crc32(data) === trailer.getInt32(0, true)) return data;
  } catch (error) {
    throw new InputError(damaged, { cause: error });
  }
  throw new InputError(damaged);
}

/** Lists the names, and refuses an archive that is too large before any of it is unpacked. */
function measure(archive: Uint8Array): string[] {
  const names: string[] = [];
  let total = 0;
  unzipSync(archive, {
    filter({ name, originalSize, size, compression }) {
      checkSize((total += Math.max(originalSize, size)), names.push(name));
      if (compression === STORED || compression === DEFLATED) return false;
      throw new InputError(
        `${name} is packed by method ${compression}; only plain ZIPs can be opened`,
      );
    },
  });
  return names;
}

function checksumsOf(archive: Uint8Array): number[] {
  const view = viewOf(archive);
  let end = archive.length - END_RECORD_SIZE;
  while (end > 0 && !hasText(archive, end, END_OF_DIRECTORY)) end--;
  const crcs: number[] = [];
  for (let at = view.getUint32(end + 16, true); hasText(archive, at, DIRECTORY_ENTRY);) {
    if (view.getUint16(at + 8, true) & ENCRYPTED)
      throw new InputError("the archive has a password");
    crcs.push(view.getInt32(at + 16, true));
    at += [28, 30, 32].reduce((size, field) => size + view.getUint16(at + field, true), ENTRY_SIZE);
  }
  return crcs;
}

/** fflate gives the bytes of a name that is not marked as UTF-8. macOS writes UTF-8 without the mark. */
function decodeName(name: string): string {
  if (/[\u0100-\uffff]/.test(name)) return name;
  try {
    const bytes = Uint8Array.from(name, (letter) => letter.charCodeAt(0));
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return name.replace(/[\x80-\xa5]/g, (letter) => OEM_LETTERS[letter.charCodeAt(0) - 0x80]);
  }
}

function crc32(data: Uint8Array): number {
  let crc = -1;
  for (let i = 0; i < data.length; i++) crc = CRC_TABLE[(crc ^ data[i]) & 0xff] ^ (crc >>> 8);
  return ~crc;
}

function viewOf(data: Uint8Array): DataView {
  return new DataView(data.buffer, data.byteOffset, data.length);
}
