// How the program used the ports in one frame of a survey, which tells what it expects in them.

export const POT_INPUTS = 4;
const POT_READS = memory.data(POT_INPUTS * 4, 4);

export class Clues {
  /** Whether the program discharged the paddles' capacitors. */
  static dumped: bool = false;

  static startFrame(): void {
    Clues.dumped = false;
    memory.fill(POT_READS, 0, POT_INPUTS * 4);
  }

  static countPotRead(input: i32): void {
    store<i32>(POT_READS + input * 4, surveyedPotReads(input) + 1);
  }
}

/** How often the program read one of INPT0-INPT3. */
export function surveyedPotReads(input: i32): i32 {
  return load<i32>(POT_READS + input * 4);
}

export function surveyedDump(): bool {
  return Clues.dumped;
}
