/** The Commander X16. */

import type { MachineDefinition } from "../definition.ts";
import { cartridgeEntryOf } from "./cartridge.ts";
import { machineCodeOf, prgEntryOf, runsBasic } from "./prg.ts";
import { filesNotAmong } from "./setup-files.ts";
import { storedX16Setup, type X16Setup } from "./setup.ts";

export const X16 = {
  name: "Commander X16",
  shortName: "X16",
  has: { drive: true, systemRom: true, keyboard: true, mouse: true },
  racesTheBeam: false,
  latchingSwitches: [],
  controls: {
    // The X16 has a use for nearly every key, and its firmware reads the keyboard as a pad.
    // It is never given a key with both Ctrl and Shift, and the smallest keyboard has those.
    keys: {
      pause: ["ScrollLock", "Control+Shift+Space"],
      rewind: ["F9", "Control+Shift+Comma"],
      "fast-forward": ["F10", "Control+Shift+Period"],
      "save-state": ["Control+Shift+KeyS"],
      "load-state": ["Control+Shift+KeyL"],
    },
    gamepad: {
      ...{ 0: "joy#-b", 1: "joy#-a", 2: "joy#-y", 3: "joy#-x", 4: "joy#-l", 5: "joy#-r" },
      ...{ 8: "joy#-select", 9: "joy#-start" },
    },
    touch: {
      style: "snes",
      buttons: ["l", "x", "r", "y", "a", "b", "select", "start"].map((name) => `joy1-${name}`),
      // Many X16 programs are played on the picture itself.
      isShown: false,
    },
    keyboardPad: {
      "Pad’s directions": ["↑", "↓", "←", "→"],
      "Pad’s A, B, X and Y": ["X", "Z", "S", "A"],
      "Pad’s L and R": ["D", "C"],
      "Pad’s Start and Select": ["Enter", "Left Shift"],
    },
    keyButtons: {
      stop: { code: "Pause", legend: "STOP", label: "STOP key (Ctrl+C)" },
      onTouch: [
        { code: "Escape", legend: "Esc", label: "Escape" },
        { code: "ArrowUp", legend: "↑", label: "Cursor up" },
        { code: "ArrowLeft", legend: "←", label: "Cursor left" },
        { code: "ArrowDown", legend: "↓", label: "Cursor down" },
        { code: "ArrowRight", legend: "→", label: "Cursor right" },
        { code: "Enter", legend: "Return", label: "Return" },
      ],
    },
  },
  ours: { game: "roms/solitaire/SOLITAIRE.PRG", firmware: "roms/firmware/firmware.bin" },
  storedSetup: storedX16Setup,
  mainFile: ({ program, cartridge, basic, sdCard }) => program ?? cartridge ?? basic ?? sdCard,
  otherFiles: filesNotAmong,
  codeAfterBoot: machineCodeOf,
  endsAtPrompt: runsBasic,
  entryOf: (setup) => (setup.cartridge && cartridgeEntryOf(setup.cartridge)) ?? prgEntryOf(setup),
} as const satisfies MachineDefinition<X16Setup>;
