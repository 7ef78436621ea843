/** The host's handle on a core's probe: what it looks for, and what it has seen. */

import { Halt } from "../../../abi/core.ts";
import * as abi from "../../../abi/probe.ts";
import { Area, type ProbeExports } from "../../../abi/probe.ts";
import { armCallAddress, isInArmCall } from "../../emulator/arm-call.ts";
import type { Machine } from "../../emulator/machine.ts";
import type { Place } from "../place.ts";
import {
  type Hit,
  type HitKind,
  readHit,
  readMark,
  readStep,
  readTally,
  type StackMark,
  type Step,
  type Tally,
} from "./records.ts";

/** @internal */
export interface WatchedRange {
  kind: HitKind;
  place: Place;
  length: number;
}

/** What a run looks for. It is never changed, so the probe can tell whether it has it already. */
export interface Watch {
  cpuTable: Uint8Array;
  videoTable: Uint8Array;
  options: number;
  scanlines: ReadonlySet<number>;
  /** @internal What the tables were made from, with its banks. */
  ranges: readonly WatchedRange[];
}

/** The probe counts these down as it runs, and stops the run when one is met. */
export interface Countdown {
  /** 0 for no limit, or -1 to stop just before the next step. */
  steps: number;
  /** The stack pointer that a return must reach, or -1. */
  returnSp: number;
}

export class Probe {
  readonly exports: ProbeExports;
  private readonly view: DataView;
  private readonly mailbox: abi.Mailbox;
  private readonly areas: number[] = [];
  private watch?: Watch;

  constructor(private readonly machine: Machine) {
    const { exports, memory } = machine.core;
    this.exports = exports as unknown as ProbeExports;
    for (const area of Object.values(Area)) this.areas[area] = this.exports.probeArea(area);
    this.view = new DataView(memory.buffer);
    this.mailbox = new abi.Mailbox(this.view, this.areas[Area.Mailbox]);
  }

  /** Readies a run. `resuming` lets its first instruction pass any breakpoint. */
  arm(watch: Watch, resuming: boolean, countdown?: Countdown): void {
    const { machine, mailbox } = this;
    if (watch !== this.watch) {
      machine.core.bytes.set(watch.cpuTable, this.areas[Area.CpuTable]);
      machine.core.bytes.set(watch.videoTable, this.areas[Area.VideoTable]);
      mailbox.hasGates = 0;
      this.watch = watch;
    }
    mailbox.resumeCycle = resuming ? machine.cycles : -1;
    mailbox.options = watch.options;
    mailbox.stepsLeft = countdown?.steps ?? 0;
    mailbox.returnSp = countdown?.returnSp ?? -1;
    mailbox.asleep = Number(machine.cpu.halt === Halt.Waiting);
    mailbox.hitCount = 0;
  }

  /** @internal After `arm`, lets the run do without the trace and the events, and so use the light probe. */
  waiveTrace(): void {
    this.mailbox.options |= abi.Option.Untraced;
  }

  /** @internal Whether the last run kept them all the same. If not, both are empty. */
  get hasTraced(): boolean {
    return !(this.mailbox.options & abi.Option.Untraced);
  }

  get countdown(): Countdown {
    return { steps: this.mailbox.stepsLeft, returnSp: this.mailbox.returnSp };
  }

  /** Names the byte that `Option.Sentinel` watches. `space` is the space's `number`. */
  postSentinel(space: number, address: number): void {
    this.mailbox.sentinelSpace = space;
    this.mailbox.sentinelAddress = address;
    this.mailbox.sentinelValue = this.machine.core.exports.peek(space, address);
  }

  /** The sentinel byte as the probe last saw it. */
  get sentinelValue(): number {
    return this.mailbox.sentinelValue;
  }

  hits(): Hit[] {
    const hits: Hit[] = [];
    for (let i = 0; i < this.mailbox.hitCount; i++) hits.push(this.hitAt(Area.Hits, i));
    return hits;
  }

  clearLogs(): void {
    this.mailbox.stepCount = this.mailbox.eventCount = 0;
    this.marks.fill(0);
    // Until the first step, the probe takes this record for the one in progress.
    this.currentStep.fill(0);
    const { machine } = this;
    const step = this.stepRecord(0);
    step.cycle = machine.cycles;
    if (!isInArmCall(machine)) return;
    step.pc = armCallAddress(machine);
    step.bank = machine.bankAt(step.pc);
    step.code = machine.peek(step.pc);
  }

  /** @internal Runs a replay that ends where it began, and puts back what an untraced run also knows. */
  keepingMarks(replay: () => void): void {
    const [marks, step] = [this.marks.slice(), this.currentStep.slice()];
    replay();
    this.marks.set(marks);
    if (this.stepCount === 0) this.currentStep.set(step);
  }

  /** How many steps the trace holds. */
  get stepCount(): number {
    return Math.min(this.mailbox.stepCount >>> 0, abi.TRACE_LENGTH);
  }

  /** `age` is 0 for the latest. */
  step(age: number): Step {
    return readStep(this.stepRecord(age));
  }

  /** @internal The same, as the core keeps it. */
  stepRecord(age: number): abi.Step {
    return new abi.Step(this.view, this.stepAddress(age));
  }

  /** @internal The trace as the core keeps it, from the latest step backwards, for reading much of it quickly. */
  *stepRecords(): Generator<abi.Step> {
    const { stepCount } = this;
    for (let age = 0; age < stepCount; age++) yield this.stepRecord(age);
  }

  /** Register writes and interrupts, from the latest backwards. */
  *events(): Generator<Hit> {
    const { mailbox } = this;
    for (let age = 0; age < Math.min(mailbox.eventCount >>> 0, abi.EVENT_LOG_LENGTH); age++) {
      yield this.hitAt(Area.Events, (mailbox.eventCount - 1 - age) & (abi.EVENT_LOG_LENGTH - 1));
    }
  }

  stackMark(slot: number): StackMark | undefined {
    const address = this.areas[Area.StackMarks] + slot * abi.MARK_SIZE;
    return readMark(new abi.StackMark(this.view, address));
  }

  /** Totals since `startProfile`, as of the last `chargeProfile`. */
  get profiledCycles(): { busy: number; idle: number } {
    return { busy: this.mailbox.busyCycles, idle: this.mailbox.idleCycles };
  }

  /** @internal Those of the busy cycles in which the CPU waited for a cartridge's ARM. */
  get heldCycles(): number {
    return this.mailbox.heldCycles;
  }

  tallies(): Tally[] {
    const tallies: Tally[] = [];
    const start = this.areas[Area.Tallies];
    for (let i = 0; i < abi.TALLY_COUNT; i++) {
      const tally = new abi.Tally(this.view, start + i * abi.TALLY_SIZE);
      if (tally.key !== 0) tallies.push(readTally(tally));
    }
    return tallies;
  }

  private get marks(): Uint8Array {
    const start = this.areas[Area.StackMarks];
    return this.machine.core.bytes.subarray(start, start + 0x100 * abi.MARK_SIZE);
  }

  private get currentStep(): Uint8Array {
    const start = this.stepAddress(0);
    return this.machine.core.bytes.subarray(start, start + abi.STEP_SIZE);
  }

  private hitAt(area: number, index: number): Hit {
    return readHit(new abi.HitRecord(this.view, this.areas[area] + index * abi.HIT_RECORD_SIZE));
  }

  private stepAddress(age: number): number {
    const index = (this.mailbox.stepCount - 1 - age) & (abi.TRACE_LENGTH - 1);
    return this.areas[Area.Trace] + index * abi.STEP_SIZE;
  }
}
