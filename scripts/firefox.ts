/**
 * How the browser tests and benchmarks start Firefox: the system's own, with no network but loopback.
 * Puppeteer drives it, since Playwright needs a build of its own.
 */

import { type Browser, launch } from "puppeteer-core";
import { findBrowser, LAN_HOST } from "./browsers.ts";

const PREFERENCES = {
  // Every name is this computer, so nothing can call out.
  "network.dns.forceResolve": "127.0.0.1",
  "network.dns.localDomains": LAN_HOST,
  "dom.security.https_first": false,
};

/** `preferences` are as in about:config. */
export function launchFirefox(preferences: Record<string, unknown> = {}): Promise<Browser> {
  return launch({
    browser: "firefox",
    executablePath: findBrowser("Firefox", ["firefox-esr", "firefox"]),
    extraPrefsFirefox: { ...PREFERENCES, ...preferences },
  });
}
