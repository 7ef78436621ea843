/** Controls for fingers: a stick on one side of the picture and buttons on the other. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { DefaultControls } from "../../emulator/definition.ts";
import type { Fittings } from "../../emulator/fittings.ts";
import type { Controls } from "../../runtime/input/controls.ts";
import { directionsOf } from "../../runtime/input/gamepads.ts";
import { buttonName } from "../controllers.ts";
import { HoldButton } from "./hold-button.tsx";
import { keepFocus } from "./keep-focus.ts";

/** A fraction of the stick's radius. */
const DEAD_ZONE = 0.3;
/** A diagonal takes a push within about 15 degrees of it, since most games want four ways. */
const DIAGONAL = 0.58;
const DIRECTIONS = ["up", "down", "left", "right"];

export const hasTouch: boolean = matchMedia("(pointer: coarse)").matches;

interface PadProps {
  controls: Controls;
  fittings: Fittings;
}

export function TouchPad({
  touch,
  ...pad
}: PadProps & Pick<DefaultControls, "touch">): JSX.Element {
  const { buttons } = pad.fittings;
  const { style, buttons: actions } = touch;
  const keypad = buttons.filter((name) => name.startsWith("keypad")).slice(0, 12);
  return (
    <>
      <div class="pad-side pad-left">{buttons.includes("joy1-left") && <Stick {...pad} />}</div>
      <div class="pad-side pad-right" onMouseDown={keepFocus}>
        {keypad.length > 0 && <ButtonGroup {...pad} class="keypad" actions={keypad} />}
        <ButtonGroup
          {...pad}
          class={style}
          actions={actions.filter((name) => buttons.includes(name))}
        />
      </div>
    </>
  );
}

function ButtonGroup(props: PadProps & { class: string; actions: string[] }): JSX.Element {
  return (
    <div class={`pad-buttons ${props.class}`}>
      {props.actions.map((action) => (
        <HoldButton
          key={action}
          controls={props.controls}
          action={action}
          label={buttonName(action, props.fittings)}
          class={`pad-button ${action}`}
        >
          {buttonName(action, props.fittings).replace("Button ", "")}
        </HoldButton>
      ))}
    </div>
  );
}

function Stick({ controls }: PadProps): JSX.Element {
  const leaning = useSignal<string[]>([]);
  function lean(directions: string[], event?: Event): void {
    leaning.value = directions;
    controls.held.hold(
      "stick",
      directions.map((direction) => `joy1-${direction}`),
      event?.timeStamp,
    );
  }
  function follow(event: PointerEvent): void {
    const stick = event.currentTarget as HTMLElement;
    if (event.type === "pointerdown") stick.setPointerCapture(event.pointerId);
    if (!stick.hasPointerCapture(event.pointerId)) return;
    const box = stick.getBoundingClientRect();
    const x = ((event.clientX - box.left) / box.width) * 2 - 1;
    const y = ((event.clientY - box.top) / box.height) * 2 - 1;
    lean(
      directionsOf(x, y, Math.max(DEAD_ZONE, DIAGONAL * Math.max(Math.abs(x), Math.abs(y)))),
      event,
    );
  }
  useEffect(() => () => lean([]), []);
  return (
    <div
      class="stick held"
      role="group"
      aria-label="Joystick"
      onPointerDown={follow}
      onPointerMove={follow}
      onLostPointerCapture={(event) => lean([], event)}
    >
      {DIRECTIONS.map((direction) => (
        <span
          key={direction}
          class={leaning.value.includes(direction) ? `${direction} on` : direction}
        />
      ))}
    </div>
  );
}
