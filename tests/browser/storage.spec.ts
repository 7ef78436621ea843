import { readFileSync } from "node:fs";
import { type App, expect, test } from "./support/app.ts";
import { Panels } from "./support/debugger.ts";
import { keyLogger, RESULT, runCounter, saver, systemRom } from "./support/programs.ts";
import { dumpStorage, plantStorage } from "./support/storage.ts";

const SAMPLE_SCORE = 0xb2;
const SAMPLE_MARK = 0x90;

const sample = (version: number) =>
  JSON.parse(
    readFileSync(new URL(`samples/browser-storage-${version}.json`, import.meta.url), "utf8"),
  );

async function plant(app: App, dump) {
  await app.page.goto(`${app.url}beam65-icons/192.png`);
  await plantStorage(app.page, dump);
  await app.visit();
}

/** A state brings its own build of the game, so today's symbols do not apply. */
const expectSampleScore = (app: App) =>
  expect.poll(async () => (await app.read(SAMPLE_SCORE, 3)).some(Boolean)).toBe(true);

test("what version 1 of the storage holds still opens", async ({ app, page }) => {
  await plant(app, sample(1));
  await page.getByRole("button", { name: /^counter\.prg/ }).click();
  await app.expectMemory(RESULT, [2, 2, 1]);
  await expect(page.getByLabel("Volume")).toHaveValue("0.5");
  await app.click("Settings");
  await expect(page.getByLabel("System ROM")).toContainText("tiny-rom.bin");

  await app.play("?program=bigdig");
  await expect(page.getByText("Atari 2600 · PAL")).toBeVisible();
  await app.click("Saved states", "Load slot 2");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expectSampleScore(app);
});

test("what version 2 of the storage holds opens", async ({ app, page }) => {
  await plant(app, sample(2));
  expect((await app.download("Download")).name).toMatch(/^Big Dig .*\.webm$/);
  await app.click("Go on with Big Dig");
  await expectSampleScore(app);
  await app.click("Start page");
  await page.getByRole("button", { name: /^From a state/ }).click();
  await app.goOn();
  await app.expectMemory(SAMPLE_MARK, [0x65]);
  await app.drop({ "counter.prg": runCounter, "LEVEL.DAT": "2" });
  await app.expectResult(2, 3, 1);
});

test("what version 3 of the storage holds opens", async ({ app, page }) => {
  await plant(app, sample(3));
  await page.getByRole("button", { name: /^counter\.prg/ }).click();
  await app.expectResult(1, 1, 1);
  expect(await (await Panels.open(app)).command("print runs")).toContain("400");
});

test("version 1's automatic slot is the game to go on with", async ({ app }) => {
  const dump = sample(1);
  for (const store of ["slots", "states"]) dump.stores[store][0][0] = ["bigdig", 0];
  await plant(app, dump);
  await app.click("Go on with Big Dig");
  await expectSampleScore(app);
});

test("version 1's drive stays with the files that it was written beside", async ({ app }) => {
  await plant(app, sample(1));
  await app.drop({ "counter.prg": runCounter, "LEVEL.DAT": "another game" });
  await app.expectResult(1, 2, 1);
  await app.drop({ "counter.prg": runCounter });
  await app.expectResult(2, 3, 1);
});

test("a stored ROM that cannot start is named, with where to change it", async ({ app }) => {
  const dump = sample(1);
  const [[hash, rom]] = dump.stores.roms;
  rom.data = { $base64: Buffer.alloc(0x4000).toString("base64") };
  dump.stores.general.find(([key]) => key === "settings")[1].rom = hash;
  await plant(app, dump);
  await app.click("Play Solitaire");
  await expect(app.alert).toContainText("tiny-rom.bin, the system ROM chosen in Settings: ");
});

test("when the browser empties and closes the database, all is stored again", async ({
  app,
  page,
}) => {
  await app.visit();
  await app.open({ "saver.prg": saver });
  await page.keyboard.press("1");
  await app.drop({ "rom.bin": systemRom(1) });
  await app.click("Dismiss");
  await expect.poll(async () => (await dumpStorage(page)).stores.states).toHaveLength(1);
  const devtools = await page.context().newCDPSession(page);
  const origin = new URL(app.url).origin;
  await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });

  await app.click("Saved states", "Save in slot 1");
  await expect(app.button("Load slot 1")).toBeVisible();
  const counts = async () => {
    const { states, drives, recent, roms } = (await dumpStorage(page)).stores;
    return [states.length, drives.length, recent.length, roms.length];
  };
  await expect.poll(counts).toEqual([2, 1, 1, 1]);
  await expect(app.alert).toBeHidden();
  await app.starting(() => app.drop({ "keys.prg": keyLogger }));
});

test("the browser is asked to keep the storage once there is a game in it", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    StorageManager.prototype.persist = async () => ++window.asked > 0;
  });
  const asked = () => page.evaluate(() => window.asked);
  await app.play("?program=bigdig");
  await app.click("Mute");
  await app.runFrames(30);
  expect(await asked()).toBe(0);
  await page.keyboard.press("Space");
  await expect.poll(asked).toBe(1);
});

test("when storage is full, the slot keeps what it had", async ({ app, page }) => {
  await app.play("?program=bigdig");
  await app.click("Saved states", "Save in slot 1");
  await expect(app.button("Load slot 1")).toBeVisible();
  const stored = await dumpStorage(page);
  // The thumbnail is accepted, and then the state is not.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (this.name === "states") throw new DOMException("", "QuotaExceededError");
      return put.apply(this, args);
    };
  });
  await app.click("Save in slot 1");
  await expect(app.alert).toHaveText("Slot 1 could not be stored: the browser's storage is full");
  expect(await dumpStorage(page)).toEqual(stored);
});

test("when storage is blocked, games still play, and slots last as long as the page", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await app.play("?program=bigdig");
  await page.keyboard.press("F4");
  await expect(page.getByText("In slot 1 until the page closes")).toBeVisible();
  await expect(page.getByText("lets the page store nothing")).toBeVisible();
  await app.click("Restart", "Saved states", "Load slot 1");
  await expect(page.getByText("Loaded slot 1")).toBeVisible();
  await expect(app.alert).toBeHidden();
  await app.runFrames(5);
});

test("storage from a newer release is left alone", async ({ app, page, host }) => {
  const future = { version: 999, stores: { general: [["settings", "from the future"]] } };
  await page.goto(`${host.url}beam65-icons/192.png`);
  await plantStorage(page, future);
  await app.play("?program=bigdig");
  await app.click("Mute");
  await expect(app.alert).toContainText("newer beam65");
  expect(await dumpStorage(page)).toEqual(future);
});
