// `arm-overrun`. The 6507 is held while the ARM works, but the beam and the timer go on. This counts
// that time, and takes the blame when it is why a wait or a frame was late.

import { Fault } from "../../check/faults";
import { Site, thisStep } from "../../check/state";
import { cpu, Halt } from "../../cpu/state";
import { describeStruct } from "../../state";
import { harmony } from "../cartridge/harmony/state";
import { LINE_CYCLES } from "../tia/beam";
import { ARM_CALL_STATE, ARM_TIME_STATE } from "./layout";
import { EXCUSED_FRAMES, EXCUSED_WAITS, startUp } from "./start-up";

/** The longest call is blamed. The record has the cycles for which the 6507 was held in `address`. */
export const enum ArmOverrun {
  /** It took `value` cycles to reach the wait, and the timer allowed `limit`. */
  Timer,
  /** The frame had `value` lines, against `limit`. */
  Frame,
  /** The call had still not returned. */
  Unfinished,
}

@unmanaged
class ArmCall {
  /** As in `Harmony`, for the last call that was counted. */
  calledAt: i64;
  /** The console's cycle after the last write to the cartridge. */
  writtenAt: i64;
  /** The `total` of `loose` in the last frame. */
  looseBefore: i32;
}

/** The console's cycles for which some calls held the 6507. Its `Site` is the longest of them. */
@unmanaged
class ArmTime extends Site {
  total: i32;
  longest: i32;

  add(site: Site, longest: i32, total: i32): void {
    this.total = i32(min(i64(this.total) + total, i32.MAX_VALUE));
    if (longest <= this.longest) return;
    this.copy(site);
    this.longest = longest;
  }

  clear(): void {
    this.total = this.longest = 0;
  }
}

const call = changetype<ArmCall>(ARM_CALL_STATE);
/** Since the timer was last set or waited for. */
const timed = changetype<ArmTime>(ARM_TIME_STATE);
/** In this frame, with no wait after it to make up the time. */
const loose = changetype<ArmTime>(ARM_TIME_STATE + offsetof<ArmTime>());

/** If neither CPU was too slow by itself, the ARM is blamed for one part in this many of the time. */
const SHARE = 3;

export class ArmCheck {
  static start(): void {
    call.calledAt = harmony.calledAt;
    call.writtenAt = cpu.cycle;
  }

  @inline static willWriteCartridge(): void {
    call.writtenAt = cpu.cycle + 1;
  }

  /** A step that calls the ARM lasts until the call returns. */
  @inline static didStep(): void {
    if (harmony.calledAt == call.calledAt) return;
    call.calledAt = harmony.calledAt;
    const held = i32(cpu.cycle - call.writtenAt);
    timed.add(thisStep, held, held);
  }

  static startTimer(): void {
    loose.add(timed, timed.longest, timed.total);
    timed.clear();
  }

  static startWait(): void {
    timed.clear();
  }

  static takesBlame(taken: i32, allowed: i32): bool {
    const hasTipped = taken - timed.total <= allowed && timed.total >= taken / SHARE;
    if (timed.total <= allowed && !hasTipped) return false;
    report(ArmOverrun.Timer, timed, timed.total, taken, allowed);
    return true;
  }

  /** A frame has had `lines` in place of `limit`. If `again`, the one before was wrong too. */
  static judgeFrame(lines: i32, limit: i32, again: bool): void {
    ArmCheck.startTimer();
    const excess = (lines - limit) * LINE_CYCLES;
    const growth = loose.total - (again ? 0 : call.looseBefore);
    if (excess > 0 && growth >= excess / 2) {
      report(ArmOverrun.Frame, loose, loose.total, lines, limit);
    }
  }

  static startFrame(): void {
    ArmCheck.startTimer();
    call.looseBefore = loose.total;
    loose.clear();
  }

  /** The TV has been without sync for `cycles`. */
  static judgeSilence(cycles: i32): void {
    if (cpu.halt != Halt.Held || harmony.calledAt == call.calledAt) return;
    const held = i32(cpu.cycle - call.writtenAt);
    if (held < cycles / 2) return;
    call.calledAt = harmony.calledAt;
    report(ArmOverrun.Unfinished, thisStep, held, 0, 0);
  }
}

function report(variety: ArmOverrun, site: Site, held: i32, value: i32, limit: i32): void {
  let excused = 0;
  if (variety == ArmOverrun.Timer) excused = EXCUSED_WAITS;
  else if (variety == ArmOverrun.Frame) excused = EXCUSED_FRAMES;
  const fault = startUp.note(Fault.ArmOverrun, site, excused);
  if (!fault) return;
  fault.variety = u8(variety);
  fault.address = held;
  fault.value = value;
  fault.limit = limit;
}

export function describeArmTime(): void {
  describeStruct<ArmCall>("armCall", ARM_CALL_STATE);
  describeStruct<ArmTime>("armTime", ARM_TIME_STATE, 2);
}
