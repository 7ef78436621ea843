/** Running and stepping forwards. */

import { Halt } from "../../abi/core.ts";
import { isInArmCall } from "../emulator/arm-call.ts";
import { Stop } from "../emulator/core.ts";
import type { Machine } from "../emulator/machine.ts";
import type { Breakpoints } from "./breakpoints.ts";
import type { Problem } from "./checks/index.ts";
import { type Driver, isAhead } from "./driver.ts";
import { BRK, JSR } from "./language/instruction-set.ts";
import { LineStep, type Position, sameVisit } from "./line-steps.ts";
import { DONE, type Pause } from "./pause.ts";
import type { Countdown } from "./probe/probe.ts";
import { type Hit, interruptName } from "./probe/records.ts";
import type { Symbols } from "./symbols/symbols.ts";
import type { Task } from "./task.ts";

interface Goal {
  cycle?: number;
  frame?: number;
  countdown?: Countdown;
}

const FOREVER = Number.MAX_SAFE_INTEGER;
const MAX_SLEEPS = 10_000;

export class Forward {
  /** Traces every run, so that the logs never need a replay. */
  logging = false;
  /** Keeps the probe on even with no breakpoint, so that the stack marks need none. */
  marking = false;
  /** How many frames one command may run in search of its goal. */
  frameLimit = Infinity;
  /** The first instants of the faults at which the machine has stopped. */
  readonly shownFaults = new Set<number>();
  /** Where a step began while the CPU slept, by the cycle at which it woke. */
  private readonly sleeps = new Map<number, number>();
  private readonly machine: Machine;
  private restCycle = -1;
  private restFrame = 0;
  /** As `restCycle`, but it is not forgotten when the machine moves. */
  private departure = -1;

  constructor(
    private readonly driver: Driver,
    private readonly breakpoints: Breakpoints,
  ) {
    this.machine = driver.machine;
  }

  /** Notes that the user is here. A breakpoint on this very instruction will not hold them again. */
  rest(): void {
    this.restCycle = this.departure = this.machine.cycles;
    this.restFrame = this.machine.frames;
  }

  /** Runs to the end of the frame, or to a pause. */
  runFrame(goal: Goal = {}): Pause | undefined {
    const { driver, machine } = this;
    const wasCrashed = machine.crashed;
    for (;;) {
      const needsProbe = this.logging || this.marking || goal.countdown !== undefined;
      const watch = this.breakpoints.watch ?? (needsProbe ? driver.plainWatch : undefined);
      const terms = { countdown: goal.countdown, traced: this.logging };
      const { stop, hits } = driver.run(goal.cycle ?? FOREVER, watch, terms);
      if (goal.countdown) goal.countdown = driver.probe.countdown;
      const pause = driver.logs.judging(() => this.judge(hits));
      if (machine.cycles !== this.restCycle) this.restCycle = -1;
      if (pause) return pause;
      if (stop & Stop.Exit) return { reason: "exit" };
      if (machine.crashed && !wasCrashed) return this.halted;
      if (this.isMet(goal)) return DONE;
      if (stop & Stop.Frame) return undefined;
    }
  }

  *until(goal: Goal): Task<Pause> {
    const { machine } = this;
    const needsCpu = goal.frame === undefined && goal.cycle === undefined;
    if (needsCpu && machine.crashed) return this.halted;
    for (;;) {
      const pause = this.runFrame(goal);
      if (pause) return pause;
      if (needsCpu && machine.frames - this.restFrame >= this.frameLimit)
        return { reason: "limit" };
      yield "frame";
    }
  }

  *step(count: number): Task<Pause> {
    const { machine, sleeps } = this;
    const start = machine.cycles;
    if (machine.cpu.halt !== Halt.Waiting) return yield* this.steps(count);
    const pause = yield* this.steps(1);
    if (pause !== DONE) return pause;
    if (sleeps.size >= MAX_SLEEPS) sleeps.clear();
    sleeps.set(this.driver.probe.step(0).cycle, start);
    return count > 1 ? yield* this.steps(count - 1) : pause;
  }

  /** Every cycle of a sleep comes before the same step. This is the one where the user last stood. */
  startOfSleepingStep(): number | undefined {
    const { probe } = this.driver;
    const stood = this.sleeps.get(this.machine.cycles);
    if (stood === undefined || this.machine.cpu.halt !== Halt.Waiting) return undefined;
    // It may be from a future that has since been replaced.
    return probe.stepCount === 0 || stood > probe.step(0).cycle ? stood : undefined;
  }

  /** One instruction, and all of any interrupt that comes first. With `over`, all of a call too. */
  *instruction(over: boolean): Task<Pause> {
    if (isInArmCall(this.machine)) return yield* this.step(1);
    for (;;) {
      const pause = yield* this.step(1);
      if (pause !== DONE) return pause;
      const { vector, code, sp } = this.driver.probe.step(0);
      const isCall = over && (code[0] === JSR || code[0] === BRK);
      if (vector === 0) return isCall ? yield* this.returnTo(sp) : pause;
      if (interruptName(vector) === "reset") return pause;
      const returned = yield* this.returnTo(sp);
      if (returned !== DONE) return returned;
    }
  }

  returnTo(sp: number): Task<Pause> {
    return this.until({ countdown: { steps: 0, returnSp: sp } });
  }

  /** Goes on to another source line than that of `from`, through any code that has none, or until `isFarEnough`. */
  *line(over: boolean, symbols: Symbols, from: Position, isFarEnough?: () => boolean): Task<Pause> {
    const { machine, driver } = this;
    const step = new LineStep(symbols);
    let last = step.visitAt(from);
    /** A call can also be made by pushing an address and jumping, as to reach another bank. */
    let hasJumpedAway = false;
    for (let frame = machine.frames; ; frame = machine.frames) {
      const pause = yield* this.instruction(over);
      if (pause !== DONE || !last || isFarEnough?.()) return pause;
      const next = step.nextVisit(last, driver.position);
      if (!next || (hasJumpedAway && next.sp < from.sp)) hasJumpedAway = over;
      else if (sameVisit(last, next)) [last, hasJumpedAway] = [next, false];
      else return pause;
      if (machine.frames - this.restFrame >= this.frameLimit) return { reason: "limit" };
      if (machine.frames !== frame) yield "frame";
    }
  }

  *scanlines(count: number): Task<Pause> {
    let pause = DONE;
    for (let i = 0; i < count && pause === DONE; i++) {
      const frame = this.machine.frames;
      pause = yield* this.until({ cycle: this.driver.target.lineStart(1) });
      if (pause === DONE && this.machine.frames !== frame) yield "frame";
    }
    return pause;
  }

  /** An instruction that starts a cartridge's ARM is over when that returns. */
  private *steps(count: number): Task<Pause> {
    const run = (steps: number): Task<Pause> => this.until({ countdown: { steps, returnSp: -1 } });
    const starts = isInArmCall(this.machine) ? count - 1 : count;
    const pause = starts > 0 ? yield* run(starts) : DONE;
    return pause === DONE && isInArmCall(this.machine) ? yield* run(-1) : pause;
  }

  private get halted(): Pause {
    const { fault } = this.machine.board;
    return { reason: "halted", ...(fault && { fault }) };
  }

  private judge(hits: Hit[]): Pause | undefined {
    let pause: Pause | undefined;
    this.breakpoints.reopen(hits);
    for (const hit of hits) {
      const breakpoint = this.breakpoints.judge(hit);
      if (!breakpoint || (isAhead(hit) && hit.cycle === this.restCycle)) continue;
      const finding = this.breakpoints.findingOf(hit);
      if (finding.problem && this.isPassed(finding.problem, hit)) continue;
      pause ??= breakpoint.id === 0 ? DONE : { reason: "breakpoint", breakpoint, hit, ...finding };
    }
    return pause;
  }

  /** The user has set out from the instruction that shows it up, or has stopped for it and gone on. */
  private isPassed({ cycle }: Problem, { stepCycle }: Hit): boolean {
    const { departure } = this;
    return stepCycle <= departure || (cycle <= departure && this.shownFaults.has(cycle));
  }

  private isMet({ cycle = FOREVER, frame = FOREVER, countdown }: Goal): boolean {
    if (countdown) return countdown.steps === 0 && countdown.returnSp < 0;
    return this.machine.cycles >= cycle || this.machine.frames >= frame;
  }
}
