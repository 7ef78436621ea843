// The five movable objects together, and the registers that tie a player to its missile.

import { setDefaults } from "../../state";
import { ball } from "./ball";
import { beam, COMB_PIXELS, HBLANK_CLOCKS, LINE_CLOCKS, LINE_PIXELS } from "./beam";
import { Missile, missile0, missile1 } from "./missile";
import {
  carryMotion,
  carryRipple,
  ripple,
  Slots,
  startMotion,
  startRipple,
  writeMotion,
} from "./motion";
import { Movable, RELEASE_POSITION } from "./movable";
import { Player, player0, player1 } from "./player";
import { advance, resetPosition, Serialiser, WRITE_DELAY } from "./serialiser";
import { BL, M0, M1, P0, P1 } from "./signals";

/** The clocks from an HMOVE write until it sets the latch that extends blanking. */
const COMB_DELAY = 6;
/** The clocks from a NUSIZ write until the copy decoder and the scan clock see it. */
const COPIES_DELAY = 2;

export function powerOnObjects(): void {
  setDefaults(player0);
  setDefaults(player1);
  setDefaults(missile0);
  setDefaults(missile1);
  setDefaults(ball);
  setDefaults(ripple);
  rebuildObjects();
}

function rebuild<T extends Movable>(object: T, signal: i32): void {
  object.signal = u8(signal);
  object.pattern = u8(object.chosenPattern);
}

export function rebuildObjects(): void {
  rebuild(player0, P0);
  rebuild(player1, P1);
  rebuild(missile0, M0);
  rebuild(missile1, M1);
  rebuild(ball, BL);
  missile0.copies = player0.copies;
  missile1.copies = player1.copies;
}

/** While RESMPx is set the two run side by side, never passing the player's centre unseen. */
function followPlayer(player: Player, missile: Missile, to: i32): void {
  while (missile.clock < to) {
    const ticks = (player.centre - player.position + LINE_PIXELS) % LINE_PIXELS;
    const clock = min(to, player.clock + max(ticks, 1));
    advance(player, clock);
    advance(missile, clock);
    if (player.isAtCentre) missile.position = RELEASE_POSITION;
  }
}

class Locks {
  /** Call this before anything that runs a player or a missile on to `clock`. */
  @inline static keep(clock: i32): void {
    if (missile0.locked) followPlayer(player0, missile0, clock);
    if (missile1.locked) followPlayer(player1, missile1, clock);
  }
}

function advancePair(player: Player, missile: Missile, clock: i32): void {
  Locks.keep(clock);
  advance(player, clock);
  advance(missile, clock);
}

export function advanceObjects(clock: i32): void {
  Locks.keep(clock);
  Serialiser.advance(player0, clock);
  Serialiser.advance(player1, clock);
  Serialiser.advance(missile0, clock);
  Serialiser.advance(missile1, clock);
  Serialiser.advance(ball, clock);
}

export function writeNusiz(player: Player, missile: Missile, value: i32, clock: i32): void {
  missile.setWidth(value);
  missile.update(clock);
  const copies = u8(value & 7);
  if (copies == player.copies) return;
  advancePair(player, missile, clock + COPIES_DELAY);
  player.copies = copies;
  missile.copies = copies;
}

export function writeResmp(player: Player, missile: Missile, locked: bool, clock: i32): void {
  if (locked == missile.locked) return;
  advancePair(player, missile, clock + WRITE_DELAY);
  missile.locked = locked;
  missile.update(clock);
}

export function resetObject<T extends Movable>(object: T, clock: i32): void {
  Locks.keep(clock + WRITE_DELAY);
  resetPosition(object, clock);
}

/** Writing one player's graphics also moves the other's into its delayed register. */
export function writeGrp0(value: i32, clock: i32): void {
  player0.graphics = u8(value);
  player1.delayedGraphics = player1.graphics;
  updatePlayers(clock);
}

export function writeGrp1(value: i32, clock: i32): void {
  player1.graphics = u8(value);
  player0.delayedGraphics = player0.graphics;
  updatePlayers(clock);
  ball.delayedEnabled = ball.enabled;
  if (ball.verticalDelay) ball.update(clock);
}

export function updatePlayers(clock: i32): void {
  Locks.keep(clock + WRITE_DELAY);
  player0.update(clock);
  player1.update(clock);
}

export function strobeHmove(clock: i32): void {
  const latchClock = clock + COMB_DELAY;
  // The latch is cleared as a line begins, so one set in the picture has no effect.
  if (latchClock < HBLANK_CLOCKS) beam.blankEnd = HBLANK_CLOCKS + COMB_PIXELS;
  if (latchClock > LINE_CLOCKS) beam.combNextLine = true;
  startRipple(clock);
  startMotion(player0);
  startMotion(player1);
  startMotion(missile0);
  startMotion(missile1);
  startMotion(ball);
}

export function strobeHmclr(clock: i32): void {
  writeMotion(player0, 0, clock);
  writeMotion(player1, 0, clock);
  writeMotion(missile0, 0, clock);
  writeMotion(missile1, 0, clock);
  writeMotion(ball, 0, clock);
}

class Carry {
  @inline static over(object: Movable, slots: i32): void {
    object.clock = 0;
    object.pulses >>= u64(slots);
    if (object.lastPulseSlot >= 0) carryMotion(object, slots);
  }
}

/** Readies the objects for a new line, after they have been run to the end of one of `clocks`. */
export function carryObjects(clocks: i32): void {
  const slots = Slots.from(clocks);
  carryRipple(slots);
  Carry.over(player0, slots);
  Carry.over(player1, slots);
  Carry.over(missile0, slots);
  Carry.over(missile1, slots);
  Carry.over(ball, slots);
}
