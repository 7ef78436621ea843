import { decode } from "fast-png";
import { type App, expect, SWCHA, test } from "./support/app.ts";
import { atTitle, inPlay } from "./support/big-dig.ts";
import { keyLogger } from "./support/programs.ts";
import { dumpStorage } from "./support/storage.ts";

const Stick = { Centre: 0xff, Up: 0xef, Left: 0xbf, Right: 0x7f };
const INPT4 = 0x0c;

const expectStick = (app: App, position: number) => app.expectMemory(SWCHA, [position]);
const isFiring = async (app: App) => (await app.read(INPT4))[0] < 0x80;

async function expectStill(app: App) {
  const frames = await app.frames();
  await app.page.waitForTimeout(200);
  expect(await app.frames()).toBe(frames);
}

test("pause, restart and the speed readout", async ({ app, page }) => {
  await app.play("?program=bigdig");
  await expect(page.locator(".speed")).toHaveText(/^\d+%$/);
  await app.click("Pause");
  await expectStill(app);
  await page.keyboard.press("p");
  await app.runFrames(5);
  await page.keyboard.press("Enter");
  await inPlay(app);
  await app.click("Restart");
  await atTitle(app);
});

test("holding rewind goes back, and leaves no control stuck @both-ways", async ({ app, page }) => {
  await app.play("?program=bigdig");
  await page.keyboard.down("ArrowLeft");
  await app.runFrames(120);
  await page.keyboard.up("ArrowLeft");
  await expectStick(app, Stick.Centre);
  const frames = await app.frames();

  await app.button("Rewind (hold)").hover();
  await page.mouse.down();
  await expect.poll(() => app.frames(), { intervals: [20] }).toBeLessThan(frames - 20);
  await page.mouse.up();
  await app.runFrames(20);
  expect(await app.read(SWCHA)).toEqual([Stick.Centre]);

  await page.keyboard.down("ArrowRight");
  await app.runFrames(2);
  const pressedAt = await app.frames();
  await page.keyboard.down("Backspace");
  await expect.poll(() => app.frames(), { intervals: [20] }).toBeLessThan(pressedAt - 15);
  await page.keyboard.up("Backspace");
  await expectStick(app, Stick.Right);

  await page.keyboard.down("F10");
  await expect(page.getByText("Fast-forward", { exact: true })).toBeVisible();
  await app.runFrames(100);
  await page.keyboard.up("F10");
  await expect.poll(async () => (await app.status()).pace).toBe("normal");
});

test("losing focus or hiding the tab releases every key, and a hidden machine waits @both-ways", async ({
  app,
  page,
}) => {
  await app.play("?program=bigdig");
  await page.keyboard.down("ArrowLeft");
  await expectStick(app, Stick.Left);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await expectStick(app, Stick.Centre);

  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await page.keyboard.down("ArrowUp");
  await expectStick(app, Stick.Up);
  await setHidden(true);
  await expectStill(app);
  await setHidden(false);
  await expectStick(app, Stick.Centre);
});

test("a key can be remapped by keyboard alone, and stays so with the volume", async ({
  app,
  page,
}) => {
  await app.play("?program=bigdig");
  await app.button("Keys").press("Enter");
  await page
    .getByRole("region", { name: "Player 1" })
    .getByRole("button", { name: /^Right/ })
    .press("Enter");
  await page.keyboard.press("d");
  await page.keyboard.press("Escape");
  await page.getByLabel("Volume").fill("0.25");
  await expect
    .poll(async () => (await dumpStorage(page)).stores.general[0]?.[1])
    .toHaveProperty("volume", 0.25);

  await app.reload();
  await expect(page.getByLabel("Volume")).toHaveValue("0.25");
  await page.keyboard.down("d");
  await expectStick(app, Stick.Right);
  for (const button of await page.getByRole("button").all())
    await expect(button).toHaveAccessibleName(/\w/);
});

test("a gamepad moves the stick and fires", async ({ app, page }) => {
  await app.play("?program=bigdig");
  const plugIn = (pad: unknown) =>
    page.evaluate((pad) => void (navigator.getGamepads = () => [null, pad]), pad);
  await plugIn({ axes: [-1, 0.1], buttons: [{ pressed: true }] });
  await expectStick(app, Stick.Left);
  expect(await isFiring(app)).toBe(true);
  await plugIn(null);
  await expectStick(app, Stick.Centre);
});

test("the gamepads are listed once for each repaint", async ({ app, page }) => {
  await app.play("?program=bigdig");
  const listings = await page.evaluate(async () => {
    const repaint = () => new Promise(requestAnimationFrame);
    let count = 0;
    await repaint();
    navigator.getGamepads = () => (count++, []);
    for (let i = 0; i < 5; i++) await repaint();
    return count;
  });
  expect(listings).toBe(5);
});

test("a picture at rest comes back after the browser has dropped its canvases", async ({
  app,
  page,
}) => {
  await app.play("?program=bigdig");
  await app.runFrames(10);
  await app.click("Pause");
  const [before, blank, after] = await page.evaluate(() => {
    beam65.emulator.refresh();
    const { canvas, picture } = beam65.emulator.display;
    const looks = [canvas.toDataURL()];
    for (const lost of [canvas, picture]) lost.getContext("2d").reset();
    looks.push(canvas.toDataURL());
    for (const lost of [canvas, picture]) lost.dispatchEvent(new Event("contextrestored"));
    return [...looks, canvas.toDataURL()];
  });
  expect([blank === before, after === before]).toEqual([false, true]);
});

test("full screen and screenshots @both-ways", async ({ app, page }) => {
  await app.visit();
  await app.click("Play Big Dig");
  await app.runFrames(10);
  await app.click("Capture");
  const screenshot = await app.download(/^Screenshot/);
  expect(screenshot.name).toMatch(/^Big Dig .*\.png$/);
  const { width, height, data } = decode(screenshot.data);
  expect(width / height).toBeGreaterThan(1.1);
  expect(new Set(data).size).toBeGreaterThan(8);

  await app.click("Full screen");
  await page.waitForFunction(() => document.fullscreenElement !== null);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 760 } });

  test("two fingers work the stick and the button together", async ({ app, page }) => {
    await app.play("?program=bigdig");
    const stick = await page.getByRole("group", { name: "Joystick" }).boundingBox();
    const fire = await app.button("Fire").boundingBox();
    const devTools = await page.context().newCDPSession(page);
    const touchPoints = [
      { id: 0, x: stick.x + stick.width - 15, y: stick.y + stick.height / 2 },
      { id: 1, x: fire.x + fire.width / 2, y: fire.y + fire.height / 2 },
    ];
    await devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await expectStick(app, Stick.Right);
    await expect.poll(() => isFiring(app)).toBe(true);
    await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expectStick(app, Stick.Centre);
    await expect.poll(() => isFiring(app)).toBe(false);
  });

  test("slots lie two abreast, even on a narrow screen", async ({ app, page }) => {
    await page.setViewportSize({ width: 360, height: 700 });
    await app.play("?program=bigdig");
    await app.click("Saved states", "Save in slot 1");
    const last = await app.button("Empty slot 1").boundingBox();
    const next = await app.button("Save in slot 2").boundingBox();
    expect(last.x + last.width).toBeLessThanOrEqual(next.x);
  });

  test("the phone's own keyboard types on the X16", async ({ app, page }) => {
    await app.visit();
    await app.drop({ "keys.prg": keyLogger });
    await app.expectResult(1);
    await app.button("Type").tap();
    await page.keyboard.insertText("42");
    await app.expectResult(1, 0x34, 0x32);
    await page.keyboard.press("Backspace");
    await app.expectResult(1, 0x34, 0x32, 0x14);
  });
});
