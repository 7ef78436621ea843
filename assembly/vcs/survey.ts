// A trial run, with no picture or sound, from which the host learns the cartridge's TV standard
// and controllers. The host powers the console on again afterwards, so none of this is state.

export const POT_INPUTS = 4;
const POT_READS = memory.data(POT_INPUTS * 4, 4);

export class Survey {
  static active: bool = false;
  /** The length of the last frame. */
  static lines: i32 = 0;
  /** Whether the program discharged the paddles' capacitors in that frame. */
  static dumped: bool = false;

  static startFrame(): void {
    Survey.dumped = false;
    memory.fill(POT_READS, 0, POT_INPUTS * 4);
  }

  /** How often the program read one of INPT0-INPT3 in that frame. */
  static potReads(input: i32): i32 {
    return load<i32>(POT_READS + input * 4);
  }

  static countPotRead(input: i32): void {
    store<i32>(POT_READS + input * 4, Survey.potReads(input) + 1);
  }
}
