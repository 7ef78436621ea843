/**
 * The mouse, a pen or a finger on the picture. Each move names the pixel under the host's pointer,
 * so the guest's cannot drift away from it. With the pointer locked, moves are raw steps instead.
 */

import type { Display } from "../video/display.ts";
import type { Controls } from "./controls.ts";

/** By the bits of `PointerEvent.buttons`. */
const BUTTONS = ["mouse-left", "mouse-right", "mouse-middle"];
/** A wheel's notch is about 100 pixels or 3 lines, and a touchpad sends many small steps. */
const NOTCH = [100, 3, 1];

export function attachPointer(
  display: Display,
  controls: Controls,
  wantsLock: () => boolean,
): void {
  const { canvas } = display;
  const { target } = controls;
  const isLocked = (): boolean => document.pointerLockElement === canvas;
  const hasMouse = (): boolean => target.layout()?.hasMouse ?? false;
  let notches = 0;

  function follow(event: PointerEvent): void {
    if (!event.isPrimary || !hasMouse()) return;
    if (isLocked()) target.send({ type: "motion", dx: event.movementX, dy: event.movementY });
    else if (event.pointerType === "mouse" && wantsLock()) return;
    else target.send({ type: "pointer", ...pixelUnder(event, display) });
    // A second button fires no event of its own, so every event's buttons count.
    const pressed = BUTTONS.filter((_, bit) => event.buttons & (1 << bit));
    const beganHere = isLocked() || canvas.hasPointerCapture(event.pointerId);
    controls.held.hold("pointer", beganHere ? pressed : []);
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (!hasMouse()) return;
    if (!isLocked()) {
      if (event.pointerType === "mouse" && wantsLock()) return void canvas.requestPointerLock();
      canvas.setPointerCapture(event.pointerId);
    }
    follow(event);
  });
  canvas.addEventListener("pointermove", follow);
  canvas.addEventListener("pointerup", follow);
  canvas.addEventListener("pointercancel", () => controls.held.hold("pointer", []));
  canvas.addEventListener("contextmenu", (event) => hasMouse() && event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      if (!hasMouse() || event.ctrlKey) return;
      event.preventDefault();
      notches += event.deltaY / NOTCH[event.deltaMode];
      const delta = Math.trunc(notches);
      notches -= delta;
      if (delta !== 0) target.send({ type: "wheel", delta });
    },
    { passive: false },
  );
}

/** The pixel of the visible picture under an event, or the nearest one. */
export function pixelUnder(event: MouseEvent, display: Display): { x: number; y: number } {
  const box = display.canvas.getBoundingClientRect();
  const { width, height } = display.size.peek();
  const pixel = (fraction: number, count: number): number =>
    Math.max(0, Math.min(count - 1, Math.floor(fraction * count)));
  return {
    x: pixel((event.clientX - box.left) / box.width, width),
    y: pixel((event.clientY - box.top) / box.height, height),
  };
}
