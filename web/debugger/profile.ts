/** Where the cycles of a stretch of history went. It is replayed, so nothing has to be started first. */

import { Option } from "../../abi/probe.ts";
import { Stop } from "../emulator/core.ts";
import type { Driver } from "./driver.ts";
import type { LineProfile } from "./interpreter.ts";
import { addressText } from "./names.ts";
import type { CodeAddress } from "./place.ts";
import type { Tally } from "./probe/records.ts";
import { WatchBuilder } from "./probe/watch-builder.ts";
import type { Symbols } from "./symbols/symbols.ts";
import type { Task } from "./task.ts";

export interface RoutineProfile extends CodeAddress {
  name: string;
  /** Cycles in its own instructions. */
  self: number;
  /** With what it called, and the interrupts that came meanwhile. */
  total: number;
  calls: number;
}

export interface FrameProfile {
  /** How many frames had been finished when this one began. */
  frame: number;
  busy: number;
  /** Cycles spent in WAI. */
  idle: number;
}

export interface Profile {
  busy: number;
  idle: number;
  /** The costliest first. */
  routines: RoutineProfile[];
  frames: FrameProfile[];
  /** The lines of a BASIC program, the costliest first, if one ran. */
  lines?: LineProfile[];
}

/** The probe counts cycles in 31 bits. */
export const MAX_PROFILE_CYCLES = 2 ** 31 - 1;

/** Code with no symbol counts as part of the nearest address before it that was called. */
function groupByRoutine(tallies: Tally[], symbols: Symbols): RoutineProfile[] {
  const routines = new Map<string, RoutineProfile>();
  let entry: CodeAddress | undefined;
  for (const tally of tallies.sort((a, b) => a.bank - b.bank || a.address - b.address)) {
    if (tally.calls > 0 || tally.bank !== entry?.bank) entry = tally;
    const known = symbols.routineAt(tally);
    const { address, bank } = known ? { address: known.address, bank: tally.bank } : entry;
    const key = addressText({ address, bank });
    const name = known?.name ?? key;
    const routine = routines.get(key) ?? { name, address, bank, self: 0, total: 0, calls: 0 };
    routine.self += tally.cycles;
    routine.total += tally.calledCycles;
    routine.calls += tally.calls;
    routines.set(key, routine);
  }
  return [...routines.values()]
    .map((routine) => ({ ...routine, total: Math.max(routine.total, routine.self) }))
    .sort((a, b) => b.self - a.self);
}

export function* profileBetween(
  driver: Driver,
  symbols: Symbols,
  start: number,
  end: number,
): Task<Profile> {
  const { machine, timeline, probe, interpreter } = driver;
  const frames: FrameProfile[] = [];
  timeline.moveTo(start);
  probe.exports.startProfile();
  let earlier = { frame: machine.frames, busy: 0, idle: 0 };
  const profiler = interpreter?.profiler();
  const builder = new WatchBuilder(driver.target);
  builder.options = Option.Profile;
  profiler?.arm(builder);
  yield* driver.replay(start, end, builder.build(), ({ stop, hits }) => {
    profiler?.note(hits);
    if (!(stop & Stop.Frame) && machine.cycles < end) return;
    probe.exports.chargeProfile();
    const { busy, idle } = probe.profiledCycles;
    frames.push({ frame: earlier.frame, busy: busy - earlier.busy, idle: idle - earlier.idle });
    earlier = { frame: machine.frames, busy, idle };
  });
  probe.exports.finishProfile();
  const routines = groupByRoutine(probe.tallies(), symbols);
  const lines = interpreter?.hasProgram ? profiler!.finish() : [];
  return { ...probe.profiledCycles, routines, frames, ...(lines.length > 0 && { lines }) };
}
