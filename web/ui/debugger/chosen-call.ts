/** The call whose variables the panels show. */

import { computed, signal } from "@preact/signals";
import type { FrameChoice } from "../../debugger/values/frames.ts";
import { paused } from "./link.ts";

/** How far out the user has clicked in the call stack. It is forgotten when the machine moves. */
export const chosenCall = signal<number | undefined>(undefined);

/** A running machine is in no call for long enough to read. */
export const frameChoice = computed<FrameChoice>(() =>
  paused.value ? (chosenCall.value ?? "nearest") : "none",
);
