import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { SITE, type StaticHost } from "../../scripts/static-host.ts";
import { type App, expect, test } from "./support/app.ts";
import { Panels } from "./support/debugger.ts";
import { writeIsolatingRelease, writeNextRelease } from "./support/releases.ts";

const OFFLINE_WORKER = "beam65-offline.js";

const workers = (page: Page) =>
  page.evaluate(async () =>
    (await navigator.serviceWorker.getRegistrations()).map(({ active }) =>
      active?.scriptURL.split("/").pop(),
    ),
  );
const cacheNames = (page: Page) => page.evaluate(() => caches.keys());
const keptFiles = (page: Page) =>
  page.evaluate(async () => {
    const lists = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(lists)).flat().map(({ url }) => url);
  });
const isIsolated = (page: Page) => page.evaluate(() => crossOriginIsolated);
const scriptOf = (page: Page) => page.locator("script[type=module]").getAttribute("src");

const controlled = (page: Page) =>
  page.waitForFunction(
    (name) => navigator.serviceWorker.controller?.scriptURL.endsWith(name),
    OFFLINE_WORKER,
  );

async function install(app: App) {
  await app.visit();
  await controlled(app.page);
}

function serve(host: StaticHost, path: string, type: string, text: string) {
  host.files.set(path, (_, response) =>
    response.writeHead(200, { "Content-Type": type }).end(text),
  );
}

test("the browser finds the app fit to install", async ({ app, page }) => {
  await app.visit();
  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: "beam65", scope: app.url, display: "kStandalone" });
  const apple = await page.locator("link[rel=apple-touch-icon]").evaluate((link) => link.href);
  for (const url of [apple, ...manifest.icons.map(({ url }) => url)])
    expect((await page.request.get(url)).headers()["content-type"]).toBe("image/png");
});

for (const isolated of [false, true]) {
  test.describe(isolated ? "on a host that isolates" : "on a host with no headers", () => {
    test.use({ isolated });

    test("after one visit, links play offline", async ({ app, page, host }) => {
      await install(app);
      host.close();
      for (const link of ["?program=bigdig", "index.html?program=solitaire"]) await app.play(link);
      expect(await isIsolated(page)).toBe(isolated);
      await expect(app.alert).toBeHidden();
    });
  });
}

test("offline, the debugger says that it lacks symbols that were never fetched", async ({
  app,
  host,
}) => {
  await install(app);
  expect([...host.requested].filter((path) => /symbols.*json|\.dbg$/.test(path))).toEqual([]);
  host.close();
  await app.play("?program=bigdig");
  await expect((await Panels.open(app)).complaint).toContainText("could not be downloaded");
});

test("once the debugger has been opened, it has all symbols offline", async ({
  app,
  page,
  host,
}) => {
  await app.visit("?program=bigdig&debug");
  await controlled(page);
  await expect.poll(async () => String(await keptFiles(page))).toContain("firmware-symbols");
  host.close();
  await app.play("?program=x16");
  const panels = await Panels.open(app);
  await app.click("Pause");
  await expect(panels.currentLine).toBeVisible();
  await expect(panels.complaint).toBeHidden();
});

test("a new release comes with the next visit, and an open tab keeps its own", async ({
  app,
  page,
  host,
}, info) => {
  await install(app);
  await app.play("?program=bigdig");
  const [first] = await cacheNames(page);
  const replaced = page.evaluate(
    () => new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = () => resolve(0))),
  );
  host.site = await writeNextRelease(info.outputPath("next"));
  const later = await app.newTab();
  await later.visit();
  expect(await scriptOf(later.page)).toContain("next-");
  await replaced;

  await page.bringToFront();
  expect(await (await Panels.open(app)).command("print 6 * 7")).toContain("42");
  await later.page.close();
  await page.goto("about:blank");
  await app.visit();
  await expect.poll(() => cacheNames(page)).not.toContain(first);
  host.close();
  await app.play("?program=bigdig");
  expect(await scriptOf(page)).toContain("next-");
});

test("a file that is only half uploaded is not kept", async ({ app, page, host }) => {
  const cartridge = readdirSync(join(SITE, "assets")).find((name) => name.endsWith(".a26"));
  host.files.set(`assets/${cartridge}`, new Uint8Array(1000));
  serve(host, "blank.html", "text/html", "");
  await page.goto(`${app.url}blank.html`);
  await page.evaluate(async (name) => {
    const { installing } = await navigator.serviceWorker.register(name, { updateViaCache: "none" });
    await new Promise((resolve) => (installing.onstatechange = resolve));
  }, OFFLINE_WORKER);
  host.files.clear();
  await install(app);
  host.close();
  const sizeOf = async (name) => (await (await fetch(`assets/${name}`)).blob()).size;
  expect(await page.evaluate(sizeOf, cartridge)).toBe(4096);
});

test("other pages, files and caches in the folder are left alone", async ({ app, page, host }) => {
  serve(host, "blog.html", "text/html", "<h1>Blog</h1>");
  await page.goto(`${app.url}blog.html`);
  await page.evaluate(() => caches.open("blog"));
  await install(app);
  await app.reload();
  for (const path of ["blog.html", "assets/photo.html", "missing/"]) {
    if (path.endsWith(".html")) serve(host, path, "text/html", "<h1>Blog</h1>");
    expect((await page.goto(app.url + path)).fromServiceWorker()).toBe(false);
  }
  expect(String(await keptFiles(page))).not.toMatch(/blog|photo|missing/);
  expect(await cacheNames(page)).toContain("blog");
});

test("two copies on one origin keep apart", async ({ app, page, host }, info) => {
  host.site = info.outputPath("both");
  cpSync(SITE, host.site, { recursive: true });
  await writeNextRelease(`${host.site}/beta`);
  await install(app);
  await app.visit("beta/");
  await page.waitForFunction(() => navigator.serviceWorker.controller?.scriptURL.includes("beta"));
  for (const copy of ["", "beta/"]) await app.visit(copy);
  host.close();
  for (const copy of ["", "beta/"]) await app.play(`${copy}?program=bigdig`);
  expect(await cacheNames(page)).toHaveLength(2);
});

test("the folder's own service worker stays", async ({ app, page, host }) => {
  serve(host, "blog.html", "text/html", "<h1>Blog</h1>");
  serve(host, "theirs.js", "text/javascript", "");
  await page.goto(`${app.url}blog.html`);
  await page.evaluate(() => navigator.serviceWorker.register("theirs.js").then(() => {}));
  await app.play("?program=bigdig");
  await app.runFrames(30);
  expect(host.requested).not.toContain(`/${OFFLINE_WORKER}`);
  expect(await workers(page)).toEqual(["theirs.js"]);
});

test("the page of a served program installs no worker", async ({ app, page, host }) => {
  await app.visit("?local");
  await app.click("Play Big Dig");
  await app.runFrames(30);
  expect(host.requested).not.toContain(`/${OFFLINE_WORKER}`);
  expect(await workers(page)).toEqual([]);
});

test("the worker leaves when another site takes the address", async ({ app, page, host }) => {
  await install(app);
  serve(host, "", "text/html", "<h1>Another project</h1>");
  await page.goto(app.url);
  await expect(page.getByRole("heading")).toHaveText("Another project");
  await expect.poll(async () => [await workers(page), await cacheNames(page)]).toEqual([[], []]);
});

test.describe("for a visitor who has an earlier release's isolating worker", () => {
  test.beforeEach(async ({ app, page, host }, info) => {
    serve(host, "blog.html", "text/html", "<h1>Blog</h1>");
    host.site = writeIsolatingRelease(info.outputPath("earlier"));
    await page.goto(app.url);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await page.goto(`${app.url}blog.html`);
    expect(await isIsolated(page)).toBe(true);
    host.site = SITE;
  });

  test("the app removes it, and plays", async ({ app, page }) => {
    await app.play("?program=bigdig");
    expect(await isIsolated(page)).toBe(false);
    await expect.poll(() => workers(page)).toEqual([OFFLINE_WORKER]);
    await expect(app.alert).toBeHidden();
  });

  test("a game that a page in the folder embeds plays", async ({ app, page, host }) => {
    const frame = '<iframe src="./?embed&program=bigdig" width="640" height="572"></iframe>';
    serve(host, "game.html", "text/html", frame);
    await page.goto(`${app.url}game.html`, { waitUntil: "commit" });
    await expect(page.frameLocator("iframe").locator(".speed")).toHaveText(/^\d+%$/);
    expect(await isIsolated(page)).toBe(false);
  });

  test("a visit to any other page in the folder removes it", async ({ page }) => {
    await page.reload();
    await expect.poll(() => workers(page)).toEqual([]);
    await page.reload();
    expect(await isIsolated(page)).toBe(false);
  });
});
