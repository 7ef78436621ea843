/** Choosing keys, and who has them after the pointer or the keyboard has used the page. */

import { type App, expect, SWCHA, test } from "./support/app.ts";

const INPT4 = 0x0c;
const LEFT = 0xbf;

const binding = (app: App, player: string, name: string) =>
  app.page
    .getByRole("region", { name: player })
    .getByRole("button", { name: new RegExp(`^${name}`) });

async function expectFireOn(app: App, key: string) {
  const isFiring = async () => (await app.read(INPT4))[0] < 0x80;
  await app.page.keyboard.down(key);
  await expect.poll(isFiring, { intervals: [50] }).toBe(true);
  await app.page.keyboard.up(key);
  await expect.poll(isFiring, { intervals: [50] }).toBe(false);
}

test("a key that is taken or refused is told of, and Ctrl fires", async ({ app, page }) => {
  await app.play("?program=bigdig");
  await app.click("Keys");
  const [fire, up] = [binding(app, "Player 1", "Fire"), binding(app, "Player 2", "Up")];
  const notice = page.getByRole("dialog").getByRole("status").first();
  await fire.click();
  await page.keyboard.press("w");
  await expect(notice).toContainText("W was taken from Player 2 Up, which now has no key.");
  await expect(up).toHaveText("UpNo key");
  await app.click("Undo");
  await expect(up).toHaveText("UpW");
  await expect(fire).toHaveText("FireSpace");

  await fire.click();
  await page.keyboard.press("Meta");
  await expect(notice).toContainText("cannot be used: the system keeps it");
  await page.keyboard.press("Control");
  await expect(notice).toContainText("While Left Ctrl is held, the browser or the system takes W");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expectFireOn(app, "Control");
  await page.keyboard.down("Control");
  await page.keyboard.down("ArrowLeft");
  await app.expectMemory(SWCHA, [LEFT]);
});

test("after a dialog the game has Space, and Tab goes on from its button", async ({
  app,
  page,
}) => {
  await app.play("?program=bigdig");
  const openAndClose = async () => {
    await app.button("Keys").press("Enter");
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(app.button("Keys")).toBeFocused();
  };
  await openAndClose();
  await page.keyboard.press("Tab");
  await expect(app.button("Mute")).toBeFocused();
  await openAndClose();
  await expectFireOn(app, "Space");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("the pointer hands the keys back from wherever they were", async ({ app, page }) => {
  await app.play("?program=bigdig");
  await app.click("Debug");
  await expect(page.getByLabel("Timeline")).toBeVisible();
  const uses = [
    () => app.click("Mute"),
    () => app.click("Settings", "Close"),
    () => page.getByLabel("Volume").click(),
    () => app.click("Colour by object"),
    () => app.click("Break", "Continue"),
  ];
  for (const use of uses) {
    await app.button("Restart").focus();
    await use();
    await expect(app.screen).toBeFocused();
  }
});

test("a click on a frame's toolbar takes the keys from the page around it", async ({
  app,
  page,
  host,
}) => {
  host.files.set("blog", (_, response) => {
    response.setHeader("Content-Type", "text/html");
    response.end(`<input><iframe src="./?embed&program=bigdig" width="700" height="520"></iframe>`);
  });
  await page.goto(`${app.url}blog`);
  const frame = page.frameLocator("iframe");
  await page.getByRole("textbox").click();
  await frame.getByRole("button", { name: "Mute" }).click();
  await page.keyboard.press("p");
  await expect(frame.locator(".speed")).toHaveText("Paused");
});

test("the X16 is paused, saved and loaded by chords", async ({ app, page }) => {
  await app.play("?program=x16");
  const isPaused = async () => (await app.status()).paused;
  await page.keyboard.press("Control+Shift+KeyS");
  await expect(page.getByText("Saved in slot 1")).toBeVisible();
  await page.keyboard.press("Control+Shift+KeyL");
  await expect(page.getByText("Loaded slot 1")).toBeVisible();
  await page.keyboard.press("Control+Shift+Space");
  await expect(app.button("Resume")).toBeVisible();
  await page.keyboard.press("Control+Shift+Space");
  await expect.poll(isPaused).toBe(false);

  await app.click("Keys");
  await binding(app, "Player 1", "B").click();
  await page.keyboard.press("Control");
  await expect(page.getByRole("dialog")).toContainText("does not count in chords");
});
