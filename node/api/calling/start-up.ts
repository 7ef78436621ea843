/**
 * `load` stops before a C program's start-up code, which sets up C's stack, the variables and the
 * library. This runs that code when a call needs it.
 */

import { STACK_PAGE } from "../../../abi/core.ts";
import { type CodeAddress, cpuPlace, finish } from "../../../web/debugger/index.ts";
import { InputError } from "../../../web/emulator/errors.ts";
import type { MachineEvent } from "../../../web/emulator/events.ts";
import { definitionOf } from "../../../web/emulator/machines.ts";
import type { Runner } from "../runner.ts";
import { isSelfContained, segmentsOf } from "./self-contained.ts";

type Poke = Extract<MachineEvent, { type: "poke" }>;

const MAIN = "_main";
const START_UP_FRAMES = 600;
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
      : ["__ONCE_RUN__", "__ONCE_SIZE__"].map((name) => symbols.global(name)?.address);
    const hasBooted = definitionOf(machine.setup).codeAfterBoot(machine.setup) !== undefined;
    if (hasBooted && address && size) this.once = { address, bytes: machine.read(address, size) };
  }

  /** Leaves the program just before `main`, if the start-up code has yet to finish. */
  finishBefore(routine: string, code: CodeAddress): void {
    if (this.isPending) return this.run();
    if (this.lacksStack(code))
      throw new InputError(
        `${routine} needs C's stack, and the program has no main: first run to where its own code has set that up`,
      );
  }

  /** The same, but it leaves the program where it stands if a routine can do without. */
  finishIfNeededBy(routine: string, code: CodeAddress): void {
    const { debug } = this.runner;
    const { values, symbols, machine, target } = debug;
    if (!this.isC || this.isKnownDone) return;
    const isInRom = machine.board.systemRom && target.physical(code)?.space === "rom";
    if ((isInRom && !values.c?.functionAt(code)) || isSelfContained(debug, code)) return;
    if (!this.isPending && !this.lacksStack(code)) return;
    // A test that has set up C's stack has taken the start-up code's place.
    const pointer = values.c?.callees.stackPointer ?? symbols.find("sp")?.address ?? NaN;
    const setsStack = ({ space, address, bytes }: Poke): boolean =>
      space === "cpu" && address <= pointer && pointer < address + bytes.length;
    if (this.writes().some(setsStack)) this.noteDone(machine.cycles);
    else this.finishBefore(routine, code);
  }

  private get isC(): boolean {
    const { symbols, values } = this.runner.debug;
    return values.c !== undefined || START_UP_ROUTINES.some((name) => symbols.isGlobal(name));
  }

  private get isPending(): boolean {
    const { symbols, names } = this.runner.debug;
    return symbols.isGlobal(MAIN) && !this.hasRun(names.codeAddress(MAIN));
  }

  private get isFromPowerOn(): boolean {
    return this.runner.debug.timeline.range.startCycle === 0;
  }

  /** Whether it is a C function, and nothing has run of a program that must set up C's stack itself. */
  private lacksStack(code: CodeAddress): boolean {
    const { values, symbols, machine } = this.runner.debug;
    const isFirstThing = this.isFromPowerOn && machine.cycles === this.loaded.cycle;
    return isFirstThing && !symbols.isGlobal(MAIN) && values.c?.functionAt(code) !== undefined;
  }

  private segment(wanted: string): { address: number; size: number } | undefined {
    return segmentsOf(this.runner.debug).find(({ name }) => name === wanted);
  }

  private hasRun(main: CodeAddress): boolean {
    const { debug } = this.runner;
    const { machine } = debug;
    if (machine.cpu.pc === main.address && machine.cycles > this.loaded.cycle) {
      if (!this.isKnownDone) this.noteDone(machine.cycles);
      return true;
    }
    if (machine.cpu.pc === this.segment("STARTUP")?.address) return false;
    if (!this.isFromPowerOn || this.isKnownDone) return true;
    const cycle = finish(debug.firstRun(main, this.loaded.cycle));
    if (cycle !== undefined) this.noteDone(cycle);
    return cycle !== undefined;
  }

  /** It spares each call a search of history. */
  private get isKnownDone(): boolean {
    const { machine, timeline } = this.runner.debug;
    const { done } = this;
    return !!done && Math.min(machine.cycles, timeline.unchangedUntil(done.revision)) >= done.cycle;
  }

  private noteDone(cycle: number): void {
    this.done = { cycle, revision: this.runner.debug.timeline.revision };
  }

  private run(): void {
    const { debug } = this.runner;
    const { machine, timeline } = debug;
    const writes = this.writes();
    this.mendOnce(writes);
    this.runToMain();
    // The test may yet want to run to main.
    finish(debug.backOver());
    timeline.forgetFuture();
    for (const write of writes) debug.send(write);
    this.noteDone(machine.cycles);
  }

  /** The test's breakpoints and its frame limit are meant for the call. */
  private runToMain(): void {
    const { debug } = this.runner;
    const { breakpoints, frameLimit } = debug;
    const enabled = breakpoints.list().filter(({ enabled }) => enabled);
    for (const { id } of enabled) breakpoints.update(id, { enabled: false });
    debug.frameLimit = Math.max(frameLimit, START_UP_FRAMES);
    try {
      this.runner.runTo(MAIN, "before C's start-up code reached main");
    } finally {
      debug.frameLimit = frameLimit;
      for (const { id } of enabled) breakpoints.update(id, { enabled: true });
    }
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
