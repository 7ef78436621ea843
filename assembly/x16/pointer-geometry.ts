/** What the mouse needs to know of the picture: where a screen pixel lies on the layers, and where sprite 0 is. */

import { composer, SCALE_SHIFT, SPRITE_ATTRIBUTES } from "./vera/state";

const POSITION_MASK: i32 = 0x3ff;

export function layerColumnAt(x: i32): i32 {
  return (max(x - <i32>composer.hstart * 4, 0) * composer.hscale) >> SCALE_SHIFT;
}

export function layerRowAt(y: i32): i32 {
  return (max(y - <i32>composer.vstart * 2, 0) * composer.vscale) >> SCALE_SHIFT;
}

export function pointerSpriteX(): i32 {
  return (<i32>load<u16>(SPRITE_ATTRIBUTES + 2)) & POSITION_MASK;
}

export function pointerSpriteY(): i32 {
  return (<i32>load<u16>(SPRITE_ATTRIBUTES + 4)) & POSITION_MASK;
}
