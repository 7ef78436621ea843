import { symbolsOf } from "../support/machines.ts";
import { type App, expect, test } from "./support/app.ts";
import { bigDig, inPlay } from "./support/big-dig.ts";
import { LAPTOP, lineNumber, Panels } from "./support/debugger.ts";

test.use({ viewport: LAPTOP });

test.describe("in Solitaire", () => {
  const { piles, score } = symbolsOf("roms/solitaire/SOLITAIRE.dbg");
  const pile = (number: number) => piles + number * 53;
  const [FIRST_COLUMN, LAST_COLUMN, HAND] = [6, 12, 13].map(pile);
  const ON_FIRST_COLUMN = [56, 170] as const;
  const ON_FOUNDATION = [320, 70] as const;
  const SCORE_DIGITS = [376, 464, 16] as const;
  const ACE = 1;

  async function dealAndDebug(app: App) {
    await app.play("?program=solitaire");
    await app.expectMemory(LAST_COLUMN, [7]);
    await app.runFrames(30);
    return Panels.open(app);
  }

  test("break on scoring, drag a card, step both ways, and change the score", async ({
    app,
    page,
  }) => {
    const panels = await dealAndDebug(app);
    // The deal is random, so the card to be dragged is made one that scores.
    await panels.command(`poke ${FIRST_COLUMN + 1} ${ACE}`);
    const line = lineNumber("roms/solitaire/score.s", ".proc add_score", "sty score");
    await panels.enter("Go to code", `score.s:${line}`);
    await panels.clickGutterBeside("sty score");
    await expect(page.locator(".dots .set")).toHaveCount(1);
    await panels.enter("Add a watch", "score");
    const watched = app.button("Value of score");

    await page.mouse.move(...(await app.at(...ON_FIRST_COLUMN)));
    await page.mouse.down();
    await app.expectMemory(HAND, [1, ACE]);
    await page.mouse.move(...(await app.at(...ON_FOUNDATION)), { steps: 5 });
    await page.mouse.up();
    await expect(panels.state).toContainText("Breakpoint 1");
    await expect(panels.currentLine).toContainText("sty score");
    await expect(app.button("Register Y")).toHaveText("$0A");
    const atBreak = await panels.cycle();

    await panels.move("F10");
    await expect(panels.currentLine).toContainText("sta score+1");
    await expect(watched).toHaveText("$000A");
    expect(await panels.move("Shift+F10")).toBe(atBreak);
    await expect(panels.currentLine).toContainText("sty score");
    await expect(watched).toHaveText("$0000");

    await panels.move("Shift+F11");
    await panels.edit("Value of score", "777");
    await app.expectMemory(score, [777 & 0xff, 777 >> 8]);
    await page.keyboard.press("F5");
    await app.runFrames(10);
    // The font is a tile to a digit, so 777 is one shape three times, and then a gap.
    const [x, y, height] = SCORE_DIGITS;
    await expect(async () => {
      const cells = await Promise.all(
        [0, 1, 2, 3].map((i) => panels.screenPart(x + 8 * i, y, 8, height)),
      );
      expect(cells.map((cell) => cell === cells[0])).toEqual([true, true, true, false]);
    }).toPass();
  });

  test("a card's pixel leads to the code that drew it", async ({ app, page }) => {
    const panels = await dealAndDebug(app);
    await app.click("Pick a pixel");
    await expect(panels.state).toHaveText("Paused");
    await page.mouse.click(...(await app.at(...ON_FIRST_COLUMN)));
    await expect(panels.panel("Pixel")).toContainText(
      /is layer 1.*map entry was in frame \d+, by draw_rows/,
    );
    await expect(panels.panel("Source").locator(".cm-activeLine")).toContainText("sta VERA_DATA0");
    expect(await app.read(HAND)).toEqual([0]);

    const present = await panels.cycle();
    expect(await panels.move("Go to the write of map entry")).toBeLessThan(present);
    await expect(panels.currentLine).toContainText("sta VERA_DATA0");
    await expect(panels.panel("Call stack")).toContainText(/draw_rows.*draw_(pile|whole_card)/);
    expect(await panels.move("Return to the present")).toBe(present);
  });
});

test("in Big Dig, reverse continue finds the write that made a block fall", async ({
  app,
  page,
}) => {
  const [BLOCK, FALLING, NEW_SPACE, RESCAN] = ["$50", "$D0", "$80", "$82"];
  await app.play("?program=bigdig");
  await page.keyboard.press("Enter");
  await inPlay(app);
  const panels = await Panels.open(app);
  await panels.pause();

  // The ground is random, so a block is hung in the sky, and gravity is asked to look.
  const cell = "board+8";
  await panels.enter("Add a watch", cell);
  const watched = app.button(`Value of ${cell}`);
  await panels.edit(`Value of ${cell}`, BLOCK);
  await panels.command(`poke request ${RESCAN}`);
  await expect(watched).toHaveText(BLOCK);
  await page.keyboard.press("F5");
  await expect(watched).toHaveText("$00");
  await panels.pause();

  await watched.hover();
  await app.click(`Break when ${cell} is written`, "Conditions of breakpoint 1");
  await panels.edit("Breakpoint 1 if", `value == ${NEW_SPACE}`);
  await panels.move("Shift+F5");
  await expect(panels.state).toContainText("Breakpoint 1");
  await expect(panels.currentLine).toContainText("sta board,y");
  await expect(await panels.show("Call stack")).toContainText(/set_cell.*step_fall/);
  await expect(watched).toHaveText(FALLING);
  await panels.move("F11");
  expect(await app.read(bigDig.board + 8)).toEqual([0x80]);
});
