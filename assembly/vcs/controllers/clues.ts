// How the program used the ports in one frame of a survey, which tells what it expects in them.

import { pinsOf } from "./ports";
import { SCL, SDA } from "./save-key";

/** Things that are counted. Those of a port have two numbers, the left's and then the right's. */
export const enum Clue {
  /** Writes that ground the pot pins. */
  Dumps,
  /** Reads of port A while the pot pins are free, and while they are grounded. */
  PinReads,
  DumpedPinReads,
  /** An I2C start, followed by the address of an EEPROM. */
  EepromCalls,
  /** Changes of pin 1 that keep the time of the AtariVox's serial line. */
  SerialBits = EepromCalls + 2,
  /** One for each address of the TIA, of which only the inputs are counted. */
  InputReads = SerialBits + 2,
}

const TIA_ADDRESSES = 0x40;
const COUNTS_SIZE = (Clue.InputReads + TIA_ADDRESSES) * 4;
const COUNTS = memory.data(COUNTS_SIZE, 4);

const SERIAL = 0x01;
/** A 1 for the start, and then seven bits of address. */
const EEPROM_CALL = 0b1_1010000;
/** At 19,200 baud. */
const SERIAL_BIT_CYCLES = 62;
const SERIAL_BYTE_CYCLES = 10 * SERIAL_BIT_CYCLES;

/** Listens to what the program sends through one port. */
@unmanaged
class Listener {
  lastSerialEdge: i64;
  /** The bits since an I2C start, behind a 1; or 0. */
  call: i32;

  hear(port: i32, before: i32, pins: i32, cycle: i64): void {
    const changed = before ^ pins;
    if (changed & pins & SCL && this.call != 0) {
      this.call = this.call < 0x80 ? (this.call << 1) | i32((pins & SDA) != 0) : 0;
      if (this.call == EEPROM_CALL) count(Clue.EepromCalls + port);
    }
    if (changed & before & SDA && pins & SCL) this.call = 1;
    if (changed != SERIAL) return;
    const gap = cycle - this.lastSerialEdge;
    if (gap < SERIAL_BYTE_CYCLES && (gap + 1) % SERIAL_BIT_CYCLES <= 2)
      count(Clue.SerialBits + port);
    this.lastSerialEdge = cycle;
  }
}

const LISTENERS = memory.data(2 * 16, 8);

function count(clue: i32, amount: i32 = 1): void {
  store<i32>(COUNTS + clue * 4, surveyedClue(clue) + amount);
}

export function surveyedClue(clue: i32): i32 {
  return load<i32>(COUNTS + clue * 4);
}

export class Clues {
  private static dumping: bool = false;
  /** The clue for the last read of an input, and its cycle. */
  private static lastRead: i32 = 0;
  private static lastReadCycle: i64 = -1;

  static startFrame(): void {
    memory.fill(COUNTS, 0, COUNTS_SIZE);
    Clues.lastReadCycle = -1;
  }

  static noteDump(dumping: bool): void {
    Clues.dumping = dumping;
    if (dumping) count(Clue.Dumps);
  }

  /** `LDA INPT0,X` reads INPT0 too, on the cycle before the input that it means. */
  static noteInputRead(address: i32, cycle: i64): void {
    if (cycle == Clues.lastReadCycle + 1) count(Clues.lastRead, -1);
    Clues.lastRead = Clue.InputReads + (address & (TIA_ADDRESSES - 1));
    Clues.lastReadCycle = cycle;
    count(Clues.lastRead);
  }

  static notePinRead(): void {
    count(Clues.dumping ? Clue.DumpedPinReads : Clue.PinReads);
  }

  /** The RIOT drove port A as `before`, and now drives it as `after`. */
  static noteDrive(before: i32, after: i32, cycle: i64): void {
    for (let port = 0; port < 2; port++) {
      const listener = changetype<Listener>(LISTENERS + port * 16);
      listener.hear(port, pinsOf(port, before), pinsOf(port, after), cycle);
    }
  }
}
