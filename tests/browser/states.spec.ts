import { packageAssets } from "../../node/common/assets.ts";
import { readSavedState, resume, saveState } from "../../web/emulator/formats/saved-state.ts";
import { expect, test } from "./support/app.ts";
import { bigDig, score, startAndDig } from "./support/big-dig.ts";
import { keyLogger, runCounter } from "./support/programs.ts";
import { dumpStorage } from "./support/storage.ts";

const RAM = [0x80, 0x80] as const;

test("a slot has a thumbnail and outlives a reload, and its file is the one that Node reads @both-ways", async ({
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

test("a slot is replaced only after a question, and that can be undone", async ({ app, page }) => {
  await app.visit();
  await app.open({ "keys.prg": keyLogger });
  const pressAndOpenSlots = async (key: string, ...log: number[]) => {
    await page.keyboard.press(key);
    await app.expectResult(1, ...log);
    await app.click("Saved states");
  };
  await pressAndOpenSlots("1", 0x31);
  await app.click("Save in slot 1");
  await expect(app.button("Load slot 1")).toBeVisible();
  const first = await app.download("Export slot 1");
  await app.click("Close");

  await pressAndOpenSlots("2", 0x31, 0x32);
  expect(await app.declining(() => app.click("Save in slot 1"))).toMatch(/^Replace slot 1/);
  expect((await app.download("Export slot 1")).data).toEqual(first.data);
  await app.click("Save in slot 1");
  await expect(app.button("Undo")).toBeVisible();
  expect((await app.download("Export slot 1")).data).not.toEqual(first.data);
  await app.click("Undo");
  await expect.poll(async () => (await app.download("Export slot 1")).data).toEqual(first.data);
});

test("saving by mistake can be undone after doing it twice, and after loading", async ({
  app,
  page,
}) => {
  await app.play("?program=bigdig");
  // The page's time stands still, so that a slow computer does not miss the offer.
  await page.evaluate(() => {
    const [now, { setTimeout }] = [Date.now(), window];
    Date.now = () => now;
    window.setTimeout = (run, wait) => (wait >= 10_000 ? 0 : setTimeout(run, wait));
  });
  const slot = async () =>
    (await dumpStorage(page)).stores.states.find(([[, number]]) => number === 1)?.[1];
  const versions = [];
  for (let i = 0; i < 3; i++) {
    await app.runFrames(1);
    await page.keyboard.press("F4");
    await expect.poll(slot).not.toEqual(versions.at(-1));
    versions.push(await slot());
  }
  await app.starting(() => page.keyboard.press("F8"));
  await app.click("Undo");
  await expect.poll(slot).toEqual(versions[1]);
  await app.click("Undo");
  await expect.poll(slot).toEqual(versions[0]);
});

test("a message leaves a dialog's Close button free", async ({ app, page }) => {
  await app.play("?program=bigdig");
  await app.drop({ [`${"a long name ".repeat(12)}.prg`]: "" });
  await expect(app.alert).toBeVisible();
  for (const width of [380, 800]) {
    await page.setViewportSize({ width, height: 570 });
    await app.click("Saved states", "Close");
    await expect(page.getByRole("dialog")).toBeHidden();
  }
});

test("a short message has its buttons in one row", async ({ app }) => {
  await app.play("?program=bigdig");
  await app.open({ "k.prg": keyLogger });
  const back = await app.button("Back to Big Dig").boundingBox();
  expect((await app.button("Dismiss").boundingBox()).y).toBeLessThan(back.y + back.height);
});

test("an export counts the files that the program has not read, and can leave them out", async ({
  app,
  page,
}) => {
  await app.visit();
  await app.open({ "keys.prg": keyLogger, "passwords.csv": "secret", "LEVEL.DAT": "1" });
  const paths = ({ data }) => readSavedState(data).setup.files.map(({ path }) => path);

  await app.click("Saved states", "Save in slot 1", "Export this moment");
  await expect(page.getByRole("dialog")).toContainText(
    /2 unread files.*LEVEL\.DAT and passwords\.csv/,
  );
  const lean = await app.download(/^Leave them out/);
  expect(paths(lean)).toEqual(["keys.prg"]);
  await app.click("Export slot 1");
  expect(paths(await app.download(/^Take them along/))).toHaveLength(3);
  await app.click("Close", "Capture");
  await page.getByRole("button", { name: /^Save a replay/ }).click();
  expect(paths(await app.download(/^Leave them out/))).toEqual(["keys.prg"]);

  // Without them it is still a state of the same program.
  await app.visit();
  await app.open({ [lean.name]: lean.data });
  await app.click("Saved states");
  await expect(app.button("Load slot 1")).toBeVisible();
});
