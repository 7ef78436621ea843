/**
 * Measures both games in Chromium with every panel of the debugger on show at once, and 100
 * breakpoints spread over the game's source. Their conditions are tested, and are never met.
 *
 *     tsx scripts/bench/panels.ts [--seconds 30]
 */

import { parseArgs } from "node:util";
import type { Page } from "@playwright/test";
import { packageAssets } from "../../node/common/assets.ts";
import { type BreakpointSpec, openSymbols } from "../../web/debugger/index.ts";
import { createMachine } from "../../web/emulator/create-machine.ts";
import { type BuiltInGame, openBuiltIn } from "../../web/emulator/files/built-in.ts";
import type { Player } from "../../web/runtime/player.ts";
import { describePace, openSite, play, SETTLE_MILLISECONDS, takeReading } from "./page.ts";

declare const beam65: Player;

const VIEWPORT = { width: 1920, height: 1080 };
const BREAKPOINTS = 100;
const COLUMNS = 4;

const { values } = parseArgs({ options: { seconds: { type: "string", default: "30" } } });

async function breakpointsFor(game: BuiltInGame): Promise<BreakpointSpec[]> {
  const { setup } = await openBuiltIn(game, packageAssets);
  const [own] = (await openSymbols(await createMachine(setup, packageAssets), packageAssets)).files;
  const lines = own.lines.filter(({ kind }) => kind === "assembly");
  return Array.from({ length: BREAKPOINTS }, (_, i) => {
    const { file, line } = lines[Math.floor((i * lines.length) / BREAKPOINTS)];
    return { on: "execute", at: `${file}:${line}`, condition: "a + x > 510" };
  });
}

/** Gives each panel of a stored layout a cell of its own, since one behind a tab costs nothing. */
function spreadOut(stored: string): string {
  const { version, layout } = JSON.parse(stored);
  const leaves = Object.keys(layout.panels).map((id) => {
    return { type: "leaf", size: 1, data: { id, views: [id], activeView: id } };
  });
  layout.grid.root.data = Array.from({ length: COLUMNS }, (_, column) => {
    const cells = leaves.filter((_, i) => i % COLUMNS === column);
    const data = cells.map((cell) => ({ ...cell, size: layout.grid.height / cells.length }));
    return { type: "branch", size: layout.grid.width / COLUMNS, data };
  });
  return JSON.stringify({ version, layout: { ...layout, activeGroup: undefined } });
}

async function openEveryPanel(page: Page): Promise<void> {
  const toggle = page.getByRole("button", { name: "Debug", exact: true });
  const toolbar = page.getByRole("toolbar", { name: "Debugger" });
  await toggle.click();
  await toolbar.waitFor();
  await toggle.click();
  const machine = await page.evaluate(() => beam65.emulator.description.value!.id);
  const key = `beam65.debugger.layout:${machine}`;
  const layout = spreadOut(await page.evaluate((key) => localStorage[key], key));
  await page.evaluate(([key, layout]) => localStorage.setItem(key, layout), [key, layout]);
  await toggle.click();
  await toolbar.waitFor();
}

async function measure(page: Page, game: BuiltInGame, name: string): Promise<void> {
  await play(page, name);
  // This starts a game of Big Dig, and does nothing in Solitaire.
  await page.keyboard.press("Enter");
  await openEveryPanel(page);
  for (const spec of await breakpointsFor(game))
    await page.evaluate((spec) => beam65.emulator.askDebugger("addBreakpoint", spec), spec);
  await page.getByLabel("Add a watch").fill("score");
  await page.keyboard.press("Enter");
  await page.waitForTimeout(SETTLE_MILLISECONDS);

  const first = await takeReading(page);
  await page.waitForTimeout(Number(values.seconds) * 1000);
  const last = await takeReading(page);
  const panels = await page.locator(".panel:visible").count();
  const breakpoints = await page.locator(".breakpoint :checked").count();
  console.log(`${name}, ${panels} panels, ${breakpoints} breakpoints:`);
  console.log(`  ${describePace(first, last)}`);
}

const { onStartPage, close } = await openSite(VIEWPORT);
try {
  await onStartPage((page) => measure(page, "solitaire", "Solitaire"));
  await onStartPage((page) => measure(page, "bigdig", "Big Dig"));
} finally {
  await close();
}
