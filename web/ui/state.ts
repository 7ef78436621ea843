/** What the whole page shares. */

import { computed, signal } from "@preact/signals";
import { MACHINES } from "../emulator/machines.ts";
import type { NamedFile } from "../emulator/named-file.ts";
import { Player } from "../runtime/player.ts";
import type { Recording } from "../runtime/video/recorder.ts";
import { complain, endRun, inform } from "./messages.tsx";
import { hasTouch } from "./player/touch-pad.tsx";

export const player = new Player({ inform, complain, endRun });

/** Whether this is the build that packed games carry, which has no other program and no other ROM. */
export const isPacked: boolean = import.meta.env.MODE === "packed";

/** In another site's frame, as in a packed game, there is one program and no start page. */
export const embedded: boolean = isPacked || new URLSearchParams(location.search).has("embed");

export const offersDebugger = signal(!embedded);

/** The start page can be showing while a program waits behind it. */
export const view = signal<"start" | "player">(isPacked ? "player" : "start");

export type DialogName = "states" | "drive" | "capture" | "keys" | "settings" | "help" | "publish";

export const dialog = signal<DialogName | undefined>(undefined);

export interface Question {
  title: string;
  text?: string;
  answers: { label: string; hint?: string; choose(): Promise<void> }[];
}

/** It covers any dialog until it is answered or closed. */
export const question = signal<Question | undefined>(undefined);

/** `fraction` is unknown until something has arrived, and if the size is. */
export const loading = signal<{ label: string; fraction?: number } | undefined>(undefined);

export const debugging = signal(false);

/** A modal dialog covers all else, and the debugger has no corner that a message could cover. */
export const messagePlace = computed(() => {
  if (dialog.value ?? question.value) return "dialog";
  return view.value === "player" && debugging.value ? "title bar" : "page";
});

/**
 * Where a link or the command line wants the next program to stop: at its entry, or at a breakpoint
 * on a place. Its machine waits at power-on for the debugger, which takes it there.
 */
export const requestedStop = signal<"entry" | { at: string } | undefined>(undefined);

/** Unset until the Problems panel is first shown, or the command line asks for them. */
export const wantsChecks = signal<boolean | undefined>(undefined);

/** The open debugger has the first look at files that are dropped, and says whether it took them. */
export const dropTaker = signal<((files: NamedFile[]) => boolean) | undefined>(undefined);

export const recording = signal<Recording | undefined>(undefined);

export const showsTouchPad = computed(() => {
  const id = player.emulator.description.value?.id;
  if (!hasTouch || !id) return false;
  return player.preferences.settings.value.touchPads[id] ?? MACHINES[id].controls.touch.isShown;
});

/** The id of the program for which the user has last brought up the device's keyboard. */
export const typedInto = signal<string | undefined>(undefined);

/** The most that the picture is enlarged, if the command line says. */
export const largestScale = signal<number | undefined>(undefined);
