/**
 * Who last wrote any of some bytes. The probe sees the CPU's writes, even those that change nothing,
 * and the timeline has the user's edits. A file being loaded is in neither, so the probe also keeps
 * an eye on one of the bytes themselves, and a stretch is replayed for any other that has changed.
 */

import { Option } from "../../abi/probe.ts";
import type { EditEvent } from "../emulator/events.ts";
import type { Trail } from "../emulator/timeline/index.ts";
import type { Driver } from "./driver.ts";
import type { CodePoint, Names } from "./names.ts";
import { hasOwnCode, isOwnCode, ownCaller } from "./own-code.ts";
import { ANY_BANK, banksAgree, type CodeAddress, type Place } from "./place.ts";
import type { Watch } from "./probe/probe.ts";
import type { Hit } from "./probe/records.ts";
import { WatchBuilder } from "./probe/watch-builder.ts";
import { stretchesBefore, trailOfWatch } from "./stretches.ts";
import type { Symbols } from "./symbols/symbols.ts";
import type { Task } from "./task.ts";

export interface Write {
  /** The instant just before the instruction, or that of the edit. */
  cycle: number;
  /** Which of the bytes it was, in the space and bank that were asked about. */
  address: number;
  value: number;
  /** The instruction. There is none for an edit. */
  by?: CodeAddress;
  /** The instruction of a cartridge's ARM that wrote, if one did. `by` is then the call that started it. */
  arm?: number;
  /** @internal The user's own call or BASIC line that led to the instruction, if that is a library's or the firmware's. */
  from?: CodePoint;
}

/** One of the bytes in question. */
interface Cell {
  address: number;
  /** As the bus shows it, if it does. */
  bus?: Place;
  /** As it can be read whatever is mapped. A chip's register cannot be. */
  stored?: Place;
}

function cellAt({ machine, target }: Driver, place: Place): Cell {
  const { space, address } = place;
  if (target.hiddenSpaces.has(space)) return { address, bus: place, stored: place };
  if (space !== "cpu") {
    const logical = target.logical(place);
    return { address, bus: logical && { ...logical, space: "cpu" }, stored: place };
  }
  const mapped = machine.bankAt(address);
  const bus = {
    ...place,
    bank: place.bank === ANY_BANK || mapped === ANY_BANK ? mapped : place.bank,
  };
  if (target.isRegister(address)) return { address, bus };
  const behind = bus.bank === mapped ? target.behind?.(address) : undefined;
  if (behind) return { address, bus: behind, stored: behind };
  return {
    address,
    bus,
    stored: (bus.bank === ANY_BANK ? undefined : target.physical(bus)) ?? bus,
  };
}

/** An instruction comes after the edits of the cycle at which it starts. */
function later(one: Write | undefined, other: Write | undefined): Write | undefined {
  if (!one || !other) return one ?? other;
  return one.cycle > other.cycle || (one.cycle === other.cycle && one.by && !other.by)
    ? one
    : other;
}

/** The sentinel is looked at only after a step, so a write that was seen within that step says more. */
function withChange(write: Write | undefined, change: Write | undefined): Write | undefined {
  return write?.by && change?.by && write.cycle >= change.cycle ? write : later(write, change);
}

class WriteSearch {
  private readonly cells: Cell[];
  /** The cells under each of their names, as `key` gives them. */
  private readonly byKey = new Map<number, Cell[]>();
  private readonly watch: Watch;

  constructor(
    private readonly driver: Driver,
    { space, address, bank }: Place,
    length: number,
    private readonly before: number,
  ) {
    this.cells = Array.from({ length }, (_, i) =>
      cellAt(driver, { space, address: address + i, bank }),
    );
    const builder = new WatchBuilder(driver.target);
    for (const cell of this.cells) {
      if (cell.bus) builder.addRange("write", cell.bus, 1);
      for (const view of [cell.bus, cell.stored]) if (view) this.index(cell, this.key(view));
    }
    if (this.cells.some(({ stored }) => stored)) builder.options = Option.Sentinel;
    this.watch = builder.build();
  }

  /** Footprints know a byte only by how the bus shows it. */
  get trail(): Trail | undefined {
    const isOnBus = this.cells.every(({ bus }) => bus);
    return isOnBus ? trailOfWatch(this.driver.target, this.watch) : undefined;
  }

  *within(start: number, end: number): Task<Write | undefined> {
    const { timeline } = this.driver;
    const stored = this.cells.filter((cell) => cell.stored);
    const contents = (cycle: number): number[] => {
      timeline.moveTo(cycle);
      return stored.map((cell) => this.peek(cell));
    };
    let known = contents(start);
    let latest = yield* this.replay(start, end, stored[0]);
    const final = contents(end);
    latest = later(latest, this.lastEdit(start));
    for (;;) {
      const since = latest ? Math.min(latest.cycle + Number(latest.by !== undefined), end) : start;
      if (latest) known = contents(since);
      const changed = stored.findLast((_, i) => known[i] !== final[i]);
      const write = changed && (yield* this.replay(since, end, changed));
      if (!write || (write.cycle === latest?.cycle && !write.by)) return latest;
      latest = write;
    }
  }

  /** The last write in a stretch that is on the bus, or that changes `sentinel`. */
  private *replay(start: number, end: number, sentinel: Cell | undefined): Task<Write | undefined> {
    const { driver } = this;
    const { machine, probe } = driver;
    driver.timeline.moveTo(start);
    if (sentinel) {
      const { space, address } = sentinel.stored!;
      probe.postSentinel(machine.description.spaces.find((s) => s.name === space)!.number, address);
    }
    let latest: Write | undefined;
    yield* driver.scan(start, end, this.watch, ({ hits }) => {
      for (const hit of hits) {
        const { kind, stepCycle, by, cycle } = hit;
        latest =
          kind === "change"
            ? withChange(latest, this.change(sentinel!, hit.value, stepCycle, by, cycle))
            : later(latest, this.store(hit));
      }
    });
    if (!sentinel || this.peek(sentinel) === probe.sentinelValue) return latest;
    const step = probe.stepCount > 0 ? probe.step(0) : undefined;
    const by = step && { address: step.address, bank: step.bank };
    return withChange(latest, this.change(sentinel, this.peek(sentinel), step?.cycle ?? start, by));
  }

  private store(hit: Hit): Write | undefined {
    const { kind, cycle, stepCycle, address, bank, value, by, arm } = hit;
    const space = kind === "video-write" ? (hit.space ?? this.driver.target.videoSpace!) : "cpu";
    const cell = this.find({ space, address, bank });
    if (!cell || cycle >= this.before) return undefined;
    return {
      cycle: stepCycle,
      address: cell.address,
      value,
      by,
      ...(arm !== undefined && { arm }),
    };
  }

  /** A cell changed between the start of a step and `seen`. */
  private change(
    { address }: Cell,
    value: number,
    cycle: number,
    by?: CodeAddress,
    seen: number = Infinity,
  ): Write | undefined {
    const edit = this.driver.timeline
      .eventsSince(cycle + 1)
      .findLast(
        ({ cycle, event }) =>
          cycle <= seen &&
          event.type === "poke" &&
          event.bytes.some((byte) => (byte & 0xff) === value),
      );
    if (edit) return { cycle: edit.cycle, address, value };
    return cycle < this.before ? { cycle, address, value, by } : undefined;
  }

  /** The last edit from a cycle up to now, even if it left the bytes as they were. */
  private lastEdit(start: number): Write | undefined {
    for (const { cycle, event } of this.driver.timeline.eventsSince(start).reverse()) {
      const write = event.type === "poke" && this.edit(cycle, event);
      if (write) return write;
    }
    return undefined;
  }

  private edit(cycle: number, poke: EditEvent & { type: "poke" }): Write | undefined {
    const { machine, timeline } = this.driver;
    for (const [i, byte] of poke.bytes.entries()) {
      const place = this.reached(cycle, poke.space, poke.address + i);
      if (!this.find(place)) continue;
      // Only the machine as it was then can say which bank that reached, and whether it was ROM.
      timeline.moveTo(cycle);
      if (place.space === "cpu") place.bank = machine.bankAt(place.address);
      const [cell, value] = [this.find(place), byte & 0xff];
      if (cell && (!cell.stored || this.peek(cell) === value))
        return { cycle, address: cell.address, value };
    }
    return undefined;
  }

  /** What an edit reached, which may have been behind one of the CPU's addresses at the time. */
  private reached(cycle: number, space: string, address: number): Place {
    const { target, timeline } = this.driver;
    const place = { space, address, bank: ANY_BANK };
    const isAsked = this.cells.some(({ bus }) => bus && target.hiddenSpaces.has(bus.space));
    if (space !== "cpu" || !target.behind || !isAsked) return place;
    timeline.moveTo(cycle);
    return target.behind(address) ?? place;
  }

  /** The same for all the mirrors of an address, and for all its banks. */
  private key({ space, address }: Place): number {
    const { machine, target } = this.driver;
    const { spaces } = machine.description;
    const folded = space === "cpu" ? target.fold(address, true) : address;
    return folded * spaces.length + spaces.findIndex(({ name }) => name === space);
  }

  private index(cell: Cell, key: number): void {
    const cells = this.byKey.get(key);
    if (cells) cells.push(cell);
    else this.byKey.set(key, [cell]);
  }

  private find(place: Place): Cell | undefined {
    const cells = this.byKey.get(this.key(place));
    return cells?.find(({ bus }) => banksAgree(place.bank, bus?.bank ?? ANY_BANK));
  }

  private peek({ stored }: Cell): number {
    return this.driver.machine.peek(stored!.address, stored!.space);
  }
}

/** Adds `from` to what a search finds. It leaves the machine in the past, as the search does. */
export function* withOwnCaller(
  driver: Driver,
  names: Names,
  symbols: Symbols,
  search: Task<Write | undefined>,
): Task<Write | undefined> {
  const write = yield* search;
  if (!write?.by || isOwnCode(symbols, write.by)) return write;
  const { interpreter } = driver;
  if (!interpreter && !hasOwnCode(symbols)) return write;
  driver.seek(write.cycle);
  const caller = hasOwnCode(symbols) ? ownCaller(driver, names, symbols) : undefined;
  if (caller) return { ...write, from: names.point(caller) };
  const line = interpreter?.hasProgram ? interpreter.line() : undefined;
  return line ? { ...write, from: line } : write;
}

/** The last write before a cycle to any of `length` bytes, unless it is older than history. */
export function* findLastWrite(
  driver: Driver,
  place: Place,
  length: number,
  before: number,
): Task<Write | undefined> {
  const { timeline } = driver;
  const search = new WriteSearch(driver, place, length, before);
  const { startCycle } = timeline.range;
  for (const [start, end] of stretchesBefore(timeline, before, search.trail)) {
    const write = yield* search.within(start, end);
    if (write) return write;
  }
  // There may have been edits before any time had passed.
  return before < startCycle ? undefined : yield* search.within(startCycle, startCycle);
}
