/**
 * What each row of the picture is made from, and what each frame buffer's rows hold.
 *
 * A row keeps its version for as long as the composer's inputs for it stay the same. If the back
 * buffer has that version from an earlier frame, there is nothing to draw. None of this is state.
 */

import { backIndex, BUFFER_COUNT, latestIndex } from "../../output/frames";
import { paletteVersion } from "./colors";
import { LayerLine } from "./layer-lines";
import {
  beam,
  composer,
  displayBuffers,
  layer0,
  LAYER0_ENABLE,
  layer1,
  LAYER1_ENABLE,
  LINE_STRIDE,
  SCREEN_HEIGHT,
  SCREEN_WIDTH,
  SPRITE_COLORS,
  SPRITE_FLAGS,
  SPRITES_ENABLE,
  spriteUnit,
} from "./state";
import { Versions } from "./versions";

/** No line has sprites in all of these blocks. */
const UNKNOWN_BLOCKS: u64 = u64.MAX_VALUE;

const ROW_SIZE = 64;
const ROWS = memory.data(SCREEN_HEIGHT * ROW_SIZE, 64);
/** For each row, the colours and flags of its blocks of sprite pixels, one block after another. */
const SPRITE_PIXELS = memory.data(SCREEN_HEIGHT * 2 * LINE_STRIDE, 64);
/** For each frame buffer, the version of each row, as an `i64`. */
const HELD = memory.data(BUFFER_COUNT * SCREEN_HEIGHT * 8, 16);

/** The inputs have changed since the line began, so no version describes the whole row. */
let isTorn = false;

@unmanaged
export class Row {
  version: i64;
  private registers: u64;
  private palette: i64;
  private layer0: i64;
  private layer1: i64;
  private spriteBlocks: u64;
  /** A scene and a line of the layers that are known to give these inputs: see `still-lines.ts`. */
  private scene: i64;
  private sourceLine: i32;

  @inline static at(row: i32): Row {
    return changetype<Row>(ROWS + row * ROW_SIZE);
  }

  /** Whether the back buffer holds what a scene and a line of the layers give, with no sprites. */
  @inline static isStill(row: i32, scene: i64, sourceLine: i32): bool {
    const known = Row.at(row);
    if (known.scene != scene || known.sourceLine != sourceLine) return false;
    return load<i64>(heldAt(backIndex(), row)) == known.version;
  }

  @inline noteScene(scene: i64, sourceLine: i32): void {
    this.scene = this.spriteBlocks ? 0 : scene;
    this.sourceLine = sourceLine;
  }

  /** Records what the composer reads from `planes`, and tells whether any of it is new. */
  @inline takeInputs(planes: i32): bool {
    const registers = composer.registers;
    const palette = paletteVersion();
    const back = planes & LAYER0_ENABLE ? LayerLine.displayed(layer0).version : 0;
    const front = planes & LAYER1_ENABLE ? LayerLine.displayed(layer1).version : 0;
    let blocks = planes & SPRITES_ENABLE ? spriteUnit.displayedBlocks : 0;
    if (
      registers == this.registers &&
      palette == this.palette &&
      back == this.layer0 &&
      front == this.layer1
    ) {
      const spritesDiffer = blocks != 0 && takeSpritePixels(blocks);
      if (!spritesDiffer && blocks == this.spriteBlocks) return false;
    } else if (blocks) {
      // Over a background that keeps changing, copying the sprites' pixels would be wasted.
      blocks = UNKNOWN_BLOCKS;
    }
    this.version = Versions.next();
    this.registers = registers;
    this.palette = palette;
    this.layer0 = back;
    this.layer1 = front;
    this.spriteBlocks = blocks;
    this.scene = 0;
    return true;
  }
}

/** Sprites are compared by their pixels, which settles at once all that decides what they draw. */
function takeSpritePixels(blocks: u64): bool {
  const line = displayBuffers();
  let kept = SPRITE_PIXELS + beam.line * 2 * LINE_STRIDE;
  let differences = i8x16.splat(0);
  do {
    const block = line + ((<usize>ctz(blocks)) << 4);
    const colors = v128.load(block, SPRITE_COLORS);
    const flags = v128.load(block, SPRITE_FLAGS);
    differences = v128.or(differences, v128.xor(colors, v128.load(kept)));
    differences = v128.or(differences, v128.xor(flags, v128.load(kept, 16)));
    v128.store(kept, colors);
    v128.store(kept, flags, 16);
    kept += 32;
  } while ((blocks &= blocks - 1));
  return v128.any_true(differences);
}

/**
 * Whether the back buffer lacks a span of the line on display, which shows the `planes` that are
 * enabled there. If it does, the span is counted as drawn.
 */
export function claimSpan(start: i32, end: i32, planes: i32): bool {
  const row = Row.at(beam.line);
  const changed = row.takeInputs(planes);
  isTorn = start > 0 && (isTorn || changed);
  const held = heldAt(backIndex(), beam.line);
  if (!isTorn && load<i64>(held) == row.version) return false;
  store<i64>(held, isTorn || end < SCREEN_WIDTH ? Versions.next() : row.version);
  return true;
}

/** The rest of the line on display does not go with what the back buffer has of its start. */
export function tearRow(): void {
  isTorn = true;
}

/** The line on display is being given pixels that its inputs do not account for. */
export function spoilRow(): void {
  tearRow();
  store<i64>(heldAt(backIndex(), beam.line), Versions.next());
}

export function forgetBuffer(buffer: i32): void {
  for (let row = 0; row < SCREEN_HEIGHT; row++) store<i64>(heldAt(buffer, row), Versions.next());
}

/** Whether the back buffer's `row` differs from a row of `buffer`. It then counts as a copy of that. */
export function claimCopy(row: i32, buffer: i32, sourceRow: i32): bool {
  const held = heldAt(backIndex(), row);
  const version = load<i64>(heldAt(buffer, sourceRow));
  if (load<i64>(held) == version) return false;
  store<i64>(held, version);
  return true;
}

/** Whether the back buffer is known to hold the same picture as the last frame. */
export function repeatsLatest(): bool {
  const back = heldAt(backIndex(), 0);
  const latest = heldAt(latestIndex(), 0);
  for (let at: usize = 0; at < <usize>SCREEN_HEIGHT * 8; at += 16) {
    if (v128.any_true(v128.xor(v128.load(back + at), v128.load(latest + at)))) return false;
  }
  return true;
}

function heldAt(buffer: i32, row: i32): usize {
  return HELD + (buffer * SCREEN_HEIGHT + row) * 8;
}
