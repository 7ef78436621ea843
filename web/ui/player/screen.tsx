/** The picture, and what is said over it. */

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { hex } from "../../emulator/bytes.ts";
import type { Status } from "../../runtime/protocol.ts";
import { AddRom } from "../add-rom.tsx";
import { restart, wayBack } from "../going-on.ts";
import { Icon } from "../icons.tsx";
import { attempt } from "../messages.tsx";
import { debugging, embedded, isPacked, largestScale, player } from "../state.ts";
import { focusScreen } from "./keep-focus.ts";
import { Badge, Monitor, Recorded } from "./monitor.tsx";
import { hasTouch } from "./touch-pad.tsx";

const { emulator } = player;

export function Screen(): JSX.Element {
  useLayoutEffect(() => {
    if (!embedded && !debugging.value) focusScreen();
  }, []);
  return (
    <Monitor
      name={emulator.description.value?.name}
      display={emulator.display}
      controls={player.controls}
      layout={player.layout.value}
      largestScale={largestScale.value}
    >
      <Overlay />
    </Monitor>
  );
}

function Overlay(): JSX.Element | null {
  const status = emulator.status.value;
  if (!status) return null;
  if (status.pace === "rewind") return <Badge>Rewinding</Badge>;
  if (status.replayed !== undefined || status.repeating)
    return <Recorded played={status.replayed} onTakeOver={() => emulator.tell("takeOver")} />;
  if (debugging.value) return null;
  if (status.ending) return <Ending status={status} {...status.ending} />;
  if (status.paused) {
    return (
      <button
        class="paused"
        aria-label="Paused. Resume"
        onClick={() => emulator.tell("setPaused", false)}
      >
        <Icon name="play" />
      </button>
    );
  }
  if (status.pace === "fast-forward") return <Badge>Fast-forward</Badge>;
  const { muted } = player.preferences.settings.value;
  if (player.awaitsPointerLock.value && !hasTouch) return <Badge>Click to use the mouse</Badge>;
  return emulator.speaker.heldBack.value && !muted ? <Badge>Click for sound</Badge> : null;
}

function Ending({
  status,
  cause,
  pc,
  fault,
}: { status: Status } & NonNullable<Status["ending"]>): JSX.Element {
  const crashed = cause === "crashed";
  const back = wayBack.value;
  return (
    <div class="banner" role="status">
      <span>
        {crashed
          ? `The CPU has stopped at $${hex(pc, 4)}${fault ? `: ${fault}` : ""}.`
          : "The program has switched the machine off."}
      </span>
      {crashed && status.fittings.hasOurFirmware && !isPacked && <AddRom />}
      {back && (
        <button class="button" onClick={() => attempt(back.accept())}>
          {back.label}
        </button>
      )}
      <button class="button primary" onClick={() => attempt(restart())}>
        Restart
      </button>
    </div>
  );
}
