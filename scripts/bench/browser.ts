/**
 * Measures the built site in Chromium: how soon and how small it starts, whether it keeps time
 * while the page's thread is blocked, whether its memory levels off, and what a killed tab loses.
 *
 *     tsx scripts/bench/browser.ts [start] [pace] [memory] [loss] [--seconds 300] [--loads 200] [--frames 18000]
 *
 * `pace` takes `--seconds` over each case. These options choose the cases, and each takes a list:
 *
 *     --browser chromium,firefox  --way shared,posted,no-worklet  --game solitaire,bigdig  --page calm,blocked
 *
 * `--jobs N` runs N cases side by side. They compete for the processor, which can only make them worse.
 */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import type { Player } from "../../web/runtime/player.ts";
import { SITE } from "../static-host.ts";
import { type Case, CHOICES, measurePace } from "./browser-pace.ts";
import { openSite, play, takeReading } from "./page.ts";

/** These exist in the page, where the functions given to `evaluate` run. */
declare const beam65: Player;
declare const performance: Performance & {
  measureUserAgentSpecificMemory(): Promise<{ bytes: number }>;
};

const GAMES = ["Solitaire", "Big Dig"];
const VIEWPORT = { width: 800, height: 570 };
const START_RUNS = 5;
/** How long after the first press each tab is killed. */
const KILL_MILLISECONDS = Array.from({ length: 10 }, (_, i) => 100 + i * 230);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: "string", default: "300" },
    browser: { type: "string", default: "chromium" },
    way: { type: "string" },
    game: { type: "string" },
    page: { type: "string" },
    jobs: { type: "string", default: "1" },
    loads: { type: "string", default: "200" },
    frames: { type: "string", default: "18000" },
  },
});

async function measureStart(): Promise<void> {
  for (const game of GAMES) {
    const times: number[] = [];
    for (let run = 0; run < START_RUNS; run++)
      times.push(await onStartPage((page) => play(page, game)));
    const [best, , median, , worst] = times.sort((a, b) => a - b).map(Math.round);
    console.log(`${game}: first frame ${median} ms after the click (${best} to ${worst})`);
  }
  const files = [...host.requested].map((path) => join(SITE, path.replace(/\/$/, "/index.html")));
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  console.log(
    `Start page and both games: ${files.length} files, ${Math.round(bytes / 1000)} KB with gzip`,
  );
}

/** The values that an option lists, such as `--way shared,posted`, or else all that it could. */
function chosen<Name extends keyof Case>(name: Name): Case[Name][] {
  const all: readonly string[] = CHOICES[name];
  const wanted = values[name]?.split(",") ?? all;
  const unknown = wanted.find((value) => !all.includes(value));
  if (unknown !== undefined)
    throw new Error(`There is no --${name} "${unknown}"; choose from ${all.join(", ")}`);
  return wanted as Case[Name][];
}

async function measurePaces(): Promise<void> {
  const cases: Case[] = [];
  for (const browser of chosen("browser"))
    for (const way of chosen("way"))
      for (const game of chosen("game"))
        for (const page of chosen("page")) cases.push({ browser, way, game, page });
  const work = async (): Promise<void> => {
    while (cases.length > 0)
      console.log(await measurePace(cases.shift()!, Number(values.seconds), VIEWPORT));
  };
  await Promise.all(Array.from({ length: Number(values.jobs) }, work));
}

/** Of the page and its workers together, after a garbage collection. */
async function memoryUsed(page: Page): Promise<string> {
  const { bytes } = await page.evaluate(() => performance.measureUserAgentSpecificMemory());
  return `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

async function measureMemory(page: Page, game: string): Promise<void> {
  const [frames, loads] = [Number(values.frames), Number(values.loads)];
  await play(page, game);
  for (const target of [frames, frames * 10]) {
    await page.evaluate(() => beam65.emulator.call("setPace", "fast-forward"));
    const options = { timeout: 0, polling: 100 };
    await page.waitForFunction((n) => beam65.emulator.status.value!.frames >= n, target, options);
    await page.evaluate(() => beam65.emulator.call("setPace", "normal"));
    console.log(`${game}: ${await memoryUsed(page)} after ${target} frames`);
  }
  let done = 0;
  for (const target of [Math.ceil(loads / 10), loads]) {
    for (; done < target; done++) await page.evaluate(() => beam65.restart());
    console.log(`${game}: ${await memoryUsed(page)} after ${target} loads`);
  }
}

/** The milliseconds of the machine's time that were played and not stored. */
async function lossOnKill(page: Page, game: string, delay: number): Promise<number> {
  await play(page, game);
  const devtools = await page.context().newCDPSession(page);
  const { id, clockRate } = await page.evaluate(() => ({
    id: beam65.running.id,
    clockRate: beam65.emulator.description.value!.clockRate,
  }));
  const pressed = await takeReading(page);
  await page.keyboard.press("Space");
  await page.waitForTimeout(delay);
  const { frames, trueRate } = await takeReading(page);
  devtools.send("Page.crash").catch(() => {});
  await page.waitForEvent("crash");

  const next = await page.context().newPage();
  await next.goto(host.url);
  await next.getByRole("button", { name: `Play ${game}` }).waitFor();
  const [save] = await next.evaluate((id) => beam65.autosave.list({ id }), id);
  const kept = save ? save.tail!.endCycle / clockRate : pressed.frames / trueRate;
  return Math.max(0, Math.round((frames / trueRate - kept) * 1000));
}

async function measureLoss(): Promise<void> {
  for (const game of GAMES) {
    const losses: number[] = [];
    for (const delay of KILL_MILLISECONDS)
      losses.push(await onStartPage((page) => lossOnKill(page, game, delay)));
    console.log(`${game}: killed tabs lost ${losses.join(", ")} ms of play`);
  }
}

async function forEachGame(measure: (page: Page, game: string) => Promise<void>): Promise<void> {
  for (const game of GAMES) await onStartPage((page) => measure(page, game));
}

const PARTS = new Map([
  ["start", measureStart],
  ["pace", measurePaces],
  ["memory", () => forEachGame(measureMemory)],
  ["loss", measureLoss],
]);

const wanted = positionals.length > 0 ? positionals : [...PARTS.keys()];
const unknown = wanted.find((name) => !PARTS.has(name));
if (unknown)
  throw new Error(`There is no part "${unknown}"; choose from ${[...PARTS.keys()].join(", ")}`);

const { host, onStartPage, close } = await openSite(VIEWPORT);
try {
  for (const name of wanted) await PARTS.get(name)!();
} finally {
  await close();
}
