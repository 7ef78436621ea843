/**
 * A machine's history. The machine is deterministic, so a keyframe and the events after it give
 * any later instant exactly: rewinding, stepping backwards and replays are all this.
 *
 * An instant is a cycle at an instruction boundary, after every event stamped with that cycle.
 */

import { Stop } from "../core.ts";
import { InputError } from "../errors.ts";
import type { MachineEvent, StampedEvent } from "../events.ts";
import type { Machine, Snapshot } from "../machine.ts";
import { Bookmarks, isBefore } from "./bookmarks.ts";
import { EventLog } from "./event-log.ts";
import { Footprints, type Stretch } from "./footprints.ts";
import {
  DEFAULT_HISTORY_BYTES,
  GUARANTEED_SECONDS,
  type Keyframe,
  Keyframes,
} from "./keyframes.ts";
import type { Trail } from "./marks.ts";
import { copyPages, pastePages } from "./pages.ts";
import { countWhile } from "./sorted.ts";

/** Before this cycle the CPU has not been reset, and its registers hold nothing that a program sees. */
export const AFTER_RESET = 1;

export interface TimelineOptions {
  maxBytes?: number;
  /** In the machine's time. The default is no limit. */
  maxSeconds?: number;
  /** In milliseconds. It decides where keyframes fall, which changes nothing but speed and size. */
  clock?: () => number;
}

/** Where a timeline stands. `end` is the furthest that the present future has been run. */
export interface HistoryRange {
  startCycle: number;
  endCycle: number;
  startFrame: number;
  endFrame: number;
  bytes: number;
}

/** What a replay file holds. */
export interface Recording {
  start: Snapshot;
  events: StampedEvent[];
  endCycle: number;
}

/**
 * Keyframes are spaced by the time that the frames took to run. That bounds both the wait for a seek
 * and the share of time spent recording, however heavy the program or slow the computer.
 */
const KEYFRAME_MILLISECONDS = 25;
/** One seek tends to follow another nearby, so each leaves a few closer keyframes behind. */
const WAYPOINT_INTERVAL = 4;
const MAX_WAYPOINTS = 8;
/** An interlaced picture is made of two fields. */
const PICTURE_FRAMES = 2;
const FRAME_END_BYTES = 8;
const FOREVER = Number.MAX_SAFE_INTEGER;
const BEFORE_ALL = { cycle: -1, events: -1 };

export class Timeline {
  /** Counts the times that the future was replaced, for those who remember things about it. */
  revision = 0;
  /** @internal The real time that running new history has taken, which is about what replaying it takes. */
  milliseconds = 0;
  /** @internal A search has taken the machine away from where the user left it, and nothing else may touch it. */
  searching = false;
  /** @internal Told before each run from which cycle on it is no replay, and told Infinity after it. */
  onNewHistory?: (fromCycle: number) => void;
  private readonly maxBytes: number;
  private readonly maxCycles: number;
  private readonly clock: () => number;
  private keyframeDue = KEYFRAME_MILLISECONDS;
  private readonly log = new EventLog();
  private readonly bookmarks = new Bookmarks();
  private keyframes: Keyframes;
  private footprints: Footprints;
  private waypoints: Keyframe[] = [];
  /** An unseen replay has left a state that is good only for going on with it. */
  private isUnseen = false;
  /** The cycle at which each frame after the first keyframe ended. */
  private readonly frameEnds: number[] = [];
  private endCycle: number;
  /** For each past `revision`, the cycle after which its future was replaced. */
  private readonly cuts: number[] = [];

  /** From now on, the machine's own `run`, `send`, `write` and `restore` are recorded here too. */
  constructor(
    readonly machine: Machine,
    options: TimelineOptions = {},
  ) {
    this.maxBytes = options.maxBytes ?? DEFAULT_HISTORY_BYTES;
    this.maxCycles = (options.maxSeconds ?? Infinity) * machine.description.clockRate;
    this.clock = options.clock ?? (() => performance.now());
    this.keyframes = new Keyframes(this.capture());
    this.footprints = new Footprints(machine.core, machine.cycles);
    this.endCycle = machine.cycles;
    machine.operations = {
      run: (untilCycle, watched, quietly) => this.record(untilCycle, watched, quietly),
      send: (event) => this.takeEvent(event, machine.cycles >= this.endCycle),
      snapshot: () => this.takeSnapshot(),
      restore: (snapshot) => this.restoreSnapshot(snapshot),
    };
  }

  get range(): HistoryRange {
    const { cycle, frame } = this.keyframes.first;
    const endFrame = frame + this.frameEnds.length;
    const { endCycle, bytes } = this;
    return { startCycle: cycle, endCycle, startFrame: frame, endFrame, bytes };
  }

  /** Whether running now replays a logged future, which `send` would replace. */
  get inPast(): boolean {
    return this.machine.cycles < this.endCycle || this.log.next !== undefined;
  }

  /** @internal How many events have been applied so far. */
  get eventCount(): number {
    return this.log.position;
  }

  /** @internal The last cycle up to which history is still what it was at an earlier `revision`. */
  unchangedUntil(revision: number): number {
    return this.cuts.slice(revision).reduce((least, cut) => Math.min(least, cut), Infinity);
  }

  /** As `Machine.run`, applying logged events as their cycles come. */
  run(untilCycle: number = FOREVER, watched: boolean = false): number {
    return this.record(untilCycle, watched, false);
  }

  runFrame(): number {
    return this.run();
  }

  /** The same over recorded history only, with no picture or sound for the player. */
  replay(untilCycle: number, watched: boolean = false): number {
    return this.advance(Math.min(untilCycle, this.endCycle), watched, true);
  }

  /** @internal The same, but it makes no picture or sound at all. Only a move or a seek ends that. */
  replayUnseen(untilCycle: number, watched: boolean = false): number {
    this.setUnseen(true);
    return this.replay(untilCycle, watched);
  }

  /** Applies and logs an event. In the past, that starts a new future. */
  send(event: MachineEvent): void {
    this.takeEvent(event, false);
  }

  /** Makes `events` the future: running then applies each at its cycle. */
  play(events: readonly StampedEvent[]): void {
    let previous = this.machine.cycles;
    for (const { cycle, event } of events) {
      if (!(cycle >= previous)) throw new InputError(`the event at cycle ${cycle} is out of order`);
      if (event.type === "poke") this.machine.read(event.address, event.bytes.length, event.space);
      previous = cycle;
    }
    this.forgetFuture();
    for (const event of events) this.log.append(event);
    this.applyDueEvents();
  }

  /** Makes this instant the end of history. */
  forgetFuture(): void {
    if (this.inPast) this.endHere();
  }

  /** History up to now, from the last keyframe at or before `fromCycle`. */
  recording(fromCycle: number = 0): Recording {
    const keyframe = this.keyframes.atOrBefore(Math.min(fromCycle, this.machine.cycles));
    const start = this.unpack(keyframe, (region) => new Uint8Array(region.length));
    return { start, events: this.log.since(keyframe.events), endCycle: this.machine.cycles };
  }

  /**
   * @internal Switches the checks on, and runs what they have not seen of history again for them,
   * yielding after each frame. That leaves the machine at the end. If it is abandoned, they stay off.
   */
  *startChecks(): Generator<"search", void, void> {
    const { machine, keyframes } = this;
    let base = keyframes.lastChecked;
    let spent = 0;
    this.waypoints = [];
    machine.checker.on = true;
    this.restore(base);
    try {
      while (machine.cycles < this.endCycle) {
        const started = this.clock();
        this.replay(this.endCycle);
        spent += this.clock() - started;
        // Checked frames take longer to run, so they need keyframes of their own.
        if (spent >= KEYFRAME_MILLISECONDS || machine.cycles >= this.endCycle) {
          keyframes.add((base = this.capture(base)));
          keyframes.removeUnchecked(base.cycle);
          spent = 0;
        }
        yield "search";
      }
    } finally {
      machine.checker.on = machine.cycles >= this.endCycle;
    }
  }

  /** The events from `fromCycle` up to now. */
  eventsSince(fromCycle: number): StampedEvent[] {
    const events = this.log.since(this.keyframes.atOrBefore(fromCycle - 1).events);
    return events.filter(({ cycle }) => cycle >= fromCycle);
  }

  /** @internal The events that have been applied since `eventCount` was `count`, within history. */
  eventsAfter(count: number): StampedEvent[] {
    return this.log.since(count);
  }

  /** Goes to the first instruction boundary at or after `cycle`, within history, and shows it. */
  seek(cycle: number): void {
    const target = Math.min(cycle, this.endCycle);
    this.moveTo(this.pictureStart(target));
    while (this.machine.cycles < target) this.replay(target);
    this.machine.frameReader.offerLatest();
  }

  /** Goes to the instant at which `frame` frames had been finished. */
  seekFrame(frame: number): void {
    this.seek(this.cycleOfFrame(frame));
  }

  /** As `seek`, but quicker, since it leaves the picture wrong. */
  moveTo(cycle: number): void {
    const { machine } = this;
    const target = Math.min(cycle, this.endCycle);
    let base = this.keyframes.atOrBefore(target);
    for (const waypoint of this.waypoints) {
      if (waypoint.cycle > base.cycle && waypoint.cycle <= target) base = waypoint;
    }
    if (this.isUnseen || machine.cycles > target || machine.cycles < base.cycle) this.restore(base);
    const nearby = this.frameAt(target) - MAX_WAYPOINTS * WAYPOINT_INTERVAL;
    while (machine.cycles < target) {
      const stop = this.replay(target);
      if (stop & Stop.Frame && machine.frames >= Math.max(base.frame + WAYPOINT_INTERVAL, nearby)) {
        base = this.capture(base);
        this.waypoints = [...this.waypoints.slice(1 - MAX_WAYPOINTS), base];
      }
    }
  }

  /** Where a replay must begin for the picture to be right by `cycle`. */
  pictureStart(cycle: number): number {
    return this.cycleOfFrame(this.frameAt(cycle) - PICTURE_FRAMES);
  }

  /** The instant at which `frame` frames had been finished, or the nearest end of history. */
  cycleOfFrame(frame: number): number {
    const { first } = this.keyframes;
    if (frame <= first.frame) return first.cycle;
    return this.frameEnds.at(frame - first.frame - 1) ?? this.endCycle;
  }

  /** How many frames had been finished by `cycle`. */
  frameAt(cycle: number): number {
    return this.keyframes.first.frame + countWhile(this.frameEnds, (end) => end <= cycle);
  }

  /** The latest instant at or before `cycle` that `moveTo` reaches with no replay. */
  keyframeBefore(cycle: number): number {
    return this.keyframes.atOrBefore(cycle).cycle;
  }

  /** @internal The latest stretch before a cycle whose footprint crosses a trail. No later one does. */
  stretchCrossing(trail: Trail, before: number): Stretch | undefined {
    return this.footprints.latestCrossing(trail, before);
  }

  /** @internal Replays a stretch unseen, to find the end of its last frame that crosses a trail. */
  frameCrossing(trail: Trail, [start, end]: Stretch): number | undefined {
    this.moveTo(start);
    return this.footprints.lastCrossingIn(this.unseenFrames(end), trail);
  }

  private *unseenFrames(end: number): Generator<number> {
    while (this.machine.cycles < end) {
      this.replayUnseen(end);
      yield Math.min(this.machine.cycles, end);
    }
  }

  private setUnseen(isUnseen: boolean): void {
    this.isUnseen = isUnseen;
    this.machine.core.exports.setUnseen(isUnseen);
  }

  private get bytes(): number {
    const { keyframes, footprints, log, frameEnds } = this;
    return keyframes.bytes + footprints.bytes + log.bytes + frameEnds.length * FRAME_END_BYTES;
  }

  private checkNotSearching(what: string): void {
    if (this.searching) throw new Error(`The machine cannot ${what} during a search`);
  }

  /** At the end of history the only future is a replay's input, which an event need not replace. */
  private takeEvent(event: MachineEvent, keepsFuture: boolean): void {
    this.checkNotSearching("take an event");
    this.machine.unrecorded.send(event);
    if (!keepsFuture) this.forgetFuture();
    // The caller may use its object again.
    const kept = event.type === "poke" ? { ...event, bytes: [...event.bytes] } : { ...event };
    this.log.insert({ cycle: this.machine.cycles, event: kept });
  }

  private record(untilCycle: number, watched: boolean, quietly: boolean): number {
    const started = this.clock();
    this.onNewHistory?.(this.endCycle);
    const stop = this.advance(untilCycle, watched, quietly);
    this.onNewHistory?.(Infinity);
    const { cycles } = this.machine;
    if (cycles > this.endCycle) this.milliseconds += this.clock() - started;
    this.endCycle = Math.max(this.endCycle, cycles);
    if (stop & Stop.Frame) this.recordFrame();
    return stop;
  }

  private endHere(unchangedUntil: number = this.machine.cycles): void {
    const { cycles, frames } = this.machine;
    const here = { cycle: cycles, events: this.log.position };
    this.log.forgetFuture();
    this.keyframes.removeAfter(cycles);
    this.footprints.cutAfter(cycles);
    this.waypoints = this.waypoints.filter((waypoint) => !isBefore(here, waypoint));
    this.bookmarks.cutAfter(here);
    this.frameEnds.length = frames - this.keyframes.first.frame;
    this.endCycle = cycles;
    // The last keyframe may have gone with the future.
    this.keyframeDue = 0;
    this.revision = this.cuts.push(unchangedUntil);
  }

  private beginHere(): void {
    this.log.clear();
    this.keyframes = new Keyframes(this.capture());
    this.footprints = new Footprints(this.machine.core, this.machine.cycles);
    this.waypoints = [];
    this.bookmarks.cutAfter(BEFORE_ALL);
    this.endHere(BEFORE_ALL.cycle);
  }

  private takeSnapshot(): Snapshot {
    const snapshot = this.machine.unrecorded.snapshot();
    this.bookmarks.add(snapshot, this.capture(this.keyframes.last));
    return snapshot;
  }

  private restoreSnapshot(snapshot: Snapshot): void {
    const { machine, log } = this;
    this.checkNotSearching("be restored");
    machine.unrecorded.restore(snapshot);
    const taken = this.bookmarks.find(snapshot, machine.state.region);
    if (!taken || isBefore(taken, this.keyframes.first)) {
      this.beginHere();
    } else if (taken.events !== log.position) {
      // Restoring undoes the events since, so running on must not bring them back.
      log.position = taken.events;
      this.endHere();
    }
  }

  private advance(untilCycle: number, watched: boolean, quietly: boolean): number {
    const { machine } = this;
    let stop = 0;
    while (stop === 0 && machine.cycles < untilCycle) {
      // The core would round a fraction down, and never get there.
      const limit = Math.ceil(Math.min(untilCycle, this.log.next?.cycle ?? FOREVER));
      stop = machine.unrecorded.run(limit, watched, quietly);
      this.applyDueEvents();
    }
    return stop;
  }

  private applyDueEvents(): void {
    const { log, machine } = this;
    for (let due = log.next; due && due.cycle <= machine.cycles; due = log.next) {
      log.position++;
      machine.unrecorded.send(due.event);
    }
  }

  private recordFrame(): void {
    const { keyframes, frameEnds } = this;
    const { cycles, frames } = this.machine;
    while (keyframes.first.frame + frameEnds.length < frames) frameEnds.push(cycles);
    if (this.milliseconds < this.keyframeDue || cycles < this.endCycle) return;
    this.keyframeDue = this.milliseconds + KEYFRAME_MILLISECONDS;
    keyframes.add(this.capture(keyframes.last));
    this.footprints.close(cycles);
    this.keepUnderCap();
  }

  private keepUnderCap(): void {
    const { keyframes } = this;
    const span = GUARANTEED_SECONDS * this.machine.description.clockRate;
    while (this.bytes > this.maxBytes || keyframes.spansWithoutFirst(this.maxCycles)) {
      const { frame } = keyframes.first;
      if (!keyframes.shed(Math.min(span, this.maxCycles))) return;
      this.frameEnds.splice(0, keyframes.first.frame - frame);
      this.log.forgetBefore(keyframes.first.events);
      this.footprints.forgetBefore(keyframes.first.cycle);
      this.footprints.thinTo(keyframes.count - 1);
      this.waypoints = [];
    }
  }

  private capture(previous?: Keyframe): Keyframe {
    const { cycles: cycle, frames: frame, state, board, checker } = this.machine;
    const pages = copyPages(state.region, previous?.pages);
    const checks = checker.memory && copyPages(checker.memory, previous?.checks);
    return { cycle, frame, events: this.log.position, pages, checks, host: board.capture() };
  }

  /** `roomFor` says where to put what belongs in one of the machine's regions. */
  private unpack(keyframe: Keyframe, roomFor: (region: Uint8Array) => Uint8Array): Snapshot {
    const { state, checker } = this.machine;
    const { pages, checks, host } = keyframe;
    const snapshot = { memory: pastePages(pages, roomFor(state.region)), host };
    if (!checks) return snapshot;
    return { ...snapshot, checks: pastePages(checks, roomFor(checker.state.region)) };
  }

  private restore(keyframe: Keyframe): void {
    this.setUnseen(false);
    this.machine.unrecorded.restore(this.unpack(keyframe, (region) => region));
    this.log.position = keyframe.events;
    this.applyDueEvents();
  }
}
