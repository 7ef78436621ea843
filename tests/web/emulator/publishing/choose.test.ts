import { expect, test, vi } from "vitest";
import { chooseFiles } from "../../../../web/emulator/publishing/choose.ts";
import { LayeredFolder } from "../../../../web/emulator/x16/drive/folder.ts";

/** Chooses for a game that names TILES.BIN, and gives what is taken and what the drive was asked for. */
async function choose(contents: Record<string, Uint8Array>, wishes = []) {
  const drive = new LayeredFolder(Object.entries(contents).map(([path, data]) => ({ path, data })));
  const read = vi.spyOn(drive, "read");
  const { files } = await chooseFiles(drive, {
    programs: ['LOAD "TILES.BIN"'],
    own: new Set(),
    listed: [],
    trial: { read: new Set(), written: new Set() },
    wishes,
  });
  return { files, asked: read.mock.calls.flat().sort() };
}

test("each file is read once, whether it is taken or not", async () => {
  const [tiles, level] = [Uint8Array.of(0, 1, 2), Uint8Array.of(0, 3, 4)];
  const source = new TextEncoder().encode("lda #0");
  expect(await choose({ "TILES.BIN": tiles, "MAPS/1.DAT": level, "game.s": source })).toEqual({
    files: [
      { path: "MAPS/1.DAT", data: level },
      { path: "TILES.BIN", data: tiles },
    ],
    asked: ["MAPS/1.DAT", "TILES.BIN", "game.s"],
  });
});

test("no more than a game's worth is kept in hand", async () => {
  const [film, tiles] = [new Uint8Array(128 << 20), Uint8Array.of(0, 1, 2)];
  const { files, asked } = await choose({ "A.DAT": film, "B.DAT": film, "TILES.BIN": tiles }, [
    { pattern: "*.DAT", takes: false },
  ]);
  expect(files).toEqual([{ path: "TILES.BIN", data: tiles }]);
  expect(asked.filter((path) => path === "TILES.BIN").length).toBeGreaterThan(1);
});
