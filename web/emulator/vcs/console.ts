/** Puts a console together in the core. */

import { Controller, Mapper, Option, type VcsExports } from "../../../abi/vcs.ts";
import type { Core } from "../core.ts";
import {
  type ControllerKind,
  controllerOf,
  type Controllers,
  type ControllerWiring,
} from "./controls.ts";
import { type Scheme, type SchemeName, SCHEMES } from "./schemes.ts";
import { tuneTo, type TvStandard } from "./standards.ts";

/** Everything about a console that detection or the user has to decide. */
export interface Wiring extends ControllerWiring {
  scheme: SchemeName;
  tv: TvStandard;
}

const CONTROLLERS: Record<Exclude<ControllerKind, "quadtari">, number> = {
  joystick: Controller.Joystick,
  paddles: Controller.Paddles,
  keypad: Controller.Keypad,
  driving: Controller.Driving,
  savekey: Controller.SaveKey,
  atarivox: Controller.SaveKey,
  genesis: Controller.Genesis,
  joy2b: Controller.Joy2BPlus,
  boostergrip: Controller.BoosterGrip,
  trackball: Controller.Trackball,
  amigamouse: Controller.AmigaMouse,
  atarimouse: Controller.AtariMouse,
};

const SOCKET_OPTIONS = [
  Option.LeftController,
  Option.RightController,
  Option.ThirdController,
  Option.FourthController,
];

/** The 2600's core has some exports of its own. */
export function vcsExports(core: Core): VcsExports {
  return core.exports as VcsExports;
}

export function plugIn(core: Core, controllers: Controllers): void {
  SOCKET_OPTIONS.forEach((option, socket) => {
    const kind = controllerOf(controllers, socket);
    core.exports.configure(option, kind ? CONTROLLERS[kind] : Controller.None);
  });
}

export function powerOn(core: Core, image: Uint8Array, wiring: Wiring, seed: number): void {
  const { mapper, ramSize = 0, startBank = 0 }: Scheme = SCHEMES[wiring.scheme];
  const { configure, imageBuffer } = core.exports;
  configure(Option.Mapper, Mapper[mapper]);
  configure(Option.RomSize, image.length);
  configure(Option.RamSize, ramSize);
  configure(Option.StartBank, startBank);
  tuneTo(core, wiring.tv);
  plugIn(core, wiring.controllers);
  core.bytes.set(image, imageBuffer());
  core.exports.powerOn(seed);
}
