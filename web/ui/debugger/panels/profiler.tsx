/** Where the cycles of the last frames went. They are replayed, so nothing has to be started first. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { CodePoint, FrameProfile, Profile, RoutineProfile } from "../../../debugger/index.ts";
import { addressText } from "../../../debugger/names.ts";
import { attempt } from "../../messages.tsx";
import { ask } from "../link.ts";
import { showCode } from "../navigation.ts";
import { classes, Empty, Strip } from "../parts.tsx";
import { narrow, percent, profileLatest, type Result, shownResult, span } from "../profiling.ts";

const SPANS = [1, 10, 60, 300];
const MOST_ROUTINES = 100;
const ORDERS = { Self: "self", Total: "total", Calls: "calls" } as const;

const order = signal<(typeof ORDERS)[keyof typeof ORDERS]>("self");

export function Profiler(): JSX.Element {
  const shown = shownResult.value;
  return (
    <>
      <Strip>
        <button class="quiet primary" onClick={() => attempt(profileLatest())}>
          Profile
        </button>
        <select
          aria-label="Frames to profile"
          value={span.value}
          onChange={({ currentTarget }) => (span.value = Number(currentTarget.value))}
        >
          {SPANS.map((count) => (
            <option key={count} value={count}>
              {count === 1 ? "the last frame" : `the last ${count} frames`}
            </option>
          ))}
        </select>
        {shown && <Summary profile={shown.part ?? shown.whole} />}
      </Strip>
      {shown ? (
        <>
          <Frames shown={shown} />
          <Tables profile={shown.part ?? shown.whole} />
        </>
      ) : (
        <Empty>Saw a slow moment? It is still in the history, and can be profiled now.</Empty>
      )}
    </>
  );
}

function Summary({ profile: { busy, idle, frames } }: { profile: Profile }): JSX.Element {
  const which = frames.length === 1 ? `Frame ${frames[0].frame}` : `${frames.length} frames`;
  return (
    <small>
      {which}: {busy.toLocaleString("en")} cycles, {percent(busy, busy + idle)} awake
    </small>
  );
}

function Frames({ shown }: { shown: Result }): JSX.Element {
  const { frames } = shown.whole;
  const most = Math.max(...frames.map(({ busy }) => busy));
  const bar = ({ frame, busy, idle, arm }: FrameProfile): JSX.Element => {
    const share = arm ? `${arm} of them the ARM's` : percent(busy, busy + idle);
    const label = `Frame ${frame}: ${busy} cycles, ${share}`;
    return (
      <button
        key={frame}
        class={classes({ chosen: shown.part?.frames[0]?.frame === frame })}
        style={{ "--level": percent(busy, most) }}
        title={label}
        aria-label={label}
        onClick={() => attempt(narrow(shown, frame))}
      />
    );
  };
  return <div class="frame-bars">{frames.map(bar)}</div>;
}

/** A routine, or a line of BASIC. */
interface Cost extends Pick<RoutineProfile, "name" | "self" | "total" | "calls"> {
  code(): CodePoint | Promise<CodePoint>;
}

/** For a BASIC program, its lines come before the interpreter's routines. */
function Tables({
  profile: { routines, lines = [], busy, idle },
}: {
  profile: Profile;
}): JSX.Element {
  const ofLines = lines.map((line) => ({
    ...line,
    name: line.text.trim(),
    calls: line.runs,
    code: () => line,
  }));
  const ofRoutines = routines.map((routine) => ({
    ...routine,
    code: () => ask("findCode", addressText(routine)),
  }));
  return (
    <div class="scroll routines">
      {lines.length > 0 && (
        <Table title="Line" counted="Runs" costs={ofLines} whole={busy + idle} />
      )}
      <Table title="Routine" counted="Calls" costs={ofRoutines} whole={busy} />
    </div>
  );
}

interface TableProps {
  title: string;
  /** The heading of `calls`. */
  counted: string;
  costs: Cost[];
  /** The cycles of which each has a share. */
  whole: number;
}

function Table({ title, counted, costs, whole }: TableProps): JSX.Element {
  const by = order.value;
  const visit = async (cost: Cost): Promise<void> => showCode(await cost.code());
  return (
    <table>
      <thead>
        <tr>
          <th>{title}</th>
          <th>Share</th>
          {Object.entries(ORDERS).map(([heading, name]) => (
            <th key={name} aria-sort={name === by ? "descending" : undefined}>
              <button onClick={() => (order.value = name)}>
                {name === "calls" ? counted : heading}
              </button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {costs
          .toSorted((a, b) => b[by] - a[by])
          .slice(0, MOST_ROUTINES)
          .map((cost, i) => {
            const share = percent(by === "total" ? cost.total : cost.self, whole);
            return (
              <tr key={i} class="leads" onClick={() => attempt(visit(cost))}>
                <td>{cost.name}</td>
                <td>
                  <span class="level" style={{ "--level": share }}>
                    {share}
                  </span>
                </td>
                {Object.values(ORDERS).map((name) => (
                  <td key={name}>{cost[name].toLocaleString("en")}</td>
                ))}
              </tr>
            );
          })}
      </tbody>
    </table>
  );
}
