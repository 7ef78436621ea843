/** Parts the code into routines, each from one global label to the next. */

import type { FileRoutine } from "../../symbol-file.ts";
import { namesIn } from "./expression.ts";
import { keyIn, type LaidStep } from "./layout.ts";
import type { Step } from "./nesting.ts";
import { isData } from "./statement.ts";

export interface Routines {
  routines: FileRoutine[];
  /** The name of the routine that each row lies in. */
  around: Map<Step, string>;
}

/**
 * The rows across which a SUBROUTINE's local label is in use. A global label there is only another
 * way into the same routine.
 */
function tiedRows(rows: readonly LaidStep[]): boolean[] {
  const tied = rows.map(() => false);
  const lastSeen = new Map<string, number>();
  rows.forEach(({ step }, index) => {
    if (step.skipped || step.scope.id === 0 || step.scope.macro !== undefined) return;
    const mentions = [step.label, ...(step.role === "instruction" ? namesIn(step.operand) : [])];
    for (const name of mentions.filter((name) => /^\../.test(name))) {
      const key = keyIn(step, name);
      tied.fill(true, (lastSeen.get(key) ?? index) + 1, index + 1);
      lastSeen.set(key, index);
    }
  });
  return tied;
}

/** `globalOn` gives the name of a row's label, if that is global. */
export function routinesOf(
  rows: readonly LaidStep[],
  globalOn: (step: Step) => string | undefined,
): Routines {
  const tied = tiedRows(rows);
  const routines: FileRoutine[] = [];
  const around = new Map<Step, string>();
  let open: FileRoutine | undefined;
  let isSubroutine = false;
  rows.forEach(({ step, place, size }, index) => {
    if (!place || step.uninitialised || step.role === "equate" || step.role === "set") return;
    const distance = open ? place.address - open.address : NaN;
    if (distance < 0 || place.offset !== (open?.offset ?? NaN) + distance) open = undefined;
    if (step.operation === "subroutine" && step.scope.macro === undefined) {
      if (distance !== 0 || step.label !== "") open = undefined;
      isSubroutine = true;
    }
    const name = globalOn(step);
    if (name && !(open && (tied[index] || (isSubroutine && distance === 0)))) {
      open = { name, size: 0, ...place };
      routines.push(open);
    }
    if (size > 0) isSubroutine = false;
    if (step.operation === "org" && open?.address !== place.address) open = undefined;
    if (open) around.set(step, open.name);
    if (open && size > 0 && !isData(step)) {
      open.size = place.address + size - open.address;
    }
  });
  return { routines: routines.filter(({ size }) => size > 0), around };
}
