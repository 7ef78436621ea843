/** The Atari 2600. */

import type { Bindings, MachineDefinition } from "../definition.ts";
import { buttonsOf, type ControllerKind } from "./controls.ts";
import { storedVcsSetup, type VcsSetup } from "./setup.ts";

/** Puts a controller's buttons, in order, on the keys with these codes. */
function onKeys(kind: ControllerKind, player: number, codes: string): Bindings {
  const keys = codes.split(" ");
  return Object.fromEntries(buttonsOf(kind, player).map((button, i) => [button, [keys[i]]]));
}

const KEYS: Bindings = {
  ...onKeys("joystick", 0, "ArrowUp ArrowDown ArrowLeft ArrowRight Space"),
  ...onKeys("joystick", 1, "KeyW KeyS KeyA KeyD KeyF"),
  ...onKeys("keypad", 0, "Digit1 Digit2 Digit3 KeyQ KeyW KeyE KeyA KeyS KeyD KeyZ KeyX KeyC"),
  ...onKeys("keypad", 1, "Digit7 Digit8 Digit9 KeyU KeyI KeyO KeyJ KeyK KeyL KeyM Comma Period"),
  select: ["F1"],
  reset: ["F2", "Enter"],
  bw: ["F3"],
  difficulty1: ["F6"],
  difficulty2: ["F7"],
  pause: ["KeyP"],
  rewind: ["Backspace", "F9"],
  "fast-forward": ["Backquote", "F10"],
  "save-state": ["F4"],
  "load-state": ["F8"],
};

const SPARE_KEYS: Bindings = {
  "joy1-fire2": ["KeyZ", "KeyV", "KeyB"],
  "joy1-fire3": ["KeyX", "KeyB", "KeyN"],
  "joy2-fire2": ["KeyG", "KeyR"],
  "joy2-fire3": ["KeyH", "KeyT"],
  "joy3-up": ["KeyI", "KeyT"],
  "joy3-down": ["KeyK", "KeyG"],
  "joy3-left": ["KeyJ", "KeyF"],
  "joy3-right": ["KeyL", "KeyH"],
  "joy3-fire": ["KeyU", "KeyR"],
  ...onKeys("joystick", 3, "Numpad8 Numpad5 Numpad4 Numpad6 Numpad0"),
};

export const VCS = {
  name: "Atari 2600",
  shortName: "2600",
  has: { drive: false, systemRom: false, keyboard: false, mouse: false },
  racesTheBeam: true,
  latchingSwitches: ["bw", "difficulty1", "difficulty2"],
  controls: {
    keys: KEYS,
    spareKeys: SPARE_KEYS,
    gamepad: {
      0: "joy#-fire",
      1: ["joy#-fire2", "joy#-fire"],
      2: ["joy#-fire3", "joy#-fire"],
      3: ["joy#-fire2", "joy#-fire"],
      ...{ 8: "select", 9: "reset" },
    },
    touch: { style: "fire", buttons: ["joy1-fire", "joy1-fire2", "joy1-fire3"], isShown: true },
  },
  ours: { game: "roms/bigdig/bigdig.a26" },
  storedSetup: storedVcsSetup,
  mainFile: ({ image }) => image,
  otherFiles: () => [],
  codeAfterBoot: () => undefined,
  entryOf: () => undefined,
} as const satisfies MachineDefinition<VcsSetup>;
