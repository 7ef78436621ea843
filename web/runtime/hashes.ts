/** The hashes by which programs, builds and ROMs are known. */

import { sha256 as portableSha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { definitionOf } from "../emulator/machines.ts";
import type { Setup } from "../emulator/setup.ts";
import { BARE_X16_ID } from "./program.ts";

/** Some hundredths of a second of work. */
const SLICE_BYTES = 4 << 20;

export async function sha256(data: Uint8Array | string): Promise<string> {
  const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
  if (!crypto.subtle) return bytesToHex(await hashInSlices(bytes));
  return bytesToHex(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes as BufferSource)));
}

/** For plain http, where the browser lends no hashes. The page goes on answering during a large SD card. */
async function hashInSlices(bytes: Uint8Array): Promise<Uint8Array> {
  const hash = portableSha256.create();
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
    if (start > 0) await new Promise((resolve) => setTimeout(resolve));
    hash.update(bytes.subarray(start, start + SLICE_BYTES));
  }
  return hash.digest();
}

export async function mainHashOf(setup: Setup): Promise<string> {
  const main = definitionOf(setup).mainFile(setup);
  return main === undefined ? BARE_X16_ID : sha256(main);
}
