import { readdirSync } from "node:fs";
import { unzipSync } from "fflate";
import { SITE } from "../../scripts/static-host.ts";
import { expect, test } from "./support/app.ts";
import { putOnDisk, putOnHost } from "./support/packed.ts";
import { cartridge, RESULT, runCounter, systemRom } from "./support/programs.ts";

const row = (page, path) => page.getByRole("listitem").filter({ hasText: path });

test("the running game is published as one file, without its author's saves, sources or ROM", async ({
  app,
  page,
}, info) => {
  await app.visit();
  await app.open({ "ROCKS.PRG": runCounter, "A.BIN": "a", "B.BIN": "b", "rocks.s": "rts" });
  await app.drop({ "rom.bin": systemRom(9) });
  await page
    .getByRole("status")
    .getByRole("button", { name: /^Restart/ })
    .click();
  await app.expectResult(9);
  await app.click("Publish");
  await expect(page.getByLabel("Title")).toHaveValue("Rocks");
  await expect(page.getByRole("note")).toHaveText(/never takes the official ROM/);
  await expect(page.getByText("That is COUNT.")).toBeVisible();
  await expect(row(page, "rocks.s").getByRole("checkbox")).not.toBeChecked();
  await row(page, "B.BIN").getByRole("checkbox").uncheck();
  await page.getByLabel("Title").fill("Big Rocks");
  await app.click("Close", "Publish");
  await expect(page.getByText(/Taken along: 2 files/)).toBeVisible();
  const { name, data } = await app.download("Download");
  expect(name).toBe("Big Rocks.html");

  await page.goto(putOnDisk([{ path: "index.html", data }], info.outputPath("game")));
  await app.expectResult(1, 1, 1);
  await expect(page).toHaveTitle("Big Rocks");
  const drive = await app.call("listDrive");
  expect(drive.map(({ path }) => path)).toEqual(["A.BIN", "COUNT", "ROCKS.PRG"]);
});

test("BASIC that is typed and saved on a bare X16 is published as a ZIP", async ({
  app,
  page,
  host,
}) => {
  await app.play("?program=x16");
  await app.call("send", { type: "text", text: `10 POKE ${RESULT},42\nSAVE "ANSWER"\nRUN\n` }, 0);
  await app.expectResult(42);
  await app.click("Publish");
  await expect(page.getByLabel("Title")).toHaveValue("Answer");
  await page.getByLabel("Form").selectOption("zip");
  const site = Object.entries(unzipSync((await app.download("Download")).data));
  await page.goto(
    putOnHost(
      site.map(([path, data]) => ({ path, data })),
      host,
    ),
  );
  await expect(page).toHaveTitle("Answer");
  await app.expectResult(42);
});

test("a tab that has outlived its release makes no pack of other parts", async ({ app, host }) => {
  await app.play("?program=bigdig");
  await app.click("Publish");
  const loader = readdirSync(`${SITE}/assets`).find((name) => name.startsWith("kit-loader-"));
  host.files.set(`assets/${loader}`, "<!DOCTYPE html><title>The host's front page</title>");
  await app.click("Download");
  await expect(app.alert).toHaveText(/reload the page/);
  host.files.clear();
  expect((await app.download("Download")).name).toBe("Big Dig.html");
});

test("a cartridge is published with the user's choices, and the debugger if asked", async ({
  app,
  page,
}, info) => {
  await app.visit();
  await app.starting(() => app.drop({ "beam.a26": cartridge() }));
  await app.starting(() => page.evaluate(() => beam65.choose({ tv: "pal60" })));
  await app.click("Capture");
  await page.getByRole("button", { name: /^Publish this game/ }).click();
  await page.getByLabel("Debugger").selectOption("debugger");
  const { data } = await app.download("Download");
  await page.goto(putOnDisk([{ path: "index.html", data }], info.outputPath("game")));
  await expect(app.button("Debug")).toBeVisible();
  expect((await app.status()).fittings.wiring.tv).toBe("pal60");
});
