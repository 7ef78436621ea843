import {
  appendFileSync,
  closeSync,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { unzipSync } from "fflate";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { withPackAsPath } from "../../../node/cli/pack/index.ts";
import { writePackFiles } from "../../../node/cli/pack/output.ts";
import * as assets from "../../../node/common/assets.ts";
import { KIT, KIT_FOLDER } from "../../../web/emulator/packed/layout.ts";
import { projectFile } from "../../support/machines.ts";
import { prg } from "../../support/program.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { command } from "./command.ts";
import { driveOf, gameIn, packed, useStandInPlayer } from "./packs.ts";

useStandInPlayer();

const GAME = prg("jmp $ffff");
const FILES = { "ROCKS.PRG": GAME, "TILES.BIN": Uint8Array.of(0, 1) };

function project(more = {}) {
  const at = scratchFolder({ ...FILES, ...more });
  const pack = (out, ...options) => command("pack", at("ROCKS.PRG"), "-o", at(out), ...options);
  return { at, pack, read: (path) => readFileSync(at(path)) };
}

describe("the built player", () => {
  test.each(["site", "a.html"])("is read once for %s", async (out) => {
    expect(await project().pack(out)).toMatchObject({ code: 0 });
    const paths = vi.mocked(assets.packageAssets).mock.calls.flat();
    expect(paths.filter((path) => path === KIT.player)).toHaveLength(1);
  });

  test.each(["site", "a.html"])("is asked for by name if it is missing for %s", async (out) => {
    const spy = vi.mocked(assets.packageAssets);
    const standIn = spy.getMockImplementation();
    spy.mockImplementation((path) =>
      path.startsWith(KIT_FOLDER) ? Promise.reject(new Error("ENOENT")) : standIn(path),
    );
    const { at, pack } = project();
    expect((await pack(out)).err).toContain("the player has not been built; run npm run build");
    expect(existsSync(at(out))).toBe(false);
  });
});

describe("the output", () => {
  test("is the same each time, in any form, though it lies in the game's own folder", async () => {
    const { at, pack, read } = project();
    const packAll = async () => {
      for (const out of ["web/site", "a.html", "b.ZIP"]) {
        expect(await pack(out, "--include", "*", "--rtc")).toMatchObject({ code: 0, err: "" });
        expect(driveOf(gameIn(at(out)))).toEqual(["ROCKS.PRG", "TILES.BIN"]);
      }
      return ["web/site/index.html", "web/site/game.js", "a.html", "b.ZIP"].map(read);
    };
    const first = await packAll();
    vi.setSystemTime(Date.now() + 1e9);
    onTestFinished(() => vi.useRealTimers());
    expect((await packAll()).map((data, i) => data.equals(first[i]))).not.toContain(false);
    expect(Object.keys(unzipSync(read("b.ZIP")))).toEqual(["index.html", "game.js"]);
  });

  test("is one page if it ends in .htm, and is never a folder named -", async () => {
    const { at, pack, read } = project();
    await pack("a.HTM");
    expect(String(read("a.HTM"))).toMatch(/^<!doctype html>/);
    expect((await command("pack", at("ROCKS.PRG"), "-o", "-")).err).toContain("-o needs the name");
  });

  test("replaces an earlier pack, keeps what was put beside it, and tells of a new id", async () => {
    const { at, pack } = project({ "site/.nojekyll": "" });
    await pack("site");
    writeFileSync(at("site/CNAME"), "example.test");
    const { code, err } = await pack("site", "--title", "Stones");
    expect([code, err]).toEqual([0, expect.stringContaining('had the id "rocks"')]);
    expect(gameIn(at("site")).title).toBe("Stones");
    expect(readdirSync(at("site")).sort()).toEqual([".nojekyll", "CNAME", "game.js", "index.html"]);
  });

  test.each([
    ["mine.html", "that is not an earlier pack"],
    ["mine.zip", "that is not an earlier pack"],
    ["site", "index.html: that is not an earlier pack"],
    ["docs", "that folder is not an earlier pack, and holds a.md"],
    ["", "that folder is not an earlier pack"],
    ["ROCKS.PRG", "that is a file"],
    ["link.html", "that is not an earlier pack"],
    ["folder.zip", "that is a folder"],
    ["TILES.BIN/a.html", "part of that path is not a folder"],
  ])("leaves %j as it is", async (out, message) => {
    const mine = ["mine.html", "mine.zip", "site/index.html", "docs/a.md", "folder.zip/a"];
    const { at, pack, read } = project(Object.fromEntries(mine.map((path) => [path, "mine"])));
    symlinkSync(at("ROCKS.PRG"), at("link.html"));
    const before = readdirSync(at(), { recursive: true });
    expect(await pack(out)).toMatchObject({ code: 2, err: expect.stringContaining(message) });
    expect(readdirSync(at(), { recursive: true })).toEqual(before);
    expect(mine.map((path) => String(read(path)))).toEqual(mine.map(() => "mine"));
  });

  test("leaves a pack that has been edited, but not one whose line ends Git has changed", async () => {
    const { at, pack, read } = project();
    await pack("a.html");
    writeFileSync(at("a.html"), String(read("a.html")).replaceAll("\n", "\r\n"));
    expect((await pack("a.html")).code).toBe(0);
    appendFileSync(at("a.html"), "<p>My credits</p>");
    expect((await pack("a.html")).err).toContain("has been edited since it was written");
  });

  test("keeps all of a site's old files if one of the new ones cannot be written", () => {
    const at = scratchFolder({ "index.html": "old", "game.js/a": "" });
    const files = ["index.html", "game.js"].map((name) => ({ path: at(name), data: GAME }));
    expect(() => writePackFiles(files, [])).toThrow(/game\.js: that is a folder/);
    expect(String(readFileSync(at("index.html")))).toBe("old");
    expect(readdirSync(at()).sort()).toEqual(["game.js", "index.html"]);
  });
});

test("links that lead in a circle are not followed round it", async () => {
  const { at } = project({ "a/A.BIN": "a", "b/B.BIN": "b" });
  for (const [link, target] of [
    ["top", "."],
    ["a/b", "../b"],
    ["b/a", "../a"],
  ])
    symlinkSync(target, at(link));
  await command("pack", at(), "-o", at("out"));
  expect(driveOf(gameIn(at("out")))).toEqual([
    "ROCKS.PRG",
    "TILES.BIN",
    "a/A.BIN",
    "a/b/B.BIN",
    "b/B.BIN",
    "b/a/A.BIN",
  ]);
});

test.skipIf(process.platform === "win32")("a program from a stream goes alone", async () => {
  const { at } = project();
  const descriptor = openSync(at("ROCKS.PRG"), "r");
  onTestFinished(() => closeSync(descriptor));
  const { out } = await command("pack", `/dev/fd/${descriptor}`, "-o", at("out"));
  expect(driveOf(gameIn(at("out")))).toEqual([String(descriptor)]);
  expect(out).not.toContain("Left out");
});

describe("the options", () => {
  test("that set up the machine are kept", async () => {
    const x16 = ["--ram", 2048, "--mhz", 10, "--keymap", "de", "--zeroram", "--joy", 2];
    expect((await packed(FILES, "ROCKS.PRG", ...x16)).game.setup).toMatchObject({
      ...{ ramKb: 2048, megahertz: 10, keymap: "de", zeroRam: true, pads: [2] },
    });
    const cartridge = { "a.a26": projectFile("roms/bigdig/bigdig.a26") };
    const vcs = ["--scheme", "4K", "--tv", "pal", "--left", "paddles"];
    expect((await packed(cartridge, "a.a26", ...vcs)).game.setup).toMatchObject({
      ...{ scheme: "4K", tv: "pal", left: "paddles" },
    });
  });

  test.each([["--nvram", "a"], ["--echo"], ["--longpwron"], ["--wav", "a"], ["--tv", "pal"]])(
    "that a pack cannot keep are refused: %s",
    async (...option) => {
      const { at, pack } = project();
      const { code, err } = await pack("out", ...option);
      expect([code, err]).toEqual([2, expect.stringContaining(option[0])]);
      expect(existsSync(at("out"))).toBe(false);
    },
  );

  test("give the title, the id and the Help", async () => {
    const given = ["--title", "Rocks <&> v1.2", "--help-text", "Dodge.\nShoot."];
    expect((await packed(FILES, "ROCKS.PRG", ...given)).game).toMatchObject({
      ...{ title: "Rocks <&> v1.2", id: "rocks", help: { about: "Dodge.\nShoot." } },
      ...{ hasDebugger: false, files: [] },
    });
    const { game } = await packed({ "moon_base/build/GAME.PRG": GAME }, "moon_base/build");
    expect(game).toMatchObject({ title: "Moon Base", id: "moon-base" });
    expect((await packed(FILES, "", "--id", "me.rocks")).game.id).toBe("me.rocks");
    expect((await project().pack("out", "--title", " ")).err).toContain("the title is empty");
  });
});

test("one of our games goes with its Help, and its sources if they are asked for", async () => {
  const out = scratchFolder()("a.zip");
  expect(await command("pack", "bigdig", "-o", out, "--sources")).toMatchObject({
    code: 0,
    err: "",
  });
  const { title, help, files } = gameIn(out);
  expect([title, help.controls.length > 0]).toEqual(["Big Dig", true]);
  expect(files.map(({ path }) => path)).toEqual(expect.arrayContaining(["bigdig.dbg", "hero.s"]));
});

test("a folder named pack is still opened, unless there is something to pack", () => {
  const before = process.cwd();
  onTestFinished(() => process.chdir(before));
  process.chdir(scratchFolder()());
  expect(withPackAsPath(["pack"])).toEqual(["pack"]);
  process.chdir(scratchFolder({ "pack/A.PRG": GAME })());
  expect(withPackAsPath(["pack"])).toEqual(["./pack"]);
  expect(withPackAsPath(["pack", "--port", "0"])).toEqual(["./pack", "--port", "0"]);
  for (const rest of [["pack", "-o", "a"], ["--out=a", "pack"], ["a.prg"], ["--help"]])
    expect(withPackAsPath(["pack", ...rest])).toEqual(["pack", ...rest]);
});
