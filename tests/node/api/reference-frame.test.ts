import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { load } from "../../../node/api/index.ts";
import { decodePng, encodePng } from "../../../web/emulator/picture.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { cartridge, frameLoop } from "../../support/vcs.ts";

afterEach(() => vi.unstubAllEnvs());

async function start() {
  vi.stubEnv("BEAM65_UPDATE_FRAMES", "");
  const at = scratchFolder({ "a.a26": cartridge(frameLoop(262)), "notes.png": "notes" });
  const game = await load(at("a.a26"));
  game.runFrames(3);
  return { at, game };
}

test("a missing reference fails until it is asked for", async () => {
  const { at, game } = await start();
  const path = at("frames/a.png");
  expect(() => game.expectFrame(path)).toThrow(
    /no such reference; run with BEAM65_UPDATE_FRAMES=1/,
  );
  vi.stubEnv("BEAM65_UPDATE_FRAMES", "1");
  expect(() => game.expectFrame(path, { update: false })).toThrow(/no such reference/);
  expect(existsSync(path)).toBe(false);
  game.expectFrame(path);
  expect(game.compareFrame(path)).toBe(0);
});

test("a difference is drawn, and the drawing goes once the frame is right", async () => {
  const { at, game } = await start();
  const frame = game.frame();
  frame.data.set([1, 2, 3], (frame.width * 5 + 7) * 3);
  writeFileSync(at("a.png"), encodePng(frame));
  expect(() => game.expectFrame(at("a.png"))).toThrow(
    /differs from it in 1 pixel; see .*a\.diff\.png/,
  );
  const { width, data } = decodePng(readFileSync(at("a.diff.png")));
  const pixel = (x) => [...data.subarray((width * 5 + x) * 3).subarray(0, 3)];
  const third = width - frame.width;
  expect([pixel(7), pixel(third + 7), pixel(third + 8)]).toEqual([
    [1, 2, 3],
    [255, 0, 255],
    [0, 0, 0],
  ]);

  game.expectFrame(at("a.png"), { tolerance: 1 });
  expect(existsSync(at("a.diff.png"))).toBe(false);
  expect(game.compareFrame(at("a.png"))).toBe(1);
  game.expectFrame(at("a.png"), { tolerance: 1, update: true });
  expect(game.compareFrame(at("a.png"))).toBe(0);
});

test("another size is a difference, whatever the tolerance", async () => {
  const { at, game } = await start();
  writeFileSync(at("a.png"), encodePng({ width: 1, height: 1, data: new Uint8Array(3) }));
  expect(() => game.expectFrame(at("a.png"), { tolerance: Infinity })).toThrow(
    /it is 1×1, but the frame is 160×/,
  );
  expect(existsSync(at("a.diff.png"))).toBe(true);
  game.expectFrame(at("a.png"), { update: true });
  expect(existsSync(at("a.diff.png"))).toBe(false);
  expect(game.compareFrame(at("a.png"))).toBe(0);
});

test("an update replaces nothing but a picture", async () => {
  const { at, game } = await start();
  for (const name of ["a.a26", "notes.png"]) {
    const before = readFileSync(at(name));
    expect(() => game.expectFrame(at(name), { update: true })).toThrow(/cannot be read as a PNG/);
    expect(readFileSync(at(name))).toEqual(before);
  }
});
