import { type App, expect, test } from "./support/app.ts";
import { cartridge } from "./support/programs.ts";

/** Counts the buffers of a picture's size or more that workers send the page, by their kind. */
function countBuffers() {
  globalThis.received = { ArrayBuffer: 0, SharedArrayBuffer: 0 };
  function count(value) {
    const kind = value?.[Symbol.toStringTag];
    if (kind in received) received[kind] += Number(value.byteLength > 50_000);
    else if (typeof value === "object" && value && !kind) Object.values(value).forEach(count);
  }
  globalThis.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => count(data));
    }
  };
}

const received = (app: App) => app.page.evaluate(() => globalThis.received);

test.describe("pictures and views", { tag: "@both-ways" }, () => {
  test.beforeEach(({ page }) => page.addInitScript(countBuffers));

  test("are shared if the page is isolated, and otherwise posted", async ({
    app,
    page,
    isolated,
  }) => {
    await app.play("?program=bigdig");
    await page.waitForFunction(() => beam65.emulator.display.shown > 10);
    const playing = await received(app);
    await app.click("Pause", "Debug");
    await expect(page.getByText("PC", { exact: true }).first()).toBeVisible();
    await expect.poll(() => received(app)).not.toEqual(playing);

    expect(await page.evaluate(() => crossOriginIsolated)).toBe(isolated);
    const { ArrayBuffer: posted, SharedArrayBuffer: shared } = await received(app);
    // The core's memory, the recent pictures and the views.
    if (isolated) expect([posted, shared >= 3]).toEqual([0, true]);
    else expect([posted > 10, shared]).toEqual([true, 0]);
  });

  test("do not pile up for a blocked page, which has the last frame once it hears of a pause", async ({
    app,
    page,
  }) => {
    await app.play("?program=solitaire");
    const { posted, shown, last } = await page.evaluate(async () => {
      const { emulator } = beam65;
      const before = received.ArrayBuffer;
      for (const end = Date.now() + 500; Date.now() < end;);
      await emulator.call("setPaused", true);
      emulator.refresh();
      const [posted, shown] = [received.ArrayBuffer - before, emulator.display.frame.number];
      return { posted, shown, last: (await emulator.call("status")).frames };
    });
    // Two may be on their way, and one more goes with the pause.
    expect(posted).toBeLessThanOrEqual(3);
    expect(shown).toBe(last);
  });

  test("of an old machine are not shown once another has started", async ({ app, page }) => {
    await app.play("?program=solitaire");
    await page.evaluate(() => {
      const { display } = beam65.emulator;
      const [show, clear] = [display.show.bind(display), display.clear.bind(display)];
      display.clear = (past) => ((globalThis.widths = new Set()), clear(past));
      display.show = (frame) => (globalThis.widths?.add(frame.width), show(frame));
    });
    await app.starting(() => app.drop({ "flicker.a26": cartridge() }));
    await app.runFrames(10);
    await expect.poll(() => page.evaluate(() => [...widths])).toEqual([160]);
  });
});

test("no chunk can import a worker's entry, which WebKit would run again", async ({
  app,
  page,
}) => {
  await app.play("?program=bigdig");
  expect(page.workers().length).toBeGreaterThan(1);
  for (const worker of page.workers()) {
    const entry = await page.request.get(worker.url());
    expect(/\bexport\s*\{/.test(await entry.text()), worker.url()).toBe(false);
  }
});
