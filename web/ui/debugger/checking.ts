/** Whether the user wants the checks, which then carry over from one build to the next. */

import { signal } from "@preact/signals";
import { attempt } from "../messages.tsx";
import { ask } from "./link.ts";

/** Unset until the Problems panel is first shown. */
export const wantsChecks = signal<boolean | undefined>(undefined);

export function setChecks(on: boolean): void {
  wantsChecks.value = on;
  attempt(ask("setChecks", on).then((isOn) => void (wantsChecks.value &&= isOn)));
}
