/** Stepping in both directions, the timeline, and why the machine has stopped. */

import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { counted } from "../../emulator/english.ts";
import { Icon } from "../icons.tsx";
import { attempt } from "../messages.tsx";
import { focusScreen, keepFocus } from "../player/keep-focus.ts";
import { type Action, CONTINUE, PRESENT, REVERSE, STEPS, STRIDES } from "./actions.ts";
import { ask, paused, pauseReason, searching, subject, tell } from "./link.ts";
import { showPanel } from "./navigation.ts";
import { classes } from "./parts.tsx";
import { useView } from "./views.ts";

const RESET = "Reset the layout";

export function Toolbar({ panels, onReset }: { panels: string[]; onReset(): void }): JSX.Element {
  const toggle: Action = paused.value ? CONTINUE : { ...CONTINUE, label: "Break", icon: "pause" };
  return (
    <div class="debug-bar" role="toolbar" aria-label="Debugger">
      <div class="cluster main hands-back">
        <ActionButton action={REVERSE} />
        <ActionButton action={toggle} />
      </div>
      <div class="cluster">
        {STEPS.map((action) => (
          <ActionButton key={action.label} action={action} />
        ))}
      </div>
      {Object.entries(STRIDES).map(([name, [back, forward]]) => (
        <div class="cluster stride" key={name}>
          <ActionButton action={back} />
          {name === "Line" && subject.value?.listing ? "Scanline" : name}
          <ActionButton action={forward} />
        </div>
      ))}
      <State />
      <ProblemCount />
      <Timeline />
      <select
        class="hands-back"
        aria-label="Panels"
        onChange={({ currentTarget: select }) => {
          if (select.value === RESET) onReset();
          else showPanel(select.value);
          select.selectedIndex = 0;
        }}
      >
        <option hidden>Panels</option>
        {panels.map((title) => (
          <option key={title}>{title}</option>
        ))}
        <hr />
        <option>{RESET}</option>
      </select>
    </div>
  );
}

function ActionButton({ action, disabled }: { action: Action; disabled?: boolean }): JSX.Element {
  const { label, icon, key, run } = action;
  return (
    <button
      class="icon-button"
      title={key ? `${label} (${key})` : label}
      aria-label={label}
      disabled={disabled}
      onMouseDown={keepFocus}
      onClick={run}
    >
      <Icon name={icon!} />
    </button>
  );
}

function State(): JSX.Element {
  if (searching.value) {
    return (
      <output class="state searching" aria-label="State">
        Searching the past… <button onClick={() => tell("cancel")}>Cancel</button>
      </output>
    );
  }
  const text = paused.value ? pauseReason.value || "Paused" : "Running";
  return (
    <output class={classes({ state: true, stopped: paused.value })} aria-label="State" title={text}>
      {text}
    </output>
  );
}

/** The checks go on behind another tab, so this is how the user hears of them. */
function ProblemCount(): JSX.Element | null {
  const count = useView("problems")?.length;
  if (!count) return null;
  return (
    <button class="problem-count" onMouseDown={keepFocus} onClick={() => showPanel("Problems")}>
      {counted(count, "problem")}
    </button>
  );
}

function Timeline(): JSX.Element | null {
  const status = useView("status");
  /** Where the thumb is, while the machine is still on its way there. */
  const wanted = useSignal<number | undefined>(undefined);
  const seeking = useRef(false);
  const slider = useRef<HTMLInputElement>(null);
  // While the machine is stopped the arrows move the thumb. On the screen they would drop the future.
  useSignalEffect(() => {
    if (!paused.value && document.activeElement === slider.current) focusScreen();
  });
  if (!status) return <div class="timeline" />;

  async function scrub(frame: number): Promise<void> {
    wanted.value = frame;
    if (seeking.current) return;
    seeking.current = true;
    try {
      for (let reached; reached !== wanted.value;)
        await ask("seekFrame", (reached = wanted.value!));
    } finally {
      seeking.current = false;
      wanted.value = undefined;
    }
  }

  const { history, frames, cycles, inPast } = status;
  const ago = (history.endCycle - cycles) / subject.value!.machine.clockRate;
  return (
    <div class={classes({ timeline: true, past: inPast })}>
      <input
        ref={slider}
        type="range"
        aria-label="Timeline"
        min={history.startFrame}
        max={history.endFrame}
        value={wanted.value ?? frames}
        onInput={({ currentTarget }) => attempt(scrub(currentTarget.valueAsNumber))}
      />
      <output aria-label="Time">{inPast ? agoText(ago) : "now"}</output>
      <ActionButton action={PRESENT} disabled={!inPast} />
    </div>
  );
}

function agoText(seconds: number): string {
  if (seconds >= 1) return `−${seconds.toFixed(1)} s`;
  return seconds >= 1e-3 ? `−${Math.round(seconds * 1e3)} ms` : `−${(seconds * 1e6).toFixed(1)} µs`;
}
