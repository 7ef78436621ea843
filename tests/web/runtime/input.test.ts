import { expect, test } from "vitest";
import { InputQueue } from "../../../web/emulator/play/input-queue.ts";
import { bindingsOf, rebind } from "../../../web/runtime/input/bindings.ts";
import { HeldActions } from "../../../web/runtime/input/held-actions.ts";
import { readSettings } from "../../../web/runtime/storage/settings.ts";

const button = (name: string, down: boolean) => ({ type: "button", name, down });
const pointer = (x: number) => ({ type: "pointer", x, y: 0 });

/** The events of each frame, until none is left. */
function framesOf(...events) {
  const queue = new InputQueue();
  for (const event of events) queue.push(event);
  const frames = [];
  for (let frame = queue.takeFrame(); frame.length > 0; frame = queue.takeFrame())
    frames.push(frame.map(({ event }) => event));
  return frames;
}

test("a press and its release get a frame each, and other controls share theirs", () => {
  const [fire, left, release] = [
    button("joy1-fire", true),
    button("joy1-left", true),
    button("joy1-fire", false),
  ];
  expect(framesOf(fire, left, release)).toEqual([[fire, left], [release]]);
});

test("pointer moves that come together do not wait for each other", () => {
  expect(framesOf(pointer(1), pointer(2), pointer(3))).toEqual([[pointer(3)]]);
  const step = { type: "motion", dx: 2, dy: -1 };
  expect(framesOf(step, step)).toEqual([[{ type: "motion", dx: 4, dy: -2 }]]);
});

test("a click stays where it was made", () => {
  const press = button("mouse-left", true);
  expect(framesOf(pointer(1), press, pointer(2), pointer(3))).toEqual([
    [pointer(1), press],
    [pointer(3)],
  ]);
});

test("an action is down until the last of its sources lets go", () => {
  const changes = [];
  const held = new HeldActions((action, down) => changes.push(`${action} ${down}`));
  held.hold("key", ["fire"]);
  held.hold("pad", ["fire", "up"]);
  held.hold("key", []);
  expect(changes.splice(0)).toEqual(["fire true", "up true"]);
  held.releaseAll();
  expect(changes).toEqual(["fire false", "up false"]);
});

test("a key that is bound anew leaves its rivals, and only them", () => {
  const bindings = bindingsOf("vcs", rebind("vcs", {}, "joy1-up", "KeyW", ["joy1-up", "joy2-up"]));
  expect(bindings).toMatchObject({ "joy1-up": ["KeyW"], "joy2-up": [], "keypad1-5": ["KeyW"] });
});

test("a damaged setting takes its default and costs the others nothing", () => {
  const settings = readSettings({ volume: 7, muted: true, ramKb: "lots", vcsKeys: { pause: 3 } });
  expect(settings).toEqual({ ...readSettings("rubbish"), muted: true });
});
