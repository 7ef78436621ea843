import { projectFile } from "../support/machines.ts";
import { type App, expect, test } from "./support/app.ts";
import { LAPTOP, lineNumber, Panels } from "./support/debugger.ts";
import { buildProject, fromDisk } from "./support/project.ts";

test.use({ viewport: LAPTOP });

const VARIABLES = "tests/web/debugger/c/programs/variables.c";

/** Stopped in `draw`, on the line marked HERE. */
async function debugC(app: App) {
  buildProject(
    { "game.c": projectFile(VARIABLES) },
    "cl65 -t cx16 -g -O -Wl --dbgfile,game.dbg -o game.prg game.c",
  );
  await app.visit();
  await app.starting(() => app.drop(fromDisk(["game.prg", "game.dbg", "game.c"])));
  const panels = await Panels.open(app);
  await panels.command("entry");
  await panels.command(`until game.c:${lineNumber(VARIABLES, "++calls", "HERE")}`);
  await expect(panels.currentLine).toContainText("HERE");
  return panels;
}

const valueOf = (panels: Panels, expression: string) => panels.field(`Value of ${expression}`);

test("a C program's variables are shown, opened, changed and traced, for any call", async ({
  app,
  page,
}) => {
  const panels = await debugC(app);
  const variables = panels.panel("Variables");
  await expect(variables).toContainText("In draw");
  const expected = {
    row: "2",
    column: "300",
    calls: "1",
    x: "40",
    total: "1000",
    delta: "-5",
    "::x": "77",
  };
  await panels.tab("Variables").dblclick();
  for (const [name, text] of Object.entries(expected))
    await expect(valueOf(panels, name)).toHaveText(text);
  await app.click("Inside ball");
  await expect(valueOf(panels, "ball->speed")).toHaveText("-1");

  await app.click("Value of ball->speed");
  await panels.enter("Value of ball->speed", "200");
  await expect(variables.getByRole("alert")).toHaveText("200 does not fit: that holds -128 to 127");
  await panels.enter("Value of ball->speed", "-7");
  await app.click("Inside balls", "Inside balls[1]");
  await expect(valueOf(panels, "balls[1].speed")).toHaveText("-7");
  await panels.tab("Variables").dblclick();

  expect(await panels.hover("return row", "column")).toMatch(/^column = 300 .*\nint at \$/);
  expect(await panels.hover("return row", "speed")).toMatch(/^ball->speed = -7 /);
  expect(await panels.hover("int x = 40", "x")).toMatch(/^x = 40 /);
  await page.mouse.wheel(0, -500);
  await expect(panels.panel("Source").getByText("Stop on the line")).toBeInViewport();
  expect(await panels.hover("int x = 77", "x")).toMatch(/^x = 77 /);

  await valueOf(panels, "x").hover();
  await app.click("Watch x");
  await expect(valueOf(panels, "x")).toHaveText("40");
  await panels.panel("Call stack").getByRole("button", { name: /main/ }).first().click();
  await expect(valueOf(panels, "x")).toHaveText("77");
  await expect(panels.panel("Call stack").locator(".current")).toHaveCSS("box-shadow", "none");
  await expect(await panels.show("Variables")).toContainText("In main");
  const chosen = panels.panel("Call stack").locator(".chosen");
  await expect(chosen).toContainText("main");

  // Any move comes back to the innermost call.
  await panels.move("Shift+F10");
  await expect(chosen).toContainText("draw");
  await expect(variables).toContainText("In draw");
  await valueOf(panels, "column").hover();
  await app.click("Who wrote column?");
  await expect(panels.state).toContainText("About to write");
  await expect(variables).toContainText("In draw");
});

test("a constant is no address, and a watch keeps the format that is chosen", async ({ app }) => {
  await app.play("?program=solitaire");
  let panels = await Panels.open(app);
  await panels.pause();
  await panels.enter("Add a watch", "TO_FOUNDATION");
  await expect(valueOf(panels, "TO_FOUNDATION")).toHaveText("10");
  await panels.enter("Add a watch", "score");
  await panels.edit("Value of score", "-52");
  await expect(panels.panel("Watches")).toContainText("$FFCC65484 or -52");
  await valueOf(panels, "score").hover();
  await panels.field("Format of score").selectOption("signed");
  await expect(valueOf(panels, "score")).toHaveText("-52");
  await expect(panels.field("Format of score")).toBeFocused();

  await app.play("?program=solitaire");
  panels = await Panels.open(app);
  await expect(panels.field("Format of score")).toHaveValue("signed");
});

test("a watch on a register shows what the TIA holds", async ({ app }) => {
  await app.play("?program=bigdig");
  const panels = await Panels.open(app);
  await panels.pause();
  await panels.enter("Add a watch", "COLUBK");
  await panels.command("poke COLUBK $82");
  await expect(valueOf(panels, "COLUBK")).toHaveText("$82");
});

test("a layout from before the Variables panel gains it, and one without it does not", async ({
  app,
  page,
}) => {
  const KEY = "beam65.debugger.layout:vcs";
  await app.play("?program=bigdig");
  const panels = await Panels.open(app);
  await panels.tab("Variables").hover();
  await page.locator(".dv-tab", { hasText: "Variables" }).locator(".dv-default-tab-action").click();
  await expect
    .poll(() => page.evaluate((key) => JSON.parse(localStorage[key]).layout.panels.Variables, KEY))
    .toBeUndefined();
  await app.click("Debug");
  await Panels.open(app);
  await expect(panels.tab("Watches")).toBeVisible();
  await expect(panels.tab("Variables")).toBeHidden();

  await app.click("Debug");
  await page.evaluate((key) => {
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), offered: undefined });
  }, KEY);
  await Panels.open(app);
  await expect(panels.tab("Variables")).toBeVisible();
  await expect(panels.panel("Watches")).toContainText("A symbol");
});
