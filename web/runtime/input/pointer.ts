/**
 * The mouse, a pen or a finger on the picture. Each move names the pixel under the host's pointer,
 * so the guest's cannot drift away from it. With the pointer locked, or for a trackball, moves are
 * raw steps instead.
 */

import type { ReadonlySignal } from "@preact/signals";
import type { Display } from "../video/display.ts";
import type { Controls } from "./controls.ts";
import { PointerLock } from "./pointer-lock.ts";

/** By the bits of `PointerEvent.buttons`. */
const BUTTONS = ["mouse-left", "mouse-right", "mouse-middle"];
/** A wheel's notch is about 100 pixels or 3 lines, and a touchpad sends many small steps. */
const NOTCH = [100, 3, 1];

/** `wantsLock` is read as a signal is. Returns whether the mouse is idle until a click locks it. */
export function attachPointer(
  display: Display,
  controls: Controls,
  wantsLock: () => boolean,
): ReadonlySignal<boolean> {
  const { canvas } = display;
  const { target } = controls;
  const lock = new PointerLock(canvas, wantsLock);
  const hasMouse = (): boolean => target.layout()?.hasMouse ?? false;
  let notches = 0;
  let last: { x: number; y: number } | undefined;

  /** A finger that lands somewhere else has not rolled a ball there. */
  function roll(event: PointerEvent): void {
    const [x, y] = [Math.round(event.clientX), Math.round(event.clientY)];
    if (last && event.type === "pointermove")
      target.send({ type: "motion", dx: x - last.x, dy: y - last.y }, event.timeStamp);
    last = { x, y };
  }

  function follow(event: PointerEvent): void {
    if (!event.isPrimary || !hasMouse()) return;
    const { movementX: dx, movementY: dy, pointerType, timeStamp } = event;
    const isBall = target.layout()?.countsMotion;
    if (lock.isLocked) target.send({ type: "motion", dx, dy }, timeStamp);
    else if (pointerType === "mouse" && lock.isAwaited.peek()) return;
    else if (isBall) roll(event);
    else target.send({ type: "pointer", ...pixelUnder(event, display) }, timeStamp);
    // A finger cannot roll without touching, so its fire button is the one beside the picture.
    if (isBall && pointerType === "touch") return;
    // A second button fires no event of its own, so every event's buttons count.
    const pressed = BUTTONS.filter((_, bit) => event.buttons & (1 << bit));
    const beganHere = lock.isLocked || canvas.hasPointerCapture(event.pointerId);
    controls.held.hold("pointer", beganHere ? pressed : [], timeStamp);
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (!hasMouse()) return;
    if (!lock.isLocked) {
      const isRequested = event.pointerType === "mouse" && lock.request();
      if (isRequested && lock.isAwaited.peek()) return;
      canvas.setPointerCapture(event.pointerId);
    }
    follow(event);
  });
  canvas.addEventListener("pointerleave", () => (last = undefined));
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
  // A button that is down as the lock ends may come up anywhere.
  document.addEventListener("pointerlockchange", () => controls.held.hold("pointer", []));
  return lock.isAwaited;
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
