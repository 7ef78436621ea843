/** What this page's storage is called, and random names for what it holds. */

import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

let name = "beam65";

/** That of the database. The names of channels and of `localStorage` keys begin with it. */
export function storageName(): string {
  return name;
}

/**
 * Keeps this page's storage apart from that of other pages on its origin, which may be of other
 * releases. Call it before anything is read or stored.
 */
export function useOwnStorage(owner: string): void {
  name = `beam65:${owner}`;
}

/** Over plain http, there is no `crypto.randomUUID`. */
export function randomName(): string {
  return bytesToHex(randomBytes(16));
}
