/** Steps by the lines of an interpreted program, and their passage to and from the machine code that it calls. */

import { Flag } from "../../abi/core.ts";
import type { Breakpoints } from "./breakpoints.ts";
import type { Driver } from "./driver.ts";
import type { Forward } from "./forward.ts";
import type { Inspector } from "./inspector.ts";
import type { Stride } from "./interpreter.ts";
import type { Position } from "./line-steps.ts";
import { addressMatcher, eitherMatcher, type Matcher } from "./matchers.ts";
import type { Names } from "./names.ts";
import { isInMachineCode } from "./own-code.ts";
import { DONE, type Pause } from "./pause.ts";
import type { Symbols } from "./symbols/symbols.ts";
import type { Task } from "./task.ts";

export class ProgramSteps {
  constructor(
    private readonly driver: Driver,
    private readonly forward: Forward,
    private readonly breakpoints: Breakpoints,
    private readonly inspect: Inspector,
    private readonly names: Names,
    private readonly symbols: Symbols,
  ) {}

  /** Whether a step by lines from here is by the program's. At the prompt, it waits for one to run. */
  get apply(): boolean {
    const { driver, names, symbols } = this;
    const { interpreter } = driver;
    if (!interpreter?.hasProgram || isInMachineCode(driver, names, symbols)) return false;
    return !this.inspect.isCloseUp || interpreter.line() !== undefined;
  }

  forwards(stride: Stride): Task<Pause> {
    const step = this.driver.interpreter!.stepMatcher(stride);
    const goal = stride === "into" ? eitherMatcher(step, this.ownCode()) : step;
    return this.until(goal, this.forward.until({}));
  }

  /** A step by the lines of machine code. If that returns, it ends where the program goes on. */
  inMachineCode(over: boolean, from: Position): Task<Pause> {
    return this.until(this.driver.interpreter!.stepMatcher("into"), this.machineLine(over, from));
  }

  private *machineLine(over: boolean, from: Position): Task<Pause> {
    const { driver, forward, names, symbols } = this;
    const isBack = (): boolean =>
      driver.interpreter!.isBetweenStatements || driver.interpreter!.hasJustEnded;
    const pause = yield* forward.line(over, symbols, from, isBack);
    if (pause !== DONE || isBack() || isInMachineCode(driver, names, symbols)) return pause;
    return yield* forward.until({});
  }

  private *until(goal: Matcher, run: Task<Pause>): Task<Pause> {
    const remove = this.breakpoints.addGoal(goal);
    try {
      const pause = yield* run;
      return pause === DONE && this.driver.interpreter!.hasJustEnded ? { reason: "ended" } : pause;
    } finally {
      remove();
    }
  }

  /** Any line of the user's own machine code, unless an interrupt has led there. */
  private ownCode(): Matcher {
    const { symbols } = this;
    const { target, machine } = this.driver;
    const ranges = symbols.files
      .filter((file) => !symbols.isFirmware(file))
      .flatMap((file) => symbols.codeIn(file))
      .map(({ address, bank }) => ({ space: "cpu", address, bank, length: 1, explicit: false }));
    return {
      ...addressMatcher(target, ranges, ["execute"]),
      accepts: () => (machine.cpu.p & Flag.I) === 0,
    };
  }
}
