// One of the chip's 32-bit timers. It is not stepped: an access first adds the ticks since the last.
// Its match and capture registers are not emulated.

const enum TimerRegister {
  Tcr = 0x04,
  Tc = 0x08,
  Pr = 0x0c,
  Pc = 0x10,
}

const COUNTER_ENABLE = 1;
const COUNTER_RESET = 2;

@unmanaged
export class ArmTimer {
  /** The processor's cycle up to which it has counted. */
  countedTo: i64;
  /** TC. */
  count: u32;
  /** PR: the count goes up once in this many ticks, plus one. */
  prescale: u32;
  /** PC. */
  prescaleCount: u32;
  /** TCR. */
  control: u32;

  /** The peripherals' clock ticks once in 2 to the power `clockShift` cycles. */
  catchUp(cycle: i64, clockShift: i64): void {
    const ticks = u64((cycle >> clockShift) - (this.countedTo >> clockShift));
    this.countedTo = cycle;
    if (this.control == COUNTER_ENABLE) this.tick(ticks);
  }

  start(period: u32): void {
    this.prescale = period - 1;
    this.control = COUNTER_ENABLE;
  }

  /** The prescaler looks for equality, so one that is already past PR goes the whole way round. */
  private tick(ticks: u64): void {
    const untilCount = u64(this.prescale - this.prescaleCount) + 1;
    if (ticks < untilCount) {
      this.prescaleCount += u32(ticks);
      return;
    }
    const period = u64(this.prescale) + 1;
    this.count += 1 + u32((ticks - untilCount) / period);
    this.prescaleCount = u32((ticks - untilCount) % period);
  }

  read(register: u32): u32 {
    if (register == TimerRegister.Tcr) return this.control;
    if (register == TimerRegister.Tc) return this.count;
    if (register == TimerRegister.Pr) return this.prescale;
    return register == TimerRegister.Pc ? this.prescaleCount : 0;
  }

  write(register: u32, value: u32): void {
    if (register == TimerRegister.Tcr) this.control = value & (COUNTER_ENABLE | COUNTER_RESET);
    else if (register == TimerRegister.Tc) this.count = value;
    else if (register == TimerRegister.Pr) this.prescale = value;
    else if (register == TimerRegister.Pc) this.prescaleCount = value;
    if (this.control & COUNTER_RESET) this.count = this.prescaleCount = 0;
  }
}
