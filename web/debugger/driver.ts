/**
 * Moves the machine along its timeline with the probe on, and keeps the probe's logs true.
 *
 * The logs are not history. They cover one unbroken stretch of watched running, and when that does
 * not end at the present they are made again, by replaying the last two frames.
 */

import { Stop } from "../emulator/core.ts";
import type { Machine } from "../emulator/machine.ts";
import type { Timeline } from "../emulator/timeline/index.ts";
import type { Interpreter } from "./interpreter.ts";
import type { Position } from "./line-steps.ts";
import { ANY_BANK } from "./place.ts";
import { type Countdown, Probe, type Watch } from "./probe/probe.ts";
import type { Hit } from "./probe/records.ts";
import { WatchBuilder } from "./probe/watch-builder.ts";
import { Pushes } from "./pushes.ts";
import type { Replayer, Target } from "./targets/target.ts";
import type { Task } from "./task.ts";

export interface Outcome {
  /** `Stop` bits. */
  stop: number;
  hits: Hit[];
}

/** Whether a hit came before its instruction, which has therefore still to run. */
export function isAhead({ kind }: Hit): boolean {
  return kind === "execute" || kind === "opcode";
}

export class Driver implements Replayer {
  readonly machine: Machine;
  readonly probe: Probe;
  /** Looks for nothing, but keeps the logs. */
  readonly plainWatch: Watch;
  readonly pushes: Pushes = new Pushes(this);
  /** The language in the machine's ROM, if it has one. */
  interpreter?: Interpreter;
  private logs = { start: -1, end: -1, revision: -1 };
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
    this.plainWatch = new WatchBuilder(target).build();
  }

  /** Runs for the player, to a hit, the end of the frame, or `until`. */
  run(until: number, watch: Watch | undefined, countdown?: Countdown): Outcome {
    if (!watch) return { stop: this.timeline.run(until), hits: [] };
    const { machine, timeline } = this;
    const start = machine.cycles;
    this.probe.arm(watch, start === this.reportedCycle, countdown);
    const outcome = this.observe(until, watch, (limit) => timeline.run(limit, true));
    if (outcome.hits.some(isAhead)) this.reportedCycle = machine.cycles;
    else if (machine.cycles !== start) this.reportedCycle = -1;
    return outcome;
  }

  /** Replays history from one instant to another, showing `visit` each stop on the way. */
  *replay(from: number, to: number, watch: Watch, visit?: (outcome: Outcome) => void): Task<void> {
    const { machine, timeline } = this;
    timeline.moveTo(from);
    this.restartLogs();
    for (let resuming = false; machine.cycles < to;) {
      this.probe.arm(watch, resuming);
      const outcome = this.observe(to, watch, (limit) => timeline.replay(limit, true));
      visit?.(outcome);
      resuming = outcome.hits.some(isAhead);
      if (outcome.stop & Stop.Frame) yield "search";
    }
  }

  /** Goes to an instant of history, with the logs as they were then, and the picture unless one is given. */
  seek(cycle: number, picture?: Uint8Array): void {
    const to = Math.min(cycle, this.timeline.range.endCycle);
    Array.from(this.replay(this.timeline.pictureStart(to), to, this.plainWatch));
    if (picture) this.machine.frame().pixels.set(picture);
    this.givenPicture = picture && this.instant;
    this.machine.frameReader.offerLatest();
  }

  /** Makes the logs reach back over the last whole frame. The machine ends as it began. */
  fillLogs(): void {
    const { timeline, machine } = this;
    const wanted = timeline.cycleOfFrame(machine.frames - 1);
    if (!this.logsAreCurrent || this.logs.start > wanted) this.seek(machine.cycles);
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

  get logsStart(): number {
    return this.logs.start;
  }

  get logsAreCurrent(): boolean {
    const { end, revision } = this.logs;
    return end === this.machine.cycles && revision === this.timeline.revision;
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

  private restartLogs(): void {
    const { cycles } = this.machine;
    this.probe.clearLogs();
    this.logs = { start: cycles, end: cycles, revision: this.timeline.revision };
  }

  private observe(until: number, { scanlines }: Watch, run: (limit: number) => number): Outcome {
    const { machine, target } = this;
    if (!this.logsAreCurrent) this.restartLogs();
    const line = scanlines.size > 0 ? target.beam().line : undefined;
    const stop = run(line === undefined ? until : Math.min(until, target.lineStart(1)));
    this.logs.end = machine.cycles;
    const hits = this.probe.hits().map((hit) => this.inOwnSpace(hit));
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
