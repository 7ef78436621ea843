/** How the browser tests and benchmarks start Chromium: the system's own, with no network but loopback. */

import type { LaunchOptions } from "@playwright/test";
import { findBrowser, LAN_HOST } from "./browsers.ts";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome"];

const FLAGS = [
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
];

export function chromiumOptions(): LaunchOptions {
  return { executablePath: findBrowser("Chromium", COMMANDS), args: FLAGS };
}
