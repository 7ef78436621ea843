// `timer-overrun`. The RIOT cannot say how late a program is, since its count wraps round and a read
// clears its flag. So this keeps the time for which the timer was set, and judges each wait as it begins.

import { Fault } from "../../check/faults";
import { Site, thisStep } from "../../check/state";
import { cpu } from "../../cpu/state";
import { describeStruct } from "../../state";
import { intervalShiftAt } from "../riot";
import { LINE_CYCLES } from "../tia/beam";
import { ArmCheck } from "./arm-overrun";
import { TIMER_STATE } from "./layout";
import { EXCUSED_WAITS, startUp } from "./start-up";
import { Loop, loopOn } from "./wait-loop";

export const enum TimerOverrun {
  /** The record has where the timer was set in `address`, the cycles taken in `value`, and `limit`. */
  Late,
  NeverSet,
}

/** Its `Site` is the instruction that set it. */
@unmanaged
class TimerSetting extends Site {
  /** The cycle after it was set, or 0 if that is not known. */
  start: i64;
  /** When a wait last read it since then, or 0. */
  polledAt: i64;
  polledBy: u16;
  count: u8;
  shift: u8;
  /** Nothing has set it since power-on. */
  isUnset: bool;
}

/** Reads this close together belong to one wait, even if two instructions make them. */
const LONGEST_POLL = 3 * LINE_CYCLES;
/** One instruction has left its wait, and come round again in the next frame. */
const LONGEST_ROUND = 100 * LINE_CYCLES;

const timer = changetype<TimerSetting>(TIMER_STATE);

export class TimerCheck {
  static start(): void {
    timer.start = 0;
    if (cpu.cycle == 0) timer.isUnset = true;
  }

  static willSet(address: i32, count: i32): void {
    timer.copy(thisStep);
    timer.start = cpu.cycle + 1;
    timer.isUnset = false;
    timer.polledAt = 0;
    timer.count = u8(count);
    timer.shift = u8(intervalShiftAt(address));
    ArmCheck.startTimer();
  }

  /** A read of INTIM, or if `isFlag` of TIMINT. */
  static didRead(isFlag: bool): void {
    if (timer.start == 0 && !timer.isUnset) return;
    const patience = timer.polledBy == thisStep.pc ? LONGEST_ROUND : LONGEST_POLL;
    if (timer.polledAt == 0 || cpu.cycle - timer.polledAt > patience) {
      const loop = loopOn(isFlag ? 0 : max(i32(timer.count), 1));
      if (loop == Loop.None) return;
      const goal = isFlag || loop == Loop.Working ? 0 : awaitedCount();
      if (timer.isUnset) reportUnset();
      else judgeWait((i32(timer.count) - goal) << i32(timer.shift));
    }
    timer.polledAt = cpu.cycle;
    timer.polledBy = thisStep.pc;
  }
}

/** The count at which the wait ends. batari Basic, for one, adds 128 to its times and waits for 127. */
function awaitedCount(): i32 {
  let count: i32 = timer.count;
  while (count > 0 && loopOn(count) != Loop.None) count--;
  return count;
}

/** The program had `allowed` cycles in which to reach the wait that it now begins. */
function judgeWait(allowed: i32): void {
  const taken = i32(min(cpu.cycle + 1 - timer.start, i32.MAX_VALUE));
  if (taken > allowed && !ArmCheck.takesBlame(taken, allowed)) reportLate(taken, allowed);
  ArmCheck.startWait();
}

function reportUnset(): void {
  const fault = startUp.note(Fault.TimerOverrun, thisStep, EXCUSED_WAITS);
  if (fault) fault.variety = u8(TimerOverrun.NeverSet);
}

function reportLate(taken: i32, allowed: i32): void {
  const fault = startUp.note(Fault.TimerOverrun, thisStep, EXCUSED_WAITS);
  if (!fault) return;
  fault.address = timer.pc;
  fault.addressBank = timer.bank;
  fault.value = taken;
  fault.limit = allowed;
}

export function describeTimer(): void {
  describeStruct<TimerSetting>("timer", TIMER_STATE);
}
