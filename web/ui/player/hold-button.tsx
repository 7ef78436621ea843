import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId } from "preact/hooks";
import type { Controls } from "../../runtime/input/controls.ts";

interface HoldButtonProps {
  controls: Controls;
  action: string;
  label: string;
  class: string;
  pressed?: boolean;
  children: ComponentChildren;
}

/** Holds an action down for as long as a finger, the mouse, Space or Enter holds the button. */
export function HoldButton({
  controls,
  action,
  label,
  pressed,
  children,
  ...rest
}: HoldButtonProps): JSX.Element {
  const source = `button ${useId()}`;
  const hold = (down: boolean, event?: Event): void =>
    controls.held.hold(source, down ? [action] : [], event?.timeStamp);
  useEffect(() => () => hold(false), []);

  function onKey(event: KeyboardEvent): void {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    hold(event.type === "keydown", event);
  }
  return (
    <button
      class={`held ${rest.class}`}
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        hold(true, event);
      }}
      onLostPointerCapture={(event) => hold(false, event)}
      onBlur={() => hold(false)}
      onKeyDown={onKey}
      onKeyUp={onKey}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
    </button>
  );
}
