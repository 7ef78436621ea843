import type { MachineEvent, StampedEvent } from "../events.ts";
import { weighEvent } from "./weigh.ts";

type RegisterEvent = Extract<MachineEvent, { type: "register" }>;

/**
 * Every event of the history in order, and how far through them the machine has come.
 *
 * A test that calls a routine with every input sets registers a million times. So the stamps lie in
 * a list of their own, and equal changes of a register are one object.
 */
export class EventLog {
  /** How many have been applied since the timeline began, forgotten ones included. */
  position = 0;
  bytes = 0;
  private readonly cycles: number[] = [];
  private readonly events: MachineEvent[] = [];
  /** By register and value. */
  private readonly shared = new Map<string, Map<number, RegisterEvent>>();
  private forgotten = 0;

  /** The first that has not been applied. */
  get next(): StampedEvent | undefined {
    const index = this.position - this.forgotten;
    const event = this.events.at(index);
    return event && { cycle: this.cycles[index], event };
  }

  append(event: StampedEvent): void {
    this.add(this.events.length, event);
  }

  /** Logs one that has just been applied, ahead of any that have not. */
  insert(event: StampedEvent): void {
    this.add(this.position++ - this.forgotten, event);
  }

  /** Those from position `start` up to the current one. */
  since(start: number): StampedEvent[] {
    const range = [start - this.forgotten, this.position - this.forgotten];
    const cycles = this.cycles.slice(...range);
    return this.events.slice(...range).map((event, i) => ({ cycle: cycles[i], event }));
  }

  forgetFuture(): void {
    this.remove(this.position - this.forgotten, Infinity);
  }

  /** Forgets every event, past or future. */
  clear(): void {
    this.forgetFuture();
    this.forgetBefore(this.position);
  }

  forgetBefore(position: number): void {
    this.remove(0, position - this.forgotten);
    this.forgotten = position;
  }

  private add(index: number, { cycle, event }: StampedEvent): void {
    insertAt(this.cycles, index, cycle);
    insertAt(this.events, index, event.type === "register" ? this.share(event) : event);
    this.bytes += weighEvent(event);
  }

  private share(event: RegisterEvent): RegisterEvent {
    const { name, value } = event;
    const byValue = this.shared.get(name) ?? this.shared.set(name, new Map()).get(name)!;
    return byValue.get(value) ?? byValue.set(value, event).get(value)!;
  }

  private remove(index: number, count: number): void {
    this.cycles.splice(index, count);
    for (const event of this.events.splice(index, count)) this.bytes -= weighEvent(event);
  }
}

/** Nearly all go at the end, where `splice` takes many times as long as `push`. */
function insertAt<T>(list: T[], index: number, item: T): void {
  if (index === list.length) list.push(item);
  else list.splice(index, 0, item);
}
