import { projectFile } from "../support/machines.ts";
import { type App, expect, test } from "./support/app.ts";
import { dealt, draw, HAND, STOCK, symbols, tableau, WASTE } from "./support/solitaire.ts";

const rank = (card: number) => card & 0x0f;
const isRed = (card: number) => (card & 0x10) !== 0;
const pileX = (pile: number) => 56 + pile * 88;
/** On the top card of any pile, as it is dealt. */
const PILE_Y = 200;

/** Deals until one pile's top card can go on another's. */
async function findMove(app: App) {
  for (;;) {
    await dealt(app);
    const tops = (await tableau(app)).map((pile) => pile.at(-1));
    for (const [from, card] of tops.entries()) {
      const to = tops.findIndex(
        (top) => rank(top) === rank(card) + 1 && isRed(top) !== isRed(card),
      );
      if (to >= 0) return { from, to, card };
    }
    await app.page.evaluate(() => beam65.restart());
  }
}

const expectPointer = (app: App, x: number, y: number) =>
  app.expectMemory(symbols.mouse_x, [x & 0xff, x >> 8, y & 0xff, y >> 8]);

test("one click starts Solitaire, with sound, and a dragged card lands", async ({ app, page }) => {
  await app.visit();
  await app.click("Play Solitaire");
  const { from, to, card } = await findMove(app);

  await page.mouse.move(...(await app.at(pileX(from), PILE_Y)));
  await page.mouse.down();
  await app.expectMemory(HAND, [1, card]);
  await page.mouse.move(...(await app.at(pileX(to), PILE_Y + 16)), { steps: 5 });
  await page.mouse.up();
  await expect.poll(async () => (await tableau(app))[to].at(-1)).toBe(card);
  expect((await tableau(app))[from]).toHaveLength(from);

  // Only the worklet writes these, and silence or a steady level would leave `loudest` at 0.
  await expect
    .poll(() => page.evaluate(() => beam65.emulator.speaker.gauges.get("loudest")))
    .toBeGreaterThan(100);
  expect(await page.evaluate(() => beam65.emulator.speaker.gauges.get("played"))).toBeGreaterThan(
    0,
  );
});

test("the picture is shown at 4:3, and the guest's pointer stays under the host's at any size", async ({
  app,
  page,
}) => {
  await app.play("?program=solitaire");
  await dealt(app);
  for (const size of [
    { width: 1000, height: 700 },
    { width: 700, height: 900 },
  ]) {
    await page.setViewportSize(size);
    const box = await app.screen.locator("canvas").boundingBox();
    expect(box.width / box.height).toBeCloseTo(4 / 3, 2);
    for (const [x, y] of [
      [3, 470],
      [636, 2],
      [321, 243],
    ]) {
      await page.mouse.move(...(await app.at(x, y)));
      await expectPointer(app, x, y);
    }
  }
  const [red, green, blue] = await app.screen
    .locator("canvas")
    .evaluate((canvas: HTMLCanvasElement) => [
      ...canvas.getContext("2d").getImageData(10, canvas.height * 0.8, 1, 1).data,
    ]);
  expect(green).toBeGreaterThan(red + 40);
  expect(green).toBeGreaterThan(blue);
});

test("the options outlast a restart and the tab, and each start has its own deal", async ({
  app,
}) => {
  const LAS_VEGAS = [344, 100] as const;
  const STAKE = [-52 & 0xff, 0xff];
  const first = await app.newTab();
  await first.play("?program=solitaire");
  await dealt(first);
  const deal = await tableau(first);
  for (const point of [[272, 452], LAS_VEGAS, [490, 420]] as const) {
    await first.page.mouse.click(...(await first.at(...point)));
    await first.runFrames(10);
  }
  await first.expectMemory(symbols.score, STAKE);
  await first.starting(() => first.click("Restart"));
  await dealt(first);
  await first.expectMemory(symbols.score, STAKE);
  const second = await tableau(first);
  await first.page.close();

  await app.play("?program=solitaire");
  await dealt(app);
  await app.expectMemory(symbols.score, STAKE);
  expect(new Set([deal, second, await tableau(app)].map(String)).size).toBe(3);
});

test("a state of the released game is Solitaire's, and Restart leads to today's", async ({
  app,
}) => {
  const state = projectFile("tests/web/emulator/formats/samples/solitaire-v2.b65state");
  await app.visit();
  await app.starting(() => app.drop({ "old.b65state": state }));
  await app.autosaved();
  await app.visit();
  await app.starting(() => app.click("Go on with Solitaire"));
  await app.starting(() => app.click("Restart"));
  await dealt(app);
  expect(await draw(app, 1)).toBe(1);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("a tap in one corner and then the opposite one hits both", async ({ app, page }) => {
    await app.play("?program=solitaire");
    await dealt(app);
    const eventAt = async () => [
      ...new Uint16Array(
        Uint8Array.from([
          ...(await app.read(symbols.event_x, 2)),
          ...(await app.read(symbols.event_y, 2)),
        ]).buffer,
      ),
    ];
    const [stock, farCorner] = [await app.at(...STOCK), await app.at(637, 478)];

    await page.touchscreen.tap(...stock);
    await page.touchscreen.tap(...farCorner);
    await expect.poll(async () => (await app.read(WASTE))[0]).toBeGreaterThan(0);
    await expect.poll(eventAt).toEqual([637, 478]);
    await page.touchscreen.tap(...(await app.at(1, 1)));
    await expect.poll(eventAt).toEqual([1, 1]);
  });
});
