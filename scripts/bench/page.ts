/** What the benchmarks of the built site share: a browser, a game started, and readings of its pace. */

import { existsSync } from "node:fs";
import { chromium, type Page, type ViewportSize } from "@playwright/test";
import type { Readings } from "../../web/runtime/audio/gauges.ts";
import type { Player } from "../../web/runtime/player.ts";
import { chromiumOptions } from "../chromium.ts";
import { SITE, startStaticHost, type StaticHost } from "../static-host.ts";

/** This exists in the page, where the functions given to `evaluate` run. */
declare const beam65: Player;

/** Without it, a measurement of memory waits for the next garbage collection. */
const EAGER_MEMORY = "--enable-blink-features=ForceEagerMeasureMemory";

/** How long a game runs before its pace is read. */
export const SETTLE_MILLISECONDS = 3000;

export interface Site {
  host: StaticHost;
  /** A first visit, with nothing cached or stored. */
  onStartPage<T>(measure: (page: Page) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

export async function openSite(viewport: ViewportSize): Promise<Site> {
  if (!existsSync(SITE)) throw new Error("The site is not built: run npm run build");
  // Only an isolated page may measure its memory.
  const host = await startStaticHost({ isolated: true });
  const { args = [], ...options } = chromiumOptions();
  const browser = await chromium.launch({ ...options, args: [...args, EAGER_MEMORY] });
  console.log(`Chromium ${browser.version()}, headless, ${viewport.width}×${viewport.height}`);

  async function onStartPage<T>(measure: (page: Page) => Promise<T>): Promise<T> {
    // The service worker would fetch the rest of the site in the background.
    const context = await browser.newContext({ viewport, serviceWorkers: "block" });
    try {
      const page = await context.newPage();
      await page.goto(host.url, { waitUntil: "commit" });
      await page.getByRole("button", { name: "Play Solitaire" }).waitFor();
      return await measure(page);
    } finally {
      await context.close();
    }
  }

  async function close(): Promise<void> {
    await browser.close();
    host.close();
  }

  return { host, onStartPage, close };
}

/** Returns the milliseconds from the click to the first frame on the canvas. */
export async function play(page: Page, game: string): Promise<number> {
  await page.evaluate(() => addEventListener("pointerup", () => performance.mark("click"), true));
  await page.getByRole("button", { name: `Play ${game}` }).click();
  const elapsed = await page.waitForFunction(
    () => beam65.emulator.display.shown > 0 && performance.measure("start", "click").duration,
  );
  return (await elapsed.jsonValue()) as number;
}

/** A page of Playwright's or of Puppeteer's. */
export interface Scriptable {
  evaluate<Result, Argument>(
    run: (argument: Argument) => Result | Promise<Result>,
    argument?: Argument,
  ): Promise<Result>;
}

export interface Reading extends Readings {
  time: number;
  frames: number;
  shown: number;
  trueRate: number;
}

export function takeReading(page: Scriptable): Promise<Reading> {
  return page.evaluate(async () => {
    const { emulator } = beam65;
    const { gauges } = emulator.speaker;
    // The worker answers at once, but a busy page may be slow to hear it.
    const [time, shown, sound] = [performance.now(), emulator.display.shown, gauges.readAll()];
    gauges.set("mostBuffered", 0);
    const { frames } = (await emulator.call("status"))!;
    return { time, frames, shown, trueRate: emulator.description.value!.frameRate, ...sound };
  });
}

export function describePace(from: Reading, to: Reading): string {
  const seconds = (to.time - from.time) / 1000;
  const rate = (to.frames - from.frames) / seconds;
  return [
    `${rate.toFixed(2)} frames/s over ${Math.round(seconds)} s`,
    `${((rate / to.trueRate - 1) * 100).toFixed(2)}% off the true rate`,
    `${((to.shown - from.shown) / seconds).toFixed(1)} frames/s shown`,
    `${Math.round((to.played - from.played) / seconds)} samples/s played`,
    `${to.underruns - from.underruns} underruns`,
    `${to.skips - from.skips} skips`,
    `at most ${(to.mostBuffered / 1000).toFixed(1)} ms buffered`,
  ].join(", ");
}
