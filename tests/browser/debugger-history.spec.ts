import { projectFile } from "../support/machines.ts";
import { type App, expect, test } from "./support/app.ts";
import { LAPTOP, Panels } from "./support/debugger.ts";
import { buildProject, fromDisk } from "./support/project.ts";

test.use({ viewport: LAPTOP });

async function inSolitaire(app: App) {
  await app.play("?program=solitaire");
  await app.runFrames(120);
  const panels = await Panels.open(app);
  await panels.pause();
  return panels;
}

test("each of a pixel's buttons goes to its own write, from wherever the machine is @both-ways", async ({
  app,
  page,
}) => {
  const panels = await inSolitaire(app);
  await app.click("Pick a pixel");
  await page.mouse.click(...(await app.at(56, 170)));
  await expect(panels.panel("Pixel")).toContainText("map entry was in frame");
  const map = await panels.move("Go to the write of map entry");
  const tile = await panels.move("Go to the write of tile data");
  expect(tile).toBeLessThan(map);
  expect(await panels.move("Go to the write of map entry")).toBe(map);

  await panels.command("poke score 1");
  await panels.show("Pixel");
  await app.click("Go to the write of tile data");
  await expect(panels.complaint).toContainText("pick the pixel again");
});

test("edits are found again, and one that does not do what it seems to says so", async ({
  app,
  page,
}) => {
  const panels = await inSolitaire(app);
  await panels.command("poke score+1 1");
  await panels.command("step 3");
  expect(await panels.command("who score")).toMatch(/score\+1: \$01 was written .* by an edit/);

  const breakpoints = await panels.show("Breakpoints");
  await panels.enter("Add a breakpoint", "0801");
  await expect(breakpoints.getByRole("listitem")).toContainText("$0801");

  const memory = await panels.show("Memory");
  await panels.enter("Go to memory", "0801");
  await expect(memory.locator(".chosen")).toHaveAttribute("data-address", String(0x801));
  await panels.enter("Go to memory", "c000");
  await memory.locator(`.chosen[data-address="${0xc000}"]`).click();
  await page.keyboard.type("5a");
  await expect(panels.complaint).toContainText("$C000 cannot be written");
  await app.click("Dismiss");

  await panels.command("poke $400 $ad $34 $12");
  const code = await panels.show("Disassembly");
  await panels.enter("Go to code", "0400");
  await code.locator(".row", { hasText: "$0400" }).dblclick();
  await panels.enter("Assemble", "lda #1");
  await expect(page.locator(".message")).toContainText(/stray \$12 of .* at \$0402/);
});

test("a value keeps the keyboard after an edit, unless a click takes it elsewhere", async ({
  app,
  page,
}) => {
  const panels = await inSolitaire(app);
  const register = app.button("Register A");
  await panels.edit("Register A", "$12");
  await expect(register).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await expect(register).toBeFocused();
  await page.keyboard.press("Enter");
  await panels.field("Command").click();
  await expect(register).toHaveText("$12");
  await expect(panels.field("Command")).toBeFocused();
});

test("Escape interrupts, a replay counts each hit once, and a scanline must exist", async ({
  app,
  page,
}) => {
  const panels = await inSolitaire(app);
  const log = await panels.show("Console");
  await panels.enter("Command", "continue");
  await expect(panels.state).toHaveText("Running");
  await page.keyboard.press("Escape");
  await expect(panels.state).toHaveText("Paused");
  await expect(log).toContainText("Interrupted");

  const breakpoints = await panels.show("Breakpoints");
  await panels.field("Break on").selectOption("scanline");
  await panels.enter("Add a breakpoint", "9999");
  await expect(panels.complaint).toContainText("0 to 524");
  await panels.enter("Add a breakpoint", "100");
  for (const [key, hits] of [
    ["F5", 1],
    ["F5", 2],
    ["Shift+F5", 1],
    ["F5", 2],
  ] as const) {
    await panels.move(key);
    await expect(breakpoints.getByTitle("Hits")).toHaveText(`${hits}×`);
  }
});

test("old calls are known from the history, and are in italics where there is none", async ({
  app,
}) => {
  const panels = await inSolitaire(app);
  const call = (await panels.show("Call stack")).getByRole("button", { name: /main_loop/ }).last();
  await expect(call).toHaveCSS("font-style", "normal");

  await app.click("Saved states");
  const { name, data } = await app.download("Export this moment");
  await app.starting(() => app.pick("Import a state or replay", { [name]: data }));
  await app.runFrames(5);
  await panels.pause();
  await expect(call).toHaveCSS("font-style", "italic");

  expect(await panels.command("back 99999999")).toContain("History goes no further");
});

test("C is stepped by its own lines, past the library and into a recursion", async ({ app }) => {
  buildProject(
    { "steps.c": projectFile("tests/web/debugger/fixtures/steps.c") },
    "cl65 -t cx16 -g -O -Wl --dbgfile,steps.dbg -o steps.prg steps.c",
  );
  await app.visit();
  await app.starting(() => app.drop(fromDisk(["steps.prg", "steps.dbg", "steps.c"])));
  const panels = await Panels.open(app);
  expect(await panels.command("goto start")).not.toContain("PC=0000");
  await panels.command("until steps.c:26");
  await expect(panels.currentLine).toContainText("printf");
  for (const [key, text] of [
    ["F11", "total = depth(2)"],
    ["F11", "int depth"],
    ["F11", "int depth"],
    ["Shift+F10", "int depth"],
    ["Shift+F10", "total = depth(2)"],
    ["Shift+F10", "printf"],
  ]) {
    await panels.move(key);
    await expect(panels.currentLine).toContainText(text);
  }

  expect(await panels.command("step 30")).toMatch(/called from .*steps.c:26/);
  await expect(panels.currentLine).toContainText("printf");
  await panels.move("F10");
  await expect(panels.currentLine).toContainText("total = depth(2)");
});
