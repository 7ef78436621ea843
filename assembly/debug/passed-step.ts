/** All that the light probe notes of the latest step, until it makes that the current one. */

export const NONE: i32 = -1;

@unmanaged
export class PassedStep {
  cycle: i64;
  /** `NONE` once it is the current step. */
  pc: i32;

  /** A shortcut that passes over steps calls this for the last of them. */
  @inline set(pc: i32, cycle: i64): void {
    this.cycle = cycle;
    this.pc = pc;
  }
}

export const passed = changetype<PassedStep>(memory.data(offsetof<PassedStep>(), 8));
