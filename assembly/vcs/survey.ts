// A trial run, with no picture or sound, from which the host learns the cartridge's mapper, TV
// standard and controllers. The host powers the console on again afterwards, so none of this is state.

const ADDRESSES = 0x2000;
const TOUCHES = memory.data(ADDRESSES * 4, 4);

export class Survey {
  static active: bool = false;
  /** Whether the bus shows `countAccess` every cycle, which is slow. */
  static tracing: bool = false;
  /** The length of the last frame. */
  static lines: i32 = 0;

  @inline static get seesBus(): bool {
    return Survey.active && Survey.tracing;
  }

  static countAccess(address: i32, _value: i32, _writing: bool): void {
    store<i32>(TOUCHES + address * 4, load<i32>(TOUCHES + address * 4) + 1);
  }
}

/** Forgets the accesses so far, and says whether the frames to come should count them. */
export function startSurvey(tracing: bool): void {
  Survey.tracing = tracing;
  memory.fill(TOUCHES, 0, ADDRESSES * 4);
}

export function surveyedTouches(address: i32): i32 {
  return load<i32>(TOUCHES + address * 4);
}
