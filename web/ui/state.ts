/** What the whole page shares. */

import { computed, signal } from "@preact/signals";
import type { NamedFile } from "../emulator/named-file.ts";
import { Player } from "../runtime/player.ts";
import type { Recording } from "../runtime/video/recorder.ts";
import { complain, endRun, inform } from "./messages.tsx";
import { hasTouch } from "./player/touch-pad.tsx";

export const player = new Player({ inform, complain, endRun });

/** In another site's frame there is one program, and no start page. */
export const embedded: boolean = new URLSearchParams(location.search).has("embed");

/** The start page can be showing while a program waits behind it. */
export const view = signal<"start" | "player">("start");

export type DialogName = "states" | "drive" | "capture" | "keys" | "settings";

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

/** Whether to show buttons for fingers. Undefined leaves that to the machine and the device. */
export const touchPadWanted = signal<boolean | undefined>(undefined);

export const showsTouchPad = computed(
  () => touchPadWanted.value ?? (hasTouch && !!player.definition.value?.controls.touch.isShown),
);

/** The id of the program for which the user has last brought up the device's keyboard. */
export const typedInto = signal<string | undefined>(undefined);

/** The most that the picture is enlarged, if the command line says. */
export const largestScale = signal<number | undefined>(undefined);
