/** What the checks have found. A click goes back to just before a fault first happened. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { timesText } from "../../../debugger/checks/text.ts";
import type { Problem } from "../../../debugger/index.ts";
import { addressText } from "../../../debugger/names.ts";
import { attempt } from "../../messages.tsx";
import { wantsChecks } from "../../state.ts";
import { setChecks } from "../checking.ts";
import { ask, pauseReason, searching, tell } from "../link.ts";
import { showCode } from "../navigation.ts";
import { classes, Empty, lineText, Strip } from "../parts.tsx";
import { useView } from "../views.ts";

export function Problems(): JSX.Element {
  const problems = useView("problems");
  const cycles = useView("status")?.cycles;
  useEffect(() => {
    if (wantsChecks.value === undefined) setChecks(true);
  }, []);
  const isStarting = wantsChecks.value === true && searching.value;
  const isOn = Boolean(problems) || isStarting;
  return (
    <>
      <Strip>
        <label title="Watch for what would go wrong on real hardware">
          <input type="checkbox" checked={isOn} onChange={() => setChecks(!isOn)} /> Check
        </label>
        {problems && <BreakToggle />}
      </Strip>
      {!problems && (
        <Empty>{isStarting ? "Checking what has run so far…" : "The checks are off."}</Empty>
      )}
      {problems?.length === 0 && <Empty>No faults so far.</Empty>}
      <ul class="scroll problems">
        {problems?.map((problem, i) => (
          <Item key={i} problem={problem} isHere={problem.cycle === cycles} />
        ))}
      </ul>
    </>
  );
}

function BreakToggle(): JSX.Element {
  const own = useView("breakpoints")?.filter(({ on, at }) => on === "check" && !at) ?? [];
  const isSet = own.some(({ enabled }) => enabled);
  function toggle(): void {
    for (const { id } of own) tell("removeBreakpoint", id);
    if (!isSet) tell("addBreakpoint", { on: "check" });
  }
  return (
    <label title="Stop the first time that each fault happens">
      <input type="checkbox" checked={isSet} onChange={toggle} /> Break
    </label>
  );
}

async function visit(problem: Problem): Promise<void> {
  // The line is worth seeing even if the instant is older than history.
  showCode(problem);
  await ask("seekProblem", problem);
  pauseReason.value = `Just before the ${problem.kind}`;
  showCode(problem);
}

function Item({ problem, isHere }: { problem: Problem; isHere: boolean }): JSX.Element {
  const { kind, message, label, frame, count } = problem;
  return (
    <li>
      <button class={classes({ current: isHere })} onClick={() => attempt(visit(problem))}>
        <code class="failed">{kind}</code>{" "}
        <code class="link">{lineText(problem) || label || addressText(problem)}</code>{" "}
        <small>
          first in frame {frame}, {timesText(count)}
        </small>
        <span>{message}</span>
      </button>
    </li>
  );
}
