/** BASIC as a beginner meets it, from the start page. */

import { readFileSync } from "node:fs";
import { type App, expect, test } from "./support/app.ts";

const TEXT_MAP = 0x1b000;
const ROW_BYTES = 256;

async function screenText(app: App) {
  const map = await app.read(TEXT_MAP, 30 * ROW_BYTES, "vram");
  const letters = map.filter((_, i) => i % 2 === 0 && i % ROW_BYTES < 160);
  return String.fromCharCode(
    ...letters.map((code) => code & 0x7f).map((code) => (code < 32 ? code + 64 : code)),
  );
}

const shows = (app: App, text: string) => expect.poll(() => screenText(app)).toContain(text);
const enter = (app: App, line: string) => app.page.keyboard.type(`${line}\n`, { delay: 30 });

test("what is typed outlives its tab, and what is saved outlives a reload", async ({ app }) => {
  await app.visit();
  await app.click("Start BASIC");
  await shows(app, "READY.");
  await enter(app, "10 print 6*7");
  await app.autosaved();
  const next = await app.newTab();
  await app.page.close();

  await next.visit();
  await next.click("Go on with BASIC");
  await shows(next, "10 PRINT 6*7");
  await enter(next, 'save "mine"');
  await shows(next, "SAVING");
  await next.autosaved();
  await next.reload();
  await shows(next, "READY.");
  await enter(next, 'load "mine"\nrun');
  await shows(next, " 42 ");
});

test("an example runs, stops at Ctrl+C, and saves to the empty prompt's drive", async ({
  app,
  page,
}) => {
  await app.visit();
  await page.getByRole("button", { name: "Snake" }).click();
  await shows(app, "PRESS AN ARROW KEY");
  await app.reload();
  await shows(app, "PRESS AN ARROW KEY");
  await page.keyboard.press("Control+c", { delay: 100 });
  await shows(app, "BREAK IN ");
  await page.keyboard.press("Shift+Home");
  await enter(app, 'save "game"');
  await shows(app, "SAVING");
  await app.autosaved();

  await app.play("?program=x16");
  await shows(app, "READY.");
  await enter(app, 'load "game"\nlist 10');
  await shows(app, "10 REM SNAKE");
});

test("a paste keeps a long line, and names one that is too long", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.play("?program=x16");
  await shows(app, "READY.");
  const line = (number, length) => `${number} PRINT LEN("${"X".repeat(length)}")\n`;
  await page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    `${line(10, 123)}${line(20, 250)}RUN\n`,
  );
  await page.keyboard.press("Control+v");
  await shows(app, " 123 ");
  await expect(page.getByText("line 2 (BASIC line 20) is left out")).toBeVisible();
});

test("a state with an earlier firmware opens, and a restart brings BASIC", async ({ app }) => {
  await app.visit();
  const replay = readFileSync("tests/web/emulator/x16/basic/typed-listing.b65replay");
  await app.starting(() => app.drop({ "old.b65replay": replay }));
  await expect(app.button("Play from here")).toBeVisible();
  await app.click("Restart");
  await shows(app, "BEAM65 BASIC");
});

test("the toolbar's STOP ends an endless loop, and a paste then runs", async ({ app }) => {
  await app.play("?program=x16");
  await shows(app, "READY.");
  await enter(app, '10 print "x"+"y"\n20 goto 20\nrun');
  await shows(app, "XY");
  await app.click("STOP key (Ctrl+C)");
  await shows(app, "BREAK IN 20");
  await app.call("send", { type: "text", text: "FOR I=1 TO 6:N=N+7:NEXT:PRINT N\n" });
  await shows(app, " 42 ");
});

test("a dead key types nothing by itself", async ({ app, page }) => {
  await app.play("?program=x16");
  await shows(app, "READY.");
  await page.keyboard.type("print 2", { delay: 30 });
  // This is how a German keyboard types ^.
  for (const key of [
    { code: "Backquote", key: "Dead" },
    { code: "Space", key: "^" },
  ]) {
    for (const type of ["keydown", "keyup"]) await app.screen.dispatchEvent(type, key);
  }
  await enter(app, "8");
  await shows(app, " 256 ");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 760 } });

  test("Snake is steered and stopped by touch, and the phone's keyboard goes on", async ({
    app,
    page,
  }) => {
    await app.play("?program=basic-snake");
    await shows(app, "PRESS AN ARROW KEY");
    await app.button("Cursor up").tap();
    await shows(app, "PLAY AGAIN?");
    await app.button("Type").tap();
    await app.button("STOP key (Ctrl+C)").tap();
    await shows(app, "BREAK IN ");
    await page.keyboard.insertText('cls:print "x";dx;"y";dy:rem\n');
    await shows(app, "X 0 Y-1");
  });
});
