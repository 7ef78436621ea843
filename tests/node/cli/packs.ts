/** Packs games with a stand-in for the built player, and reads back what a player would get. */

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { afterEach, beforeEach, expect, vi } from "vitest";
import * as assets from "../../../node/common/assets.ts";
import { readPack } from "../../../web/emulator/formats/pack.ts";
import { ALPHABETS, fromDigits } from "../../../web/emulator/packed/digits.ts";
import { KIT_FOLDER } from "../../../web/emulator/packed/layout.ts";
import { decodeText } from "../../../web/emulator/text.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { command } from "./command.ts";

export function useStandInPlayer() {
  const real = assets.packageAssets;
  let spy;
  beforeEach(() => {
    spy = vi
      .spyOn(assets, "packageAssets")
      .mockImplementation(async (path) =>
        path.startsWith(KIT_FOLDER) ? new TextEncoder().encode(path) : real(path),
      );
  });
  afterEach(() => spy.mockRestore());
}

/** The `PackedGame` in a page, a ZIP or a folder. */
export function gameIn(out: string) {
  const read = (path) => new Uint8Array(readFileSync(path));
  const site = statSync(out).isDirectory()
    ? { "index.html": read(join(out, "index.html")), "game.js": read(join(out, "game.js")) }
    : /\.zip$/i.test(out)
      ? unzipSync(read(out))
      : { "index.html": read(out) };
  const [, json, own] = /data-cargo="(.*?)">(.*?)<\/script>/s.exec(decodeText(site["index.html"]));
  const { alphabet, sizes } = JSON.parse(json.replaceAll("&#34;", '"'));
  const digits = own || /"(.*)"/s.exec(decodeText(site["game.js"]))[1];
  const total = sizes.reduce((sum, size) => sum + size);
  return readPack(fromDigits(digits, ALPHABETS[alphabet], total).subarray(-sizes.at(-1))).game;
}

export function driveOf(game) {
  return game.setup.files.map(({ path }) => path);
}

/** Packs `program`, a path among `files`, to a page elsewhere. `@/` in an option stands for their folder. */
export async function packed(files, program, ...options) {
  const [at, out] = [scratchFolder(files), scratchFolder()("out.html")];
  const rest = options.map((option) => String(option).replace(/^@\//, at("/")));
  const result = await command("pack", at(program), "-o", out, ...rest);
  expect(result.code, result.err).toBe(0);
  const game = gameIn(out);
  return { ...result, game, drive: game.setup.files && driveOf(game) };
}
