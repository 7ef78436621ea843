/** Data written to the YM2151 before it has taken in the last. Its address port is never busy. */

import { Fault, noteFault } from "../../check/faults";
import { cpu } from "../../cpu/state";
import { cycleOf, tickOf } from "../clock";
import { isYm, waitStates } from "../io";
import { ym } from "../sound/ym2151/chip";

/** The fault's `address` is the chip's register, and its `limit` how many cycles too soon it came. */
export function checkYmWrite(address: i32, value: i32): void {
  if (!isYm(address) || !(address & 1)) return;
  const cycle = cpu.cycle + waitStates(address);
  if (tickOf(cycle) >= ym.busyUntil) return;
  const fault = noteFault(Fault.YmBusy);
  if (!fault) return;
  fault.address = ym.address;
  fault.value = value;
  fault.limit = <i32>(cycleOf(ym.busyUntil) - cycle);
}
