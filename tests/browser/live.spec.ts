/** The debug adapter's page, with this test in the editor's place. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { DebugClient } from "@vscode/debugadapter-testsupport";
import { decode } from "fast-png";
import { ROOT } from "../../scripts/paths.ts";

const GAME = join(ROOT, "roms/bigdig/game.s");
const START_LINE = readFileSync(GAME, "utf8").split("\n").indexOf(".proc start_game") + 2;
const THREAD = { threadId: 1 };

const test = base.extend({
  launch: async ({ page: _ }, use) => {
    const adapters = [];
    await use(async (options) => {
      const adapter = spawn(process.execPath, [join(ROOT, "dist/beam65.js"), "dap"]);
      adapters.push(adapter);
      const editor = new DebugClient("", "", "beam65");
      editor.connect(adapter.stdout, adapter.stdin);
      const screen = once(editor, "beam65.screen");
      await editor.initializeRequest();
      await editor.launchRequest({ openBrowser: false, port: 0, ...options });
      await editor.configurationDoneRequest();
      return { editor, url: (await screen)[0].body.url };
    });
    for (const adapter of adapters) adapter.kill();
  },
});

const picture = (page) => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());

async function addMeter(page) {
  await page.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    GainNode.prototype.connect = function (next) {
      if (next === this.context.destination)
        connect.call(this, (window.meter = new AnalyserNode(this.context)));
      return connect.call(this, next);
    };
  });
}

async function waitForSound(page) {
  await page.waitForFunction(() => {
    const levels = new Float32Array(2048);
    window.meter?.getFloatTimeDomainData(levels);
    return Math.max(...levels) - Math.min(...levels) > 0.05;
  });
}

test("a game is played in the page, up to a breakpoint, back again, and on into the next session", async ({
  page,
  launch,
}) => {
  await addMeter(page);
  const program = join(ROOT, "roms/bigdig/bigdig.a26");
  // Or the best score would be stored beside the cartridge.
  const savekey = test.info().outputPath("savekey.dat");
  const { editor, url } = await launch({ program, savekey });
  const [state, counts] = [page.locator(".state"), page.locator(".counts")];
  await editor.setBreakpointsRequest({
    source: { path: GAME },
    breakpoints: [{ line: START_LINE }],
  });
  await page.goto(url);
  await expect(counts).toHaveText(/Frame \d\d+ · 262 lines/);
  await expect(state).toHaveText("Running");

  const stopped = once(editor, "stopped");
  await page.keyboard.down("Space");
  expect((await stopped)[0].body.reason).toBe("breakpoint");
  await page.keyboard.up("Space");
  await expect(state).toHaveText("Paused");
  await page.reload();
  await expect(counts).toHaveText(/Frame/);
  const atBreakpoint = [await counts.textContent(), await picture(page)];

  await page.getByRole("button", { name: "Continue" }).click();
  await page.keyboard.down("Space");
  await page.keyboard.down("ArrowDown");
  await waitForSound(page);
  await expect.poll(() => picture(page)).not.toBe(atBreakpoint[1]);
  await page.getByRole("switch", { name: "Left difficulty" }).click();
  await expect(page.getByRole("switch", { name: "Left difficulty" })).toBeChecked();
  await Promise.all([once(editor, "stopped"), page.keyboard.press("p")]);

  await editor.reverseContinueRequest(THREAD);
  await expect(state).toHaveText("Paused in the past");
  await expect(counts).toHaveText(atBreakpoint[0]);
  await expect.poll(() => picture(page)).toBe(atBreakpoint[1]);
  await expect(page.getByRole("switch", { name: "Left difficulty" })).not.toBeChecked();

  await editor.restartRequest({ arguments: { program, savekey, port: 0, stopOnEntry: true } });
  await expect(counts).toBeEmpty();
  const { data } = decode(Buffer.from((await picture(page)).split(",")[1], "base64"));
  expect(data.every((level, i) => level === (i % 4 < 3 ? 0 : 255))).toBe(true);

  await editor.disconnectRequest();
  await expect(state).toHaveText("Ended");
  const next = await launch({ program: "solitaire", port: Number(new URL(url).port) });
  await expect(page.getByRole("application", { name: "Commander X16" })).toBeVisible();
  await expect(counts).toHaveText(/^Frame \d+$/);
  await next.editor.pauseRequest(THREAD);
  await expect(state).toHaveText("Paused");
});

test("the page has sound where there is no worklet", async ({ page, launch }) => {
  await page.addInitScript(() => delete BaseAudioContext.prototype.audioWorklet);
  await addMeter(page);
  const { url } = await launch({ program: "bigdig" });
  await page.goto(url);
  await expect(page.locator(".counts")).toHaveText(/Frame \d\d+/);
  await page.keyboard.down("Space");
  await page.keyboard.down("ArrowDown");
  await waitForSound(page);
});
