import { zipSync } from "fflate";
import { expect, SWCHB, test } from "./support/app.ts";
import { cartridge, keyLogger, marker } from "./support/programs.ts";

const OFFER = "Go on from where you left off?";

test("the offer to go on is withdrawn once play has begun, and the save is kept", async ({
  app,
  page,
}) => {
  await app.visit();
  await app.open({ "keys.prg": keyLogger });
  await page.keyboard.type("abc", { delay: 50 });
  await app.autosaved();
  for (const keys of ["de", "f"]) {
    await app.reload();
    await app.runFrames(30);
    await expect(page.getByText(OFFER)).toBeVisible();
    await page.keyboard.type(keys, { delay: 50 });
    await expect(page.getByText(OFFER)).toBeHidden();
  }
  expect(await page.evaluate(() => beam65.autosave.listEarlier())).toHaveLength(2);
});

test("a replay's banner covers none of the picture", async ({ app, page }) => {
  await app.play("?program=bigdig");
  await app.click("Capture");
  const { name, data } = await app.download(/^Save a replay/);
  await app.drop({ [name]: data });
  const banner = page.locator(".banner");
  await expect(banner).toContainText("replay");
  for (const width of [800, 360]) {
    await page.setViewportSize({ width, height: 480 });
    const picture = await app.screen.locator("canvas").boundingBox();
    expect(picture.height).toBeGreaterThan(150);
    expect((await banner.boundingBox()).y + 1).toBeGreaterThan(picture.y + picture.height);
  }
});

test("a restart leaves the console's switches, and another cartridge has its own", async ({
  app,
  page,
}) => {
  const [colour, leftA] = [0x08, 0x40];
  const panel = async () => (await app.read(SWCHB))[0] & (colour | leftA);
  await app.play("?program=bigdig");
  await page.getByRole("switch", { name: "Left difficulty A" }).click();
  await page.getByRole("switch", { name: "TV type B·W" }).click();
  await expect(page.getByRole("switch", { checked: true })).toHaveCount(2);
  await app.starting(() => app.click("Restart"));
  expect(await panel()).toBe(leftA);
  await expect(page.getByRole("switch", { checked: true })).toHaveCount(2);
  await app.starting(() => app.drop({ "other.a26": cartridge() }));
  expect(await panel()).toBe(colour);
});

test("Back and Forward each show the game that was played there", async ({ app, page }) => {
  await app.visit();
  await app.click("Play Big Dig", "Start page", "Play Solitaire");
  await expect(app.title).toHaveText("Solitaire");
  for (const [steps, title, query] of [
    [-2, "Big Dig", /=bigdig$/],
    [2, "Solitaire", /=solitaire$/],
  ] as const) {
    await page.evaluate((steps) => history.go(steps), steps);
    await expect(app.title).toHaveText(title);
    await expect(page).toHaveURL(query);
  }
});

test("an embed whose question is closed offers to ask again", async ({ app, page, host }) => {
  host.files.set("two.zip", zipSync({ "one.prg": marker(1), "two.prg": marker(2) }));
  await page.goto(`${app.url}?embed&program=two.zip`);
  await app.click("Close", "Play", "two.prg");
  await app.expectResult(2);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 760 } });

  test("each machine remembers whether its touch controls are wanted", async ({ app, page }) => {
    const pad = page.locator(".stage.with-pad");
    await app.play("?program=solitaire");
    await app.click("Touch controls");
    await expect(pad).toBeVisible();
    await app.click("Touch controls", "Start page", "Play Big Dig");
    await expect(app.title).toHaveText("Big Dig");
    await expect(pad).toBeVisible();
    await app.click("Touch controls");
    await app.runFrames(30);
    await app.play("?program=bigdig");
    await expect(pad).toBeHidden();
  });
});
