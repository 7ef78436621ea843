/** Whether the app keeps time and its sound stays whole, in each of the ways that it can run. */

import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import type { Player } from "../../web/runtime/player.ts";
import { LAN_HOST } from "../browsers.ts";
import { chromiumOptions } from "../chromium.ts";
import { launchFirefox } from "../firefox.ts";
import { startStaticHost } from "../static-host.ts";
import { median } from "./median.ts";
import { describePace, type Scriptable, SETTLE_MILLISECONDS, takeReading } from "./page.ts";

/** These exist in the page, where the functions given to `evaluate` run. */
declare const beam65: Player;
declare const watched: { delays: number[]; lastUnderrun: number };

const BLOCK_MILLISECONDS = 200;
const BETWEEN_BLOCKS_MILLISECONDS = 300;
const WATCH_MILLISECONDS = 97;
/** On the screen, where a click does nothing in either game. */
const BARE_SPOT = [400, 420] as const;
const START_MILLISECONDS = 30_000;

/** Each case is one choice from each of these. */
export const CHOICES = {
  browser: ["chromium", "firefox"],
  way: ["shared", "posted", "no-worklet"],
  game: ["solitaire", "bigdig"],
  page: ["calm", "blocked"],
} as const;

export type Case = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

/** What Playwright's pages and Puppeteer's have in common. */
interface Tab extends Scriptable {
  goto(url: string): Promise<unknown>;
  mouse: { click(x: number, y: number): Promise<void> };
  keyboard: { press(key: " "): Promise<void> };
}

interface Size {
  width: number;
  height: number;
}

/** Each case has a browser to itself, so that blocking one page holds up no other. */
export async function measurePace(chosen: Case, seconds: number, viewport: Size): Promise<string> {
  const host = await startStaticHost({ isolated: chosen.way === "shared" });
  const url = new URL(`?program=${chosen.game}`, host.url);
  if (chosen.way === "no-worklet") url.hostname = LAN_HOST;
  try {
    const result = await inBrowser(chosen.browser, viewport, async (tab) => {
      await tab.goto(url.href);
      await startPlaying(tab, chosen.way);
      return watch(tab, chosen.page === "blocked", seconds);
    });
    return `${chosen.browser}, ${chosen.way}, ${chosen.game}, ${chosen.page}: ${result}`;
  } finally {
    host.close();
  }
}

async function inBrowser<T>(
  name: Case["browser"],
  viewport: Size,
  use: (tab: Tab) => Promise<T>,
): Promise<T> {
  if (name === "chromium") {
    const browser = await chromium.launch(chromiumOptions());
    return use(await browser.newPage({ viewport })).finally(() => browser.close());
  }
  const browser = await launchFirefox();
  const page = await browser.newPage();
  await page.setViewport(viewport);
  // Puppeteer's `evaluate` also takes handles, which makes its type too intricate to match.
  return use(page as Tab).finally(() => browser.close());
}

async function startPlaying(tab: Tab, way: Case["way"]): Promise<void> {
  await waitFor(tab, "the game", () => "beam65" in window && beam65.emulator.display.shown > 0);
  // The click lets the sound start. From the first press on, the game saves itself.
  await tab.mouse.click(...BARE_SPOT);
  await tab.keyboard.press(" ");
  await waitFor(tab, "sound, which needs a device", () => {
    return beam65.emulator.speaker.gauges.get("played") > 0;
  });
  const found = await tab.evaluate(() => {
    if (!("audioWorklet" in AudioContext.prototype)) return "no-worklet";
    return beam65.emulator.speaker.gauges.isShared ? "shared" : "posted";
  });
  if (found !== way) throw new Error(`The page should run as "${way}", but runs as "${found}"`);
  await sleep(SETTLE_MILLISECONDS);
}

async function waitFor(tab: Tab, what: string, isReady: () => boolean): Promise<void> {
  for (const end = Date.now() + START_MILLISECONDS; !(await tab.evaluate(isReady));) {
    if (Date.now() > end) throw new Error(`Gave up waiting for ${what}`);
    await sleep(100);
  }
}

async function watch(tab: Tab, isBlocked: boolean, seconds: number): Promise<string> {
  const first = await takeReading(tab);
  await tab.evaluate((interval) => {
    const { gauges } = beam65.emulator.speaker;
    let underruns = gauges.get("underruns");
    Object.assign(window, { watched: { delays: [], lastUnderrun: 0 } });
    setInterval(() => {
      const now = gauges.readAll();
      if (now.buffered > 0) watched.delays.push(now.buffered + now.latency);
      if (now.underruns > underruns) watched.lastUnderrun = performance.now();
      underruns = now.underruns;
    }, interval);
  }, WATCH_MILLISECONDS);
  if (isBlocked)
    await tab.evaluate(
      ([block, between, length]) => {
        const blocking = setInterval(() => {
          for (const until = performance.now() + block; performance.now() < until;);
        }, block + between);
        // The gauges must have caught up by the last reading.
        setTimeout(() => clearInterval(blocking), length - between);
      },
      [BLOCK_MILLISECONDS, BETWEEN_BLOCKS_MILLISECONDS, seconds * 1000],
    );
  await sleep(seconds * 1000);
  const last = await takeReading(tab);
  const { delays, lastUnderrun } = await tab.evaluate(() => watched);
  return [
    describePace(first, last),
    `median delay ${Math.round(median(delays) / 1000)} ms`,
    `of which the device's ${Math.round(last.latency / 1000)} ms`,
    ...(lastUnderrun
      ? [`last underrun at ${((lastUnderrun - first.time) / 1000).toFixed(1)} s`]
      : []),
  ].join(", ");
}
