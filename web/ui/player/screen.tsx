/** The picture, and what is said over it. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hex } from "../../emulator/bytes.ts";
import type { Status } from "../../runtime/protocol.ts";
import { AddRom } from "../add-rom.tsx";
import { restart, wayBack } from "../going-on.ts";
import { Icon } from "../icons.tsx";
import { attempt } from "../messages.tsx";
import { debugging, embedded, largestScale, player } from "../state.ts";
import { hasTouch } from "./touch-pad.tsx";

const { emulator } = player;

export function focusScreen(): void {
  document.querySelector<HTMLElement>(".screen")?.focus({ preventScroll: true });
}

export function Screen(): JSX.Element {
  const picture = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    picture.current!.append(emulator.display.canvas);
    if (!embedded && !debugging.value) focusScreen();
  }, []);
  const { aspect, height } = emulator.display.size.value;
  const scale = largestScale.value;
  // Only some programs draw a pointer of their own, so the host's shrinks to a dot but stays.
  const aiming = player.layout.value?.hasMouse && !player.wantsPointerLock;
  return (
    <div
      class="screen"
      tabIndex={0}
      role="application"
      aria-label={`${emulator.description.value?.name} screen. Shift and Tab leaves it.`}
      onFocusOut={() => player.controls.releaseAll()}
    >
      <div
        ref={picture}
        class={aiming ? "picture aiming" : "picture"}
        style={{ "--aspect": aspect, maxWidth: scale && `${scale * height * aspect}px` }}
      />
      <Overlay />
    </div>
  );
}

function Overlay(): JSX.Element | null {
  const status = emulator.status.value;
  if (!status) return null;
  if (status.pace === "rewind") return <Badge>Rewinding</Badge>;
  if (status.replayed !== undefined || status.repeating)
    return <Recorded played={status.replayed} />;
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

function Badge({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="badge">{children}</div>;
}

/** `played` is for a replay. Without it, the debugger is running over history. */
function Recorded({ played }: { played: number | undefined }): JSX.Element {
  return (
    <div class="banner" role="status">
      {played === undefined ? (
        <span>Playing recorded input</span>
      ) : (
        <>
          <span>{played < 1 ? "Playing a replay" : "The replay has ended"}</span>
          <progress aria-label="Replay" value={played} />
        </>
      )}
      <button class="button" onClick={() => emulator.tell("takeOver")}>
        Play from here
      </button>
    </div>
  );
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
      {crashed && status.fittings.hasOurFirmware && <AddRom />}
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
