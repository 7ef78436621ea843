import { mkdirSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";
import { projectFile } from "../support/machines.ts";
import { expect, test } from "./support/app.ts";
import { keyLogger, loader, marker, systemRom } from "./support/programs.ts";
import { dumpStorage } from "./support/storage.ts";

const COUNT = Uint8Array.of(0, 4, 77);

test("the machine is chosen from the content of what is picked or dropped", async ({
  app,
  page,
}) => {
  await app.visit();
  await app.pick("Open files", { "Mon Été.PRG": marker(7) });
  await app.expectResult(7);
  await expect(app.title).toHaveText("Mon Été.PRG");

  const game = projectFile("roms/bigdig/bigdig.a26");
  await app.drop({ "doubled.BIN": Buffer.concat([game, game]) });
  await expect(page.getByText("Atari 2600 · NTSC")).toBeVisible();
});

test("a ZIP with a wrapping folder and __MACOSX opens like a clean one", async ({ app }) => {
  await app.visit();
  const zip = zipSync({
    "Game v1/game.prg": loader,
    "Game v1/count": COUNT,
    "__MACOSX/Game v1/._game.prg": marker(1),
  });
  await app.drop({ "game.zip": zip });
  await app.expectResult(77);
});

test("a folder opens, and so do several files together", async ({ app }, info) => {
  const folder = info.outputPath("game");
  mkdirSync(folder);
  writeFileSync(`${folder}/GAME.PRG`, loader);
  writeFileSync(`${folder}/COUNT`, COUNT);
  await app.visit();
  await app.pick("Open a folder", folder);
  await app.expectResult(77);
  await app.drop({ "other.prg": loader, COUNT: Uint8Array.of(0, 4, 78) });
  await app.expectResult(78);

  writeFileSync(`${folder}/COUNT`, Uint8Array.of(0, 4, 79));
  const devTools = await app.page.context().newCDPSession(app.page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await devTools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
  await app.expectResult(79);
});

test("where several programs could start, the user is asked", async ({ app, page }) => {
  await app.visit();
  await app.drop({ "one.prg": marker(1), "two.prg": marker(2) });
  await app.click("two.prg");
  await app.expectResult(2);
  await expect.poll(async () => (await dumpStorage(page)).stores.recent).toHaveLength(1);
  await app.reload();
  await app.expectResult(2);
});

test("a listing with a BOM and CRLF opens, and the page offers to add the ROM that it needs", async ({
  app,
  page,
}) => {
  await app.visit();
  await app.drop({ "hello.bas": "\ufeff10 SYS $FECC\r\n" });
  await expect(app.title).toHaveText("hello.bas");
  expect(await page.evaluate(() => beam65.running.setup.basic.trim())).toBe("10 SYS $FECC");
  await app.pick("Add a ROM", { "rom.bin": systemRom(0x42) });
  await app.expectResult(0x42);
});

test("?manifest= and ?program= links work", async ({ app, host }) => {
  host.files.set(
    "my game/manifest.json",
    JSON.stringify({
      name: "My Game",
      start_prg: "GAME #1.PRG",
      resources: ["GAME #1.PRG", "COUNT"],
    }),
  );
  host.files
    .set("my game/GAME #1.PRG", loader)
    .set("my game/COUNT", COUNT)
    .set("keys.prg", keyLogger);
  await app.play("?manifest=my%20game&ram=1024");
  await app.expectResult(77);
  await expect(app.title).toHaveText("My Game");
  expect(await app.read(1024 * 1024 - 1, 1, "ram")).toHaveLength(1);

  await app.play(`?program=${encodeURIComponent(`${host.url}keys.prg`)}`);
  await app.expectResult(1);
});

test("a linked manifest that names its program without its folder gets x16emu's flat drive", async ({
  app,
  host,
}) => {
  const manifest = { start_prg: "GAME.PRG", resources: ["bin/GAME.PRG", "data/COUNT"] };
  host.files
    .set("game/manifest.json", JSON.stringify(manifest))
    .set("game/bin/GAME.PRG", loader)
    .set("game/data/COUNT", COUNT);
  await app.play("?manifest=game");
  await app.expectResult(77);
});

test("a slow download shows its progress", async ({ app, host, page }) => {
  const program = Buffer.concat([marker(9)], 4000);
  let finish: () => void;
  host.files.set("slow.prg", (_, response) => {
    response
      .writeHead(200, {
        "Content-Length": program.length,
        "Content-Type": "application/octet-stream",
      })
      .write(program.subarray(0, 2000));
    finish = () => response.end(program.subarray(2000));
  });
  await app.visit("?program=slow.prg");
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", "0.5");
  finish();
  await app.expectResult(9);
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("Back leads to the start page, where the game waits and recent programs are listed", async ({
  app,
  page,
}) => {
  await app.visit();
  await app.drop({ "first.prg": marker(1) });
  await app.expectResult(1);
  await app.drop({ "second.prg": marker(2) });
  await app.expectResult(2);
  await page.goBack();
  const frames = await app.frames();
  await app.click("Back to second.prg");
  expect(await app.frames()).toBeGreaterThanOrEqual(frames);
  await app.click("Start page");
  await page.getByRole("button", { name: /^first\.prg/ }).click();
  await app.expectResult(1);
});

test("the controls answer while a large ZIP unpacks, and it can be cancelled", async ({
  app,
  page,
}) => {
  await app.visit();
  await app.drop({ "first.prg": marker(1) });
  await app.expectResult(1);
  // Cancels in the turn after the files are handed over, which is while they unpack.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request, ...rest) {
      postMessage.call(this, request, ...rest);
      // `m` is birpc's name for the method.
      if (request.m !== "open") return;
      Worker.prototype.postMessage = postMessage;
      this.addEventListener("message", () => (document.body.dataset.unpacked = "yes"));
      setTimeout(() => document.querySelector(".loading button").click());
    };
  });
  await app.drop({ "large.zip": zipSync({ "a.prg": marker(2), DATA: new Uint8Array(16 << 20) }) });
  await expect(page.locator("body")).toHaveAttribute("data-unpacked");
  await app.runFrames(10);
  await expect(app.title).toHaveText("first.prg");
});
