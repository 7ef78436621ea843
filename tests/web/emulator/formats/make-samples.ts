// Writes this format version's samples, and what each holds. A sample that exists stays as it is.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { packageAssets } from "../../../../node/common/assets.ts";
import { createMachine } from "../../../../web/emulator/create-machine.ts";
import { openBuiltIn } from "../../../../web/emulator/files/built-in.ts";
import {
  readSavedState,
  resume,
  saveReplay,
  saveState,
  STATE_VERSION,
} from "../../../../web/emulator/formats/saved-state.ts";
import { Timeline } from "../../../../web/emulator/timeline/index.ts";
import { busyVcs } from "../../../support/busy-machines.ts";
import { runCycles, symbolsOf } from "../../../support/machines.ts";
import { FITTED } from "./fitted.ts";
import { PLAY, playToEnd } from "./play.ts";
import { afterGoingOn, asOpened, SAMPLES } from "./samples.ts";

/** Each game's symbols, and the lengths of variables that follow from the moves alone. */
const GAMES = {
  solitaire: ["roms/solitaire/SOLITAIRE.dbg", { stock: 25, waste: 4, tableau: 2, score: 2 }],
  bigdig: ["roms/bigdig/bigdig.dbg", { hero_cell: 1, depth: 2, score: 3, lives: 1, mode: 1 }],
};
/** These cartridges have blocks that neither game has. */
const SCHEMES = ["DPC", "AR"];

const expected = {};

async function addSample(name, extension, data, variables = []) {
  const file = `${name}-v${STATE_VERSION}.${extension}`;
  const url = new URL(file, SAMPLES);
  if (!existsSync(url)) writeFileSync(url, data);
  const state = readSavedState(new Uint8Array(readFileSync(url)));
  expected[file] = {
    opened: asOpened(await resume(state, packageAssets)),
    later: afterGoingOn(await playToEnd(state), variables),
  };
}

for (const [game, [symbolFile, lengths]] of Object.entries(GAMES)) {
  const { setup, name } = await openBuiltIn(game, packageAssets);
  // The least RAM that the game needs, since its noise does not compress.
  const machine = await createMachine({ ...setup, ramKb: 16 }, packageAssets);
  machine.runFrames(120);
  const timeline = new Timeline(machine);
  for (const event of PLAY) {
    timeline.send(event);
    for (let i = 0; i < 10; i++) timeline.runFrame();
  }
  const symbols = symbolsOf(symbolFile);
  const variables = Object.entries(lengths).map(([name, length]) => ({
    name,
    address: symbols[name],
    length,
  }));
  await addSample(game, "b65state", saveState(machine, { name }), variables);
  await addSample(
    game,
    "b65replay",
    saveReplay(machine, timeline.recording(), { name }),
    variables,
  );
}

for (const scheme of SCHEMES) {
  const machine = await busyVcs(1, scheme);
  runCycles(machine, 50_021);
  await addSample(scheme.toLowerCase(), "b65state", saveState(machine, { name: scheme }));
}

for (const [name, boot] of Object.entries(FITTED))
  await addSample(name, "b65state", saveState(await boot(), { name }));

writeFileSync(new URL(`v${STATE_VERSION}.json`, SAMPLES), `${JSON.stringify(expected, null, 2)}\n`);
