/**
 * Finds stretches of lines that the beam can pass over without rendering or composing them.
 *
 * Nothing is written during a catch-up, so its lines share a scene: the registers, the palette, and
 * the pages of VRAM that the layers read. Without sprites, a row follows from the scene and the
 * layers' line alone. Each row notes those two, and is still if they come round again while the
 * back buffer holds it. None of this is state.
 */

import { Output } from "../../output/unseen";
import { paletteVersion } from "./colors";
import { Pages } from "./line-cache";
import { Row } from "./rows";
import { hasSpritesNear } from "./sprite-attributes";
import { beam, composer, layer0, layer1, SCALE_SHIFT, SCREEN_HEIGHT, spriteUnit } from "./state";
import { Versions } from "./versions";

/** In place of a layers' line that was not rendered in this catch-up. */
const NO_LINE = -1;

@unmanaged
class Scene {
  version: i64;
  composer: u64;
  layer0: u64;
  layer1: u64;
  palette: i64;
  /** The layers' lines in the two sets of line buffers. */
  displayedLine: i32;
  renderedLine: i32;
}

const scene = changetype<Scene>(memory.data(offsetof<Scene>(), 8));

/** Call as a catch-up begins, if it is to use what follows. */
export function enterScene(): void {
  scene.displayedLine = scene.renderedLine = NO_LINE;
  if (
    scene.composer != composer.registers ||
    scene.layer0 != layer0.registers ||
    scene.layer1 != layer1.registers ||
    scene.palette != paletteVersion() ||
    Pages.lastWrite(Pages.read) >= scene.version
  ) {
    renewScene();
  }
}

export function renewScene(): void {
  scene.version = Versions.next();
  scene.composer = composer.registers;
  scene.layer0 = layer0.registers;
  scene.layer1 = layer1.registers;
  scene.palette = paletteVersion();
  Pages.read = 0;
}

/** Call as each line has started, with the number of the one that it finished. */
export function noteLine(finished: i32): void {
  if (scene.displayedLine != NO_LINE && finished < SCREEN_HEIGHT && !Output.unseen) {
    Row.at(finished).noteScene(scene.version, scene.displayedLine);
  }
  scene.displayedLine = scene.renderedLine;
  scene.renderedLine = beam.rendering ? composer.sourceLine : NO_LINE;
}

/** Call when lines have been passed over. */
export function noteJump(): void {
  scene.displayedLine = scene.renderedLine = NO_LINE;
}

/**
 * Of the next `most` VGA lines, how many in a row only step the counters and render a still row.
 * The row that has just been rendered must be still too.
 */
export function countStillLines(most: i32): i32 {
  const first = beam.renderLine;
  if (scene.renderedLine == NO_LINE || first != beam.line + 1) return 0;
  if (spriteUnit.displayedBlocks | spriteUnit.renderedBlocks) return 0;
  const end = min(first + most + 1, min(<i32>composer.vstop * 2, SCREEN_HEIGHT));
  let row = first;
  for (let y = <i32>composer.scaledY; row < end; row++, y += composer.vscale) {
    const line = y >> SCALE_SHIFT;
    if (line >= SCREEN_HEIGHT || hasSpritesNear(line)) break;
    if (!Output.unseen && !Row.isStill(row, scene.version, line)) break;
  }
  return max(row - first - 1, 0);
}
