/** The page's handle on a worker that packs the running program. */

import { IO_PAGE } from "../../../abi/x16.ts";
import { definedIn } from "../../emulator/defined.ts";
import { has, withSettings } from "../../emulator/machines.ts";
import type { Setup } from "../../emulator/setup.ts";
import { BASIC_START } from "../../emulator/x16/basic/lines.ts";
import { DEFAULT_RAM_KB } from "../../emulator/x16/setup.ts";
import type { Player } from "../player.ts";
import { driveIdOf } from "../program.ts";
import { connect, type Remote } from "../remote.ts";
import type { Offer, Packer } from "./packer.ts";

export interface Packing {
  call: Remote<Packer>["$call"];
  offer: Promise<Offer>;
  /** Gives up whatever it is doing. */
  end(): void;
}

/** It packs the program, its drive and its memory as they are at this moment. */
export function startPacking(player: Player): Packing {
  const worker = new Worker(new URL("./main.ts", import.meta.url), { type: "module" });
  const call = connect<Packer>(worker, "packer").$call;
  async function open(): Promise<Offer> {
    const program = { ...player.running, setup: setupOf(player) };
    const basicMemory = has(program.setup, "drive")
      ? await player.emulator.call("read", BASIC_START, (IO_PAGE << 8) - BASIC_START)
      : undefined;
    const { files, sectors } = await player.drives.look(driveIdOf(program));
    return call("open", program, { written: { files, sectors }, basicMemory });
  }
  return { call, offer: open(), end: () => worker.terminate() };
}

/** With the user's settings and choices, which the game may need and its players will not have. */
function setupOf({ running: { setup, origin }, preferences, choices }: Player): Setup {
  const { ramKb, zeroRam } = preferences.settings.value;
  return withSettings(setup, {
    ...(ramKb !== DEFAULT_RAM_KB && { ramKb }),
    ...(zeroRam && { zeroRam }),
    ...definedIn(setup),
    ...choices.value,
    // A state brings the seed of its own run, which would give every player the same luck.
    ...(origin.kind !== "local" && { seed: undefined }),
    ...(preferences.rom && { rom: preferences.rom.data }),
  });
}
