/**
 * What the layers' four line buffers hold. While the beam catches up, a buffer can borrow its pixels
 * from the line cache, where the composer reads them. They are copied only if they are still wanted
 * when the beam stops, so nothing else ever finds a buffer out of date. None of this is state.
 */

import { CachedLine, KEPT_WIDTH } from "./line-cache";
import { beam, Layer, LINE_STRIDE, lineBuffers, SCREEN_WIDTH } from "./state";
import { Versions } from "./versions";

const LINE_COUNT = 4;
const RECORD_SIZE = 32;
const RECORDS = memory.data(LINE_COUNT * RECORD_SIZE, 16);

@unmanaged
export class LayerLine {
  /** A version for each place at which the screen can start in a cached line. */
  version: i64;
  /** Where its pixels are: in `buffer`, unless they are borrowed. */
  pixels: usize;
  buffer: usize;
  /** How far the first tile of a borrowed line hangs over into the buffer's margin. */
  private overhang: i32;

  @inline static rendered(layer: Layer): LayerLine {
    return LayerLine.at(<i32>beam.renderBuffer * 2 + layer.number);
  }

  @inline static displayed(layer: Layer): LayerLine {
    return LayerLine.at(((<i32>beam.renderBuffer) ^ 1) * 2 + layer.number);
  }

  static settleAll(): void {
    for (let index = 0; index < LINE_COUNT; index++) LayerLine.at(index).settle();
  }

  /** Takes the buffers to hold what they have never held. */
  static forgetAll(): void {
    for (let index = 0; index < LINE_COUNT; index++) {
      const line = LayerLine.at(index);
      line.buffer = lineBuffers(index >> 1) + (index & 1) * LINE_STRIDE;
      line.renew();
    }
  }

  @inline private static at(index: i32): LayerLine {
    return changetype<LayerLine>(RECORDS + index * RECORD_SIZE);
  }

  /** For drawing in the buffer itself. What was borrowed is dropped. */
  @inline renew(): void {
    this.pixels = this.buffer;
    this.version = Versions.next() * KEPT_WIDTH;
  }

  @inline borrow(cached: CachedLine, offset: i32, overhang: i32): void {
    this.pixels = cached.pixels + offset;
    this.version = cached.version * KEPT_WIDTH + offset;
    this.overhang = overhang;
  }

  /** Copies what was borrowed. Engines make `memory.copy` a slow call on shared memory. */
  @inline settle(): void {
    let source = this.pixels;
    let target = this.buffer;
    if (source == target) return;
    this.pixels = target;
    v128.store(target - this.overhang, v128.load(source - this.overhang));
    for (const end = source + SCREEN_WIDTH; source < end; source += 64, target += 64) {
      v128.store(target, v128.load(source));
      v128.store(target, v128.load(source, 16), 16);
      v128.store(target, v128.load(source, 32), 32);
      v128.store(target, v128.load(source, 48), 48);
    }
  }
}
