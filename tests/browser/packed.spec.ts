import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { sizeOfFiles } from "../../web/emulator/named-file.ts";
import { expect, test } from "./support/app.ts";
import { pack, putInFrame, putOnDisk, putOnHost, SCROLLER } from "./support/packed.ts";
import { cartridge, marker, RESULT, systemRom } from "./support/programs.ts";

const scroller = { machine: "x16", basic: SCROLLER };
const BUDGET = 600_000;
/** Bytes that cannot be compressed. */
const noise = (outputLength) => new Uint8Array(createHash("shake128", { outputLength }).digest());

test("it runs only its own game, under its own title, and asks for nothing more", async ({
  app,
  page,
  host,
}) => {
  const title = `</title></script><!-- R&D $& "🂡"`;
  const url = putOnHost(await pack({ ...scroller, rom: systemRom(9) }, "file", { title }), host);
  const address = `${url}?program=bigdig&debug&embed&ram=8`;
  const requests = [];
  page.on("request", (request) => request.url().startsWith("http") && requests.push(request.url()));
  await page.goto(address);
  await app.expectResult(1);
  await expect(page).toHaveTitle(title);
  await expect(app.title).toHaveText(title);
  for (const name of ["Start page", "Open files", "Debug", "Publish"])
    await expect(app.button(name)).toHaveCount(0);
  await app.click("Settings");
  await expect(page.getByText("Lock the pointer")).toBeVisible();
  await expect(page.getByText("ROM")).toHaveCount(0);
  await app.click("Close");
  await app.drop({ "other.prg": marker(7) });
  await expect(app.alert).toHaveText(/other\.prg: this is not a file that beam65 saved/);
  await app.expectResult(1);
  expect([page.url(), await page.evaluate(() => history.state)]).toEqual([address, null]);
  expect(requests).toEqual([address]);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});

test("a new version keeps the drive and owns up to old states, and another game has neither", async ({
  app,
  page,
}, info) => {
  async function play(setup, game?) {
    await page.goto(putOnDisk(await pack(setup, "site", game), info.outputPath("game")));
  }
  await play(scroller);
  await app.expectResult(1);
  await page.keyboard.press("Space");
  await app.expectResult(2);
  await app.autosaved();
  await app.click("Saved states", "Save in slot 1");
  await expect(app.button("Load slot 1")).toBeVisible();
  const state = await app.download("Export this moment");
  await page.reload();
  await app.goOn();
  await expect(page.getByText("another version")).toHaveCount(0);

  await play({ ...scroller, files: [{ path: "LEVEL.MAP", data: Uint8Array.of(2) }] });
  await app.expectResult(2);
  expect(await page.evaluate(() => beam65.autosave.listEarlier())).toEqual([]);

  await play({ ...scroller, basic: `${SCROLLER}40 REM NEW\n` });
  await app.expectResult(2);
  await app.starting(() => app.click("Saved states", "Load slot 1"));
  await expect(page.getByText("saved in another version of My game")).toBeVisible();
  await app.starting(() => app.drop({ [state.name]: state.data }));

  await play({ machine: "vcs", image: cartridge() });
  await app.click("Saved states");
  await expect(app.button("Save in slot 1")).toBeVisible();
  await expect(app.button("Load slot 1")).toHaveCount(0);

  await play({ ...scroller, basic: `${SCROLLER}40 REM OTHER\n` }, { id: "other", title: "Other" });
  await app.expectResult(1);
  await app.drop({ [state.name]: state.data });
  await expect(app.alert).toHaveText(/saved from My game, not from Other/);
});

test("a missing or cut file is named", async ({ app, page }, info) => {
  const half = ({ path, data }) => ({ path, data: data.subarray(0, data.length >> 1) });
  const [[file], [index, script]] = [await pack(scroller, "file"), await pack(scroller, "site")];
  const flipped = { ...script, data: script.data.with(-1000, script.data.at(-1000) ^ 1) };
  const cases = [
    [[index], "game.js could not be read"],
    [[index, half(script)], "game.js is damaged or cut short"],
    [[index, flipped], "damaged"],
    [[half(file)], "this file is damaged or cut short"],
  ];
  // A script that is cut short is a syntax error too.
  page.removeAllListeners("pageerror");
  for (const [files, cause] of cases) {
    await page.goto(putOnDisk(files, info.outputPath("game")));
    await expect(app.alert).toHaveText(new RegExp(`^My game cannot start: .*${cause}`));
  }
});

test("it takes under 600 KB more than the game, small or large", async ({ app, page, host }) => {
  const withData = (size) => ({ ...scroller, files: [{ path: "DATA", data: noise(size) }] });
  for (const form of ["site", "file"]) {
    expect(sizeOfFiles(await pack({ machine: "vcs", image: cartridge() }, form))).toBeLessThan(
      BUDGET,
    );
    for (const size of [0, 150_000, 4_000_000])
      expect(sizeOfFiles(await pack(withData(size), form)) - size).toBeLessThan(BUDGET);
  }
  await page.goto(putOnHost(await pack(withData(1_000_000), "file"), host));
  await app.expectResult(1);
});

test("it plays in a frame that has no origin, and so no storage", async ({ page, host }) => {
  await page.goto(
    putInFrame(putOnHost(await pack(scroller, "site"), host), host, `sandbox="allow-scripts"`),
  );
  const frame = page.frames()[1];
  const result = () =>
    frame.evaluate(
      (at) => beam65.emulator.call("read", at, 1, "cpu").then(([byte]) => byte),
      RESULT,
    );
  await frame.getByRole("application").click();
  await expect.poll(result).toBe(1);
  await page.keyboard.press("Space");
  await expect.poll(result).toBe(2);
});

test("the debugger works from one file, with the game's source", async ({ app, page }, info) => {
  const files = readdirSync("roms/bigdig", { recursive: true })
    .filter((path) => /\.(a26|dbg|s|inc)$/.test(path))
    .map((path) => ({ path, data: new Uint8Array(readFileSync(`roms/bigdig/${path}`)) }));
  const path = "bigdig.a26";
  const setup = { machine: "vcs", image: files.find((file) => file.path === path).data };
  const packed = await pack(setup, "file", { hasDebugger: true, path, files });
  await page.goto(putOnDisk(packed, info.outputPath("game")));
  await app.click("Debug");
  await page
    .getByRole("button", { name: /^Pause/ })
    .first()
    .click();
  await expect(page.locator(".cm-content")).toContainText("WSYNC");
  await expect(page.locator(".message.error")).toHaveCount(0);
});
