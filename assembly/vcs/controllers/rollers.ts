// The CX22 and CX80 trackballs, and the mice of the Amiga and the Atari ST. A ball turns two
// rollers, each of which reports its steps on two pins. The program polls them and counts.
//
//                   pin 1        pin 2     pin 3       pin 4
//   trackball       going right  x clock   going down  y clock
//   Amiga mouse     y leading    x leading y trailing  x trailing
//   Atari ST mouse  x trailing   x leading y trailing  y leading
//
// The host tells of motion in lumps, so we spread each over the next frame's worth of time. While
// the program is polling, a step also waits until the last one has been read: a hand that is quicker
// than the program would otherwise seem to go backwards.

import { Controller } from "../config";
import { ROLLER_STATE, SLOT_SIZE } from "../layout";
import { LINE_CYCLES } from "../tia/beam";
import { Button, Socket } from "./socket";

/** The host gives motion in these fractions of a step. */
export const STEP_PARTS = 16;
const SPREAD_CYCLES = 262 * LINE_CYCLES;
/** More than this is dropped, so that the ball stops soon after the hand does. */
const LONGEST_TRAVEL = 255 * STEP_PARTS;
/** How far a direction of the stick rolls the ball in a frame. */
const STICK_TRAVEL = 3 * STEP_PARTS;
const NOWHERE = -1;

/** Across and down, for each port. */
export const ROLLERS = 4;

@unmanaged
export class Roller {
  nextStepCycle: i64;
  /** The cycles between steps. */
  interval: u16;
  /** How far it has still to go, right or down. */
  travel: i16;
  /** Where the host's pointer last was. */
  pointer: i16 = i16(NOWHERE);
  position: u8;
  wentForward: bool;
  /** Whether the program has read it in this frame. */
  polled: bool;

  roll(travel: i32, cycle: i64): void {
    if (travel == 0) return;
    const total = min(max(i64(this.travel) + travel, -LONGEST_TRAVEL), LONGEST_TRAVEL);
    this.travel = i16(total);
    this.interval = u16(SPREAD_CYCLES / max(abs(total) / STEP_PARTS, 1));
    this.nextStepCycle = max(cycle, min(this.nextStepCycle, cycle + this.interval));
  }

  /** A pixel of the picture is a step. */
  follow(pointer: i32, cycle: i64): void {
    if (this.pointer != NOWHERE) this.roll((pointer - this.pointer) * STEP_PARTS, cycle);
    this.pointer = i16(pointer);
  }

  /** The program is reading the pins. After a gap in its polling, steps come up to twice as fast. */
  poll(cycle: i64): void {
    this.polled = true;
    if (this.step(cycle))
      this.nextStepCycle = max(this.nextStepCycle, cycle + (this.interval >> 1));
  }

  endFrame(leaning: i32, cycle: i64): void {
    if (!this.polled) while (this.step(cycle));
    this.polled = false;
    this.roll(leaning * STICK_TRAVEL, cycle);
  }

  /** The direction and the clock, as bits 0 and 1. */
  clockAt(cycle: i64): i32 {
    const due = this.dueStep(cycle);
    return i32(due == 0 ? this.wentForward : due > 0) | (((due + this.position) & 1) << 1);
  }

  /** Of the pins `leading` and `trailing`, those that are high. */
  quadratureAt(cycle: i64, leading: i32, trailing: i32): i32 {
    const phase = this.dueStep(cycle) + this.position;
    return ((phase + 1) & 2 ? leading : 0) | (phase & 2 ? trailing : 0);
  }

  private dueStep(cycle: i64): i32 {
    if (cycle < this.nextStepCycle) return 0;
    return i32(this.travel >= STEP_PARTS) - i32(this.travel <= -STEP_PARTS);
  }

  private step(cycle: i64): bool {
    const due = this.dueStep(cycle);
    if (due == 0) return false;
    this.position += u8(due);
    this.travel -= i16(due * STEP_PARTS);
    this.wentForward = due > 0;
    this.nextStepCycle += this.interval;
    return true;
  }
}

/** The left port's across and down are 0 and 1, and the right's 2 and 3. */
export function roller(number: i32): Roller {
  return changetype<Roller>(ROLLER_STATE + usize(number) * (SLOT_SIZE / 2));
}

export function rolls(controller: i32): bool {
  return controller >= Controller.Trackball && controller <= Controller.AtariMouse;
}

export function rollerPins(controller: i32, port: i32, cycle: i64): i32 {
  const x = roller(port * 2);
  const y = roller(port * 2 + 1);
  let high: i32;
  if (controller == Controller.Trackball) high = x.clockAt(cycle) | (y.clockAt(cycle) << 2);
  else if (controller == Controller.AmigaMouse) {
    high = x.quadratureAt(cycle, 2, 8) | y.quadratureAt(cycle, 1, 4);
  } else high = x.quadratureAt(cycle, 2, 1) | y.quadratureAt(cycle, 8, 4);
  return high ^ 0x0f;
}

export function pollRollers(port: i32, cycle: i64): void {
  roller(port * 2).poll(cycle);
  roller(port * 2 + 1).poll(cycle);
}

export function rollWithStick(port: i32, stick: Socket, cycle: i64): void {
  roller(port * 2).endFrame(stick.leaning(Button.Left, Button.Right), cycle);
  roller(port * 2 + 1).endFrame(stick.leaning(Button.Up, Button.Down), cycle);
}
