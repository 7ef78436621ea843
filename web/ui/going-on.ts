/** Putting a program on the screen, and every offer to go back to a game that was left. */

import { effect, signal } from "@preact/signals";
import { findRelative } from "../runtime/identity.ts";
import { PRESSES_OF_A_GAME } from "../runtime/keeping/standing.ts";
import type { StartOptions } from "../runtime/launch.ts";
import type { Lifetime, Offer } from "../runtime/messenger.ts";
import type { Program } from "../runtime/program.ts";
import { deleteRecent, hasSaves, storeRecent } from "../runtime/storage/programs.ts";
import type { SaveKey } from "../runtime/storage/schema.ts";
import { agrees } from "./agrees.ts";
import { introduceController } from "./controllers.ts";
import { attempt, inform, withdraw } from "./messages.tsx";
import { askingForRom } from "./missing-rom.ts";
import { showPlayer } from "./navigation.ts";
import { hasTouch } from "./player/touch-pad.tsx";
import { debugging, dialog, player, question, requestedStop } from "./state.ts";

const THINKING_MILLISECONDS = 4000;

/** To the program that the running one took the place of, past any that were never played. */
export const wayBack = signal<(Offer & { programId: string; name: string }) | undefined>(undefined);

let earlierGame: Offer | undefined;

// Whoever plays has answered. A first press may be only for the sound, so it leaves a moment to think.
effect(() => {
  const presses = player.presses.value;
  const milliseconds = presses < PRESSES_OF_A_GAME ? THINKING_MILLISECONDS : 0;
  if (presses > 0) setTimeout(withdraw, milliseconds, earlierGame);
});

export function play(program: Program, options?: StartOptions): Promise<void> {
  const paused = requestedStop.value !== undefined;
  return show(program, () => player.start(program, { paused, ...options }));
}

/** From the given automatic save, or else the latest. With none, the program starts afresh. */
export async function goOn(program: Program, key?: SaveKey): Promise<void> {
  const save = key ?? (await player.autosave.list(program)).at(0)?.key;
  if (!save) return play(program);
  await askingForRom(program.name, () => show(program, () => player.goOn(program, save)));
}

export async function playAndOffer(program: Program, options?: StartOptions): Promise<void> {
  await play(program, options);
  tellOfController();
  attempt(offerToGoOn(program, "run").then(() => offerRelative(program)));
}

export async function restart(): Promise<void> {
  dialog.value = undefined;
  await player.restart();
  await offerToGoOn(player.running, "while");
}

export async function offerToGoOn(program: Program, lifetime: Lifetime): Promise<void> {
  const [save] = await player.autosave.listEarlier();
  const isPlayed = player.presses.value >= PRESSES_OF_A_GAME;
  if (!save || isPlayed || player.program.value !== program) return;
  earlierGame = { label: "Go on", accept: () => goOn(program, save.key) };
  inform("Go on from where you left off?", [earlierGame], lifetime);
}

/** Not every file that starts is a program, so the game that it has displaced stays one click away. */
export function offerWayBack(): void {
  const { name } = player.running;
  const isRebuild = debugging.value && wayBack.value?.name === name;
  if (wayBack.value && !isRebuild) inform(`Opened ${name}.`, [wayBack.value], "while");
}

async function show(program: Program, start: () => Promise<void>): Promise<void> {
  const left = player.program.value;
  const { place } = player.autosave;
  await start();
  const toLeft = left && {
    label: `Back to ${left.name}`,
    programId: left.id,
    name: left.name,
    accept: () => goOn(left, place),
  };
  const back = place ? toLeft : (wayBack.value ?? toLeft);
  wayBack.value = back?.programId === program.id ? undefined : back;
  dialog.value = question.value = undefined;
  if (requestedStop.value !== undefined) debugging.value = true;
  showPlayer(program);
  // The user has the files, so nothing is lost if the list cannot be kept.
  await storeRecent(program).catch(() => {});
}

/** Nothing else would tell a player that a game has a second button, or wants the mouse. */
function tellOfController(): void {
  const [layout, fittings] = [player.layout.value, player.emulator.status.value?.fittings];
  const isWanted = layout && fittings && !hasTouch && !debugging.value;
  const text = isWanted && introduceController(layout, fittings);
  const offer = { label: "All keys", accept: async () => (dialog.value = "keys") };
  if (text) inform(text, [offer], "while");
}

async function offerRelative(program: Program): Promise<void> {
  const join = await findRelative(program.id, program.setup);
  if (!join || player.program.value !== program) return;
  async function accept(): Promise<void> {
    const warning = `Use the earlier saves, and lose what ${program.name} has saved since it was opened with these files?`;
    if ((await hasSaves(program.id)) && !(await agrees(warning))) return;
    await playAndOffer({ ...program, id: await join!() });
    wayBack.value = undefined;
    await deleteRecent(program.id);
  }
  const text = `${program.name} has saves in this browser from when it came with other files.`;
  inform(text, [{ label: "Use those saves", accept }]);
}
