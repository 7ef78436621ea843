/** The hashes by which programs, builds and ROMs are known. */

import { bytesToHex } from "@noble/hashes/utils.js";
import { definitionOf } from "../emulator/machines.ts";
import type { Setup } from "../emulator/setup.ts";
import { BARE_X16_ID } from "./program.ts";

export async function sha256(data: Uint8Array | string): Promise<string> {
  const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
  return bytesToHex(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes as BufferSource)));
}

export async function mainHashOf(setup: Setup): Promise<string> {
  const main = definitionOf(setup).mainFile(setup);
  return main === undefined ? BARE_X16_ID : sha256(main);
}
