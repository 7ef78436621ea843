import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packageAssets } from "../../../../node/common/assets.ts";
import {
  BUILT_IN_GAMES,
  EARLIER_BUILDS,
  openBuiltIn,
} from "../../../../web/emulator/files/built-in.ts";
import { readSavedState } from "../../../../web/emulator/formats/saved-state.ts";
import { definitionOf } from "../../../../web/emulator/machines.ts";
import { SAMPLES } from "../formats/samples.ts";

const hashOf = (setup) =>
  createHash("sha256").update(definitionOf(setup).mainFile(setup)).digest("hex");

test.each(BUILT_IN_GAMES)("every build of %s in the sample states is known as it", async (game) => {
  const today = hashOf((await openBuiltIn(game, packageAssets)).setup);
  const owners = readdirSync(SAMPLES)
    .filter((file) => file.startsWith(game))
    .map((file) => readSavedState(new Uint8Array(readFileSync(new URL(file, SAMPLES)))))
    .map(({ setup }) => (hashOf(setup) === today ? game : EARLIER_BUILDS[hashOf(setup)]));
  expect(new Set(owners)).toEqual(new Set([game]));
});
