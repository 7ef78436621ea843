/** Which kind of device the player has in hand: the one that they last played with. */

import { signal } from "@preact/signals";
import { connectedGamepads } from "../../runtime/input/gamepads.ts";
import { hasTouch } from "../player/touch-pad.tsx";

/** A desk has a keyboard and a mouse. */
export type Device = "desk" | "touch" | "gamepad";

let withoutGamepad: Device = hasTouch ? "touch" : "desk";

export const deviceInHand = signal<Device>(withoutGamepad);

export function watchDevices(): void {
  function use(device: Device, isPlay: boolean): void {
    withoutGamepad = device;
    // A gamepad cannot press the page's buttons, so its player reaches for something else to do that.
    if (isPlay || deviceInHand.value !== "gamepad") deviceInHand.value = device;
  }
  const isPlay = ({ target }: Event): boolean =>
    target instanceof Element && target.closest(".stage") !== null;
  // A phone's own keyboard types into a field, which is off the stage.
  addEventListener("keydown", (event) => isPlay(event) && use("desk", true), { capture: true });
  addEventListener(
    "pointerdown",
    (event) => use(event.pointerType === "mouse" ? "desk" : "touch", isPlay(event)),
    { capture: true },
  );
  addEventListener("gamepadconnected", () => (deviceInHand.value = "gamepad"));
  addEventListener("gamepaddisconnected", () => {
    if (connectedGamepads().length === 0) deviceInHand.value = withoutGamepad;
  });
}

/** A gamepad has no events for its buttons, so call this at each repaint. */
export function noticeGamepads(pads: readonly Gamepad[]): void {
  const isUsed = ({ buttons }: Gamepad): boolean => buttons.some(({ pressed }) => pressed);
  if (pads.some(isUsed)) deviceInHand.value = "gamepad";
}
