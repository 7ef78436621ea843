import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { makeBundle } from "../../node/cli/serve.ts";
import { startServer } from "../../node/common/server.ts";
import { SITE } from "../../scripts/static-host.ts";
import { projectFile } from "../support/machines.ts";
import { buildIn } from "../support/toolchains.ts";
import { App, expect, test } from "./support/app.ts";
import { LAPTOP, Panels } from "./support/debugger.ts";
import { dragOnto } from "./support/dragging.ts";
import { cartridge, marker } from "./support/programs.ts";
import { onDisk } from "./support/project.ts";

test.use({ viewport: LAPTOP });

/** Builds `game/`. Each build has `lives` at another address, with the build's number in it. */
function build(number: number) {
  const source = `char padding[${number}] = {0};
char lives = ${number};
void play(void) {
  for (;;) padding[0]++;
}
int main(void) {
  play();
  return 0;
}
`;
  onDisk("game/game.c", source);
  buildIn(onDisk("game"), "cl65 -t cx16 -g -Wl --dbgfile,game.dbg -o game.prg game.c");
}

const built = (...extensions: string[]) => extensions.map((one) => onDisk(`game/game.${one}`));

function drag(app: App, ...paths: string[]) {
  return dragOnto(app.page.locator(".start, .player"), ...paths);
}

async function debugDropped(app: App, ...paths: string[]) {
  await app.visit();
  await app.starting(() => drag(app, ...paths));
  return Panels.open(app);
}

/** Serves `game/game.prg` as the command does. `use` is given a way to announce a rebuild. */
async function serving(page, options, use) {
  const bundleNow = () => makeBundle(built("prg")[0], options);
  let bundle = await bundleNow();
  const server = await startServer({ site: SITE, port: 0, program: () => bundle });
  const app = new App(page, server.url);
  try {
    await app.visit("?local");
    await use(app, new Panels(app), async () => {
      bundle = await bundleNow();
      await app.starting(async () => server.announceChange());
    });
  } finally {
    server.close();
  }
}

test("a program opens wherever on the debugger it is dropped", async ({ app, page }) => {
  await app.play("?program=bigdig");
  const panels = await Panels.open(app);
  const targets = [page.locator(".editor"), panels.tab("Memory"), panels.field("Command")];
  for (const [i, target] of targets.entries()) {
    await dragOnto(target, onDisk(`${i}.prg`, marker(i + 1)));
    await app.expectResult(i + 1);
  }
  await expect(panels.field("Command")).toHaveValue("");
  await expect(page.locator(".drop-target")).toBeHidden();
});

test("a .bas is the source of its cartridge, and otherwise an X16 program", async ({ app }) => {
  const [source] = ["game.bas", "game.bas.asm"].map((name) =>
    onDisk(name, projectFile(`tests/web/debugger/fixtures/basic/${name}`)),
  );
  buildIn(onDisk(""), "dasm game.bas.asm -f3 -ogame.bas.bin -lgame.bas.lst");
  const [image, listing] = [onDisk("game.bas.bin"), onDisk("game.bas.lst")];
  const panels = await debugDropped(app, image, listing);
  const sources = panels.field("Source file").locator("option");
  await drag(app, source);
  await expect(sources.getByText("game.bas", { exact: true })).toBeAttached();

  await drag(app, onDisk("HELLO.BAS", '10 PRINT "HELLO"\n'));
  await expect(app.title).toHaveText("HELLO.BAS");
  await drag(app, source, image, listing);
  await expect(app.title).toHaveText("game.bas.bin");
});

test("symbols of any name count, and the last to be dropped win", async ({ app, page }) => {
  const labels = (address: string) =>
    onDisk("labels.lbl", Buffer.from(`\ufeffal C:${address} .mark\r\n`, "utf16le"));
  const program = onDisk("game.prg", marker(1));
  const panels = await debugDropped(app, program, labels("0411"));
  expect(await panels.command("print mark")).toContain("411");
  await drag(app, labels("0422"));
  await expect(page.getByText("Added labels.lbl.")).toBeVisible();
  expect(await panels.command("print mark")).toContain("422");
  await app.starting(() => drag(app, program, labels("0433")));
  expect(await panels.command("print mark")).toContain("433");
});

test("added symbols and sources show at once, and stay until they are forgotten", async ({
  app,
}) => {
  build(1);
  const panels = await debugDropped(app, ...built("prg"));
  await app.runFrames(60);
  await panels.pause();
  await panels.enter("Add a watch", "[lives] + 100");
  await drag(app, ...built("dbg"));
  await expect(panels.panel("Watches")).toContainText("101");
  await drag(app, dirname(onDisk("src/game.c", readFileSync(built("c")[0]))));
  await expect(panels.currentLine).toContainText("for (;;)");

  const expectSource = () => expect(panels.field("Source file")).toContainText("game.c");
  await app.click("Debug", "Debug");
  await expect(panels.currentLine).toContainText("for (;;)");
  await app.starting(() => app.click("Restart"));
  await expectSource();
  await app.reload();
  await Panels.open(app);
  await expectSource();

  await app.click("Forget added");
  await expect(panels.field("Source file")).not.toContainText("game.c");
  await expect(panels.panel("Watches")).toContainText("nothing is called");
});

test("a dropped rebuild keeps its breakpoints and watches, but not the last build's symbols", async ({
  app,
  page,
}) => {
  build(1);
  const panels = await debugDropped(app, onDisk("game"));
  await panels.command("break game.c:7");
  await panels.show("Watches");
  await panels.enter("Add a watch", "[lives] + 100");
  async function expectStopIn(number: number) {
    await expect(panels.panel("Watches")).toContainText(`${100 + number}`);
    await expect(panels.state).toContainText("Breakpoint 1");
    await expect(panels.currentLine).toContainText("play();");
  }
  for (const number of [2, 3, 1]) {
    build(number);
    await app.starting(() => dragOnto(panels.panel("Source"), ...built("prg", "dbg", "c")));
    await expectStopIn(number);
  }

  build(4);
  await drag(app, ...built("prg"));
  await expect(page.getByText("This build has no symbols")).toBeVisible();
  await expect(panels.panel("Watches")).toContainText("nothing is called");
  await drag(app, ...built("dbg", "c"));
  await expect(panels.panel("Watches")).toContainText("104");
  await app.starting(() => app.click("Restart"));
  await expectStopIn(4);
});

test("a build that is dropped again by itself keeps its symbols, or says that it has not", async ({
  app,
  page,
}) => {
  build(1);
  const panels = await debugDropped(app, onDisk("game"));
  await panels.command("break game.c:7");
  await app.starting(() => drag(app, ...built("prg")));
  await expect(panels.state).toContainText("Breakpoint 1");
  await expect(panels.currentLine).toContainText("play();");
  await app.reload();
  await Panels.open(app);
  await expect(panels.field("Source file")).toContainText("game.c");

  await drag(app, onDisk("notes.txt", "To do"));
  await expect(page.getByText("No symbol file names notes.txt yet.")).toBeVisible();

  // With other data around it, the same build is another program.
  await app.starting(() => drag(app, ...built("prg"), onDisk("LEVEL.DAT", "1")));
  await expect(page.getByText("game.prg came without its symbols")).toBeVisible();
});

test("another program of the same name can start afresh, and the first keeps what was stored", async ({
  app,
  page,
}) => {
  const id = createHash("sha256").update(marker(1)).digest("hex");
  await app.visit();
  await page.evaluate((id) => {
    localStorage[`beam65.debugger.watches:${id}`] = '["$0400"]';
    localStorage[`beam65.debugger.breakpoints:${id}`] = '[{"on":"brk","enabled":true}]';
  }, id);
  const [first, second] = [1, 2].map((n) => onDisk(`${n}/main.prg`, marker(n)));
  const panels = await debugDropped(app, first);
  const breakpoint = (await panels.show("Breakpoints")).locator(".breakpoint");
  await expect(panels.panel("Watches")).toContainText("$0400");
  await expect(breakpoint).toHaveCount(1);

  await drag(app, second);
  await app.click("Start afresh");
  await expect(panels.panel("Watches")).not.toContainText("$0400");
  await expect(breakpoint).toHaveCount(0);
  await panels.enter("Add a watch", "$0500");

  await drag(app, first);
  await expect(panels.panel("Watches")).toContainText("$0400");
  await expect(panels.panel("Watches")).not.toContainText("$0500");
  await expect(breakpoint).toHaveCount(1);
});

test("--debug opens at main, and a rebuild runs on to a breakpoint", async ({ page }) => {
  build(1);
  await serving(page, { debug: true, watch: true }, async (app, panels, announce) => {
    await expect(panels.panel("Call stack")).toContainText(/^_?main/);
    await expect(panels.currentLine).toContainText("play();");
    await panels.command("break scanline 100");
    await app.reload();
    await expect(panels.currentLine).toContainText("play();");
    await expect(panels.state).toHaveText("Paused");
    await panels.command("delete 1");
    await panels.command("break game.c:4");
    await app.click("Saved states", "Save in slot 1");
    await expect(app.button("Load slot 1")).toBeVisible();
    await page.keyboard.press("Escape");

    build(2);
    await announce();
    await expect(panels.currentLine).toContainText("for (;;)");
    await app.click("Saved states", "Load slot 1");
    await expect(panels.complaint).toContainText("an earlier build of game.prg");
    await expect(panels.field("Source file")).not.toContainText("game.c");
  });
});

test("a link with debug opens at the entry", async ({ app, host }) => {
  host.files.set("game.a26", cartridge()).set("game.prg", marker(1));
  for (const [program, address] of [
    ["game.a26", "$F000"],
    ["game.prg", "$080D"],
  ]) {
    await app.visit(`?program=${program}&debug`);
    await expect(app.button("Register PC")).toHaveText(address);
  }
  await app.click("Continue");
  await app.expectResult(1);
});

test("messages cover nothing of the debugger, at any size", async ({ app, page }) => {
  await app.play("?program=bigdig");
  await page.keyboard.press("Enter");
  await app.autosaved();
  await app.reload();
  const panels = await Panels.open(app);
  await expect(app.button("Go on")).toBeVisible();
  await app.drop({ [`${"a long name ".repeat(8)}.lbl`]: "" });
  await expect(panels.complaint).toContainText("the file is empty");
  for (const [width, height] of [
    [1366, 768],
    [800, 570],
    [420, 700],
  ]) {
    await page.setViewportSize({ width, height });
    const [messages, below] = await Promise.all(
      [".messages", ".debugger"].map((part) => page.locator(part).boundingBox()),
    );
    expect(messages.y + messages.height).toBeLessThanOrEqual(below.y);
    for (const name of ["Go on", "Settings"])
      await expect(app.button(name)).toBeInViewport({ ratio: 1 });
  }
});
