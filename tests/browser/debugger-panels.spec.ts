import { startServer } from "../../node/common/server.ts";
import { SITE } from "../../scripts/static-host.ts";
import { writeLocalBundle } from "../../web/emulator/formats/local-bundle.ts";
import { App, expect, test } from "./support/app.ts";
import { bigDig } from "./support/big-dig.ts";
import { LAPTOP, Panels } from "./support/debugger.ts";
import { marker, prg, RESULT } from "./support/programs.ts";

test.use({ viewport: LAPTOP });

async function debugPaused(app: App, game: string) {
  await app.play(`?program=${game}`);
  await app.runFrames(30);
  const panels = await Panels.open(app);
  await panels.pause();
  return panels;
}

/** Something that each panel shows once it has its data. */
const COMMON = {
  Screen: "Pick a pixel",
  Pixel: "click the screen",
  Source: /\.proc|lda|sta/,
  Disassembly: /\$[\dA-F]{4}.*\.s:\d+/,
  Events: /[1-9]\d* events/,
  Profiler: "the last 60 frames",
  Console: "",
  Memory: /00[19]0[\dA-F]{32}/,
  Trace: /\$[\dA-F]{4}/,
  Registers: /frame [1-9]\d+, line \d+/,
  Watches: "A symbol",
  Variables: /\$[\dA-F]{2}/,
  "Call stack": /\.s:\d+/,
  Breakpoints: "F9",
  Problems: "No faults so far.",
};
const OWN = {
  solitaire: {
    VERA: "8×16 tiles, 4 bpp",
    Layers: "Column 0, row 0",
    Tiles: "Tile 0",
    Sprites: "Sprite 0",
    Palette: "Colour 0",
    Sound: /PSG.*YM2151.*PCM/,
  },
  bigdig: { TIA: /P0.*Playfield/, RIOT: "INTIM", Beam: "262 lines" },
};

for (const [game, own] of Object.entries(OWN)) {
  test(`every panel opens on ${game}, and the machine stays as it was @both-ways`, async ({
    app,
  }) => {
    const panels = await debugPaused(app, game);
    const state = async () => [await panels.cycle(), await app.read(0, 0x800)];
    const before = await state();
    const expected = { ...COMMON, ...own };
    const offered = await panels.field("Panels").locator("option").allTextContents();
    expect(offered.slice(1, -1).sort()).toEqual(Object.keys(expected).sort());
    for (const [title, content] of Object.entries(expected)) {
      await expect(await panels.show(title), title).toContainText(content);
    }
    await panels.show("Profiler");
    await app.click("Profile");
    await panels.panel("Profiler").locator(".frame-bars button").last().click();
    await expect(panels.panel("Profiler")).toContainText(/Frame \d+: [\d,]+ cycles.*\d%/);
    expect(await state()).toEqual(before);
    await expect(panels.complaint).toBeHidden();
  });
}

test("the panels have the instant of a stop as soon as the toolbar says Paused @both-ways", async ({
  app,
}) => {
  const panels = await debugPaused(app, "bigdig");
  await panels.state.evaluate((state) => {
    new MutationObserver(() => {
      if (state.textContent === "Paused")
        globalThis.firstShown = document.querySelector("[data-testid=cycle]").textContent;
    }).observe(state, { characterData: true, childList: true, subtree: true });
  });
  for (let stop = 0; stop < 4; stop++) {
    await app.click("Continue");
    await app.runFrames(3);
    await panels.pause();
    const [shown, cycles] = await app.page.evaluate(async () => {
      const { data } = await beam65.emulator.askDebugger("execute", "regs");
      return [Number(firstShown.replaceAll(",", "")), data.cycles];
    });
    expect(shown).toBe(cycles);
  }
});

test("memory, registers and code can be edited, and a mistake is explained", async ({
  app,
  page,
}) => {
  const panels = await debugPaused(app, "bigdig");
  const memory = await panels.show("Memory");
  await panels.enter("Go to memory", "lives");
  const cell = memory.locator(`[data-address="${bigDig.lives}"]`);
  await cell.click();
  await page.keyboard.type("2a");
  await expect(cell).toHaveText("2A");
  await expect(cell).toHaveClass(/changed/);

  await app.click("Register A");
  await panels.enter("Register A", "$100");
  await expect(panels.complaint).toHaveText("$100 does not fit in A");
  await panels.enter("Register A", "[lives] + 1");
  await expect(app.button("Register A")).toHaveText("$2B");

  const listing = await panels.show("Disassembly");
  await listing.locator(".current").dblclick();
  await panels.enter("Assemble", "sta lives");
  await expect(listing.locator(".current")).toContainText("sta lives");
  const beforeStore = await panels.cycle();
  await panels.move("F11");
  await expect(cell).toHaveText("2B");
  await panels.move("F11");
  await cell.click();
  expect(await panels.move("Who wrote this?")).toBe(beforeStore);
  await expect(cell).toHaveText("2A");
});

test("F9, run to cursor, the timeline, the event view and the console", async ({ app, page }) => {
  const panels = await debugPaused(app, "bigdig");
  const source = panels.panel("Source");
  await panels.enter("Go to code", "draw_rows");
  await expect(panels.field("Source file")).toHaveValue("field.s");
  await expect(source.locator(".cm-activeLine")).toBeVisible();
  await panels.move("Run to cursor");
  await expect(panels.panel("Call stack").locator(".current")).toContainText(/^draw_rows field/);
  await page.keyboard.press("F9");
  await expect(source.locator(".dots .set")).toHaveCount(1);
  const first = await panels.cycle();
  await page.keyboard.press("F5");
  await expect(panels.state).toContainText("Breakpoint 1");
  await expect.poll(() => panels.cycle()).toBe(first + 262 * 76);
  await page.keyboard.press("F9");
  await expect(source.locator(".dots .set")).toHaveCount(0);

  await panels.field("Timeline").fill("12");
  await expect(panels.panel("Registers")).toContainText("frame 12,");
  await expect(panels.field("Time")).toContainText("−");

  const events = await panels.show("Events");
  await expect(events).toContainText(COMMON.Events);
  await events.locator("canvas").hover({ position: { x: 250, y: 150 } });
  await expect(panels.field("Event")).toContainText(/← \$\w\w on line \d+, cycle \d+/);

  expect(await panels.command("help")).toContain("Backwards");
  expect(await panels.command("nonsense")).toContain("there is no command");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowUp");
  await expect(panels.field("Command")).toHaveValue("help");
});

test("the 2600's objects can be given colours of their own, until the debugger closes @both-ways", async ({
  app,
}) => {
  const panels = await debugPaused(app, "bigdig");
  const picture = () => panels.screenPart(0, 0, 274, 228);
  const PLAYFIELD = ",144,80,224,";
  const plain = await picture();
  expect(plain.includes(PLAYFIELD)).toBe(false);
  await app.click("Colour by object");
  await expect.poll(async () => (await picture()).includes(PLAYFIELD)).toBe(true);
  await app.click("Debug");
  await expect.poll(async () => (await picture()) === plain).toBe(true);
});

test("a 2600 pixel leads to its write, even in code that was built in RAM", async ({
  app,
  page,
}) => {
  const panels = await debugPaused(app, "bigdig");
  await app.click("Pick a pixel");
  await page.mouse.click(...(await app.at(68, 135)));
  await expect(panels.panel("Pixel")).toContainText(/is background.*by line_routine/);
  await panels.move("Go to the write of COLUBK");
  await expect(panels.panel("Source").locator(".current")).toContainText(/s[at][axy] COLUBK/);
});

test("the layout, watches and breakpoints are remembered, and a damaged layout falls back", async ({
  app,
  page,
}) => {
  const KEY = "beam65.debugger.layout:vcs";
  let panels = await debugPaused(app, "bigdig");
  await panels.enter("Add a watch", "lives");
  await panels.command("break brk");
  const leftOf = async (title: string) => Math.round((await panels.tab(title).boundingBox()).x);
  const atFirst = await leftOf("Trace");
  await panels.tab("Trace").dragTo(panels.panel("Registers"));
  await expect.poll(() => leftOf("Trace")).toBeGreaterThan(1000);
  const stored = await page.evaluate((key) => localStorage[key], KEY);

  async function reopenWith(layout?: string) {
    if (layout !== undefined)
      await page.evaluate(([key, text]) => (localStorage[key] = text), [KEY, layout]);
    await app.click("Debug");
    panels = await Panels.open(app);
  }

  await app.play("?program=bigdig");
  panels = await Panels.open(app);
  expect(await leftOf("Trace")).toBeGreaterThan(1000);
  await expect(panels.panel("Watches")).toContainText("lives");
  await expect((await panels.show("Breakpoints")).getByRole("listitem")).toHaveText("brk");
  const watchesTab = page.locator(".dv-tab", { hasText: "Watches" });
  await watchesTab.hover();
  await watchesTab.locator(".dv-default-tab-action").click();
  await expect(watchesTab).toBeHidden();
  await expect(await panels.show("Watches")).toContainText("lives");
  for (const damaged of [
    stored.slice(0, 100),
    stored.replace('"version":1', '"version":99'),
    stored.replaceAll('"Trace"', '"Nonesuch"'),
    stored.replace('"type":"leaf"', '"type":"branch"'),
  ]) {
    await reopenWith(damaged);
    expect(await leftOf("Trace")).toBe(atFirst);
    await expect(panels.panel("Registers")).toContainText("Cycle");
  }
});

test("a breakpoint follows its symbol through a rebuild, in time to stop the first run", async ({
  page,
}) => {
  const [NOP, START] = [0xea, 2061];
  const build = (padding: number) => [
    { path: "game.prg", data: prg(Array(padding).fill(NOP), [...marker(padding).subarray(14)]) },
    { path: "game.lbl", data: Buffer.from(`al C:${(START + padding).toString(16)} .mark\n`) },
  ];
  let [file, labels] = build(1);
  const view = { watch: true, debug: true, breakAt: `$${START.toString(16)}` };
  const program = () =>
    writeLocalBundle({ files: [file], options: {}, sources: [labels], setup: {}, view });
  const server = await startServer({ site: SITE, port: 0, program });
  const app = new App(page, server.url);
  const panels = new Panels(app);
  try {
    await Promise.all([page.waitForResponse(/local\/changes/), app.visit("?local")]);
    await expect(panels.state).toContainText("Breakpoint 1");
    await expect(app.button("Register PC")).toHaveText("$080D");
    await panels.command("break mark");
    await panels.command("disable 1");
    await page.keyboard.press("F5");
    await expect(app.button("Register PC")).toHaveText("$080E");

    [file, labels] = build(3);
    server.announceChange();
    await expect(app.button("Register PC")).toHaveText("$0810");
    await expect(panels.state).toContainText("Breakpoint 2");
    await page.keyboard.press("F5");
    await app.expectMemory(RESULT, [3]);
  } finally {
    server.close();
  }
});

test("added symbols and sources stay text, and a malformed file names its line", async ({
  app,
  page,
}) => {
  const panels = await debugPaused(app, "bigdig");
  await app.pick("Add symbols…", { "bad.lbl": "al C:f000 .fine\nal nowhere\n" });
  await expect(panels.complaint).toContainText("bad.lbl: line 2");

  const [name, markup] = ["<img src=x>.s", "<img src=x onerror=alert(1)>"];
  const debugInfo = [
    "version\tmajor=2,minor=0",
    `file\tid=0,name="${name}",size=9,mtime=0x0,mod=0`,
    "line\tid=0,file=0,line=1,span=0",
    'seg\tid=0,name="CODE",start=0x00F000,size=0x0001,addrsize=absolute,type=ro,ooffs=0',
    'mod\tid=0,name="odd.o",file=0',
    "span\tid=0,seg=0,start=0,size=1",
    'sym\tid=0,name="<b>bold</b>",addrsize=absolute,scope=0,def=0,val=0xF000,seg=0,type=lab',
    'scope\tid=0,name="",mod=0',
  ].join("\n");
  await app.pick("Add symbols…", { "odd.dbg": debugInfo, [name]: ` sei ; ${markup}` });
  await panels.field("Source file").selectOption(name);
  await expect(panels.panel("Source").locator(".cm-content")).toContainText(markup);
  await expect(await panels.show("Disassembly")).toContainText("$F000");
  await expect(page.locator(".debugger :is(img, b)")).toHaveCount(0);
});

test("a linked program finds the symbols beside it, and with no source is disassembled", async ({
  app,
  host,
}) => {
  host.files.set("my game/game.prg", marker(7)).set("my game/game.lbl", "al C:0812 .forever\n");
  await app.play(`?program=${encodeURIComponent(`${host.url}my game/game.prg`)}`);
  await app.expectResult(7);
  const panels = await Panels.open(app);
  await panels.command("until forever");
  await expect(panels.panel("Source").locator(".current")).toContainText("bra forever");
});
