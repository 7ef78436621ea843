/** Taking on the user's system ROMs, and letting them go. */

import type { Opened } from "../emulator/files/open.ts";
import { has } from "../emulator/machines.ts";
import { inBackground } from "../runtime/files/index.ts";
import type { Offer } from "../runtime/messenger.ts";
import { BARE_X16 } from "../runtime/program.ts";
import { listStates, loadState } from "../runtime/storage/slots.ts";
import { agrees } from "./agrees.ts";
import { playAndOffer, restart } from "./going-on.ts";
import { attempt, inform } from "./messages.tsx";
import { offersWithRom } from "./missing-rom.ts";
import { player, view } from "./state.ts";

const { preferences } = player;

/** A game in progress is never restarted unasked. */
export async function adoptRom({ name, data, hash }: Opened & { kind: "rom" }): Promise<void> {
  const before = { hash: preferences.settings.value.rom, name: preferences.rom?.name };
  attempt(preferences.keepRom(hash, { name, data: data.slice() }));
  attempt(preferences.change({ rom: hash }));

  // Only starting it shows whether a ROM works, so the way back is offered after that.
  const goBack: Offer = {
    label: `Go back to ${before.name ?? "the built-in firmware"}`,
    accept: () => Promise.all([preferences.change({ rom: before.hash }), restart()]),
  };
  const trying = (start: () => Promise<void>) => async (): Promise<void> => {
    await start();
    if (before.hash !== hash) inform(`The X16 has started with ${name}.`, [goBack], "while");
  };

  const runsOnRom = view.value === "player" && has(player.running.setup, "systemRom");
  const waiting = offersWithRom(hash);
  if (runsOnRom && player.emulator.status.value?.ending && waiting.length === 0)
    return trying(restart)();
  const start = runsOnRom
    ? { label: "Restart now", accept: trying(restart) }
    : { label: "Start the X16", accept: trying(() => playAndOffer(BARE_X16)) };
  inform(`The X16 now starts with ${name}.`, [...waiting, start]);
}

export async function forgetRom(hash: string, name: string): Promise<void> {
  const count = await countStatesNeeding(hash);
  const saves = count === 1 ? "1 saved game needs" : `${count} saved games need`;
  const cost =
    count > 0 ? ` ${saves} it, and will not open until you add the same file again.` : "";
  if (await agrees(`Forget ${name}?${cost}`)) await preferences.removeRom(hash);
}

async function countStatesNeeding(hash: string): Promise<number> {
  let count = 0;
  for (const key of await listStates()) {
    const state = await loadState(key);
    // A state that cannot be read needs no ROM.
    if (state && (await inBackground("romNamedBy", state).catch(() => {})) === hash) count++;
  }
  return count;
}
