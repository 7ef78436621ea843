import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { packageAssets } from "../../cli/assets.ts";
import { readSavedState, resume, saveState } from "../../web/emulator/formats/saved-state.ts";
import { expect, test } from "./support/app.ts";
import { atTitle, bigDig, inPlay, score, startAndDig } from "./support/big-dig.ts";
import { keyLogger, RESULT, runCounter, systemRom } from "./support/programs.ts";
import { dumpStorage, plantStorage } from "./support/storage.ts";

const RAM = [0x80, 0x80] as const;
const SAMPLE_SCORE = 0xb2;

test("a slot has a thumbnail and outlives a reload, and its file is the one that Node reads", async ({
  app,
  page,
}) => {
  await app.play("?program=bigdig");
  await startAndDig(app);
  await app.click("Saved states", "Save in slot 3");
  await expect(app.button("Load slot 3").locator("img")).toHaveJSProperty("naturalHeight", 180);
  const ram = await app.read(...RAM);

  await app.reload();
  await app.runFrames(5);
  await app.click("Saved states");
  const { data } = await app.download("Export slot 3");
  const machine = await resume(readSavedState(data), packageAssets);
  expect([...machine.read(...RAM)]).toEqual(ram);
  await app.click("Load slot 3");
  await expect.poll(() => score(app)).toBeGreaterThan(0);

  machine.write(bigDig.score, [0x12, 0x34, 0x50]);
  await app.click("Saved states");
  await app.pick("Import a state or replay", {
    "from node.b65state": saveState(machine, { name: "Big Dig" }),
  });
  await app.expectMemory(bigDig.score, [0x12, 0x34]);
  await expect(page).toHaveURL(/program=bigdig/);
});

test("a built-in game's state opens as that game, with its slots", async ({ app, page }) => {
  await app.play("?program=bigdig");
  await app.click("Saved states", "Save in slot 2");
  const { name, data } = await app.download("Export slot 2");
  await app.visit();
  await app.drop({ [name]: data });
  await expect(page).toHaveURL(/program=bigdig/);
  await app.click("Saved states");
  await expect(app.button("Load slot 2")).toBeVisible();
});

test("an X16's state has its memory, its time and what it has written", async ({ app }) => {
  await app.visit();
  await app.drop({ "counter.prg": runCounter });
  await app.expectResult(1, 1, 1);
  await app.click("Saved states");
  const { data } = await app.download("Export this moment");
  const machine = await resume(readSavedState(data), packageAssets);
  expect(machine.frames).toBe(await app.frames());
  expect([...machine.read(0, 0x9f00)]).toEqual(await app.read(0, 0x9f00));
  expect([...machine.board.drive.files.read("COUNT")]).toEqual([0, 4, 1]);
});

test("a game in progress outlives another program and a restart", async ({ app }) => {
  await app.play("?program=bigdig");
  await startAndDig(app);
  await app.drop({ "counter.prg": runCounter });
  await app.expectResult(1, 1, 1);
  await app.click("Start page", "Go on with Big Dig");
  await expect(app.title).toHaveText("Big Dig");
  expect(await score(app)).toBeGreaterThan(0);

  // The run after the restart has had no input, so the second restart leaves the slot alone.
  await app.click("Restart", "Restart");
  await atTitle(app);
  await app.click("Saved states");
  await app.page.getByRole("button", { name: /^Automatic save/ }).click();
  await inPlay(app);
  expect(await score(app)).toBeGreaterThan(0);
});

test("a game in progress is saved as it goes, and offered after a reload", async ({
  app,
  page,
}) => {
  await app.visit();
  await app.drop({ "keys.prg": keyLogger });
  await app.expectResult(1);
  await page.keyboard.press("7");
  await app.expectResult(1, 0x37);
  await expect.poll(() => page.evaluate(() => beam65.autosave.saves.value)).toBeGreaterThan(0);
  await app.reload();
  await app.expectResult(1);
  expect(await app.read(RESULT, 2)).not.toEqual([1, 0x37]);
  await app.click("Go on");
  await app.expectResult(1, 0x37);
  await page.keyboard.press("8");
  await app.expectResult(1, 0x37, 0x38);

  await app.click("Start page");
  await expect.poll(() => page.evaluate(() => beam65.autosave.saves.value)).toBeGreaterThan(0);
  await app.click("Remove keys.prg from the list");
  await expect.poll(async () => (await dumpStorage(page)).stores.states).toEqual([]);
});

test("a replay plays back exactly, whatever is pressed meanwhile", async ({ app, page }) => {
  await app.play("?program=bigdig");
  await startAndDig(app);
  await app.click("Capture");
  const [ram, frames] = [await app.read(...RAM), await app.frames()];
  const { name, data } = await app.download(/^Save a replay/);

  await app.visit();
  await app.drop({ [name]: data });
  await expect(page.getByRole("progressbar", { name: "Replay" })).toBeVisible();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("F6");
  await expect(page.getByText("The replay has ended")).toBeVisible();
  expect([await app.read(...RAM), await app.frames()]).toEqual([ram, frames]);
  await app.click("Play from here");
  await app.runFrames(5);
});

test("written files and NVRAM survive a reload, and the drive can be browsed", async ({
  app,
  page,
}) => {
  const stored = async () => (await dumpStorage(page)).stores;
  await app.visit();
  await app.drop({ "counter.prg": runCounter });
  await app.expectResult(1, 1, 1);
  await app.click("Saved states", "Save in slot 1");
  await expect(app.button("Load slot 1")).toBeVisible();
  expect((await stored()).drives).toHaveLength(1);
  await app.reload();
  await app.expectResult(2, 2, 1);

  // Going back to an older state does not take the newer file with it.
  await app.click("Saved states", "Load slot 1");
  await app.expectResult(1, 1, 1);
  await app.click("Restart");
  await app.expectResult(3, 3, 1);

  await app.click("Drive");
  expect([...(await app.download("Download COUNT")).data]).toEqual([0, 4, 3]);
  await app.pick("Add files", { "NOTES.TXT": "mine" });
  await app.click("Delete COUNT");
  await expect(app.button("Delete COUNT")).toBeHidden();
  expect(Object.keys(unzipSync((await app.download("Download all")).data))).toEqual([
    "counter.prg",
    "NOTES.TXT",
  ]);
  await app.click("Discard changes");
  await expect(app.button("Delete NOTES.TXT")).toBeHidden();
});

test("a state names the user's ROM without holding it", async ({ app, page }) => {
  const rom = systemRom(0x66);
  await app.visit();
  await app.drop({ "rom.bin": rom });
  await page.getByRole("status").getByRole("button", { name: "Start the X16" }).click();
  await app.expectResult(0x66);
  await app.click("Saved states");
  const { data } = await app.download("Export this moment");
  for (const part of Object.values(unzipSync(data)))
    expect(Buffer.from(part).includes("MIST")).toBe(false);

  await app.click("Close", "Settings", "Forget this ROM", "Close");
  await app.drop({ "mine.b65state": data });
  await expect(app.alert).toContainText(/mine\.b65state: .*needs the X16 ROM/);
  await app.drop({ "rom.bin": rom });
  await expect(app.button("Restart now")).toBeVisible();
  await app.drop({ "mine.b65state": data });
  await expect(app.alert).toBeHidden();
});

test("what version 1 of the storage holds still opens", async ({ app, page, host }) => {
  const sample = readFileSync(new URL("samples/browser-storage-1.json", import.meta.url), "utf8");
  await page.goto(`${host.url}isolation-worker.js`);
  await plantStorage(page, JSON.parse(sample));

  await app.visit();
  await page.getByRole("button", { name: /^counter\.prg/ }).click();
  await app.expectMemory(RESULT, [2, 2, 1]);
  await expect(page.getByLabel("Volume")).toHaveValue("0.5");
  await app.click("Settings");
  await expect(page.getByLabel("System ROM")).toContainText("tiny-rom.bin");

  await app.play("?program=bigdig");
  await expect(page.getByText("Atari 2600 · PAL")).toBeVisible();
  await app.click("Saved states", "Load slot 2");
  await expect(page.getByRole("dialog")).toBeHidden();
  // The state brings its own build of the game, so today's symbols do not apply.
  await expect.poll(async () => (await app.read(SAMPLE_SCORE, 3)).some(Boolean)).toBe(true);
});
