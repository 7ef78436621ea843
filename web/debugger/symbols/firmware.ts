/**
 * Our firmware's symbols and sources. Its debug file is large and every X16 needs it, so the build
 * reads it once and keeps the result.
 */

import { crc32 } from "@exodus/bytes/crc.js";
import { type Assets, FIRMWARE_SYMBOLS } from "../../emulator/assets.ts";
import type { LoadedSymbols } from "./load.ts";

interface Packed {
  /** Of the image that the symbols describe. */
  checksum: number;
  file: LoadedSymbols;
}

export function packFirmwareSymbols(image: Uint8Array, file: LoadedSymbols): Uint8Array {
  const packed: Packed = { checksum: crc32(image), file: { ...file, system: true } };
  return new TextEncoder().encode(JSON.stringify(packed));
}

/** By where they came from. They are shared, and must not be changed. */
const unpacked = new WeakMap<Assets, Packed>();

/** There are none for the firmware of another release, whose addresses differ. */
export async function firmwareSymbols(image: Uint8Array, assets: Assets): Promise<LoadedSymbols[]> {
  const checksum = crc32(image);
  const known = unpacked.get(assets);
  if (known?.checksum === checksum) return [known.file];
  const bytes = await assets(FIRMWARE_SYMBOLS).catch(() => undefined);
  if (!bytes) return [];
  const packed: Packed = JSON.parse(new TextDecoder().decode(bytes));
  unpacked.set(assets, packed);
  return packed.checksum === checksum ? [packed.file] : [];
}
