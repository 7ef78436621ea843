import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { load } from "../../../node/api/load.ts";
import { ROOT } from "../../../scripts/paths.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { command } from "../cli/command.ts";
import { newEditor } from "../dap/editor.ts";

const FILE = "SOLITAIRE.DAT";
const GAME = join(ROOT, "roms", "solitaire");
/** Options, Las Vegas and OK, after which the game writes its file. */
const CLICKS = [
  [272, 452],
  [344, 100],
  [490, 420],
];
const SCRIPT = CLICKS.map(([x, y], i) => {
  const frame = 100 + 10 * i;
  return `${frame} mouse ${x} ${y}\n${frame} down mouse-left\n${frame + 4} up mouse-left\n`;
}).join("");

const listing = () => readdirSync(GAME).map((name) => [name, statSync(join(GAME, name)).mtimeMs]);

describe("what the built-in Solitaire writes never reaches the package", () => {
  let at, before;
  beforeEach(() => {
    at = scratchFolder({ "play.input": SCRIPT });
    for (const name of ["TMPDIR", "TEMP"]) vi.stubEnv(name, at());
    before = listing();
  });
  afterEach(() => {
    vi.unstubAllEnvs();
    expect(listing()).toEqual(before);
  });

  const copies = () => readdirSync(at(), { recursive: true }).filter((path) => path.endsWith(FILE));

  test.each([
    ["run", "--frames", 140],
    ["bench", "--frames", 140],
    ["debug", "--json"],
  ])("%s keeps a copy, and says where", async (name, ...args) => {
    const stdin = vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from(["frame 140\n"]));
    onTestFinished(() => stdin.mockRestore());
    const { code, err } = await command(name, "solitaire", "--input", at("play.input"), ...args);
    expect([code, copies().length]).toEqual([0, 1]);
    expect(err).toContain(`what this run saved is in ${at()}`);
  });

  test("so does the debug adapter", async () => {
    const editor = await newEditor().open("solitaire", { stopOnEntry: true });
    await editor.start();
    await editor.type("frame 100");
    // With no mouse to hand, the game is sent to write its file from where it waits for a frame.
    await editor.type("set pc record_options");
    await editor.type("frame 1");
    await editor.ask("disconnect");
    await vi.waitUntil(() => copies().length === 1);
  });

  test("load() keeps it in memory and in states", async () => {
    const game = await load("solitaire");
    game.runFrames(100);
    for (const [x, y] of CLICKS) game.click(x, y);
    game.runFrames(10);
    game.saveState(at("game.b65state"));
    const { machine } = await load(at("game.b65state"));
    expect(machine.board.media.drive.changes.map(([path]) => path)).toEqual([FILE]);
    expect(copies()).toEqual([]);
  });
});

test("a copy of Solitaire that is run by its path keeps the file beside it", async () => {
  const names = ["SOLITAIRE.PRG", "TILES.BIN", "BTILES.BIN"];
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(join(GAME, name))]));
  const at = scratchFolder({ ...files, "play.input": SCRIPT });
  await command("run", at(names[0]), "--frames", 140, "--input", at("play.input"));
  const game = await load(at(names[0]), { symbols: [join(GAME, "SOLITAIRE.dbg")] });
  game.runFrames(100);
  expect(game.word("score")).toBe(-52 & 0xffff);
});
