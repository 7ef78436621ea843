/**
 * What the host and the probe tell each other. None of it is machine state, so debugging cannot
 * change a program's future. web/debugger/probe/probe.ts is the host's side.
 *
 * A *step* is one instruction, or the sequence that enters an interrupt handler.
 */

export const enum Option {
  Profile = 1,
  /** Stop when the sentinel byte changes, whatever changed it. */
  Sentinel = 2,
  /** Some opcode has a breakpoint. */
  Opcodes = 4,
  Interrupts = 8,
  Faults = 16,
  /** Some byte of the video table is armed. */
  Video = 32,
  DummyReads = 64,
  /** This run need keep no trace and no events. The core takes this off if it keeps them anyway. */
  Untraced = 128,
}

@unmanaged
export class Mailbox {
  /** No breakpoint stops the instruction that starts at this cycle: it is where the user is. */
  resumeCycle: f64;
  options: i32;
  /** The host clears this when it changes the tables. */
  hasGates: i32;
  /** Stop after this many steps, unless it is 0. With -1, stop just before the next one. */
  stepsLeft: i32;
  /** Stop after a return that lifts the stack pointer this high, unless it is -1. */
  returnSp: i32;
  /** The CPU has started nothing since a WAI. */
  asleep: i32;
  sentinelSpace: i32;
  sentinelAddress: i32;
  sentinelValue: i32;
  stepCount: i32;
  hitCount: i32;
  eventCount: i32;
  busyCycles: i32;
  idleCycles: i32;
  /** Those of `busyCycles` in which the CPU was held for an ARM. */
  heldCycles: i32;
}

export const mailbox = changetype<Mailbox>(memory.data(offsetof<Mailbox>(), 8));

/** Whether the debugger's run in progress is the light probe's. */
export function isUntraced(): bool {
  return (mailbox.options & Option.Untraced) != 0;
}
