/** One frame's worth of register writes and interrupts: this frame's up to the beam, then the last's. */

import type { Debugger } from "../debugger.ts";
import type { Beam } from "../targets/target.ts";
import { viewersOf } from "./machines.ts";
import type { Box } from "./viewer.ts";

/** An event is this many numbers of `records`. A frame can have thousands, so they are packed. */
export const EventField = {
  Line: 0,
  Cycle: 1,
  Name: 2,
  Value: 3,
  Age: 4,
  Pc: 5,
  Count: 6,
} as const;

export interface EventsView {
  beam: Beam;
  /** `Age` counts cycles back from this. */
  cycles: number;
  /** Where the visible picture lies, in cycles and lines. */
  picture: Box;
  groups: string[];
  names: { name: string; group: number; isWrite: boolean }[];
  /** The bytes of an `Int32Array`. */
  records: Uint8Array;
}

export function eventsView(debug: Debugger): EventsView {
  const { machine } = debug;
  const { eventGroups: allGroups, pictureSpan } = viewersOf(machine);
  const eventGroups = allGroups.filter((group) =>
    debug.target.registers.some(({ name }) => group.names.test(name)),
  );
  const groups = [...eventGroups.map(({ title }) => title), "Other", "Interrupt"];
  const frameStart = (frame: number): number => debug.timeline.cycleOfFrame(frame);
  const lastLength = frameStart(machine.frames) - frameStart(machine.frames - 1) || Infinity;
  const events = debug.inspect.events().filter(({ cycle }) => cycle >= machine.cycles - lastLength);

  const names: EventsView["names"] = [];
  const records = new Int32Array(events.length * EventField.Count);
  events.forEach(({ kind, name, beam, value, cycle, by }, i) => {
    let index = names.findIndex((known) => known.name === name);
    if (index < 0) {
      const match = eventGroups.findIndex((group) => group.names.test(name));
      const other = groups.indexOf(kind === "interrupt" ? "Interrupt" : "Other");
      index = names.push({ name, group: match < 0 ? other : match, isWrite: kind === "write" }) - 1;
    }
    const record = [beam.line, beam.cycle, index, value, machine.cycles - cycle, by.address];
    records.set(record, i * EventField.Count);
  });

  const beam = debug.target.beam();
  const [left, right] = pictureSpan.map((fraction) => fraction * beam.cyclesPerLine);
  const { visibleTop: y, visibleHeight: height } = machine.peekFrame();
  const picture = { x: left, y, width: right - left, height };
  const { cycles } = machine;
  return { beam, cycles, picture, groups, names, records: new Uint8Array(records.buffer) };
}
