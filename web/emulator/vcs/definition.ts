/** The Atari 2600. */

import type { Bindings, MachineDefinition } from "../definition.ts";
import { buttonsOf, type ControllerKind } from "./controls.ts";
import { storedVcsSetup, type VcsSetup } from "./setup.ts";

/** Puts a controller's buttons, in order, on the keys with these codes. */
function onKeys(kind: ControllerKind, port: 0 | 1, codes: string): Bindings {
  const keys = codes.split(" ");
  return Object.fromEntries(buttonsOf(kind, port).map((button, i) => [button, [keys[i]]]));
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

export const VCS = {
  name: "Atari 2600",
  shortName: "2600",
  has: { drive: false, systemRom: false, keyboard: false, mouse: false },
  racesTheBeam: true,
  latchingSwitches: ["bw", "difficulty1", "difficulty2"],
  controls: {
    keys: KEYS,
    gamepad: {
      ...{ 0: "joy#-fire", 1: "joy#-fire", 2: "joy#-fire", 3: "joy#-fire" },
      ...{ 8: "select", 9: "reset" },
    },
    touch: { style: "fire", buttons: ["joy1-fire"], isShown: true },
  },
  ours: { game: "roms/bigdig/bigdig.a26" },
  storedSetup: storedVcsSetup,
  mainFile: ({ image }) => image,
  otherFiles: () => [],
  codeAfterBoot: () => undefined,
  entryOf: () => undefined,
} as const satisfies MachineDefinition<VcsSetup>;
