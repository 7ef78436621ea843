/** Runs a program for a test, to which any pause but the one that it asked for is a failure. */

import { type Debugger, dollar, finish, type Pause } from "../../web/debugger/index.ts";
import { addressMatcher, type Matcher } from "../../web/debugger/matchers.ts";
import { describeCrash } from "../../web/emulator/crash.ts";
import type { Registers } from "../../web/emulator/machine.ts";

const FAILURES: Partial<Record<Pause["reason"], string>> = {
  exit: "the program exited",
  ended: "the BASIC program ended",
  limit: "the frame limit ran out",
};

export class Runner {
  /** One call after another comes back to the same place, so the probe is set up for it only once. */
  private lastGoal?: { pc: number; sp: number; matcher: Matcher };

  constructor(
    readonly debug: Debugger,
    readonly name: string,
  ) {}

  /** Throws if the program could not go on. `when` ends the message, as in `before main was reached`. */
  check({ reason }: Pause, when: string, allowed?: Pause["reason"]): void {
    const { machine } = this.debug;
    if (reason === "halted") throw new Error(`${this.name}: ${describeCrash(machine, when)}`);
    const failure = reason !== allowed && FAILURES[reason];
    if (failure) throw new Error(`${this.name}: ${failure} ${when}, at ${dollar(machine.cpu.pc)}`);
  }

  runTo(code: string, when: string = `before ${code} was reached`): void {
    this.check(finish(this.debug.runTo(code)), when);
  }

  /** Runs until the CPU is back at the same place, with the stack as deep. */
  runBackTo({ pc, sp }: Registers, when: string): void {
    const { debug } = this;
    const remove = debug.breakpoints.addGoal(this.matcherFor(pc, sp));
    try {
      this.check(finish(debug.resume()), when);
    } finally {
      remove();
    }
    const now = debug.machine.registers;
    if (now.pc !== pc || now.sp !== sp)
      throw new Error(`${this.name}: a breakpoint stopped it ${when}, at ${dollar(now.pc)}`);
  }

  private matcherFor(pc: number, sp: number): Matcher {
    const { lastGoal } = this;
    if (lastGoal?.pc === pc && lastGoal.sp === sp) return lastGoal.matcher;
    const { machine, names, target } = this.debug;
    const matcher = {
      ...addressMatcher(target, [names.range(dollar(pc))], ["execute"]),
      accepts: () => machine.cpu.sp === sp,
    };
    this.lastGoal = { pc, sp, matcher };
    return matcher;
  }
}
