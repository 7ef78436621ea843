/** How the browser tests and benchmarks start Chromium: the system's own, with no network but loopback. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

const FLAGS = [
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
];

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = folders.flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const found = process.env.BEAM65_CHROMIUM ?? candidates.find(existsSync);
  if (!found) throw new Error("Chromium is not on PATH: install it, or set BEAM65_CHROMIUM");
  return found;
}

export function chromiumOptions(): LaunchOptions {
  return { executablePath: findChromium(), args: FLAGS };
}
