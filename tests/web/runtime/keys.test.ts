/** The events are as browsers are reported to send them on each system. Only Linux's were observed. */

import { afterEach, describe, expect, test, vi } from "vitest";
import { InputQueue } from "../../../web/emulator/play/input-queue.ts";
import { buttonsOf } from "../../../web/emulator/vcs/controls.ts";
import { Controls } from "../../../web/runtime/input/controls.ts";
import { obstacleTo } from "../../../web/runtime/input/host-keys.ts";
import { attachKeyboard } from "../../../web/runtime/input/keyboard.ts";
import { layoutOf } from "../../../web/runtime/input/layout.ts";
import { readSettings } from "../../../web/runtime/storage/settings.ts";
import { bootX16 } from "../../support/machines.ts";

afterEach(() => vi.unstubAllGlobals());

const PLATFORMS = { Mac: "MacIntel", Windows: "Win32", Linux: "Linux x86_64" };

/**
 * Returns what comes of `strokes`: `+code=key` is a keydown, `-code` a keyup, and `code=key` both.
 * A `*` in place of the sign is a keydown that repeats, and `lit` or `dark` sets Caps Lock's light.
 */
function play(system, strokes, { machine = "x16", keys = {}, hasKeymap = false } = {}) {
  const window = new EventTarget();
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  vi.stubGlobal("navigator", { platform: PLATFORMS[system], userAgent: "" });
  const fittings = { buttons: buttonsOf("joystick", 0), followsPointer: false, hasKeymap };
  const layout = layoutOf(machine, fittings, readSettings({ [`${machine}Keys`]: keys }));
  const [sent, acts, leftToBrowser] = [[], [], []];
  const controls = new Controls({
    layout: () => layout,
    send: (event) => sent.push(event),
    act: (action, down) => acts.push((down ? "+" : "-") + action),
  });
  attachKeyboard(controls, () => true);

  const down = new Map();
  let isLit = false;
  function dispatch(type, code, key, repeat = false) {
    if (type === "keydown") down.set(code, key);
    else down.delete(code);
    const holds = (name) => [...down.values()].includes(name);
    const isAltGraph = holds("AltGraph");
    const event = Object.assign(new Event(type, { cancelable: true }), {
      ...{ code, key, repeat, keyCode: 0, shiftKey: holds("Shift"), metaKey: holds("Meta") },
      ...{ ctrlKey: holds("Control") && !isAltGraph, altKey: holds("Alt") },
      getModifierState: (name) => (name === "CapsLock" ? isLit : isAltGraph),
    });
    Object.defineProperty(event, "timeStamp", { value: 0 });
    if (window.dispatchEvent(event)) leftToBrowser.push(`${type} ${code}`);
  }
  for (const stroke of strokes.split(" ")) {
    const [, sign, code, text] = /^([-+*]?)(\w+)(?:=(.+))?$/.exec(stroke);
    const plain = code.replace(/^(Control|Alt|Shift|Meta).*/, "$1").replace("Space", " ");
    const key = text ?? down.get(code) ?? plain;
    if (code === "lit" || code === "dark") isLit = code === "lit";
    else {
      if (sign !== "-") dispatch("keydown", code, key, sign === "*");
      if (sign === "-" || sign === "") dispatch("keyup", code, key);
    }
  }
  const asksFirst = !window.dispatchEvent(new Event("beforeunload", { cancelable: true }));
  return { sent, acts: acts.join(" "), leftToBrowser, asksFirst };
}

const holding = (modifier, strokes) => `+${modifier} ${strokes} -${modifier.split("=")[0]}`;
const option = (strokes) => holding("AltLeft", strokes);
const shift = (strokes) => holding("ShiftLeft", strokes);
const altGr = (strokes) => holding("AltRight=AltGraph", strokes);
const chord = (strokes) => holding("ControlLeft", shift(strokes));

describe("what the X16 shows", () => {
  async function shown(system, strokes) {
    const machine = await bootX16({});
    machine.runFrames(60);
    const queue = new InputQueue();
    for (const event of play(system, strokes).sent) {
      queue.push(event);
      for (const taken of queue.takeFrame()) machine.send(taken.event);
      machine.runFrames(3);
    }
    machine.runFrames(5);
    expect(machine.board.heldKeys).toEqual([]);
    return /READY\.\n(.*)/i.exec(machine.board.screenText({}))?.[1].trimEnd();
  }

  test.each([
    ["Mac", "UK #", `${option("Digit3=#")} KeyA=a`, "#A"],
    ["Mac", "UK # with the right Option", holding("AltRight", "Digit3=#"), "#"],
    ["Mac", "German @ [ ]", option("KeyL=@ Digit5=[ Digit6=]"), "@[]"],
    ["Mac", "French [ and no change of case", `KeyQ=a ${option(shift("Digit5=["))}`, "A["],
    ["Mac", "French ] with Shift first", `KeyQ=a ${shift(option("Minus=]"))}`, "A]"],
    ["Mac", "Option and Shift alone, which change the case", `KeyA=a ${option("ShiftLeft")}`, "a"],
    ["Mac", "graphics around a sign", option("KeyA=å KeyL=@ KeyS=ß"), "┌@┐"],
    ["Mac", "a graphic on a dead key", option("KeyE=Dead"), "┴"],
    ["Mac", "a graphic that a sign hides", holding("ControlLeft", option("KeyA=@")), "┌"],
    ["Mac", "a tilde", `${option("KeyN=Dead")} Space`, "π"],
    ["Mac", "Caps Lock in Chrome", "lit +CapsLock KeyS=S dark -CapsLock KeyS=s", "♥S"],
    ["Mac", "Caps Lock in Firefox", "lit +CapsLock KeyS=S dark +CapsLock KeyS=s", "♥S"],
    ["Mac", "a key that comes up under Command", "+KeyA=a +MetaLeft -MetaLeft KeyB=b", "AB"],
    ["Linux", "Caps Lock", "CapsLock lit KeyS=S CapsLock dark KeyS=s", "♥S"],
    ["Linux", "Caps Lock that goes off elsewhere", "CapsLock lit KeyS=S dark KeyS=s", "♥S"],
    ["Mac", "Caps Lock that was on before the machine was", "dark -CapsLock KeyS=s", "S"],
    ["Linux", "French # [", altGr("Digit3=# Digit5=["), "#["],
    ["Linux", "German ^", "Digit2=2 Backquote=Dead Space Space Digit8=8", "2↑ 8"],
    ["Linux", "US International's quote", `${shift("Quote=Dead")} Space`, '"'],
    ["Linux", "graphics", option("KeyA=a KeyS=s"), "┌┐"],
    ["Windows", "German ^", "Backquote=Dead Space=^", "↑"],
    [
      "Windows",
      "French # @",
      `${holding("ControlLeft", altGr("Digit3=# Digit0=@"))} KeyB=b`,
      "#@B",
    ],
    ["Windows", "Ctrl and Alt for AltGr", holding("ControlLeft", option("KeyQ=@")), "@"],
  ])("%s: %s", async (system, _name, strokes, expected) => {
    expect(await shown(system, strokes)).toBe(expected);
  });
});

test("a machine with a keymap of its own keeps AltGr down", () => {
  const { sent } = play("Linux", altGr("KeyQ=@"), { hasKeymap: true });
  expect(sent.map(({ code }) => code)).toEqual(["AltRight", "KeyQ", "KeyQ", "AltRight"]);
});

describe("fire on a modifier", () => {
  const firingWith = (code) => ({ machine: "vcs", keys: { "joy1-fire": [code] } });

  test.each(["ControlLeft", "ControlRight", "AltLeft", "AltRight", "ShiftLeft"])(
    "%s works with the directions, and the browser gets none of it",
    (code) => {
      const strokes = `+${code} *${code} +ArrowLeft -${code} *ArrowLeft -ArrowLeft`;
      expect(play("Windows", strokes, firingWith(code))).toMatchObject({
        acts: "+joy1-fire +joy1-left -joy1-fire -joy1-left",
        leftToBrowser: [],
        asksFirst: false,
      });
    },
  );

  test("AltGr works, for all that Windows adds a Ctrl", () => {
    const strokes = holding("ControlLeft", altGr("ArrowUp"));
    expect(play("Windows", strokes, firingWith("AltRight")).acts).toBe(
      "+joy1-fire +joy1-up -joy1-up -joy1-fire",
    );
  });

  test("a slip is no shortcut, and Ctrl+W asks first", () => {
    const { leftToBrowser, asksFirst } = play(
      "Linux",
      "+ControlLeft +KeyR=r",
      firingWith("ControlLeft"),
    );
    expect([leftToBrowser, asksFirst]).toEqual([[], true]);
  });

  test("the other Ctrl still makes shortcuts", () => {
    const { acts, leftToBrowser } = play(
      "Linux",
      "+ControlRight +KeyP=p",
      firingWith("ControlLeft"),
    );
    expect([acts, leftToBrowser]).toEqual(["", ["keydown ControlRight", "keydown KeyP"]]);
  });

  test("a Mac's Caps Lock, as stored earlier, does not stick", () => {
    expect(play("Mac", "+CapsLock", firingWith("CapsLock")).acts).toBe("+joy1-fire -joy1-fire");
  });

  test("Command lets go of keys whose release it would hide", () => {
    expect(play("Mac", "+ArrowUp +MetaLeft", { machine: "vcs" }).acts).toBe("+joy1-up -joy1-up");
  });
});

describe("the X16's commands", () => {
  test.each([
    ["Space", "pause"],
    ["Comma", "rewind"],
    ["Period", "fast-forward"],
    ["KeyS", "save-state"],
    ["KeyL", "load-state"],
  ])("Ctrl+Shift+%s is %s, and the key alone is the machine's", (code, command) => {
    const isSent = ({ sent }) => sent.some((event) => event.code === code);
    const [together, alone] = [play("Linux", chord(code)), play("Linux", code)];
    expect([together.acts, isSent(together)]).toEqual([`+${command} -${command}`, false]);
    expect([alone.acts, isSent(alone)]).toEqual(["", true]);
  });

  test("stored bindings keep their meaning", () => {
    const paused = play("Linux", `${chord("Space")} F8`, { keys: { pause: ["F8"] } });
    expect(paused.acts).toBe("+pause -pause");
    const keys = { "joy1-up": ["ControlLeft"], "joy1-down": ["ShiftLeft"], "joy1-fire": ["Space"] };
    expect(play("Linux", "+ControlLeft +ShiftLeft +Space", { keys }).acts).toBe(
      "+joy1-up +joy1-down +joy1-fire",
    );
  });
});

test.each([
  ["Linux", "MetaLeft", true, "system"],
  ["Linux", "F12", false, "browser"],
  ["Linux", "Control+Shift+KeyW", false, "browser"],
  ["Linux", "CapsLock", true, undefined],
  ["Mac", "CapsLock", true, "cannot be held"],
  ["Mac", "CapsLock", false, undefined],
])("on %s, the obstacle to %s (held: %s) is %s", (system, key, isHeld, obstacle) => {
  vi.stubGlobal("navigator", { platform: PLATFORMS[system], userAgent: "" });
  expect(obstacleTo(key, isHeld)).toBe(obstacle);
});
