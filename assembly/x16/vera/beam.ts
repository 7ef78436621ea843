/**
 * The beam: line counters, interrupts, and the lazy catch-up that drives the rest of the video.
 *
 * As a line starts, the two sets of line buffers swap. The composer shows what was rendered during
 * the line before, while the renderers fill the other set. Here the renderers do their whole line
 * at once, and the composer goes only as far as it must, when something that it reads is written.
 */

import { Output } from "../../output/unseen";
import { refreshPairs } from "./colors";
import { composeTo, LINE_END } from "./composer";
import { LayerLine } from "./layer-lines";
import { renderLayers, stopLayers } from "./layers";
import { expectWrites } from "./line-cache";
import { publishPicture } from "./picture";
import { drawLatePixel, eraseSprites, renderSprites } from "./sprites";
import {
  beam,
  composer,
  control,
  IRQ_LINE,
  IRQ_SPRCOL,
  IRQ_VSYNC,
  SCREEN_HEIGHT,
  spriteUnit,
} from "./state";
import { countStillLines, enterScene, noteJump, noteLine } from "./still-lines";
import {
  frameStartAfter,
  isInterlaced,
  isOddField,
  lineStartAfter,
  lineTicks,
  vblankAfter,
  VGA_FRAME_TICKS,
  VGA_LINE_TICKS,
} from "./timing";

const LINE_COUNTER_MASK = 0x3ff;
const LAST_SCANLINE = 511;
/** A shorter catch-up does not look for lines to pass over. */
const LONG_CATCH_UP = 8 * VGA_LINE_TICKS;
/** It takes this many lines to fill both sets of line buffers. */
const BUFFERED_LINES = 2;

/** Starts every line and vertical blank that is due by `tick`. Costs one comparison when none is. */
export function catchUp(tick: i64): void {
  if (tick >= beam.nextStepTick) runSteps(tick);
}

/** Catches up and composes every pixel before `tick`, ahead of a change to how pixels look. */
export function composeUntil(tick: i64): void {
  catchUp(tick);
  composeTo(pixelAt(tick));
}

function pixelAt(tick: i64): i32 {
  return min((<i32>(tick - beam.lineTick)) >> i32(isInterlaced()), LINE_END);
}

function runSteps(tick: i64): void {
  const isLong = tick - beam.nextStepTick >= LONG_CATCH_UP && !isInterlaced();
  if (isLong) enterScene();
  do {
    if (beam.nextStepTick == beam.nextVblankTick) startVblank();
    else if (isLong) startLines(tick);
    else startLine();
    beam.nextStepTick = min(beam.nextLineTick, beam.nextVblankTick);
  } while (tick >= beam.nextStepTick);
  LayerLine.settleAll();
  expectWrites();
}

/** Starts a VGA line, and then passes over any still ones that are due by `tick`. */
function startLines(tick: i64): void {
  const finished = beam.line;
  startLine();
  noteLine(finished);

  const last = min(tick, min(beam.nextVblankTick, beam.nextFrameTick) - 1);
  const count = countStillLines(<i32>(last - beam.lineTick) / VGA_LINE_TICKS);
  if (count <= BUFFERED_LINES) return;
  composeTo(LINE_END);
  jumpLines(count - BUFFERED_LINES);
  // The line buffers are state, so the last lines are rendered. The rows that they finish are still.
  for (let i = 0; i < BUFFERED_LINES; i++) {
    beam.x = LINE_END;
    startLine();
  }
  noteJump();
}

/** Steps the counters over VGA lines that lie in the active area. */
function jumpLines(count: i32): void {
  if (linesBeforeIrq() < count) control.isr |= IRQ_LINE;
  beam.nextLineTick += count * VGA_LINE_TICKS;
  beam.renderLine += count;
  beam.renderBuffer ^= <u8>(count & 1);
  composer.scaledY += <u16>(count * composer.vscale);
}

function startLine(): void {
  composeTo(LINE_END);
  eraseSprites();
  beam.renderBuffer ^= 1;
  drawLatePixel();

  beam.lineTick = beam.nextLineTick;
  beam.nextLineTick += lineTicks();
  beam.x = 0;
  composer.scaledX = 0;
  countLine();

  beam.rendering = advanceSourceLine();
  if (beam.rendering) {
    renderLayers();
    renderSprites();
  } else {
    stopLayers();
  }
}

/** How many lines will start before the one that raises LINE, unless the counter restarts. */
function linesBeforeIrq(): i32 {
  // An interlaced field has every other line, so the comparison ignores the lowest bit.
  const shift = i32(isInterlaced());
  return (
    (((<i32>control.irqLine) >> shift) - (beam.renderLine >> shift)) & (LINE_COUNTER_MASK >> shift)
  );
}

function countLine(): void {
  if (linesBeforeIrq() == 0) control.isr |= IRQ_LINE;
  beam.line = beam.renderLine;
  beam.renderLine = (beam.renderLine + (isInterlaced() ? 2 : 1)) & LINE_COUNTER_MASK;
  if (beam.lineTick != beam.nextFrameTick) return;

  composer.currentField = isOddField(beam.lineTick);
  composer.started = false;
  if (!Output.unseen) refreshPairs();
  beam.renderLine = i32(isInterlaced() && composer.currentField);
  beam.nextFrameTick = frameStartAfter(beam.lineTick);
}

/** Steps the layers' own line counter, and tells whether there is a line to render. */
function advanceSourceLine(): bool {
  const top = <i32>composer.vstart * 2;
  if (!composer.started && beam.renderLine >= top) {
    composer.started = true;
    composer.scaledY = isInterlaced() && composer.currentField ? composer.vscale : 0;
    return true;
  }
  const active = beam.line >= top && beam.line < <i32>composer.vstop * 2;
  if (!active || composer.sourceLine >= SCREEN_HEIGHT) return false;
  composer.scaledY += (<u16>composer.vscale) << u16(isInterlaced());
  return true;
}

function startVblank(): void {
  const tick = beam.nextVblankTick;
  composeTo(pixelAt(tick));
  publishPicture(tick);
  beam.syncLost = false;

  const collisions = spriteUnit.collisions;
  control.isr = (control.isr & 0x0f) | IRQ_VSYNC | (collisions << 4);
  if (collisions) control.isr |= IRQ_SPRCOL;
  spriteUnit.collisions = 0;
  beam.nextVblankTick = vblankAfter(tick);
}

/** Takes the next pulses from the generator that DC_VIDEO now selects. */
export function followGenerator(tick: i64): void {
  beam.nextLineTick = lineStartAfter(tick);
  beam.nextFrameTick = frameStartAfter(tick);
  beam.nextVblankTick = vblankAfter(tick);
  beam.nextStepTick = min(beam.nextLineTick, beam.nextVblankTick);
}

/** Drops the picture in progress, as a monitor does when its sync signal changes. */
export function loseSync(tick: i64): void {
  beam.syncLost = true;
  // Switching to and fro can dodge both generators' blanking, and the host must still get frames.
  if (tick - beam.publishedTick >= VGA_FRAME_TICKS) publishPicture(tick);
}

/** SCANLINE. The test for lines past 511 uses the delayed counter, so 512 reads as 0 and 0 as 511. */
export function scanline(): i32 {
  return beam.line > LAST_SCANLINE ? LAST_SCANLINE : beam.renderLine & LAST_SCANLINE;
}

/** The next tick at which a frame is finished or the IRQ line may rise. */
export function nextVeraEvent(): i64 {
  return control.ien & ~control.isr & IRQ_LINE ? nextLineFlag() : beam.nextVblankTick;
}

/** The next tick at which one of ISR's video flags may rise, enabled or not. */
export function nextStatusChange(): i64 {
  return control.isr & IRQ_LINE ? beam.nextVblankTick : nextLineFlag();
}

/** The line counter restarts with the frame, so the answer is good only until then. */
function nextLineFlag(): i64 {
  const lineIrqTick = beam.nextLineTick + linesBeforeIrq() * lineTicks();
  return min(min(lineIrqTick, beam.nextFrameTick), beam.nextVblankTick);
}
