// HMOVE. The strobe sets a "more motion" latch in each object and starts a four-bit ripple counter.
// On every fourth colour clock (a "slot") each object whose latch is set gets an extra motion
// clock, until the counter matches its HMxx register. A value written after its match has gone by
// never matches: the latch sticks, and the object drifts for line after line (Cosmic Ark's stars).
//
// The outcome depends only on when HMOVE and HMxx are written, so nothing is stepped: each write
// plans the object's pulses for the rest of the line, as a mask with a bit for each slot.

import { RIPPLE_STATE } from "../layout";
import { Movable } from "./movable";

export const SLOT_CLOCKS = 4;
/** The first slot's clock. The grid is fixed to the line, not to the strobe. */
export const SLOT_OFFSET = 2;

const RIPPLE_STEPS = 16;
const HMOVE_DELAY = 8;
const HM_DELAY = 4;
const LAST_SLOT = 63;
const STUCK = i32.MAX_VALUE;
/** Long enough ago that a finished sequence can no longer matter. */
const LONG_AGO = -2 * RIPPLE_STEPS;

@unmanaged
export class Ripple {
  /** The slot of this line, or before it, in which the counter last started. */
  startSlot: i32 = LONG_AGO;
}

export const ripple = changetype<Ripple>(RIPPLE_STATE);

export class Slots {
  /** The first slot at or after `clock`. */
  @inline static from(clock: i32): i32 {
    return (clock + SLOT_CLOCKS - 1 - SLOT_OFFSET) >> 2;
  }

  @inline static below(slot: i32): u64 {
    return ((<u64>1) << u64(slot)) - 1;
  }

  /** The object's pulses from clock `from` up to `to`. */
  @inline static pulsesIn(object: Movable, from: i32, to: i32): u64 {
    return object.pulses & Slots.below(Slots.from(to)) & ~Slots.below(Slots.from(from));
  }
}

/** HMxx counts from -8 ($80: no pulses) to +7 ($70: fifteen). */
function pulseCount(object: Movable): i32 {
  return (i32(object.motion) >> 4) ^ 8;
}

function planFrom(object: Movable, slot: i32): void {
  const past = Slots.below(slot);
  const latched = Slots.below(min(max(object.lastPulseSlot, 0), LAST_SLOT));
  object.pulses = (object.pulses & past) | (latched & ~past);
}

export function startRipple(clock: i32): void {
  ripple.startSlot = Slots.from(clock + HMOVE_DELAY);
}

/** Sets the object's latch as the ripple counter starts. */
export function startMotion(object: Movable): void {
  object.lastPulseSlot = ripple.startSlot + pulseCount(object);
  planFrom(object, ripple.startSlot);
}

export function writeMotion(object: Movable, value: i32, clock: i32): void {
  object.motion = u8(value & 0xf0);
  const slot = Slots.from(clock + HM_DELAY);
  if (slot > object.lastPulseSlot) return;

  const count = pulseCount(object);
  if (ripple.startSlot + count >= slot) {
    object.lastPulseSlot = ripple.startSlot + count;
  } else if (count == 0) {
    // The counter comes to rest in the state it started from, which $80 matches.
    object.lastPulseSlot = max(slot, ripple.startSlot + RIPPLE_STEPS);
  } else {
    object.lastPulseSlot = STUCK;
  }
  planFrom(object, max(slot, ripple.startSlot));
}

/** Renumbers the ripple counter's slots for a new line, after one of `slots` slots. */
export function carryRipple(slots: i32): void {
  ripple.startSlot = max(ripple.startSlot - slots, LONG_AGO);
}

/** The same for an object whose latch was set in the last line. Call it after `carryRipple`. */
export function carryMotion(object: Movable, slots: i32): void {
  if (object.lastPulseSlot != STUCK) object.lastPulseSlot -= slots;
  planFrom(object, max(ripple.startSlot, 0));
}
