/** The container of beam65's own files: a ZIP that holds one JSON document and the byte arrays it refers to. */

import { crc32 } from "@exodus/bytes/crc.js";
import { unzipSync, type Zippable, zipSync } from "fflate";
import { hasText, viewOf, wordAt } from "../bytes.ts";
import { InputError } from "../errors.ts";
import { checkSize, MAX_PACK_BYTES } from "../files/limits.ts";
import { decodeText } from "../text.ts";

const DOCUMENT = "beam65.json";
/** Offsets in the header that a ZIP has before each file. */
const Header = { Flags: 6, Crc: 14, NameLength: 26, ExtraLength: 28, Name: 30 } as const;
/** A ZIP that was written as a stream has this flag, and each file's CRC in a trailer. */
const STREAMED = 8;
const Trailer = { Crc: 4, Size: 16 } as const;
/** The same content gives the same file. */
export const FIXED_TIME = new Date(2000, 0, 1);

export function isPack(data: Uint8Array): boolean {
  return hasText(data, Header.Name, DOCUMENT);
}

/** Each `Uint8Array` in `document` becomes a file of its own, and `{ "$bytes": NAME }` in the JSON. */
export function writePack(document: object, level: 0 | 4 = 4): Uint8Array {
  const names = new Map<Uint8Array, string>();
  // A Node Buffer has already been through its toJSON when it comes as the second argument.
  const json = JSON.stringify(
    document,
    function (this: Record<string, unknown>, key, value: unknown) {
      const original = this[key];
      if (!(original instanceof Uint8Array)) return value;
      if (!names.has(original)) names.set(original, `bytes/${names.size}`);
      return { $bytes: names.get(original) };
    },
  );
  const entries: Zippable = { [DOCUMENT]: new TextEncoder().encode(json) };
  for (const [data, name] of names) entries[name] = data;
  return zipSync(entries, { level, mtime: FIXED_TIME });
}

export function readPack(data: Uint8Array): unknown {
  if (!isPack(data)) throw new InputError("this is not a file that beam65 saved");
  try {
    const entries = unpack(data);
    return JSON.parse(decodeText(entries.get(DOCUMENT)!), (_key, value: unknown) => {
      const name = (value as { $bytes?: string } | null)?.$bytes;
      if (name === undefined) return value;
      if (!entries.has(name)) throw new Error(`${name} is missing`);
      return entries.get(name);
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError("the file is damaged or cut off", { cause: error });
  }
}

/** fflate checks no CRCs. In a pack, each file's is in a header that follows the file before it. */
function unpack(pack: Uint8Array): Map<string, Uint8Array> {
  const crcs = new Map<string, number>();
  let [header, total] = [0, 0];
  const entries = unzipSync(pack, {
    filter({ name, size, originalSize }) {
      checkSize((total += Math.max(size, originalSize)), 1, MAX_PACK_BYTES);
      const field = (offset: number): number => wordAt(pack, header + offset);
      const end =
        header + Header.Name + field(Header.NameLength) + field(Header.ExtraLength) + size;
      const isStreamed = field(Header.Flags) & STREAMED;
      crcs.set(
        name,
        viewOf(pack).getUint32(isStreamed ? end + Trailer.Crc : header + Header.Crc, true),
      );
      header = isStreamed ? end + Trailer.Size : end;
      return true;
    },
  });
  for (const [name, crc] of crcs) {
    if (crc32(entries[name]) !== crc)
      throw new InputError(`the file is damaged: ${name} fails its checksum`);
  }
  return new Map(Object.entries(entries));
}
