import { expect, test } from "vitest";
import { packageAssets } from "../../../../node/common/assets.ts";
import { planPack } from "../../../../web/emulator/publishing/plan.ts";
import { RunningGame } from "../../../../web/emulator/publishing/running.ts";
import { prgOf } from "../../../../web/emulator/x16/basic/lines.ts";
import { parseListing } from "../../../../web/emulator/x16/basic/listing.ts";
import { prg } from "../../../support/program.ts";

const basic = (text) => prgOf(parseListing(text).lines);
const [ONE, TWO] = [basic("10 POWEROFF"), basic("20 POWEROFF")];

function running(setup, written, inMemory) {
  const basicMemory = new Uint8Array(1000);
  basicMemory.set(inMemory?.subarray(2) ?? []);
  const files = setup.files ?? [];
  return new RunningGame({
    ...{ setup: { machine: "x16", ...setup }, path: files.at(0)?.path ?? "", files },
    ...{ written: { files: Object.entries(written) }, basicMemory },
  });
}

const labelsOf = (game) => game.starts.map(({ label }) => label);

async function setupOf(game, takesWritten = false) {
  const plan = await planPack(game.project(game.starts[0], takesWritten), packageAssets);
  const { program, files } = plan.contents.setup;
  return { program, drive: Object.fromEntries(files.map(({ path, data }) => [path, data])) };
}

test("a game goes as it was opened, unless what it has written is asked for", async () => {
  const [program, first, later] = [prg("jmp $ffff"), Uint8Array.of(1), Uint8Array.of(2)];
  const drive = { "G.PRG": program, "A.BIN": first, "B.BIN": first };
  const files = Object.entries(drive).map(([path, data]) => ({ path, data }));
  const game = running({ program, files }, { "A.BIN": later, "B.BIN": null, NEW: later }, program);
  expect([labelsOf(game), game.written]).toEqual([
    ["The program as it was opened"],
    ["A.BIN", "NEW"],
  ]);
  expect((await setupOf(game)).drive).toEqual(drive);
  expect((await setupOf(game, true)).drive).toEqual({
    "G.PRG": program,
    "A.BIN": later,
    NEW: later,
  });
});

test("a bare X16 starts the saved program that is in memory, without the others", async () => {
  const game = running({}, { ONE, TWO }, TWO);
  expect(labelsOf(game)).toEqual(["TWO", "ONE"]);
  expect(await setupOf(game)).toEqual({ program: TWO, drive: { TWO } });
  expect(labelsOf(running({}, {}))).toEqual([]);
});

test("BASIC that has been typed or changed, and not saved, comes first", async () => {
  expect((await setupOf(running({}, { ONE }, TWO))).program).toEqual(TWO);
  const listing = { basic: "10 POWEROFF\n" };
  expect(labelsOf(running(listing, {}, ONE))).toEqual(["The program as it was opened"]);
  expect(labelsOf(running(listing, {}, TWO))).toEqual([
    ...["The BASIC program in memory", "The program as it was opened"],
  ]);
});
