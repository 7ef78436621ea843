import { readFileSync } from "node:fs";
import { SAMPLES } from "../web/emulator/formats/samples.ts";
import { expect, test } from "./support/app.ts";
import { bigDig, inPlay, score, startAndDig } from "./support/big-dig.ts";

const control = (page, what: string) =>
  page.getByRole("dialog").locator(".controls div", { hasText: what }).locator("dd");

test("a new player is led into Big Dig once, and finds their best score again", async ({
  app,
  page,
}) => {
  await app.play("?program=bigdig");
  const hint = page.getByText("Press Space to start");
  await expect(hint).toBeVisible();
  // The title takes no input while its rows rise into place.
  await app.runFrames(30);
  await page.keyboard.press("Space");
  await inPlay(app);
  await expect(hint).toBeHidden();

  await startAndDig(app);
  await page.keyboard.press("Enter");
  await app.autosaved();
  expect(await score(app)).toBeGreaterThan(0);
  const points = await app.read(bigDig.score, 3);
  await app.reload();
  await app.expectMemory(bigDig.best, points);
  await expect(app.button("Go on")).toBeVisible();
  await expect(hint).toBeHidden();
  await app.goOn();
  await app.click("Help");
  await expect(page.getByRole("dialog")).toContainText("brown blocks cannot be dug");
});

test("Help has the user's keys, and follows them to a gamepad", async ({ app, page }) => {
  await app.play("?program=bigdig&embed");
  await page.evaluate(() => beam65.preferences.change({ vcsKeys: { "joy1-fire": ["KeyM"] } }));
  await app.click("Help");
  await expect(control(page, "Dig")).toHaveText("M and a direction");
  await app.click("Close");

  await page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  await app.click("Help");
  await expect(control(page, "Dig")).toHaveText("A and a direction");
  await expect(control(page, "Pause the game")).toHaveText("Start");
});

for (const [game, difference] of [
  ["bigdig", "starts again at once"],
  ["solitaire", "does not ask first"],
]) {
  test(`a state of the released ${game} plays on as that game, and Help says what differs`, async ({
    app,
    page,
  }) => {
    await app.visit();
    await app.drop({ "old.b65state": readFileSync(new URL(`${game}-v2.b65state`, SAMPLES)) });
    await expect(page).toHaveURL(new RegExp(`program=${game}`));
    await app.runFrames(5);
    await app.click("Help");
    await expect(page.getByRole("dialog")).toContainText(difference);
    await app.click("Close");
    await app.starting(() => app.click("Restart"));
    await app.click("Help");
    await expect(page.getByRole("dialog")).not.toContainText(difference);
  });
}

test("any other program has its machine's controls", async ({ app, page }) => {
  await app.play("?program=x16");
  await app.click("Help");
  await expect(control(page, "Start and Select")).toContainText("Enter");
  await expect(page.getByRole("region", { name: "Rules" })).toBeHidden();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

  test("Help speaks of fingers", async ({ app, page }) => {
    await app.play("?program=solitaire");
    await expect(app.button("Help")).toBeInViewport({ ratio: 1 });
    await app.button("Help").tap();
    await expect(control(page, "Draw")).toHaveText("Tap the stock");
  });
});
