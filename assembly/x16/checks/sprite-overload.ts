/**
 * Lines on which VERA runs out of time before it has drawn a sprite that would have been seen.
 *
 * No instruction is running such a line, so the blame goes to the latest one that changed any of the
 * line's sprites or switched the sprites on, and stays there for as long as each frame has such lines.
 */

import { Fault } from "../../check/faults";
import { frames } from "../../output/frames";
import { describeBytes, describeStruct } from "../../state";
import { FOUND, POSITION_MASK, Sprite } from "../vera/sprite-attributes";
import {
  beam,
  composer,
  SCALE_SHIFT,
  SCREEN_HEIGHT,
  SCREEN_WIDTH,
  SPRITE_ATTRIBUTES,
  SPRITE_COUNT,
  SPRITE_SIZE,
  SPRITES_ENABLE,
} from "../vera/state";
import { OVERLOAD_STATE, SPRITE_SUSPECTS } from "./layout";
import { Suspect, SUSPECT_SIZE } from "./suspect";

/** The figures are those of its first line. */
@unmanaged
export class Overload {
  /** Lines that VERA has drawn since the CPU's last step. */
  unreported: u16;
  /** Lines before this frame belong to the same overload. */
  endFrame: i32;
  y: i32;
  sprites: i32;
  pixels: i32;
  firstLost: i32;
}

// The suspects are the last change to each sprite, and then these two.
const SWITCHED_ON = SPRITE_COUNT;
const BLAMED = SWITCHED_ON + 1;

const overload = changetype<Overload>(OVERLOAD_STATE);

/** Comes before the write, and after the beam has caught up with it. */
export function noteSpriteWrite(offset: i32, value: i32): void {
  if (load<u8>(SPRITE_ATTRIBUTES + offset) == value) return;
  suspect(offset / SPRITE_SIZE).becomeThisStep();
}

export function noteSpritesSwitchedOn(): void {
  suspect(SWITCHED_ON).becomeThisStep();
}

/** Of the `count` sprites in `FOUND`, time ran out in the one at `cut`, after `drawn` of its pixels. */
export function noteSpritesCut(count: i32, cut: i32, drawn: i32): void {
  const isShown = beam.renderLine < min(<i32>composer.vstop * 2, SCREEN_HEIGHT);
  if (!isShown || !(composer.video & SPRITES_ENABLE)) return;
  let lost = cut;
  while (lost < count && !isOnScreen(Sprite.at(found(lost)), lost == cut ? drawn : 0)) lost++;
  if (lost == count) return;
  if (frames.count >= overload.endFrame) beginOverload(count, found(lost));
  overload.endFrame = frames.count + 2;
  overload.unreported++;
}

/**
 * When VERA draws a line depends on how the run is divided. So a fault is noted only at the next
 * step, once the beam has caught up, and the debugger stops at the same one every time.
 *
 * The fault's `address` is the line's Y, its `value` the pixels there and its `limit` the sprites. Its
 * `variety` is the first sprite that was lost.
 */
export function reportOverload(): void {
  for (; overload.unreported > 0; overload.unreported--) {
    const fault = suspect(BLAMED).blame(Fault.SpriteOverload);
    if (!fault) continue;
    fault.variety = <u8>overload.firstLost;
    fault.address = overload.y;
    fault.value = overload.pixels;
    fault.limit = overload.sprites;
  }
}

export function describeOverloads(): void {
  describeStruct<Overload>("overload", OVERLOAD_STATE);
  describeBytes("spriteSuspects", SPRITE_SUSPECTS, (BLAMED + 1) * SUSPECT_SIZE);
}

function beginOverload(count: i32, firstLost: i32): void {
  let latest = suspect(SWITCHED_ON);
  overload.pixels = 0;
  for (let i = 0; i < count; i++) {
    overload.pixels += Sprite.at(found(i)).width;
    if (suspect(found(i)).cycle > latest.cycle) latest = suspect(found(i));
  }
  // The sprites may have been set up before the checks began.
  if (latest.cycle > 0) suspect(BLAMED).become(latest);
  else suspect(BLAMED).becomeThisStep();
  overload.y = composer.sourceLine;
  overload.sprites = count;
  overload.firstLost = firstLost;
}

/** Whether any of a sprite's columns from `first` on lies in the part of the line that is shown. */
function isOnScreen(sprite: Sprite, first: i32): bool {
  const active = min(<i32>composer.hstop * 4, SCREEN_WIDTH) - <i32>composer.hstart * 4;
  const shown = min((((active - 1) * <i32>composer.hscale) >> SCALE_SHIFT) + 1, SCREEN_WIDTH);
  if (first >= sprite.width || active <= 0) return false;
  const left = (sprite.x + first) & POSITION_MASK;
  return left < shown || left + sprite.width - first > POSITION_MASK + 1;
}

function found(place: i32): i32 {
  return load<u8>(FOUND + place);
}

function suspect(index: i32): Suspect {
  return changetype<Suspect>(SPRITE_SUSPECTS + index * SUSPECT_SIZE);
}
