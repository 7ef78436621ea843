/** The container of beam65's own files: a ZIP that holds one JSON document and the byte arrays it refers to. */

import { type Zippable, zipSync } from "fflate";
import { hasText } from "../bytes.ts";
import { InputError } from "../errors.ts";
import { unzip } from "../files/zip.ts";

const DOCUMENT = "beam65.json";
/** Where a ZIP has its first file's name. */
const FIRST_NAME_OFFSET = 30;
/** The same content gives the same file. */
const FIXED_TIME = new Date(2000, 0, 1);

export function isPack(data: Uint8Array): boolean {
  return hasText(data, FIRST_NAME_OFFSET, DOCUMENT);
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
  const entries = new Map(unzip(data).map((file) => [file.path, file.data]));
  try {
    return JSON.parse(new TextDecoder().decode(entries.get(DOCUMENT)), (_key, value: unknown) => {
      const name = (value as { $bytes?: string } | null)?.$bytes;
      if (name === undefined) return value;
      if (!entries.has(name)) throw new Error(`${name} is missing`);
      return entries.get(name);
    });
  } catch (error) {
    throw new InputError("the file is damaged: its contents cannot be read", { cause: error });
  }
}
