/**
 * Moves the machine along its timeline with the probe on, and keeps the probe's logs true.
 *
 * Tracing each step takes several times as long as running it, so most runs do not. Whoever reads the
 * trace or the events asks for them first, and they are made by replaying the last few frames.
 */

import { type Step, TRACE_LENGTH } from "../../abi/probe.ts";
import { Stop } from "../emulator/core.ts";
import type { Machine } from "../emulator/machine.ts";
import type { Timeline } from "../emulator/timeline/index.ts";
import type { Interpreter } from "./interpreter.ts";
import type { Position } from "./line-steps.ts";
import { Logs } from "./logs.ts";
import { ANY_BANK } from "./place.ts";
import { type Countdown, Probe, type Watch } from "./probe/probe.ts";
import type { Hit } from "./probe/records.ts";
import { WatchBuilder } from "./probe/watch-builder.ts";
import { Pushes } from "./pushes.ts";
import { LONGEST_SHORT_STRETCH } from "./stretches.ts";
import type { Replayer, Target } from "./targets/target.ts";
import { finish, type Task } from "./task.ts";

export interface Outcome {
  /** `Stop` bits. */
  stop: number;
  hits: Hit[];
}

/** What a run for the player must do, besides looking for hits. */
export interface Terms {
  countdown?: Countdown;
  /** Keeps the trace and the events, even if nobody has looked at them of late. */
  traced?: boolean;
}

type Visitor = (outcome: Outcome) => void;

/** A CPU that sleeps takes few steps, or none, so the trace is followed no further back than this. */
const MOST_RETRACED_FRAMES = 1000;

/** Whether a hit came before its instruction, which has therefore still to run. */
export function isAhead({ kind }: Hit): boolean {
  return kind === "execute" || kind === "opcode";
}

export class Driver implements Replayer {
  readonly machine: Machine;
  readonly probe: Probe;
  readonly logs: Logs;
  /** Looks for nothing, but keeps the logs. */
  readonly plainWatch: Watch;
  readonly pushes: Pushes = new Pushes(this);
  /** The language in the machine's ROM, if it has one. */
  interpreter?: Interpreter;
  /** The instant whose breakpoints have been reported, so that running on passes them. */
  private reportedCycle = -1;
  /** The `instant` for which `seek` was last given a picture. */
  private givenPicture?: string;

  constructor(
    readonly timeline: Timeline,
    readonly target: Target,
  ) {
    this.machine = timeline.machine;
    this.probe = new Probe(this.machine);
    this.logs = new Logs(timeline);
    this.plainWatch = new WatchBuilder(target).build();
  }

  /** Runs for the player, to a hit, the end of the frame, or `until`. */
  run(until: number, watch: Watch | undefined, { countdown, traced }: Terms = {}): Outcome {
    if (!watch) return { stop: this.timeline.run(until), hits: [] };
    const { machine, timeline } = this;
    const start = machine.cycles;
    this.probe.arm(watch, start === this.reportedCycle, countdown);
    const outcome = this.observe(until, watch, traced, (limit) => timeline.run(limit, true));
    if (outcome.hits.some(isAhead)) this.reportedCycle = machine.cycles;
    else if (machine.cycles !== start) this.reportedCycle = -1;
    return outcome;
  }

  /** Replays history from one instant to another, with the trace, showing `visit` each stop on the way. */
  replay(from: number, to: number, watch: Watch, visit?: Visitor): Task<void> {
    return this.goOver(from, to, watch, true, visit);
  }

  /**
   * The same for a search that needs only the hits and the stack marks, which is much quicker. A long
   * one is unseen, so move or seek before anything but reading the machine.
   */
  scan(from: number, to: number, watch: Watch, visit?: Visitor): Task<void> {
    return this.goOver(from, to, watch, false, visit);
  }

  /** Goes to an instant of history, with the logs as they were then, and the picture unless one is given. */
  seek(cycle: number, picture?: Uint8Array): void {
    const to = Math.min(cycle, this.timeline.range.endCycle);
    Array.from(this.replay(this.timeline.pictureStart(to), to, this.plainWatch));
    if (picture) this.machine.frameReader.retouch(picture);
    this.givenPicture = picture && this.instant;
    this.machine.frameReader.offerLatest();
  }

  /** Makes the stack marks reach back over the last whole frame. The machine ends as it began. */
  fillMarks(): void {
    if (!this.logs.haveMarks) this.seek(this.machine.cycles);
  }

  /** The same for the trace and the events too. */
  fillLogs(): void {
    this.fillMarks();
    if (!this.logs.haveTrace) this.retrace(this.machine.cycles);
    this.logs.didLook();
  }

  /** The same, but a stretch that ends here will do however short it is. For use at a hit. */
  keepLogs(): void {
    if (this.logs.areCurrent) this.logs.didLook();
    else this.fillLogs();
  }

  /**
   * After either, whether the trace holds the step of some age. It is first taken further back
   * if it has room for that step, and the stretch of watched running is long enough.
   */
  hasStep(age: number): boolean {
    const { logs, machine, probe, timeline } = this;
    while (age >= probe.stepCount && probe.stepCount < TRACE_LENGTH) {
      const traced = machine.frames - timeline.frameAt(logs.traceStart) + 1;
      const frames = Math.min(4 * traced, MOST_RETRACED_FRAMES);
      const from = Math.max(timeline.cycleOfFrame(machine.frames - frames), logs.start);
      if (from >= logs.traceStart) break;
      this.retrace(from);
    }
    return age < probe.stepCount;
  }

  /** Likewise, the steps from the latest backwards. Each record is good until the next. */
  *steps(): Generator<Step> {
    for (let age = 0; this.hasStep(age); age++) yield this.probe.stepRecord(age);
  }

  get position(): Position {
    const { pc, sp } = this.machine.cpu;
    return { address: pc, bank: this.machine.bankAt(pc), sp };
  }

  /** It differs whenever the machine's state does. */
  get instant(): string {
    const { machine, timeline } = this;
    return `${machine.cycles} ${timeline.revision} ${timeline.eventCount}`;
  }

  get showsGivenPicture(): boolean {
    return this.givenPicture === this.instant;
  }

  /** Switches the checks on, and takes them over history. `atEnd` is called at the end of that. */
  checkHistory(atEnd: () => void): Task<void> {
    const { timeline } = this;
    function* search(): Task<void> {
      yield* timeline.startChecks();
      atEnd();
    }
    return this.excursion(search());
  }

  /** Runs a search, then goes where `destination` says, or back to where it began. */
  *excursion<T>(search: Task<T>, destination?: (found: T) => number | undefined): Task<T> {
    let cycle = this.machine.cycles;
    this.timeline.searching = true;
    try {
      const found = yield* search;
      cycle = destination?.(found) ?? cycle;
      return found;
    } finally {
      this.seek(cycle);
      this.timeline.searching = false;
    }
  }

  private *goOver(
    from: number,
    to: number,
    watch: Watch,
    traced: boolean,
    visit?: Visitor,
  ): Task<void> {
    const { machine, timeline } = this;
    const isLong = timeline.frameAt(to) - timeline.frameAt(from) > LONGEST_SHORT_STRETCH;
    const replay = (limit: number): number =>
      isLong && !traced ? timeline.replayUnseen(limit, true) : timeline.replay(limit, true);
    timeline.moveTo(from);
    this.restartLogs();
    for (let resuming = false; machine.cycles < to;) {
      this.probe.arm(watch, resuming);
      const outcome = this.observe(to, watch, traced, replay);
      this.logs.judging(() => visit?.(outcome));
      resuming = outcome.hits.some(isAhead);
      if (outcome.stop & Stop.Frame) yield "search";
    }
  }

  /** Traces the end of the stretch again, from `from` or earlier, and keeps what is known of the rest. */
  private retrace(from: number): void {
    const { logs, machine, timeline } = this;
    const [{ start }, now] = [logs, machine.cycles];
    const first = Math.min(from, timeline.pictureStart(now));
    this.probe.keepingMarks(() => finish(this.replay(first, now, this.plainWatch)));
    logs.start = start;
    machine.frameReader.offerLatest();
  }

  private restartLogs(): void {
    this.probe.clearLogs();
    this.logs.restart();
  }

  private observe(
    until: number,
    { scanlines }: Watch,
    traced: boolean | undefined,
    run: (limit: number) => number,
  ): Outcome {
    const { logs, probe, target } = this;
    if (!logs.areCurrent) this.restartLogs();
    const end = traced ? until : Math.min(until, logs.tracedUntil ?? until);
    if (!traced && logs.tracedUntil === undefined) probe.waiveTrace();
    const line = scanlines.size > 0 ? target.beam().line : undefined;
    const stop = run(line === undefined ? end : Math.min(end, target.lineStart(1)));
    logs.didRun(probe.hasTraced);
    const hits = probe.hits().map((hit) => this.inOwnSpace(hit));
    const reached = line === undefined ? line : target.beam().line;
    if (reached !== line && scanlines.has(reached!)) hits.push(this.scanlineHit(reached!));
    return { stop, hits };
  }

  /** The probe knows a byte of a hidden space only by its place in the video table. */
  private inOwnSpace(hit: Hit): Hit {
    const { hiddenSpaces, videoSpace } = this.target;
    if (!hit.kind.startsWith("video")) return hit;
    const [space, start] = [...hiddenSpaces].findLast(([, start]) => start <= hit.address)!;
    return space === videoSpace ? hit : { ...hit, space, address: hit.address - start };
  }

  private scanlineHit(line: number): Hit {
    const { cycles: cycle, cpu } = this.machine;
    const by = { address: cpu.pc, bank: this.machine.bankAt(cpu.pc) };
    return {
      kind: "scanline",
      cycle,
      stepCycle: cycle,
      address: line,
      bank: ANY_BANK,
      value: 0,
      by,
    };
  }
}
