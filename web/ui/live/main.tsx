/** The live page: the screen, sound and controls of a machine that an editor is debugging. */

import { effect } from "@preact/signals";
import { render } from "preact";
import { connectedGamepads } from "../../runtime/input/gamepads.ts";
import { attachKeyboard, isOnScreen } from "../../runtime/input/keyboard.ts";
import { Link } from "../../runtime/live/link.ts";
import { watchFocus } from "../player/keep-focus.ts";
import { LiveView } from "./view.tsx";

const link = new Link();
const EDITOR_KEYS = ["F5", "F10", "F11"];

/** Keys do not leave a frame, so those that move a paused program are handed to the editor around it. */
function passToEditor(event: KeyboardEvent): void {
  const { code, shiftKey, ctrlKey, metaKey } = event;
  if (link.isRunning || !EDITOR_KEYS.includes(code)) return;
  event.preventDefault();
  const key = `${ctrlKey || metaKey ? "Ctrl+" : ""}${shiftKey ? "Shift+" : ""}${code}`;
  parent.postMessage({ key }, "*");
}

function repaint(): void {
  requestAnimationFrame(repaint);
  link.refresh();
  link.controls.pollGamepads(connectedGamepads());
}

if (parent !== window) addEventListener("keydown", passToEditor, { capture: true });
attachKeyboard(link.controls, isOnScreen);
watchFocus();
link.speaker.wakeOnGestures();
document.addEventListener("visibilitychange", () => link.reportVisibility());
link.speaker.isAudible.subscribe(() => link.reportVisibility());
effect(() => {
  document.title = [link.machine.value?.title, "beam65"].filter(Boolean).join(" · ");
});
render(<LiveView link={link} />, document.getElementById("app")!);
link.connect();
repaint();
