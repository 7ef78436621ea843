/**
 * Power and reset. A reset, by its pin or through CTRL, reloads the whole FPGA: every register,
 * the palette and the sprites go back to their defaults, and only VRAM survives.
 */

import { requestPoll } from "../../cpu/state";
import { fillWithNoise, setDefaults } from "../../state";
import { resetVeraSound } from "../sound";
import { followGenerator } from "./beam";
import { DcRegister, writeComposer } from "./display-registers";
import { LayerLine } from "./layer-lines";
import { CachedLine } from "./line-cache";
import { describePalette, refreshPalette, resetPalette } from "./palette";
import { blankPicture } from "./picture";
import { rebuildPort } from "./ports";
import { tearRow } from "./rows";
import { refreshSprites } from "./sprite-attributes";
import { rebuildSpriteUnit } from "./sprites";
import {
  Beam,
  beam,
  clearChip,
  composer,
  describeChip,
  fx,
  port0,
  port1,
  PROGRESSIVE_240P,
  VRAM,
  VRAM_SIZE,
} from "./state";
import { renewScene } from "./still-lines";

const VRAM_SALT: u32 = 0x4500;

export function describeVera(): void {
  describeChip();
  describePalette();
}

export function powerOnVera(seed: i32): void {
  fillWithNoise(VRAM, VRAM_SIZE, seed, VRAM_SALT);
  memory.fill(changetype<usize>(beam), 0, offsetof<Beam>());
  loadDefaults();
  blankPicture();
  followGenerator(0);
}

/** The sync generators run on, so that a program which keeps resetting still yields frames. */
export function resetVera(tick: i64): void {
  writeComposer(DcRegister.VIDEO, PROGRESSIVE_240P, tick);
  loadDefaults();
  resetVeraSound(tick);
  requestPoll();
}

/** Works out the `@derived` fields of a state that was saved at `tick`. */
export function rebuildVera(tick: i64): void {
  followGenerator(tick);
  rebuildPort(port0);
  rebuildPort(port1);
  rebuildSpriteUnit();
}

/** Rebuilds the tables that are derived from the state. */
export function refreshVera(): void {
  CachedLine.forgetAll();
  LayerLine.forgetAll();
  tearRow();
  renewScene();
  refreshPalette();
  refreshSprites();
}

function loadDefaults(): void {
  clearChip();
  setDefaults(composer);
  setDefaults(fx);
  resetPalette();
  refreshVera();
}
