/**
 * Where in the scanline code last ran, on a machine whose programs race the beam.
 *
 * It is read from the trace, and only from the part that covers this frame and the last. The trace
 * can always be made to reach that far, so an instant gives the same answer however it was reached.
 */

import { MACHINES } from "../emulator/machines.ts";
import type { Driver } from "./driver.ts";
import { banksAgree, type CodeAddress } from "./place.ts";
import type { Extent } from "./symbols/address-index.ts";

/** Cycles are counted from 0 where WSYNC lets the CPU go, and the wait for that is in neither. */
export interface LastRun {
  /** The cycles of the scanline that had passed as it began. */
  from: number;
  /** Those that had passed as it finished: the running total that is written beside a kernel. */
  to: number;
  /** 0 if it began in this frame, or 1 if in the last. */
  framesAgo: number;
}

interface Run extends LastRun, CodeAddress {
  opcode: number;
}

type LineExtent = Extent & { line: number };

/** The latest comes first. Each address is the one that stands for all its mirrors. */
function* recentRuns(driver: Driver): Generator<Run> {
  const { machine, timeline, target, probe } = driver;
  if (!MACHINES[machine.description.id].racesTheBeam) return;
  driver.fillLogs();
  const [thisFrame, lastFrame] = [0, 1].map((age) => timeline.cycleOfFrame(machine.frames - age));
  const beam = target.beam();
  let finishedAt = beam.cycle;
  for (const { cycle, pc, bank, vector, code, dueAt, fetchedAt } of probe.stepRecords()) {
    if (cycle < lastFrame) return;
    if (vector === 0) {
      yield {
        address: target.fold(pc, false),
        bank,
        opcode: code & 0xff,
        from: fetchedAt,
        to: finishedAt || beam.cyclesPerLine,
        framesAgo: Number(cycle < thisFrame),
      };
    }
    finishedAt = dueAt;
  }
}

/** One for each instruction, unless it has not run lately or another has since taken its place. */
export function lastRunsOfInstructions(
  driver: Driver,
  instructions: readonly (CodeAddress & { bytes: number[] })[],
): (LastRun | undefined)[] {
  const addresses = instructions.map(({ address }) => driver.target.fold(address, false));
  const found: (LastRun | undefined)[] = instructions.map(() => undefined);
  for (const { address, bank, opcode, from, to, framesAgo } of recentRuns(driver)) {
    const index = addresses.indexOf(address);
    const instruction = index < 0 ? undefined : instructions[index];
    if (instruction?.bytes[0] === opcode && banksAgree(instruction.bank, bank)) {
      found[index] ??= { from, to, framesAgo };
    }
  }
  return found;
}

/**
 * By line number, for the lines of one file. A line of several instructions, such as a use of a
 * macro, has the start and the end of the last unbroken stretch that the CPU spent in it.
 */
export function lastRunsOfLines(
  driver: Driver,
  extents: readonly LineExtent[],
): Record<number, LastRun> {
  const covering = new Map<number, LineExtent[]>();
  for (const extent of extents) {
    for (let i = 0; i < extent.size; i++) {
      const address = driver.target.fold(extent.address + i, false);
      covering.set(address, [...(covering.get(address) ?? []), extent]);
    }
  }
  const found: Record<number, LastRun> = {};
  const earliestAges = new Map<number, number>();
  let age = 0;
  for (const { address, bank, from, to, framesAgo } of recentRuns(driver)) {
    for (const { line, bank: lineBank } of covering.get(address) ?? []) {
      const isBroken = line in found && earliestAges.get(line) !== age - 1;
      if (isBroken || !banksAgree(lineBank, bank)) continue;
      found[line] = { from, to: found[line]?.to ?? to, framesAgo };
      earliestAges.set(line, age);
    }
    age++;
  }
  return found;
}
