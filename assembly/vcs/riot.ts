// The 6532 RIOT: 128 bytes of RAM, two ports and an interval timer. Port A is the controllers' pins
// and port B the console's switches. Its interrupt pin is not connected, but its flags can be read.
//
// The timer is not stepped. It is kept as the cycle at which it passes zero, from which its count
// at any other cycle follows.
//
// Source: the RIOT tests of Andrew O'Neil's missingno suite (ajoneil/missingno-vcs-tests), whose
// headers specify each behaviour and which he checked on a console. `npm run conformance` runs
// them. What a write does as the timer wraps is from a report in stella-emu/stella, "Emulate RIOT
// Timer behavior on read/write at the wraparound cycle".

import { Config, Standard } from "./config";
import { Clues } from "./controllers/clues";
import { panel } from "./controllers/panel";
import { AS_LAST_SEEN, drivePins, groundedPins, pollPins } from "./controllers/ports";
import { RIOT_STATE } from "./layout";
import { Survey } from "./survey";

export const RAM_SIZE = 0x80;

/** A2 chooses the timer over the ports. In a write, A4 then chooses it over the edge detector. */
export const TIMER_SELECT = 0x04;
export const INTERVAL_SELECT = 0x10;

const enum PortRegister {
  Swcha,
  Swacnt,
  Swchb,
  Swbcnt,
}

/** The shifts for TIM1T, TIM8T, TIM64T and T1024T, a nibble each. */
const INTERVAL_SHIFTS = 0xa630;

export function intervalShiftAt(address: i32): i32 {
  return (INTERVAL_SHIFTS >> ((address & 3) * 4)) & 0xf;
}

const TIMER_FLAG = 0x80;
const EDGE_FLAG = 0x40;
const COLOUR_SWITCH = 0x08;

@unmanaged
export class Riot {
  /** From this cycle the timer's flag is set, and it counts down from $FF on every cycle. */
  underflowCycle: i64;
  /** Before then it counts once in 2 to this power cycles. */
  intervalShift: u8 = 10;
  /** How far the prescaler is out of step with `underflowCycle`, after a write as the timer wrapped. */
  prescalerSkew: u16;
  outputA: u8;
  directionA: u8;
  outputB: u8;
  directionB: u8;
  /** The edge detector on pin 7 of port A. */
  @derived pa7: bool;
  detectsRisingEdge: bool;
  edgeFlag: bool;

  powerOn(count: i32): void {
    this.startTimer(3, count, 0);
    this.rebuild();
  }

  rebuild(): void {
    this.pa7 = this.pinsA(AS_LAST_SEEN) >> 7 != 0;
  }

  /** Port A as the RIOT drives it. An input pin is pulled up. */
  @inline get drivenA(): i32 {
    return (i32(this.outputA) | ~i32(this.directionA)) & 0xff;
  }

  /** Port A reads its pins, so a controller can pull down even an output. */
  private pinsA(cycle: i64): i32 {
    return this.drivenA & ~groundedPins(cycle);
  }

  /** Port B reads its own register for outputs. A SECAM console has the colour switch wired low. */
  private pinsB(): i32 {
    const switches = panel.pins() & (Config.standard == Standard.Secam ? ~COLOUR_SWITCH : 0xff);
    return (i32(this.outputB) & i32(this.directionB)) | (switches & ~i32(this.directionB));
  }

  /** Call this whenever port A's pins may have changed. */
  detectEdge(): void {
    const pa7 = this.pinsA(AS_LAST_SEEN) >> 7 != 0;
    if (pa7 != this.pa7 && pa7 == this.detectsRisingEdge) this.edgeFlag = true;
    this.pa7 = pa7;
  }

  @inline private count(cycle: i64): i32 {
    const left = this.underflowCycle - 1 - cycle;
    return i32(left >= 0 ? left >> i64(this.intervalShift) : left) & 0xff;
  }

  /** The first decrement comes on the very next cycle, whatever the interval. */
  private startTimer(interval: i32, count: i32, cycle: i64): void {
    const shift = intervalShiftAt(interval);
    this.intervalShift = u8(shift);
    this.underflowCycle = cycle + 1 + (count << shift);
    this.prescalerSkew = 0;
  }

  /** A write clears the flag too, but not as the timer wraps: then the new count runs fast. */
  private writeTimer(interval: i32, count: i32, cycle: i64): void {
    const wrapping = cycle >= this.underflowCycle && this.count(cycle) == 0xff;
    this.startTimer(interval, count, cycle);
    if (!wrapping) return;
    this.prescalerSkew = u16(0x100 - count);
    this.underflowCycle = cycle + 1 - this.prescalerSkew;
  }

  /**
   * Reading the count clears the flag, unless it is wrapping on that cycle, and with the flag goes
   * the fast counting. The prescaler has been running all along.
   */
  private acknowledgeTimer(count: i32, cycle: i64): void {
    if (count == 0xff) return;
    const shift: i32 = this.intervalShift;
    const untilTick =
      i32(this.underflowCycle + this.prescalerSkew - 1 - cycle) & ((1 << shift) - 1);
    this.prescalerSkew = 0;
    this.underflowCycle = cycle + 1 + untilTick + (count << shift);
  }

  peek(address: i32, cycle: i64): i32 {
    if (address & TIMER_SELECT) {
      if (!(address & 1)) return this.count(cycle);
      return (cycle >= this.underflowCycle ? TIMER_FLAG : 0) | (this.edgeFlag ? EDGE_FLAG : 0);
    }
    const register = address & 3;
    if (register == PortRegister.Swcha) return this.pinsA(cycle);
    if (register == PortRegister.Swchb) return this.pinsB();
    return register == PortRegister.Swacnt ? this.directionA : this.directionB;
  }

  /** For how many cycles from `cycle` a register of the timer reads the same, with no effect. */
  @inline steadyCycles(address: i32, cycle: i64): i64 {
    const left = this.underflowCycle - cycle;
    if (left <= 0) return 0;
    if (address & 1) return this.edgeFlag ? 0 : left;
    return ((left - 1) & ((1 << i32(this.intervalShift)) - 1)) + 1;
  }

  @inline read(address: i32, cycle: i64): i32 {
    if ((address & (TIMER_SELECT | 1)) == TIMER_SELECT) {
      const count = this.count(cycle);
      if (cycle >= this.underflowCycle) this.acknowledgeTimer(count, cycle);
      return count;
    }
    if ((address & (TIMER_SELECT | 3)) == PortRegister.Swcha) return this.readPinsA(cycle);
    const value = this.peek(address, cycle);
    if (address & TIMER_SELECT) this.edgeFlag = false;
    return value;
  }

  private readPinsA(cycle: i64): i32 {
    if (Survey.active) Clues.notePinRead();
    if (pollPins(cycle)) this.detectEdge();
    return this.pinsA(AS_LAST_SEEN);
  }

  write(address: i32, value: i32, cycle: i64): void {
    const register = address & 3;
    if (address & TIMER_SELECT) {
      if (address & INTERVAL_SELECT) this.writeTimer(register, value, cycle);
      else this.detectsRisingEdge = (address & 1) != 0;
      return;
    }
    const before = this.drivenA;
    if (register == PortRegister.Swcha) this.outputA = u8(value);
    else if (register == PortRegister.Swacnt) this.directionA = u8(value);
    else if (register == PortRegister.Swchb) this.outputB = u8(value);
    else this.directionB = u8(value);
    if (Survey.active) Clues.noteDrive(before, this.drivenA, cycle);
    drivePins(this.drivenA, cycle);
    this.detectEdge();
  }
}

export const riot = changetype<Riot>(RIOT_STATE);
