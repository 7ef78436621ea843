/** What a program did with the ports in each frame of a trial run. */

import { Clue, Space } from "../../../../../abi/vcs.ts";
import type { Core } from "../../../core.ts";
import { vcsExports } from "../../console.ts";

/** What is seen in fewer frames than this may be chance, such as a loop that clears memory. */
export const CONVINCING_FRAMES = 8;
/** Timing a paddle, or counting a ball's steps, takes a read every few lines. */
const KERNEL_READS = 16;
/** The fewest edges of a serial line that are not chance. */
const SERIAL_BITS = 4;

const SWACNT = 0x281;
/** Programs read INPT0 at one of these. Its other addresses get the dummy reads of indexed writes. */
const INPT0 = [0x08, 0x38];
const INPUTS = [0, 1, 2, 3, 4, 5];
export const FIRST_TRIGGER = 4;

interface Frame {
  dumps: number;
  pinReads: number;
  dumpedPinReads: number;
  /** Of INPT0 to INPT5. */
  inputReads: number[];
  /** For each port. */
  drivesAllPins: boolean[];
  eepromCalls: number[];
  serialBits: number[];
}

/** A `pot` is the number of an input from INPT0 to INPT3. */
export class ControllerClues {
  private readonly frames: Frame[] = [];

  constructor(private readonly core: Core) {}

  /** A run calls this after each frame. */
  noteFrame(): void {
    const { surveyedClue, peek } = vcsExports(this.core);
    const directions = peek(Space.Cpu, SWACNT);
    const ofPorts = (clue: number): number[] => [surveyedClue(clue), surveyedClue(clue + 1)];
    this.frames.push({
      dumps: surveyedClue(Clue.Dumps),
      pinReads: surveyedClue(Clue.PinReads),
      dumpedPinReads: surveyedClue(Clue.DumpedPinReads),
      inputReads: INPUTS.map((input) =>
        INPT0.reduce((sum, first) => sum + surveyedClue(Clue.InputReads + first + input), 0),
      ),
      drivesAllPins: [directions >> 4 === 0x0f, (directions & 0x0f) === 0x0f],
      eepromCalls: ofPorts(Clue.EepromCalls),
      serialBits: ofPorts(Clue.SerialBits),
    });
  }

  /** Whether it ever did. */
  reads(pot: number): boolean {
    return this.frames.some(({ inputReads }) => inputReads[pot] > 0);
  }

  /** Whether it does so frame after frame. */
  polls(pot: number): boolean {
    return this.often(({ inputReads }) => inputReads[pot] > 0);
  }

  pollsTrigger(port: number): boolean {
    return this.polls(FIRST_TRIGGER + port);
  }

  dumps(): boolean {
    return this.often(({ dumps }) => dumps > 0);
  }

  timesPaddle(pot: number): boolean {
    return this.often(({ dumps, inputReads }) => dumps > 0 && inputReads[pot] >= KERNEL_READS);
  }

  /** Whether it drives a keypad's rows and reads a column, if only until it finds a key down. */
  mayScanKeypad(port: number): boolean {
    return this.often(
      ({ drivesAllPins, inputReads }) =>
        drivesAllPins[port] &&
        [port * 2, port * 2 + 1, FIRST_TRIGGER + port].some((input) => inputReads[input] > 0),
    );
  }

  scansKeypad(port: number): boolean {
    return this.often(
      ({ drivesAllPins, inputReads }) =>
        drivesAllPins[port] && inputReads[port * 2] > 0 && inputReads[port * 2 + 1] > 0,
    );
  }

  callsEeprom(port: number): boolean {
    return this.frames.some(({ eepromCalls }) => eepromCalls[port] > 0);
  }

  speaks(port: number): boolean {
    return this.frames.reduce((sum, { serialBits }) => sum + serialBits[port], 0) >= SERIAL_BITS;
  }

  /** Whether it reads the four pins both with the pot pins grounded and without. */
  multiplexes(): boolean {
    return (
      this.often(({ pinReads }) => pinReads > 0) &&
      this.often(({ dumpedPinReads }) => dumpedPinReads > 0)
    );
  }

  pollsPinsInKernel(): boolean {
    return this.often(({ pinReads, dumpedPinReads }) => pinReads + dumpedPinReads >= KERNEL_READS);
  }

  private often(test: (frame: Frame) => boolean): boolean {
    return this.frames.filter(test).length >= CONVINCING_FRAMES;
  }
}
