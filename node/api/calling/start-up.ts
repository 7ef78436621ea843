/**
 * `load` stops before a C program's start-up code, which sets up C's stack, the variables and the
 * library. This runs that code when a call needs it.
 */

import { STACK_PAGE } from "../../../abi/core.ts";
import { type CodeAddress, cpuPlace, dollar, finish } from "../../../web/debugger/index.ts";
import { InputError } from "../../../web/emulator/errors.ts";
import type { MachineEvent } from "../../../web/emulator/events.ts";
import { definitionOf } from "../../../web/emulator/machines.ts";
import type { Runner } from "../runner.ts";

type Poke = Extract<MachineEvent, { type: "poke" }>;

const MAIN = "_main";
/** Routines of cc65's start-up code, by which a mere list of labels shows that it is C. */
const START_UP_ROUTINES = ["callmain", "copydata", "zerobss"];

export class StartUp {
  private readonly loaded: { cycle: number; pc: number };
  /** Code that runs only once lies where variables will, so a write to one of those damages it. */
  private readonly once?: { address: number; bytes: Uint8Array };
  private done?: { cycle: number; revision: number };

  /** Make it where `load` stops. */
  constructor(private readonly runner: Runner) {
    const { machine, symbols } = runner.debug;
    this.loaded = { cycle: machine.cycles, pc: machine.cpu.pc };
    const segment = this.segment("ONCE");
    const [address, size] = segment
      ? [segment.address, segment.size]
      : ["__ONCE_RUN__", "__ONCE_SIZE__"].map((name) => symbols.find(name)?.address);
    const hasBooted = definitionOf(machine.setup).codeAfterBoot(machine.setup) !== undefined;
    if (hasBooted && address && size) this.once = { address, bytes: machine.read(address, size) };
  }

  /** Leaves the program just before `main`, if `code` may need the start-up code and that has yet to finish. */
  finishBefore(routine: string, code: CodeAddress): void {
    const { names, symbols, values, machine, target } = this.runner.debug;
    const isInRom = machine.board.systemRom && target.physical(code)?.space === "rom";
    if (isInRom && !values.c?.functionAt(code)) return;
    if (symbols.isGlobal(MAIN)) {
      const isC =
        values.c !== undefined || START_UP_ROUTINES.some((name) => symbols.isGlobal(name));
      if (isC && !this.hasRun(names.codeAddress(MAIN))) this.run(names.codeAddress(MAIN));
    } else if (
      values.c?.functionAt(code) &&
      this.isFromPowerOn &&
      machine.cycles === this.loaded.cycle
    ) {
      throw new InputError(
        `${routine} needs C's stack, and the program has no main: first run to where its own code has set that up`,
      );
    }
  }

  private get isFromPowerOn(): boolean {
    return this.runner.debug.timeline.range.startCycle === 0;
  }

  private segment(wanted: string): { address: number; size: number } | undefined {
    return this.runner.debug.symbols.loaded
      .flatMap(({ c, system }) => (c && !system ? c.segments : []))
      .find(({ name }) => name === wanted);
  }

  private hasRun(main: CodeAddress): boolean {
    const { debug } = this.runner;
    const { machine, timeline } = debug;
    const { done } = this;
    if (machine.cpu.pc === main.address && machine.cycles > this.loaded.cycle) return true;
    if (machine.cpu.pc === this.segment("STARTUP")?.address) return false;
    if (!this.isFromPowerOn) return true;
    if (done && Math.min(machine.cycles, timeline.unchangedUntil(done.revision)) >= done.cycle)
      return true;
    const cycle = finish(debug.firstRun(main, this.loaded.cycle));
    this.done = cycle === undefined ? undefined : { cycle, revision: timeline.revision };
    return this.done !== undefined;
  }

  private run(main: CodeAddress): void {
    const { runner } = this;
    const { debug } = runner;
    const { machine, timeline } = debug;
    const writes = this.writes();
    this.mendOnce(writes);
    const when = "before C's start-up code reached main";
    runner.runTo(MAIN, when);
    if (machine.cpu.pc !== main.address)
      throw new Error(
        `${runner.name}: a breakpoint stopped it ${when}, at ${dollar(machine.cpu.pc)}`,
      );
    // The test may yet want to run to main.
    finish(debug.backOver());
    timeline.forgetFuture();
    for (const write of writes) debug.send(write);
    this.done = { cycle: machine.cycles, revision: timeline.revision };
  }

  /** What the test has written to memory, which the start-up code would wipe. */
  private writes(): Poke[] {
    const { timeline, target } = this.runner.debug;
    const isLasting = ({ space, address }: Poke): boolean =>
      space !== "cpu" || !(target.isRegister(address) || (address & ~0xff) === STACK_PAGE);
    return timeline
      .eventsSince(this.loaded.cycle)
      .flatMap(({ event }) => (event.type === "poke" && isLasting(event) ? event : []));
  }

  private mendOnce(writes: Poke[]): void {
    const { once } = this;
    if (!once) return;
    for (const { space, address, bytes } of writes) {
      const start = Math.max(address, once.address);
      const end = Math.min(address + bytes.length, once.address + once.bytes.length);
      if (space === "cpu" && start < end)
        this.runner.debug.write(cpuPlace(start), [
          ...once.bytes.subarray(start - once.address, end - once.address),
        ]);
    }
  }
}
