/** The only file that a packed game opens is a state or replay of itself. */

import { InputError } from "../emulator/errors.ts";
import type { NamedFile } from "../emulator/named-file.ts";
import { inBackground } from "../runtime/files/index.ts";
import { startSameProgram } from "../runtime/keeping/media.ts";
import { PRESSES_OF_A_GAME } from "../runtime/keeping/standing.ts";
import { naming } from "../runtime/player.ts";
import { play } from "./going-on.ts";
import { player } from "./state.ts";

export function openOwnState([{ path, data }]: NamedFile[]): Promise<void> {
  const game = player.running;
  return naming(path, async () => {
    const state = await inBackground("readSavedState", data);
    // One from another version of the game has its title, and one from beam65 itself has its program.
    const isOwn =
      state.setup.machine === game.setup.machine &&
      (state.name === game.name || startSameProgram(state.setup, game.setup));
    if (!isOwn) throw new InputError(`this was saved from ${state.name}, not from ${game.name}`);
    if (state.romHash !== undefined)
      throw new InputError("this was saved with a system ROM that the game does not have");
    await play(game, { state, isPlayed: true, ancestry: { presses: PRESSES_OF_A_GAME } });
  });
}
