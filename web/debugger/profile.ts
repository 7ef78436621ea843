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
  /** Those of the busy cycles in which the CPU waited for a cartridge's ARM, if it did. */
  arm?: number;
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

/** The ARM's time is a routine of its own for each instruction that calls it. */
function armRoutine({ address, bank, cycles, calls }: Tally, symbols: Symbols): RoutineProfile {
  const caller = symbols.describe({ address, bank }) ?? addressText({ address, bank });
  return { name: `ARM, called at ${caller}`, address, bank, self: cycles, total: cycles, calls };
}

/** Code with no symbol counts as part of the nearest address before it that was called. */
function groupByRoutine(tallies: Tally[], symbols: Symbols): RoutineProfile[] {
  const routines = new Map<string, RoutineProfile>();
  /** By routine, the cycles of its own instructions and of the ARM that they call. */
  const leastTotals = new Map<RoutineProfile, number>();
  let entry: CodeAddress | undefined;
  for (const tally of tallies.sort((a, b) => a.bank - b.bank || a.address - b.address)) {
    const own = tally.isArm ? { cycles: 0, calls: 0 } : tally;
    if (own.calls > 0 || tally.bank !== entry?.bank) entry = tally;
    const known = symbols.routineAt(tally);
    const { address, bank } = known ? { address: known.address, bank: tally.bank } : entry;
    const key = addressText({ address, bank });
    const name = known?.name ?? key;
    const routine = routines.get(key) ?? { name, address, bank, self: 0, total: 0, calls: 0 };
    routine.self += own.cycles;
    routine.total += tally.calledCycles;
    routine.calls += own.calls;
    routines.set(key, routine);
    leastTotals.set(routine, (leastTotals.get(routine) ?? 0) + tally.cycles);
  }
  return [...leastTotals]
    .map(([routine, least]) => ({ ...routine, total: Math.max(routine.total, least) }))
    .concat(tallies.filter(({ isArm }) => isArm).map((tally) => armRoutine(tally, symbols)))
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
  let earlier = { frame: machine.frames, busy: 0, idle: 0, held: 0 };
  const profiler = interpreter?.profiler();
  const builder = new WatchBuilder(driver.target);
  builder.options = Option.Profile;
  profiler?.arm(builder);
  yield* driver.replay(start, end, builder.build(), ({ stop, hits }) => {
    profiler?.note(hits);
    if (!(stop & Stop.Frame) && machine.cycles < end) return;
    probe.exports.chargeProfile();
    const { busy, idle } = probe.profiledCycles;
    const arm = probe.heldCycles - earlier.held;
    const spent = { busy: busy - earlier.busy, idle: idle - earlier.idle };
    frames.push({ frame: earlier.frame, ...spent, ...(arm > 0 && { arm }) });
    earlier = { frame: machine.frames, busy, idle, held: probe.heldCycles };
  });
  probe.exports.finishProfile();
  const routines = groupByRoutine(probe.tallies(), symbols);
  const lines = interpreter?.hasProgram ? profiler!.finish() : [];
  return { ...probe.profiledCycles, routines, frames, ...(lines.length > 0 && { lines }) };
}
