import { describe, expect, test } from "vitest";
import {
  buttonsOf,
  CONTROLLER_KINDS,
  controllerOf,
  PLAYERS,
  SWITCHES,
} from "../../../web/emulator/vcs/controls.ts";
import { bindingsOf, COMMANDS, rebind } from "../../../web/runtime/input/bindings.ts";
import { GamepadReader } from "../../../web/runtime/input/gamepads.ts";
import { HeldActions } from "../../../web/runtime/input/held-actions.ts";
import {
  phosphorModeOf,
  readCartridgeChoices,
  readSettings,
} from "../../../web/runtime/storage/settings.ts";

function buttonsIn(...controllers) {
  return PLAYERS.flatMap((player) => {
    const kind = controllerOf(controllers, player);
    return kind ? buttonsOf(kind, player) : [];
  });
}

describe("keys", () => {
  test.each(CONTROLLER_KINDS)("every button has a key of its own, with %s on the left", (left) => {
    for (const right of CONTROLLER_KINDS) {
      const buttons = [...buttonsIn(left, right), ...SWITCHES];
      const bindings = bindingsOf("vcs", {}, buttons);
      expect(buttons.filter((button) => !bindings[button]?.length)).toEqual([]);
      const keys = [...COMMANDS, ...buttons].flatMap((action) => bindings[action]);
      const shared = keys.filter((key, i) => keys.indexOf(key) !== i);
      // The left keypad has always lain over the second joystick.
      expect(shared.filter((key) => left !== "keypad" || !/Key[WASD]/.test(key))).toEqual([]);
    }
  });

  test("a second button keeps off a key that the user has stored for something else", () => {
    const bindings = bindingsOf("vcs", { "joy1-fire": ["KeyZ"] }, buttonsIn("genesis", "joystick"));
    expect(bindings).toMatchObject({ "joy1-fire": ["KeyZ"], "joy1-fire2": ["KeyV"] });
  });

  test("a second button can be bound anew, or cleared", () => {
    const buttons = buttonsIn("genesis", "joystick");
    const changes = rebind("vcs", {}, "joy1-fire2", "Space", buttons);
    expect(bindingsOf("vcs", changes, buttons)).toMatchObject({
      "joy1-fire": [],
      "joy1-fire2": ["Space"],
    });
    expect(bindingsOf("vcs", { "joy1-fire2": [] }, buttons)["joy1-fire2"]).toEqual([]);
  });

  test("a press carries the time at which it came", () => {
    const changes = [];
    const held = new HeldActions((...change) => changes.push(change));
    held.hold("key", ["fire"], 12.5);
    held.hold("key", [], 40);
    expect(changes).toEqual([
      ["fire", true, 12.5],
      ["fire", false, 40],
    ]);
  });
});

describe("gamepads", () => {
  const pad = (x: number, ...pressed: number[]) => ({
    axes: [x, 0],
    buttons: Array.from({ length: 17 }, (_, i) => ({ pressed: pressed.includes(i) })),
  });
  const layout = (kind, knobs = []) => ({ machine: "vcs", buttons: buttonsIn(kind, kind), knobs });

  test.each([
    ["joystick", "fire fire fire"],
    ["genesis", "fire fire2 fire"],
    ["boostergrip", "fire fire2 fire3"],
  ])("the face buttons of a %s are %s", (kind, names) => {
    const { actions } = new GamepadReader(1).read(pad(0, 0, 1, 2), layout(kind));
    expect(actions).toEqual(names.split(" ").map((name) => `joy2-${name}`));
  });

  test("the fourth gamepad is the fourth player's", () => {
    const { actions } = new GamepadReader(3).read(pad(-1, 0), layout("quadtari"));
    expect(actions).toEqual(["joy4-fire", "joy4-left"]);
  });

  test("the stick puts its player's paddle somewhere, but only when it moves", () => {
    const reader = new GamepadReader(1);
    const paddles = layout("paddles", ["joy1-knob", "joy2-knob"]);
    const turns = [0.05, -0.08, 1, 1, -0.56, -0.561, 0.02].map(
      (x) => reader.read(pad(x), paddles).turn?.value.toFixed(2) ?? "still",
    );
    expect(turns).toEqual(["still", "still", "1.00", "still", "0.25", "still", "0.50"]);
    expect(reader.read(pad(-1, 15), paddles)).toEqual({
      actions: ["joy2-right"],
      turn: { type: "axis", name: "joy2-knob", value: 0 },
    });
  });
});

describe("a cartridge's stored choices", () => {
  test("the pair of controllers that the first release stored is a choice for each port", () => {
    const stored = { tv: "pal", controllers: ["paddles", "keypad"] };
    expect(readCartridgeChoices(stored)).toEqual({ tv: "pal", left: "paddles", right: "keypad" });
  });

  test("one that is damaged costs the others nothing", () => {
    const stored = { left: "lightgun", right: "savekey", paddle: 9, phosphor: "off" };
    expect(readCartridgeChoices(stored)).toStrictEqual({ right: "savekey", phosphor: "off" });
    expect(readCartridgeChoices("rubbish")).toStrictEqual({});
  });

  test("the global phosphor setting holds wherever a cartridge has no choice", () => {
    const [on, unset] = [true, false].map((phosphor) => readSettings({ phosphor }));
    expect(phosphorModeOf({}, on)).toBe("on");
    expect(phosphorModeOf({}, unset)).toBe("auto");
    expect(phosphorModeOf({ phosphor: "off" }, on)).toBe("off");
  });
});
