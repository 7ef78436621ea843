/** A machine's picture, and the labels that go with it, for the app and the live page alike. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Controls } from "../../runtime/input/controls.ts";
import type { ControlLayout } from "../../runtime/input/layout.ts";
import type { Display } from "../../runtime/video/display.ts";

interface MonitorProps {
  /** The machine's. */
  name: string | undefined;
  display: Display;
  controls: Controls;
  layout: ControlLayout | undefined;
  largestScale?: number;
  children: ComponentChildren;
}

export function Monitor(props: MonitorProps): JSX.Element {
  const { name, display, controls, layout, largestScale: scale } = props;
  const picture = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => picture.current!.append(display.canvas), []);
  const { aspect, height } = display.size.value;
  // Only some programs draw a pointer of their own, so the host's shrinks to a dot but stays.
  const aiming = layout?.hasMouse && !layout.locksPointer;
  return (
    <div
      class="screen"
      tabIndex={0}
      role="application"
      aria-label={`${name} screen. Shift and Tab leaves it.`}
      onFocusOut={() => controls.releaseAll()}
    >
      <div class="glass">
        <div
          ref={picture}
          class={aiming ? "picture aiming" : "picture"}
          style={{ "--aspect": aspect, maxWidth: scale && `${scale * height * aspect}px` }}
        />
      </div>
      {props.children}
    </div>
  );
}

export function Badge({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="badge">{children}</div>;
}

/** `played` is for a replay. Without it, the debugger is running over history. */
export function Recorded({
  played,
  onTakeOver,
}: {
  played?: number;
  onTakeOver(): void;
}): JSX.Element {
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
      <button class="button" onClick={onTakeOver}>
        Play from here
      </button>
    </div>
  );
}
