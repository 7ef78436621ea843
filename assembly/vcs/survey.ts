// A trial run, with no picture or sound, from which the host learns the cartridge's mapper, TV
// standard and controllers. The host powers the console on again afterwards, so none of this is state.

export class Survey {
  static active: bool = false;
  /** Whether every cycle goes the long way, so that the trace can follow the program. */
  static tracing: bool = false;
  /** The length of the last frame. */
  static lines: i32 = 0;

  @inline static get seesBus(): bool {
    return Survey.active && Survey.tracing;
  }
}
