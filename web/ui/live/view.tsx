import { signal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { counted } from "../../emulator/english.ts";
import type { LiveStatus } from "../../emulator/live/messages.ts";
import { type Link, SETTINGS } from "../../runtime/live/link.ts";
import { ConsoleSwitches } from "../player/console-switches.tsx";
import { keepFocus } from "../player/keep-focus.ts";
import { Badge, Monitor, Recorded } from "../player/monitor.tsx";
import { hasTouch, TouchPad } from "../player/touch-pad.tsx";
import { IconButton } from "../widgets.tsx";

interface Props {
  link: Link;
}

const STATES: Record<LiveStatus["state"], string> = {
  running: "Running",
  paused: "Paused",
  searching: "Searching the past",
  crashed: "The CPU has stopped",
};

const muted = signal(false);

export function LiveView({ link }: Props): JSX.Element {
  const { display, controls, speaker } = link;
  const [machine, status] = [link.machine.value, link.status.value];
  const touch = link.definition.value?.controls.touch;
  const withPad = hasTouch && machine && touch?.isShown;
  useSignalEffect(() => speaker.setVolume(muted.value ? 0 : SETTINGS.volume));
  return (
    <main class={status ? "player live" : "player live ended"}>
      {/* Tab is the X16's, so Shift and Tab must lead to every button. The style sheet moves these last. */}
      <footer class="bar" onMouseDown={keepFocus}>
        <Transport link={link} />
        {status?.switches && <ConsoleSwitches controls={controls} switches={status.switches} />}
      </footer>
      <div class={withPad ? "stage with-pad" : "stage"}>
        <Monitor
          name={machine?.description.name ?? "The"}
          display={display}
          controls={controls}
          layout={link.layout.value}
        >
          <Overlay link={link} />
        </Monitor>
        {withPad && <TouchPad controls={controls} fittings={machine.fittings} touch={touch} />}
      </div>
    </main>
  );
}

function Transport({ link }: Props): JSX.Element {
  const status = link.status.value;
  const absence = link.machine.value ? "Ended" : "Connecting";
  return (
    <div class="transport">
      {status && (
        <IconButton
          icon={link.isRunning ? "pause" : "play"}
          label={link.isRunning ? "Pause" : "Continue"}
          onClick={() => link.togglePause()}
        />
      )}
      <span class={link.isRunning ? "state running" : "state"} role="status">
        {status ? STATES[status.state] : absence}
        {status?.state === "paused" && status.inPast && " in the past"}
      </span>
      <Counts link={link} />
      <IconButton
        icon={muted.value ? "muted" : "sound"}
        label="Mute"
        pressed={muted.value}
        onClick={() => (muted.value = !muted.value)}
      />
    </div>
  );
}

/** Only a program that times the picture itself can get its lines wrong. */
function Counts({ link }: Props): JSX.Element {
  const { number = 0, lines } = link.frame.value ?? {};
  const withLines = link.definition.value?.racesTheBeam;
  return (
    <span class="counts">
      {number > 0 && `Frame ${number}${withLines && lines ? ` · ${counted(lines, "line")}` : ""}`}
    </span>
  );
}

function Overlay({ link }: Props): JSX.Element | null {
  const status = link.status.value;
  if (!status && link.machine.value)
    return <div class="banner">Debugging has ended. The next run will appear here.</div>;
  if (!status || !link.isRunning) return null;
  if (status.inPast) return <Recorded onTakeOver={() => link.tell({ type: "takeOver" })} />;
  if (link.awaitsPointerLock.value && !hasTouch) return <Badge>Click to use the mouse</Badge>;
  return link.speaker.heldBack.value && !muted.value ? <Badge>Click for sound</Badge> : null;
}
