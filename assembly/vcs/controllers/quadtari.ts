// The QuadTari, which puts two controllers in one port. It listens to the pot pins: while VBLANK
// bit 7 grounds them, it connects its second socket's four pins and trigger, and otherwise its
// first's. Left alone it holds pin 5 low and pin 9 high, as no other controller does, and by that a
// program knows it.
//
// The change takes a while. Stella gives random readings for a line after it; we give the old socket's.

import { Config, Controller } from "../config";
import { QUADTARI_STATE } from "../layout";
import { LINE_CYCLES } from "../tia/beam";

const SETTLING_CYCLES = LINE_CYCLES;

/** One struct serves both ports, since one bit grounds all four pot pins. */
@unmanaged
export class QuadTari {
  /** From this cycle the second sockets are connected if `grounded` is true. */
  settledCycle: i64;
  grounded: bool;
  /** Whether they are until then. */
  wasSecond: bool;

  isSecondAt(cycle: i64): bool {
    return cycle >= this.settledCycle ? this.grounded : this.wasSecond;
  }

  settle(cycle: i64): void {
    this.wasSecond = this.isSecondAt(cycle);
  }

  ground(grounded: bool, cycle: i64): void {
    if (grounded == this.grounded) return;
    this.settle(cycle);
    this.grounded = grounded;
    this.settledCycle = cycle + SETTLING_CYCLES;
  }
}

export const quadTari = changetype<QuadTari>(QUADTARI_STATE);

export function hasQuadTari(port: i32): bool {
  return (port == 0 ? Config.thirdController : Config.fourthController) != Controller.None;
}

export function hasAnyQuadTari(): bool {
  return hasQuadTari(0) || hasQuadTari(1);
}

/** The socket whose controller reaches a port. */
export function connectedSocket(port: i32, cycle: i64): i32 {
  return hasQuadTari(port) && quadTari.isSecondAt(cycle) ? port + 2 : port;
}
