/** Why the probe is on the CPU. A run with no duty has no probe, and so pays nothing for any. */

export class Duty {
  /** The debugger has asked for this run, with its breakpoints and logs. */
  static debugging: bool = false;
  /** Every run is checked for faults, until the host says otherwise. */
  static checking: bool = false;
  /** This run's instructions are counted for a report of coverage. */
  static covering: bool = false;
  /** The machine has a history, so even a run with no probe must leave a footprint. */
  static marking: bool = false;

  /** Whether even a run that the debugger has not asked for needs the probe. */
  @inline static get isStanding(): bool {
    return Duty.checking || Duty.covering;
  }
}

export function setChecking(on: bool): void {
  Duty.checking = on;
}
