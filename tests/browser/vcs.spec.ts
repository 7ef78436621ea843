import { expect, SWCHA, SWCHB, test } from "./support/app.ts";
import { startAndDig } from "./support/big-dig.ts";
import { cartridge, PADDLE_LINES } from "./support/programs.ts";

test("one click starts Big Dig, and digging scores", async ({ app }) => {
  await app.visit();
  await app.click("Play Big Dig");
  await app.runFrames(5);
  await startAndDig(app);
});

test("the console's switches work by mouse and by key", async ({ app, page }) => {
  await app.play("?program=bigdig");
  const panel = async () => (await app.read(SWCHB))[0] & 0b11001011;
  expect(await panel()).toBe(0b00001011);

  await page.getByRole("switch", { name: "Left difficulty A" }).click();
  await page.keyboard.press("F3");
  await expect(page.getByRole("switch", { name: "TV type B·W" })).toBeChecked();
  await app.button("Game select").hover();
  await page.mouse.down();
  await expect.poll(panel).toBe(0b01000001);
  await page.mouse.up();
  await expect.poll(panel).toBe(0b01000011);
});

test("the mouse turns a paddle, and choices for a cartridge are remembered", async ({
  app,
  page,
}) => {
  await app.visit();
  await app.drop({ "test.a26": cartridge() });
  await expect(app.screen).toBeVisible();
  await app.click("Settings");
  await page.getByLabel("Left controller").selectOption("paddles");
  await page.getByLabel("TV standard").selectOption("pal");
  await expect(page.getByText("Atari 2600 · PAL")).toBeVisible();
  await page.getByLabel("Mapper").selectOption("F4");
  await expect(app.alert).toContainText("test.a26");
  await expect(page.getByLabel("Mapper")).toHaveValue("");

  await app.reload();
  await expect(page.getByText("Atari 2600 · PAL")).toBeVisible();
  const linesAt = async (x: number) => {
    await page.mouse.move(...(await app.at(x, 100)));
    await app.runFrames(10);
    return (await app.read(PADDLE_LINES))[0];
  };
  expect(await linesAt(100)).toBeGreaterThan((await linesAt(150)) + 20);
  await page.mouse.down();
  await app.expectMemory(SWCHA, [0x7f]);
});

test("phosphor blending fills in a flicker", async ({ app, page }) => {
  await app.visit();
  await app.drop({ "flicker.a26": cartridge() });
  await app.runFrames(5);
  const seesLevelBetween = (low: number, high: number) =>
    page.waitForFunction(
      ([low, high]) => {
        const { canvas } = beam65.emulator.display;
        const [level] = canvas
          .getContext("2d")
          .getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data;
        return level >= low && level <= high;
      },
      [low, high],
    );
  await seesLevelBetween(0, 0);
  await app.click("Settings");
  await page.getByLabel("Phosphor blending").check();
  await app.click("Close");
  await seesLevelBetween(40, 190);
});
