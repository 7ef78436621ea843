/**
 * Who gets VRAM when. One 32-bit word is read each tick, by layer 0 if it asks, else by layer 1,
 * else by the sprites. When a layer asks depends only on its mode and its horizontal scroll, so the
 * whole line's traffic can be worked out ahead, and seldom changes from one line to the next.
 *
 * Times here count ticks from the start of the renderers, which is two ticks into the line.
 */

import {
  composer,
  Layer,
  layer0,
  LAYER0_ENABLE,
  layer1,
  LAYER1_ENABLE,
  SCREEN_WIDTH,
} from "./state";

const RENDER_START = 2;
/** The time at which a VGA line ends and the buffers swap. The sprites stop here in every mode. */
export const RENDER_TIME = 798;
/** Long enough for the slowest layer to finish, however often it has to wait. */
const SCHEDULE_LENGTH = 2048;

/** A fetch is asked for, granted a tick later at best, and usable two ticks after that. */
const ASK_TICKS = 1;
export const DELIVERY_TICKS = 2;
const FETCH_TICKS = ASK_TICKS + DELIVERY_TICKS;
/** Each layer can hold the sprites up for one tick; neither can ask twice within three. */
export const LONGEST_WAIT = 2;

/** One byte a tick, set where a layer has VRAM. */
const TAKEN = memory.data(SCHEDULE_LENGTH, 16);

/** An `i32`: the settings that `TAKEN` was worked out for. It depends on nothing else. */
const SCHEDULE_KEY = memory.data(4, 4);

/** The first time, from `time` on, at which no layer has VRAM. Needs `scheduleLayers`. */
export function firstFreeTime(time: i32): i32 {
  while (load<bool>(TAKEN + time)) time++;
  return time;
}

export function scheduleLayers(): void {
  const key0 = composer.video & LAYER0_ENABLE ? timingKey(layer0) : 0;
  const key1 = composer.video & LAYER1_ENABLE ? timingKey(layer1) : 0;
  const key = (key0 << 16) | key1;
  if (key == load<i32>(SCHEDULE_KEY)) return;
  store<i32>(SCHEDULE_KEY, key);
  memory.fill(TAKEN, 0, SCHEDULE_LENGTH);
  if (key0) claimFetches(layer0);
  if (key1) claimFetches(layer1);
}

function timingKey(layer: Layer): i32 {
  const mode = ((<i32>layer.config) & 7) | (layer.widthShift << 3);
  return mode | (((<i32>layer.hscroll) & 31) << 6);
}

function pixelsPerWord(layer: Layer): i32 {
  const pixels = 32 >> layer.depth;
  return layer.isBitmap ? pixels : min(pixels, 1 << layer.widthShift);
}

function claim(time: i32): i32 {
  const granted = firstFreeTime(time + ASK_TICKS);
  store<bool>(TAKEN + granted, true);
  return granted + DELIVERY_TICKS;
}

/**
 * Marks a layer's fetches. It fetches one word while it draws the one before, at a pixel a tick, and
 * runs a word or two past the end of the line before it notices. A map word holds two entries.
 */
function claimFetches(layer: Layer): void {
  const wordPixels = pixelsPerWord(layer);
  const pairWidth = 2 << layer.widthShift;
  const scroll = layer.isBitmap ? 0 : (<i32>layer.hscroll) & (pairWidth - 1);
  const fineScroll = scroll & (pairWidth / 2 - 1);

  let time = layer.isBitmap ? 0 : claim(0);
  let drawnTime = 0;
  let doneTime = i32.MAX_VALUE;
  for (let x = -fineScroll; ; x += wordPixels) {
    time = max(claim(time), drawnTime);
    if (time >= doneTime) return;
    drawnTime = time + wordPixels;
    time++;
    if (x + wordPixels >= SCREEN_WIDTH) doneTime = min(doneTime, time + SCREEN_WIDTH - x);
    if (!layer.isBitmap && ((x + wordPixels + scroll) & (pairWidth - 1)) == 0) time = claim(time);
  }
}

/** The next map word is fetched while a word of pixels is drawn, unless that is over too soon. */
function ticksPerTilePair(layer: Layer): i32 {
  return (2 << layer.widthShift) + max(2 * FETCH_TICKS + 1 - pixelsPerWord(layer), 0);
}

/**
 * The first tile whose map word is still to be fetched, `ticks` into the line, if the layer never
 * waits. For a bitmap it is the first run of 16 pixels still to be drawn.
 */
export function firstUnfetchedStep(layer: Layer, ticks: i32): i32 {
  const time = ticks - RENDER_START;
  if (layer.isBitmap) return max(time - FETCH_TICKS + 15, 0) >> 4;
  if (time <= 0) return 0;

  const pairTicks = ticksPerTilePair(layer);
  const firstTiles = 2 - (((<i32>layer.hscroll) >> layer.widthShift) & 1);
  const secondFetch = 2 * FETCH_TICKS + 1 + (firstTiles << layer.widthShift) - pixelsPerWord(layer);
  return firstTiles + 2 * ((max(time - secondFetch, 0) + pairTicks - 1) / pairTicks);
}

/** About how many pixels a layer draws if it starts with `ticks` of the line left. */
export function pixelsLeft(layer: Layer, ticks: i32): i32 {
  let pixels = ticks - 2 * FETCH_TICKS;
  if (!layer.isBitmap) pixels = (pixels * (2 << layer.widthShift)) / ticksPerTilePair(layer);
  return min(max(pixels, 0), SCREEN_WIDTH);
}
