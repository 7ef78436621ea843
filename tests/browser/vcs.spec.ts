import { expect, SWCHA, SWCHB, test } from "./support/app.ts";
import { startAndDig } from "./support/big-dig.ts";
import { cartridge, PADDLE_LINES } from "./support/programs.ts";

const INPT1 = 0x09;
const INPT4 = 0x0c;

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

/** The red of the middle of the picture, over 20 repaints. */
function levelsShown(page): Promise<number[]> {
  return page.evaluate(async () => {
    const { canvas } = beam65.emulator.display;
    const levels = new Set();
    for (let i = 0; i < 20; i++) {
      await new Promise(requestAnimationFrame);
      levels.add(
        canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[0],
      );
    }
    return [...levels];
  });
}

const isBlended = (level: number) => level > 40 && level < 190;

test("a flicker is steadied unasked, but not for the debugger, nor once it is turned off @both-ways", async ({
  app,
  page,
}) => {
  const blending = () => expect.poll(async () => (await levelsShown(page)).map(isBlended));
  const phosphor = page.getByRole("combobox", { name: "Phosphor" });
  await app.visit();
  await app.drop({ "flicker.a26": cartridge() });
  await blending().toEqual([true]);

  await app.click("Pause");
  await blending().toEqual([true]);
  await app.click("Debug");
  await blending().toEqual([false]);
  await app.click("Debug");
  await blending().toEqual([true]);

  await app.click("Settings");
  await expect(phosphor.locator(":checked")).toHaveText("Automatic (on)");
  const frames = await app.frames();
  await phosphor.selectOption("off");
  await blending().toEqual([false]);
  expect(await app.frames()).toBe(frames);

  await app.reload();
  await app.runFrames(100);
  await blending().not.toContain(true);
  await app.click("Settings");
  await expect(phosphor).toHaveValue("off");
});

test("two tabs do not undo each other's choices for a cartridge", async ({ app, page }) => {
  const other = await app.newTab();
  for (const tab of [app, other]) {
    await tab.play("?program=bigdig");
    await tab.click("Settings");
  }
  const phosphor = (tab) => tab.page.getByRole("combobox", { name: "Phosphor" });
  await app.starting(() => page.getByLabel("TV standard").selectOption("pal60"));
  await phosphor(other).selectOption("on");
  await other.starting(() => other.page.getByLabel("Left controller").selectOption("genesis"));
  await expect(other.page.getByLabel("TV standard")).toHaveValue("pal60");
  await app.starting(() => page.getByLabel("TV standard").selectOption(""));
  await expect(phosphor(app)).toHaveValue("on");
  await expect(page.getByLabel("Left controller")).toHaveValue("genesis");
});

test("a long name gives its mapper and TV standard, and leaves room for the rest", async ({
  app,
  page,
}) => {
  await app.visit();
  const image = Uint8Array.from([...cartridge(), ...cartridge()]);
  await app.drop({ "A Game With a Long Name (Demo V1) (Its Makers) (PAL60).UA": image });
  const standard = await page.getByText("Atari 2600 · PAL60").boundingBox();
  expect(standard.x + standard.width).toBeLessThan((await app.button("Debug").boundingBox()).x);
  await app.click("Settings");
  await expect(page.getByLabel("Mapper").locator(":checked")).toHaveText("Detect (UA)");
});

/** Opens the test cartridge, and leaves Settings open with a controller in the left port. */
async function plugIn(app, kind: string) {
  await app.visit();
  await app.starting(() => app.drop({ "test.a26": cartridge() }));
  await app.click("Settings");
  await app.starting(() => app.page.getByLabel("Left controller").selectOption(kind));
}

test("a Genesis pad tells of its keys, and its port goes back to Detect", async ({ app, page }) => {
  await app.play("?program=bigdig");
  await app.click("Settings");
  await app.starting(() => page.getByLabel("Left controller").selectOption("genesis"));
  const shown = (label: string) => page.getByLabel(label).locator(":checked");
  await expect(shown("Right controller")).toHaveText("Detect (SaveKey)");

  await app.reload();
  await expect(page.getByText("Space for Button B, Z for Button C")).toBeVisible();
  const buttonC = () => expect.poll(async () => (await app.read(INPT1))[0] & 0x80);
  await buttonC().toBe(0x80);
  await page.keyboard.down("z");
  await buttonC().toBe(0);
  await page.keyboard.up("z");

  await app.click("Settings");
  await page.getByLabel("Left controller").selectOption("");
  await expect(shown("Left controller")).toHaveText("Detect (Joystick)");
});

test("a click locks the mouse to a trackball, which it rolls and fires", async ({ app, page }) => {
  await plugIn(app, "trackball");
  await app.click("Close");
  await expect(page.getByText("Click to use the mouse")).toBeVisible();
  const [x, y] = await app.at(80, 100);
  await page.mouse.click(x, y);
  await page.waitForFunction(() => document.pointerLockElement !== null);

  const [atRest] = await app.read(SWCHA);
  let steps = 0;
  const roll = () => page.mouse.move(x + 3 * ++steps, y).then(() => app.read(SWCHA));
  await expect.poll(roll).not.toEqual([atRest]);
  await page.mouse.down({ button: "right" });
  await expect.poll(async () => (await app.read(INPT4))[0] & 0x80).toBe(0);
});

test("four players have a paddle each, by key and by gamepad", async ({ app, page }) => {
  await plugIn(app, "paddles");
  await app.starting(() => page.getByLabel("Right controller").selectOption("paddles"));
  await app.click("Close");
  const buttons = { Space: 0x7f, f: 0xbf, u: 0xf7, Numpad0: 0xfb };
  for (const [key, swcha] of Object.entries(buttons)) {
    await page.keyboard.down(key);
    await app.expectMemory(SWCHA, [swcha]);
    await page.keyboard.up(key);
  }
  for (const [player, swcha] of Object.values(buttons).entries()) {
    await page.evaluate((player) => {
      const pads = [0, 1, 2, 3].map((i) => ({ axes: [], buttons: [{ pressed: i === player }] }));
      navigator.getGamepads = () => pads;
    }, player);
    await app.expectMemory(SWCHA, [swcha]);
  }
});

test("a gamepad's stick turns a paddle", async ({ app, page }) => {
  await plugIn(app, "paddles");
  await app.click("Close");
  const linesAt = async (x: number) => {
    await page.evaluate((x) => {
      const pad = { axes: [x, 0], buttons: [], timestamp: performance.now() };
      navigator.getGamepads = () => [null, pad];
    }, x);
    await app.runFrames(10);
    return (await app.read(PADDLE_LINES))[0];
  };
  expect(await linesAt(-0.5)).toBeGreaterThan((await linesAt(0.5)) + 50);
});
