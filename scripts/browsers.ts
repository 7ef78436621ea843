/** What starting Chromium and starting Firefox have in common. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Both browsers take this name for loopback, but trust it no more than any host on a LAN. */
export const LAN_HOST = "lan.test";

/** The first of `commands` on PATH, unless `BEAM65_CHROMIUM` or `BEAM65_FIREFOX` names another. */
export function findBrowser(name: string, commands: string[]): string {
  const variable = `BEAM65_${name.toUpperCase()}`;
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = folders.flatMap((folder) => commands.map((command) => join(folder, command)));
  const found = process.env[variable] ?? candidates.find(existsSync);
  if (!found) throw new Error(`${name} is not on PATH: install it, or set ${variable}`);
  return found;
}
