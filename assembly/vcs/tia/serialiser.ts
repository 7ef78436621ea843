// Runs a movable object up to a colour clock and paints its output into the line's signals.
//
// An object catches up only when something is about to change it, and at the end of the line.
// While its scan agrees with the steady table, whole spans are drawn from that table. After a
// reset or a NUSIZ change, and where HMOVE pulses fall in the picture, it is stepped instead.
//
// T is Player, Missile or Ball. Each gives `steadyRow`, `step` and `takesMergedPulse`.

import { beam, LINE_PIXELS } from "./beam";
import { SLOT_CLOCKS, SLOT_OFFSET, Slots } from "./motion";
import { Movable, RELEASE_POSITION, SCAN_INDEX } from "./movable";
import { BLOCK, Lanes, Signals } from "./signals";
import { STEADY_GAPS } from "./steady";

/** Graphics, enable, width and reset writes reach an object one clock after the write ends. */
export const WRITE_DELAY = 1;

class Span {
  @inline static wrap(position: i32): i32 {
    return position >= LINE_PIXELS ? position - LINE_PIXELS : position;
  }

  /** A vector whose lane n is the object's signal if bit n of its pattern is lit. */
  @inline static spread(object: Movable): v128 {
    const bits = i8x16(-128, 64, 32, 16, 8, 4, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0);
    const dark = i8x16.eq(v128.and(i8x16.splat(object.pattern), bits), i8x16.splat(0));
    return v128.andnot(i8x16.splat(object.signal), dark);
  }

  /** The signal at the sixteen positions whose scans are stored at `steady`. */
  @inline static signals(spread: v128, steady: usize): v128 {
    return i8x16.swizzle(spread, v128.and(v128.load(steady), i8x16.splat(i8(SCAN_INDEX))));
  }

  @inline static isSteady(object: Movable, row: usize): bool {
    return object.scan == i32(load<u8>(row + object.position));
  }

  /** Whether the object may be lit, or is not yet steady. */
  @inline static isStirring(object: Movable, row: usize): bool {
    return (i32(object.pattern) | (object.scan ^ i32(load<u8>(row + object.position)))) != 0;
  }

  @inline static skip(object: Movable, row: usize, ticks: i32): void {
    const position = i32(u32(object.position + ticks) % LINE_PIXELS);
    object.position = position;
    object.scan = load<u8>(row + position);
  }

  /** The motion clocks for which a steady object at `position` is sure to be dark. */
  @inline static gap(row: usize, position: i32): i32 {
    return load<u8>(row + position, STEADY_GAPS);
  }

  /** Paints the blocks in which a scan is under way, and passes over the rest. */
  @inline static draw(object: Movable, row: usize, from: i32, to: i32): void {
    const origin = object.position + 1 - from;
    let clock = from + Span.gap(row, origin + from);
    while (clock < to) {
      const block = Signals.blockOf(clock);
      const position = i32(u32(origin + block + LINE_PIXELS) % LINE_PIXELS);
      const signals = Span.signals(Span.spread(object), row + position);
      Signals.paint(block, v128.and(signals, Lanes.between(block, from, to)));
      clock = block + BLOCK + Span.gap(row, position + BLOCK);
    }
  }

  /** The motion clocks that reach the object from `from` up to `to`. */
  @inline static ticks(object: Movable, from: i32, to: i32): i32 {
    const start = beam.motionStart;
    if (from >= start) return to - from;
    const edge = min(start, to);
    const own = to - edge + (from == 0 ? i32(beam.carriesMotionClock) : 0);
    return object.pulses == 0 ? own : own + i32(popcnt(Slots.pulsesIn(object, from, edge)));
  }

  /** Whether a steady object is dark now and for the next `ticks` motion clocks. */
  @inline static staysDark(object: Movable, row: usize, ticks: i32): bool {
    if (Span.gap(row, object.position) > ticks) return true;
    if (ticks >= BLOCK) return false;
    const signals = Span.signals(Span.spread(object), row + object.position);
    return !v128.any_true(v128.and(signals, Lanes.below(ticks + 1)));
  }
}

function tick<T extends Movable>(object: T): void {
  const position = Span.wrap(object.position + 1);
  object.position = position;
  object.scan = object.step(position);
}

/** An object that gets no clock keeps its output where it is. */
function hold(object: Movable, from: i32, to: i32): void {
  if (!object.shows(object.scan)) return;
  const signal = i8x16.splat(object.signal);
  for (let block = Signals.blockOf(from); block < to; block += BLOCK) {
    Signals.paint(block, v128.and(signal, Lanes.between(block, from, to)));
  }
}

/** In blanking only HMOVE's pulses clock the object. Its output is unseen, but it still collides. */
function stepBlanking<T extends Movable>(object: T, from: i32, to: i32): void {
  let clock = from;
  if (from == 0 && beam.carriesMotionClock) tick(object);
  for (let pulses = Slots.pulsesIn(object, from, to); pulses != 0; pulses &= pulses - 1) {
    const pulse = i32(ctz(pulses)) * SLOT_CLOCKS + SLOT_OFFSET;
    hold(object, clock, pulse);
    tick(object);
    clock = pulse;
  }
  hold(object, clock, to);
}

/**
 * Steps until the object is steady and past its last pulse, and returns the clock reached.
 * In the picture a pulse merges with the object's own clock and moves nothing, but it can bring the
 * next step forward by a pixel.
 */
function stepPicture<T extends Movable>(object: T, from: i32, to: i32): i32 {
  const row = object.steadyRow();
  let pulses: u64 = object.pattern == 0 ? 0 : Slots.pulsesIn(object, from, to);
  let clock = from;
  for (; clock < to && (pulses != 0 || !Span.isSteady(object, row)); clock++) {
    tick(object);
    let scan = object.scan;
    if (pulses != 0 && clock == i32(ctz(pulses)) * SLOT_CLOCKS + SLOT_OFFSET) {
      pulses &= pulses - 1;
      if (object.takesMergedPulse()) scan = object.step(Span.wrap(object.position + 1));
    }
    if (object.shows(scan)) Signals.paintClock(clock, object.signal);
  }
  return clock;
}

function serialise<T extends Movable>(object: T, from: i32, to: i32): void {
  const row = object.steadyRow();
  let clock = from;
  if (clock < beam.motionStart) {
    clock = min(to, beam.motionStart);
    const ticks = Span.ticks(object, from, clock);
    if (Span.isSteady(object, row) && Span.staysDark(object, row, ticks)) {
      Span.skip(object, row, ticks);
    } else {
      stepBlanking(object, from, clock);
    }
    if (clock == to) return;
  }
  if (!Span.isSteady(object, row) || object.pulses >> u64(Slots.from(clock)) != 0) {
    clock = stepPicture(object, clock, to);
    if (clock == to) return;
  }
  if (object.pattern != 0) Span.draw(object, row, clock, to);
  Span.skip(object, row, to - clock);
}

export class Serialiser {
  /** Runs the object up to clock `to`. One that is dark and steady only has to count. */
  @inline static advance<T extends Movable>(object: T, to: i32): void {
    const from = object.clock;
    if (from >= to) return;
    object.clock = to;
    const row = object.steadyRow();
    if (Span.isStirring(object, row)) serialise(object, from, to);
    else Span.skip(object, row, Span.ticks(object, from, to));
  }

  /** Changes the bits that the object shifts out, after a write that ended at `clock`. */
  @inline static showPattern<T extends Movable>(object: T, pattern: i32, clock: i32): void {
    if (pattern == i32(object.pattern)) return;
    advance(object, clock + WRITE_DELAY);
    object.pattern = u8(pattern);
  }
}

export function advance<T extends Movable>(object: T, to: i32): void {
  Serialiser.advance(object, to);
}

/**
 * RESxx holds the counter for two clocks, and swallows an HMOVE pulse that falls in them. Letting go
 * is itself a step, which in the picture is one with the next motion clock.
 */
export function resetPosition<T extends Movable>(object: T, clock: i32): void {
  advance(object, clock + WRITE_DELAY);
  object.reset();
  advance(object, clock + WRITE_DELAY + 1);
  object.position = RELEASE_POSITION + i32(object.clock < beam.motionStart);
}
