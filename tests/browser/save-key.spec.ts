import { readFileSync } from "node:fs";
import { makeBundle } from "../../node/cli/serve.ts";
import { startServer } from "../../node/common/server.ts";
import { SITE } from "../../scripts/static-host.ts";
import { COUNT, flashCounter, saveKeyCounter } from "../support/save-key.ts";
import { App, expect, test } from "./support/app.ts";
import { onDisk } from "./support/project.ts";
import { dumpStorage, plantStorage } from "./support/storage.ts";

const SCORE = 0x3000;

async function open(app: App, files, count: number) {
  await app.starting(() => app.drop(files));
  await app.expectMemory(COUNT, [count]);
}

async function score(app: App, count: number) {
  await app.screen.focus();
  await app.page.keyboard.press("Space");
  await app.expectMemory(COUNT, [count]);
}

const expectSaved = (app: App, count: number) =>
  expect.poll(() => app.read(SCORE, 1, "savekey")).toEqual([count]);

test("all games and tabs share a SaveKey, and an old state undoes nothing on it", async ({
  app,
  page,
}) => {
  await app.visit();
  await open(app, { "game.a26": saveKeyCounter() }, 0);
  await score(app, 1);
  await page.keyboard.press("F4");
  await expect(page.getByText("Saved in slot 1")).toBeVisible();
  await score(app, 2);
  await score(app, 3);

  await app.starting(() => page.keyboard.press("F8"));
  await expect(page.getByText("Loaded slot 1")).toBeVisible();
  await expect(app.button("Use the state's")).toBeHidden();
  await expectSaved(app, 3);
  await score(app, 2);
  await expect(page.getByText("is kept under Settings")).toBeVisible();
  await app.click("Settings", "Put back");
  await expectSaved(app, 3);

  const other = await app.newTab();
  await other.visit();
  await open(other, { "new build.a26": saveKeyCounter().with(0x800, 1) }, 4);
  await expectSaved(app, 4);
  await score(other, 5);
  await other.page.close();
  await app.reload();
  await app.expectMemory(COUNT, [6]);
});

test("a state's file offers its scores, and a game that goes on from it cannot lose a later one", async ({
  app,
  page,
}) => {
  await app.visit();
  await open(app, { "game.a26": saveKeyCounter() }, 0);
  await app.click("Saved states");
  const { name, data } = await app.download("Export this moment");
  await app.click("Close");
  for (const count of [1, 2, 3]) await score(app, count);
  await open(app, { [name]: data }, 0);
  await expect(app.button("Use the state's")).toBeVisible();
  await page.keyboard.press("ArrowLeft");
  await app.autosaved();

  // Switching on would save a score, so the game is kept from running until it goes on.
  await app.visit(`${new URL(page.url()).search}&debug`);
  await app.goOn();
  await app.click("Debug");
  await app.call("setPaused", false);
  await score(app, 1);
  await expect(page.getByText("is kept under Settings")).toBeVisible();
  await app.click("Settings", "Put back");
  await expectSaved(app, 3);
});

test("a SaveKey can be imported, exported and erased, in storage from before it", async ({
  app,
  page,
}) => {
  const sample = readFileSync(new URL("samples/browser-storage-3.json", import.meta.url), "utf8");
  await page.goto(`${app.url}beam65-icons/192.png`);
  await plantStorage(page, JSON.parse(sample));
  await app.visit();
  const stellas = new Uint8Array(0x8000).fill(0xff).with(SCORE, 20).with(0x7fff, 1);
  await app.click("Settings");
  await app.pick("Import", { "short.dat": "12345" });
  await expect(app.alert).toContainText("short.dat: the SaveKey holds 32768 bytes");
  await app.pick("Import", { "atarivox_eeprom.dat": stellas });
  await expect(app.button("Export")).toBeEnabled();
  await app.click("Close");

  await open(app, { "game.a26": saveKeyCounter() }, 21);
  await app.click("Settings");
  expect(await app.declining(() => app.click("Erase"))).toContain("Erase all");
  const { name, data } = await app.download("Export");
  expect([name, Buffer.compare(data, stellas.with(SCORE, 21))]).toEqual(["savekey_eeprom.dat", 0]);
  await app.click("Erase");
  await expectSaved(app, 0xff);
  await expect(app.button("Export")).toBeDisabled();
  await app.click("Undo");
  await expectSaved(app, 21);
  await expect(app.button("Put back")).toBeHidden();
});

test("the command's --savekey adds its scores, and replaces the app's only when asked", async ({
  page,
}) => {
  const savekey = onDisk("stella.dat", new Uint8Array(0x8000).fill(0xff).with(SCORE, 20));
  const bundle = await makeBundle(onDisk("game.a26", saveKeyCounter()), { savekey });
  const server = await startServer({ site: SITE, port: 0, program: () => bundle });
  const app = new App(page, server.url);
  try {
    await app.play("?local");
    await app.expectMemory(COUNT, [21]);
    await expect(app.button("Use the file's")).toBeHidden();
    await app.runFrames(30);
    await app.reload();
    await app.expectMemory(COUNT, [22]);
    await app.click("Use the file's");
    await app.expectMemory(COUNT, [21]);
  } finally {
    server.close();
  }
});

test("flash goes with its cartridge", async ({ app }) => {
  await app.visit();
  await open(app, { "game.a26": flashCounter() }, 1);
  await score(app, 2);
  await open(app, { "other.a26": flashCounter().with(0x800, 1) }, 1);
  await open(app, { "game.a26": flashCounter() }, 3);
});

test("a score that storage refuses is reported, and stored once there is room", async ({
  app,
  page,
}) => {
  await app.visit();
  const makeRoom = await page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (args[1] === "savekey") throw new DOMException("", "QuotaExceededError");
      return put.apply(this, args);
    };
    return () => void (IDBObjectStore.prototype.put = put);
  });
  await open(app, { "game.a26": saveKeyCounter() }, 0);
  await expect(app.alert).toContainText("The SaveKey could not be stored");
  await open(app, { "other.a26": saveKeyCounter().with(0x800, 1) }, 1);
  await makeRoom.evaluate((restore) => restore());
  await expect.poll(async () => (await dumpStorage(page)).stores.drives).toHaveLength(1);
  await app.reload();
  await app.expectMemory(COUNT, [2]);
});
