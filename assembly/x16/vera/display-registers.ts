/**
 * The registers that shape the picture: the composer's, behind DCSEL 0 and 1, and the layers'.
 */

import { requestPoll } from "../../cpu/state";
import { Duty } from "../../debug/duty";
import { noteSpritesSwitchedOn } from "../checks/sprite-overload";
import { firstUnfetchedStep, pixelsLeft } from "./arbiter";
import { composeUntil, followGenerator, loseSync } from "./beam";
import { redrawLayer, startLayer } from "./layers";
import { refreshPalette } from "./palette";
import {
  beam,
  CHROMA_DISABLE,
  composer,
  INTERLACED,
  Layer,
  layer0,
  LAYER0_ENABLE,
  layer1,
  LAYER1_ENABLE,
  OUTPUT_MODE,
  PROGRESSIVE_240P,
  SPRITES_ENABLE,
} from "./state";
import { rebaseComposite } from "./timing";

/** Four times DCSEL, plus the register's place among the four. */
export const enum DcRegister {
  VIDEO,
  HSCALE,
  VSCALE,
  BORDER,
  HSTART,
  HSTOP,
  VSTART,
  VSTOP,
}

const enum LayerRegister {
  CONFIG,
  MAPBASE,
  TILEBASE,
  HSCROLL_L,
  HSCROLL_H,
  VSCROLL_L,
  VSCROLL_H,
}

const CURRENT_FIELD = 0x80;
const TILE_SIZE = 0x03;

export function peekComposer(register: DcRegister): i32 {
  switch (register) {
    case DcRegister.VIDEO:
      return composer.video | (composer.currentField ? CURRENT_FIELD : 0);
    case DcRegister.HSCALE:
      return composer.hscale;
    case DcRegister.VSCALE:
      return composer.vscale;
    case DcRegister.BORDER:
      return composer.border;
    case DcRegister.HSTART:
      return composer.hstart;
    case DcRegister.HSTOP:
      return composer.hstop;
    case DcRegister.VSTART:
      return composer.vstart;
    default:
      return composer.vstop;
  }
}

export function writeComposer(register: DcRegister, value: i32, tick: i64): void {
  composeUntil(tick);
  switch (register) {
    case DcRegister.VIDEO:
      writeVideo(value & ~CURRENT_FIELD, tick);
      break;
    case DcRegister.HSCALE:
      composer.hscale = <u8>value;
      break;
    case DcRegister.VSCALE:
      composer.vscale = <u8>value;
      break;
    case DcRegister.BORDER:
      composer.border = <u8>value;
      break;
    case DcRegister.HSTART:
      composer.hstart = <u8>value;
      break;
    case DcRegister.HSTOP:
      composer.hstop = <u8>value;
      break;
    case DcRegister.VSTART:
      composer.vstart = <u8>value;
      break;
    default:
      composer.vstop = <u8>value;
  }
}

function writeVideo(value: i32, tick: i64): void {
  const changed = composer.video ^ value;
  if (changed & PROGRESSIVE_240P) rebaseComposite(tick);
  composer.video = <u8>value;
  if (changed & (OUTPUT_MODE | CHROMA_DISABLE)) refreshPalette();
  if (changed & INTERLACED) loseSync(tick);
  if (changed & (INTERLACED | PROGRESSIVE_240P)) {
    followGenerator(tick);
    requestPoll();
  }
  if (Duty.checking && changed & value & SPRITES_ENABLE) noteSpritesSwitchedOn();
  if (changed & LAYER0_ENABLE) switchLayer(layer0, (value & LAYER0_ENABLE) != 0, tick);
  if (changed & LAYER1_ENABLE) switchLayer(layer1, (value & LAYER1_ENABLE) != 0, tick);
}

/** A disabled layer is only denied VRAM. Once enabled, it gets as far as the line's time allows. */
function switchLayer(layer: Layer, enabled: bool, tick: i64): void {
  layer.rendering = false;
  if (!enabled || !beam.rendering) return;
  startLayer(layer, pixelsLeft(layer, <i32>(beam.nextLineTick - tick)));
}

export function peekLayer(layer: Layer, register: LayerRegister): i32 {
  switch (register) {
    case LayerRegister.CONFIG:
      return layer.config;
    case LayerRegister.MAPBASE:
      return layer.mapBase;
    case LayerRegister.TILEBASE:
      return layer.tileBase;
    case LayerRegister.HSCROLL_L:
      return layer.hscroll & 0xff;
    case LayerRegister.HSCROLL_H:
      return layer.hscroll >> 8;
    case LayerRegister.VSCROLL_L:
      return layer.vscroll & 0xff;
    default:
      return layer.vscroll >> 8;
  }
}

export function writeLayer(layer: Layer, register: LayerRegister, value: i32, tick: i64): void {
  const changed = peekLayer(layer, register) ^ value;
  if (!changed) return;
  // A new format in mid-line gives the chip a garbled line; here it waits for the next one.
  if (
    register == LayerRegister.CONFIG ||
    (register == LayerRegister.TILEBASE && changed & TILE_SIZE)
  ) {
    layer.rendering = false;
  }
  const firstStep = layer.rendering ? firstUnfetchedStep(layer, <i32>(tick - beam.lineTick)) : 0;
  storeLayer(layer, register, value);
  if (layer.rendering) redrawLayer(layer, firstStep);
}

function storeLayer(layer: Layer, register: LayerRegister, value: i32): void {
  switch (register) {
    case LayerRegister.CONFIG:
      layer.config = <u8>value;
      break;
    case LayerRegister.MAPBASE:
      layer.mapBase = <u8>value;
      break;
    case LayerRegister.TILEBASE:
      layer.tileBase = <u8>value;
      break;
    case LayerRegister.HSCROLL_L:
      layer.hscroll = <u16>((layer.hscroll & 0xf00) | value);
      break;
    case LayerRegister.HSCROLL_H:
      layer.hscroll = <u16>((layer.hscroll & 0xff) | ((value & 15) << 8));
      break;
    case LayerRegister.VSCROLL_L:
      layer.vscroll = <u16>((layer.vscroll & 0xf00) | value);
      break;
    default:
      layer.vscroll = <u16>((layer.vscroll & 0xff) | ((value & 15) << 8));
  }
}
