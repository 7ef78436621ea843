/**
 * The sprite renderer. It walks the 128 sprites in order and draws those that cross the line, each
 * pixel only over a lower Z depth, until its time is up. It runs whether or not the sprites are
 * shown, so collisions are found either way.
 */

import { Duty } from "../../debug/duty";
import { noteSpritesCut } from "../checks/sprite-overload";
import {
  DELIVERY_TICKS,
  firstFreeTime,
  LONGEST_WAIT,
  RENDER_TIME,
  scheduleLayers,
} from "./arbiter";
import { DEPTH_8BPP, Lanes, Pixels } from "./pixels";
import { findSprites, FOUND, hasSpritesNear, POSITION_MASK, Sprite } from "./sprite-attributes";
import {
  composer,
  displayBuffers,
  renderBuffers,
  SCALE_SHIFT,
  SCREEN_WIDTH,
  SPRITE_COLORS,
  SPRITE_COUNT,
  SPRITE_FLAGS,
  spriteUnit,
  VRAM,
  VRAM_MASK,
} from "./state";
import { isInterlaced } from "./timing";

/** The composer can overshoot the line by two columns, which are never erased. */
const VISIBLE_COLUMNS = SCREEN_WIDTH + 2;
/** Reading the two attribute words and starting the renderer. */
const SETUP_TICKS = 3;
/** When the search moves on to the next sprite, while this one is drawn. */
const SEARCH_RESUMES = 2;

export function renderSprites(): void {
  if (!hasSpritesNear(composer.sourceLine)) return;
  const count = findSprites(composer.sourceLine);
  if (mayRunOutOfTime(count)) {
    renderAgainstTime(count);
    return;
  }
  for (let i = 0; i < count; i++) {
    const sprite = Sprite.at(load<u8>(FOUND + i));
    drawSprite(sprite, sprite.width);
  }
}

/** Whether the line would be too full if every fetch had the longest wait. */
function mayRunOutOfTime(count: i32): bool {
  let time = SPRITE_COUNT;
  for (let i = 0; i < count; i++) {
    const sprite = Sprite.at(load<u8>(FOUND + i));
    const words = sprite.width >> (5 - sprite.depth);
    time += SETUP_TICKS + words * (LONGEST_WAIT + DELIVERY_TICKS) + sprite.width;
  }
  return time >= RENDER_TIME;
}

/** The search passes one sprite a tick. Drawing takes a tick a pixel, and stops for each fetch. */
function renderAgainstTime(count: i32): void {
  scheduleLayers();
  let time = 0;
  let searchTime = 0;
  let searched = 0;
  for (let i = 0; i < count; i++) {
    const index = <i32>load<u8>(FOUND + i);
    const sprite = Sprite.at(index);
    const wordPixels = 32 >> sprite.depth;
    time = max(time, searchTime + index - searched);
    searchTime = time + SEARCH_RESUMES;
    searched = index + 1;
    time += SETUP_TICKS;

    for (let x = 0; x < sprite.width; x += wordPixels) {
      time = firstFreeTime(time) + DELIVERY_TICKS + wordPixels;
      if (time > RENDER_TIME) {
        const drawn = cutShort(sprite, x, RENDER_TIME - (time - wordPixels));
        if (Duty.checking) noteSpritesCut(count, i, drawn);
        return;
      }
    }
    drawSprite(sprite, sprite.width);
  }
}

/**
 * Draws the last sprite up to the word at `x`, and then for the `ticksLeft` that word had. Returns
 * how many of its pixels that puts on this line.
 */
function cutShort(sprite: Sprite, x: i32, ticksLeft: i32): i32 {
  const drawn = ticksLeft < 0 ? x : x + ticksLeft + i32(isInterlaced());
  drawSprite(sprite, drawn);
  if (ticksLeft >= 0 && !isInterlaced()) holdLatePixel(sprite, drawn);
  return drawn;
}

/** The renderer stops one tick after a VGA line ends, so its last pixel lands in the next line. */
function holdLatePixel(sprite: Sprite, x: i32): void {
  const colors = i8x16.swizzle(colorsAt(sprite, x & ~15), i8x16.splat(<i8>(x & 15)));
  spriteUnit.lateColor = i8x16.extract_lane_u(colors, 0);
  spriteUnit.lateFlags = <u8>sprite.flags;
  spriteUnit.lateX = <u16>((sprite.x + x) & POSITION_MASK);
}

/** Call just after the swap. The pixel is tested against the one that the composer last read. */
export function drawLatePixel(): void {
  const color = spriteUnit.lateColor;
  if (!color) return;
  spriteUnit.lateColor = 0;

  const line = renderBuffers();
  const flags = spriteUnit.lateFlags;
  const under = load<u8>(line + (composer.scaledX >> SCALE_SHIFT), SPRITE_FLAGS);
  if (spriteUnit.lateX < <u16>SCREEN_WIDTH) spriteUnit.collisions |= under & flags & 15;
  if (spriteUnit.lateX >= <u16>VISIBLE_COLUMNS || flags >> 4 <= under >> 4) return;
  spriteUnit.renderedBlocks |= blockOf(spriteUnit.lateX);
  store<u8>(line + spriteUnit.lateX, color, SPRITE_COLORS);
  store<u8>(line + spriteUnit.lateX, flags | (under & 15), SPRITE_FLAGS);
}

/** Wipes the line that has just been shown, before the buffers swap. */
export function eraseSprites(): void {
  const line = displayBuffers();
  const onScreen = blockOf(SCREEN_WIDTH) - 1;
  for (let blocks = spriteUnit.displayedBlocks & onScreen; blocks; blocks &= blocks - 1) {
    const block = line + ((<usize>ctz(blocks)) << 4);
    v128.store(block, i8x16.splat(0), SPRITE_COLORS);
    v128.store(block, i8x16.splat(0), SPRITE_FLAGS);
  }
  spriteUnit.displayedBlocks = spriteUnit.renderedBlocks;
  spriteUnit.renderedBlocks = 0;
}

export function rebuildSpriteUnit(): void {
  spriteUnit.renderedBlocks = occupiedBlocks(renderBuffers());
  spriteUnit.displayedBlocks = occupiedBlocks(displayBuffers());
}

function occupiedBlocks(line: usize): u64 {
  let blocks: u64 = 0;
  for (let column = 0; column < SCREEN_WIDTH; column += 16) {
    const at = line + column;
    const pixels = v128.or(v128.load(at, SPRITE_COLORS), v128.load(at, SPRITE_FLAGS));
    if (v128.any_true(pixels)) blocks |= blockOf(column);
  }
  return blocks;
}

/** The bit of the block that holds a column. */
export function blockOf(column: i32): u64 {
  return (<u64>1) << (column >> 4);
}

/** The palette indices of 16 pixels of the sprite's current row, from its column `x`. */
function colorsAt(sprite: Sprite, x: i32): v128 {
  const column = sprite.hflip ? max(sprite.width - 16 - x, 0) : x;
  const pixel = sprite.rowAt(composer.sourceLine) * sprite.width + column;
  const address = sprite.address + (pixel >> (DEPTH_8BPP - sprite.depth));
  const values = Pixels.unpack(v128.load(address & VRAM_MASK, VRAM), sprite.depth);
  const flips = i8x16.splat(<i8>(sprite.hflip * ((sprite.width - 1) & 15)));
  const offsets = i8x16.splat(<i8>(sprite.paletteOffset << 4));
  return Pixels.offset(Pixels.mirror(values, flips), offsets, DEPTH_8BPP);
}

/** Draws the first `count` pixels of a sprite's row. */
function drawSprite(sprite: Sprite, count: i32): void {
  for (let x = 0; x < count; x += 16) {
    const column = ((sprite.x + x + 16) & POSITION_MASK) - 16;
    if (column >= VISIBLE_COLUMNS || column == -16) continue;
    const wanted = i8x16.lt_s(Lanes.numbers(), i8x16.splat(<i8>(count - x)));
    drawRun(column, v128.and(colorsAt(sprite, x), wanted), sprite.flags);
  }
}

function drawRun(column: i32, colors: v128, flags: i32): void {
  spriteUnit.renderedBlocks |= blockOf(max(column, 0)) | blockOf(column + 15);
  const at = renderBuffers() + column;
  const under = v128.load(at, SPRITE_FLAGS);
  const clear = i8x16.eq(colors, i8x16.splat(0));
  if (flags & ~spriteUnit.collisions & 15) collide(column, v128.andnot(under, clear), flags);

  // A hidden pixel collides, but leaves no trace of its groups for later sprites to meet.
  const wins = v128.andnot(i8x16.lt_s(under, i8x16.splat(<i8>(flags & 0xf0))), clear);
  const merged = v128.or(i8x16.splat(<i8>flags), v128.and(under, i8x16.splat(15)));
  v128.store(at, v128.bitselect(merged, under, wins), SPRITE_FLAGS);
  v128.store(at, v128.bitselect(colors, v128.load(at, SPRITE_COLORS), wins), SPRITE_COLORS);
}

/** Notes the groups that a run shares with the pixels under it, in the 640 columns only. */
function collide(column: i32, under: v128, flags: i32): void {
  const before = i8x16.lt_s(Lanes.numbers(), i8x16.splat(<i8>max(-column, 0)));
  const within = i8x16.lt_s(Lanes.numbers(), i8x16.splat(<i8>min(SCREEN_WIDTH - column, 16)));
  const met = v128.and(under, v128.andnot(within, before));
  let groups = i64x2.extract_lane(met, 0) | i64x2.extract_lane(met, 1);
  groups |= groups >>> 32;
  groups |= groups >>> 16;
  groups |= groups >>> 8;
  spriteUnit.collisions |= <u8>((<i32>groups) & flags & 15);
}
