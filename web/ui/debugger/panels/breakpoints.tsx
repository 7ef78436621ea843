import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Breakpoint, BreakpointSpec, Trigger } from "../../../debugger/index.ts";
import { PREFIX } from "../../../debugger/language/basic-syntax.ts";
import { addressText } from "../../../debugger/names.ts";
import { InputError } from "../../../emulator/errors.ts";
import { attempt } from "../../messages.tsx";
import { IconButton } from "../../widgets.tsx";
import { ask, subject, tell } from "../link.ts";
import { showCode, showMemory } from "../navigation.ts";
import { TRIGGERS } from "../notes.ts";
import { Editable, Empty, Entry, Strip } from "../parts.tsx";
import { useView } from "../views.ts";

/** What each kind is set on. Those that are missing need nothing. */
const TARGETS: Partial<Record<Trigger, string>> = {
  execute: "symbol or file:line",
  write: "place or range",
  read: "place or range",
  access: "place or range",
  scanline: "line number",
  interrupt: "irq, nmi or reset",
  line: "BASIC line number",
};

/** Those that only a BASIC program has. They come first while there is one. */
const OF_BASIC: readonly Trigger[] = ["line", "error"];

export function Breakpoints(): JSX.Element {
  const breakpoints = useView("breakpoints");
  const trigger = useSignal<Trigger | undefined>(undefined);
  const hasListing = subject.value?.listing !== undefined;
  const others = TRIGGERS.filter((name) => !OF_BASIC.includes(name));
  const triggers = hasListing ? [...OF_BASIC, ...others] : others;
  const on = triggers.find((name) => name === trigger.value) ?? triggers[0];
  const isOnData = on === "write" || on === "read" || on === "access";
  return (
    <>
      <Strip>
        <select
          aria-label="Break on"
          value={on}
          onChange={({ currentTarget }) => (trigger.value = currentTarget.value as Trigger)}
        >
          {triggers.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        {TARGETS[on] ? (
          <Entry
            label="Add a breakpoint"
            placeholder={hasListing && isOnData ? "variable or address" : TARGETS[on]}
            onEnter={(at) => ask("addTypedBreakpoint", on, at)}
          />
        ) : (
          <button class="quiet" onClick={() => tell("addBreakpoint", { on })}>
            Add
          </button>
        )}
      </Strip>
      {breakpoints?.length === 0 && <Empty>Click beside a line of code, or press F9.</Empty>}
      <ul class="scroll rows">
        {breakpoints?.map((breakpoint) => (
          <Item key={breakpoint.id} breakpoint={breakpoint} />
        ))}
      </ul>
    </>
  );
}

async function visit({ on, at, source, ranges: [range] }: Breakpoint): Promise<void> {
  if (on === "line" && source) return showCode(await ask("findCode", `line ${at}`));
  if (!range) return;
  if (on !== "execute") return showMemory(range, range.length);
  const point = await ask("findCode", addressText(range));
  showCode({ ...point, source: source ?? point.source });
}

function hitCount(text: string): number | undefined {
  if (!/^\d{0,15}$/.test(text)) throw new InputError("give a number of hits");
  return Number(text) || undefined;
}

function Item({ breakpoint }: { breakpoint: Breakpoint }): JSX.Element {
  const { id, on, at, enabled, hits, condition = "", log = "", after, problem } = breakpoint;
  const decimal = /^\d+$/.test(at ?? "") && breakpoint.ranges[0];
  const expanded = useSignal(false);
  const change = (changes: Partial<BreakpointSpec>): Promise<void> =>
    ask("updateBreakpoint", id, changes);
  const variable = at?.startsWith(PREFIX) ? at.slice(PREFIX.length) : undefined;
  const isBasic = OF_BASIC.includes(on) || variable !== undefined;
  const isLost = on === "line" && at && !breakpoint.source;
  const terms = [
    [
      "if",
      condition,
      isBasic ? 'I=5 AND A$="Y"' : "a == $10",
      (text: string) => ({ condition: text }),
    ],
    ["after", String(after ?? ""), "hits", (text: string) => ({ after: hitCount(text) })],
    ["log", log, isBasic ? "I is ${I}" : "x is ${x}", (text: string) => ({ log: text })],
  ] as const;
  return (
    <li class="breakpoint">
      <div class="row">
        <input
          type="checkbox"
          aria-label={`Breakpoint ${id} is on`}
          checked={enabled && !problem}
          onChange={({ currentTarget }) => attempt(change({ enabled: currentTarget.checked }))}
        />
        <button class="name" title={at} onClick={() => attempt(visit(breakpoint))}>
          {on !== "execute" && <small>{on} </small>}
          {variable ?? at}
          {isLost && <small> is not in the program</small>}
          {decimal && <small> is {addressText(decimal)}</small>}
        </button>
        {hits > 0 && <small title="Hits">{hits}×</small>}
        <span class="tools">
          <IconButton
            icon="settings"
            label={`Conditions of breakpoint ${id}`}
            pressed={expanded.value}
            onClick={() => (expanded.value = !expanded.value)}
          />
          <IconButton
            icon="close"
            label={`Remove breakpoint ${id}`}
            onClick={() => tell("removeBreakpoint", id)}
          />
        </span>
      </div>
      {problem && <p class="term failed">{problem}</p>}
      {terms.map(
        ([name, text, placeholder, read]) =>
          (expanded.value || text) && (
            <div class="row term" key={name}>
              <small>{name}</small>
              <Editable
                label={`Breakpoint ${id} ${name}`}
                onEnter={(entered) => change(read(entered))}
                {...{ text, placeholder }}
              />
            </div>
          ),
      )}
    </li>
  );
}
