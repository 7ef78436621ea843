/** The app where a browser gives it least: in other sites' frames, and over plain http. */

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { startServer } from "../../node/common/server.ts";
import { LAN_HOST } from "../../scripts/browsers.ts";
import { chromiumOptions } from "../../scripts/chromium.ts";
import { launchFirefox } from "../../scripts/firefox.ts";
import { SITE, type StaticHost } from "../../scripts/static-host.ts";
import { expect, test } from "./support/app.ts";
import { runCounter } from "./support/programs.ts";
import { dumpStorage } from "./support/storage.ts";

const NOT_KEPT = "lets the page store nothing";

/** Each blocks third-party cookies. The tests use only what Playwright and Puppeteer have alike. */
const BROWSERS = {
  Chromium(profile: string) {
    mkdirSync(join(profile, "Default"), { recursive: true });
    const preferences = { profile: { cookie_controls_mode: 1 } };
    writeFileSync(join(profile, "Default", "Preferences"), JSON.stringify(preferences));
    return chromium.launchPersistentContext(profile, chromiumOptions());
  },
  Firefox: () => launchFirefox({ "network.cookie.cookieBehavior": 1 }),
};

/** The address of a page on another site, which frames `link`. */
function blogWith(host: StaticHost, link: string, attributes = "") {
  host.files.set("blog", (_, response) => {
    response.setHeader("Content-Type", "text/html");
    response.end(`<iframe src="${host.url}${link}" width="640" height="572" ${attributes}>`);
  });
  return `${host.url}blog`.replace("127.0.0.1", "localhost");
}

function visitorOf(frame) {
  const text = () => frame.evaluate(() => document.body.innerText);
  const until = (read: () => Promise<unknown>) =>
    expect.poll(() => read().catch(String), { intervals: [50] });
  return {
    sees: (words: string) => until(text).toContain(words),
    errors: () => frame.evaluate(() => document.querySelectorAll("[role=alert]").length),
    /** How many times `runCounter` has run, by the file that it writes. */
    runs: (count: number) =>
      until(() =>
        frame.evaluate(async () => (await beam65.emulator.call("read", 0x400, 1))[0]),
      ).toBe(count),
    async click(...labels: string[]) {
      for (const label of labels) {
        const selector = `button[aria-label="${label}"]`;
        await frame.waitForSelector(selector);
        await frame.$eval(selector, (button) => button.click());
      }
    },
  };
}

for (const [name, launch] of Object.entries(BROWSERS)) {
  test(`${name} plays and saves in another site's frame, and over plain http`, async ({
    host,
  }, info) => {
    host.files.set("counter.prg", runCounter);
    const browser = await launch(info.outputPath("profile"));
    try {
      const page = await browser.newPage();
      await test.step("with no storage, saves last as long as the page", async () => {
        await page.goto(blogWith(host, "?embed&program=counter.prg"));
        const visitor = visitorOf(page.frames()[1]);
        await visitor.runs(1);
        await visitor.sees(NOT_KEPT);
        await visitor.click("Restart");
        await visitor.runs(2);
        await visitor.click("Saved states", "Save in slot 1");
        await visitor.sees("In slot 1 until the page closes");
        await visitor.click("Load slot 1");
        await visitor.sees("Loaded slot 1");
        expect(await visitor.errors()).toBe(0);
      });
      await test.step("over plain http, they outlast it", async () => {
        const page = await browser.newPage();
        const visitor = visitorOf(page);
        await page.goto(`${host.url.replace("127.0.0.1", LAN_HOST)}?program=counter.prg`);
        expect(await page.evaluate(() => isSecureContext)).toBe(false);
        await visitor.runs(1);
        await visitor.click("Saved states", "Save in slot 1");
        await visitor.sees("Saved in slot 1");
        await page.reload();
        await visitor.runs(2);
        await visitor.click("Saved states", "Load slot 1");
        await visitor.sees("Loaded slot 1");
        expect(await visitor.errors()).toBe(0);
      });
    } finally {
      await browser.close();
    }
  });
}

test("over plain http, a program has the key that it has elsewhere", async ({ app, page }) => {
  // Large enough to be hashed in parts.
  const files = { "counter.prg": runCounter, "MUSIC.DAT": "music".repeat(1_000_000) };
  const packages = [];
  for (const url of [app.url, app.url.replace("127.0.0.1", LAN_HOST)]) {
    await page.goto(url);
    await app.ready();
    await app.open(files);
    packages.push((await dumpStorage(page)).stores.packages);
  }
  expect(packages[0]).toHaveLength(1);
  expect(packages[1]).toEqual(packages[0]);
});

test("a sandboxed frame plays, asks without dialogs, and installs nothing", async ({
  page,
  host,
}) => {
  const attributes = `sandbox="allow-scripts allow-same-origin" allow="gamepad 'none'"`;
  await page.goto(blogWith(host, "?embed&program=bigdig", attributes));
  const frame = page.frameLocator("iframe");
  await expect(frame.locator(".speed")).toHaveText(/^\d+%$/);
  await expect(frame.getByRole("button", { name: "Start page" })).toBeHidden();
  for (const name of ["Saved states", "Save in slot 1", "Empty slot 1", "Yes"])
    await frame.getByRole("button", { name }).click();
  await expect(frame.getByRole("button", { name: "Load slot 1" })).toBeHidden();
  expect(host.requested).not.toContain("/beam65-offline.js");
});

test("with no origin, the page says why it cannot start", async ({ page, host }) => {
  await page.goto(pathToFileURL(join(SITE, "index.html")).href);
  await expect(page.getByText("cannot start from a file")).toBeVisible();
  await page.goto(blogWith(host, "?embed&program=bigdig", 'sandbox="allow-scripts"'));
  await expect(page.frameLocator("iframe").getByText("allow-same-origin")).toBeVisible();
});

test("a frame in an isolated page shares memory", async ({ page }) => {
  const server = await startServer({ site: SITE, port: 0 });
  try {
    await page.goto(server.url);
    await page.setContent('<iframe src="?embed&program=bigdig" width="640" height="572"></iframe>');
    await expect(page.frameLocator("iframe").locator(".speed")).toHaveText(/^\d+%$/);
    expect(await page.frames()[1].evaluate(() => crossOriginIsolated)).toBe(true);
  } finally {
    server.close();
  }
});
