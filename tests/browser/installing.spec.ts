import { startServer } from "../../node/common/server.ts";
import { chromiumOptions } from "../../scripts/chromium.ts";
import { SITE } from "../../scripts/static-host.ts";
import { expect, test } from "./support/app.ts";

// Playwright turns off the partitioned storage that lets another site's frame have a service worker.
// This list replaces its own, and keeps off the features that would call out.
const { args, ...options } = chromiumOptions();
const DISABLED =
  "--disable-features=MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch,Translate";
test.use({ launchOptions: { ...options, args: [...args, DISABLED] } });

test("the site runs from a subfolder of a host that sets no headers", async ({
  app,
  page,
  request,
}) => {
  expect((await request.get(app.url)).headers()).not.toHaveProperty("cross-origin-opener-policy");
  await app.play("?program=bigdig");
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
});

for (const [whose, hostName] of [
  ["the same site", "127.0.0.1"],
  ["another site", "localhost"],
]) {
  test(`a page of ${whose} can embed a game`, async ({ app, page, host }) => {
    host.files.set("blog", (_, response) => {
      response.setHeader("Content-Type", "text/html");
      response.end(
        `<iframe src="${app.url}?embed&program=bigdig" width="640" height="520" allow="cross-origin-isolated; autoplay; fullscreen; gamepad"></iframe>`,
      );
    });
    await page.goto(`${app.url}blog`.replace("127.0.0.1", hostName));
    const frame = page.frameLocator("iframe");
    await expect(frame.locator(".speed")).toHaveText(/^\d+%$/);
    await expect(frame.getByRole("button", { name: "Start page" })).toBeHidden();
  });
}

test("an isolated page can embed a game with no service worker", async ({ page }) => {
  const server = await startServer({ site: SITE, port: 0, program: () => undefined });
  try {
    await page.goto(server.url);
    await page.setContent('<iframe src="?embed&program=bigdig" width="640" height="572"></iframe>');
    await expect(page.frameLocator("iframe").locator(".speed")).toHaveText(/^\d+%$/);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  } finally {
    server.close();
  }
});

test.describe("where no service worker can be had", () => {
  test.beforeEach(({ host }) => {
    host.files.set("isolation-worker.js", (_, response) => response.writeHead(404).end());
  });

  test("the page says why it cannot run", async ({ app, page }) => {
    await page.goto(app.url);
    await expect(page.getByRole("heading")).toHaveText("beam65 needs shared memory");
    await expect(page.getByText("does not send the headers")).toBeVisible();
  });

  test("a frame offers a new tab", async ({ app, page }) => {
    await page.goto(app.url);
    await page.setContent(`<iframe src="${app.url}?embed&program=bigdig"></iframe>`);
    const link = page.frameLocator("iframe").getByRole("link", { name: "Play in a new tab" });
    await expect(link).toHaveAttribute("href", `${app.url}?program=bigdig`);
  });
});
