/** Whether the user wants the checks, which then carry over from one build to the next. */

import { attempt } from "../messages.tsx";
import { wantsChecks } from "../state.ts";
import { ask } from "./link.ts";

export function setChecks(on: boolean): void {
  wantsChecks.value = on;
  attempt(ask("setChecks", on).then((isOn) => void (wantsChecks.value &&= isOn)));
}
