import { expect, test } from "vitest";
import { defaultId, defaultTitle } from "../../../../web/emulator/publishing/labels.ts";

test.each([
  [["ROCKS.PRG", "downloads"], "Rocks"],
  [["GAME.PRG", "build", "moon-base"], "Moon Base"],
  [["MAIN.PRG", "v2", "moon-base"], "Moon Base"],
  [["AUTOBOOT.X16", "Moon_Base-v1.2.zip"], "Moon Base"],
  [["default.bas.bin", "pong"], "Pong"],
  [["rocks-1.0.3.img.gz"], "Rocks"],
  [["Rocks 2.a26"], "Rocks 2"],
  [["2048.PRG"], "2048"],
  [["GAME.PRG", "build", ""], "Game"],
])("%j is called %s", (names, title) => {
  expect(defaultTitle(names)).toBe(title);
});

test("a new version keeps its id, and a sequel has its own", () => {
  const titles = ["Rocks!", "Rocks v2", "ROCKS (1.1 beta)", "Rocks 2", "Кит", "★"];
  expect(titles.map(defaultId)).toEqual(["rocks", "rocks", "rocks", "rocks-2", "кит", "★"]);
});
