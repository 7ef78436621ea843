import type { Breakpoint } from "./breakpoints.ts";
import type { Problem } from "./checks/index.ts";
import type { Hit } from "./probe/records.ts";

/** Why the machine has come to rest. */
export type Pause =
  | {
      reason: "breakpoint";
      breakpoint: Breakpoint;
      hit: Hit;
      /** What a `check` breakpoint has found. */
      problem?: Problem;
    }
  /** It did what was asked. */
  | { reason: "done" }
  /** The CPU has stopped for good, or the program has switched the machine off. */
  | {
      reason: "halted" | "exit";
      /** What a cartridge's ARM did, if that is what stopped the CPU. */
      fault?: string;
    }
  /** A step by lines has come to the end of a BASIC program. */
  | { reason: "ended" }
  /** `frameLimit` frames went by first. */
  | { reason: "limit" }
  /** Going backwards, history ran out first. */
  | { reason: "history" };

export const DONE: Pause = { reason: "done" };
