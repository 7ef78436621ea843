/** The host's side of the core's counters, which passes their counts on to the program's instructions. */

import { Area, Counter, COUNTER_SIZE, type ProbeExports } from "../../../abi/probe.ts";
import type { Timeline } from "../../emulator/timeline/index.ts";
import type { Instruction } from "./instruction.ts";
import type { Recognition } from "./recogniser.ts";

export class Counters {
  /** What each counter in use is counting, by its place in the core's table. */
  private readonly owners = new Map<number, Instruction | undefined>();
  private readonly view: DataView;
  private readonly table: number;

  /** Counts all that runs from now on for the first time. `recognise` is asked about the code at the CPU. */
  constructor(timeline: Timeline, recognise: () => Recognition) {
    const { core } = timeline.machine;
    this.view = new DataView(core.memory.buffer);
    this.table = (core.exports as unknown as ProbeExports).probeArea(Area.Counters);
    timeline.onNewHistory = (cycle): void => core.exports.coverFrom(cycle);
    core.identifyCode = (place): number => {
      this.drain(place);
      const { instruction, mask } = recognise();
      this.owners.set(place, instruction);
      return mask;
    };
  }

  /** Brings the instructions' counts up to date. */
  collect(): void {
    for (const place of this.owners.keys()) this.drain(place);
  }

  private drain(place: number): void {
    const counter = new Counter(this.view, this.table + place * COUNTER_SIZE);
    const owner = this.owners.get(place);
    if (owner) {
      owner.runs += counter.runs;
      owner.taken += counter.taken;
    }
    counter.runs = counter.taken = 0;
  }
}
