import { Bus } from "./bus";
import { Access, Probe } from "./probe";
import { Reg } from "./registers";

export const STACK_PAGE: i32 = 0x100;

/** Single bus cycles. A 6502 reads or writes on every cycle, so these are also its clock. */
@unmanaged
export class Cycles<B extends Bus, P extends Probe> {
  @inline get bus(): B {
    return changetype<B>(0);
  }

  @inline get probe(): P {
    return changetype<P>(0);
  }

  @inline get cmos(): bool {
    return this.bus.isCmos();
  }

  @inline read(address: i32): i32 {
    return this.readData(address, this.bus.isPlainRam(address));
  }

  @inline write(address: i32, value: i32, access: Access = Access.Data): void {
    const inLoop = this.probe.passesWrite(address, this.bus.writesDirectly(address));
    this.writeCycle(address, value, access, inLoop);
  }

  @inline readVector(address: i32): i32 {
    Reg.park();
    const value = this.bus.readVector(address);
    Reg.unpark();
    Reg.cycle++;
    return value;
  }

  @inline dummyRead(address: i32): void {
    const seen = this.probe.seesAll();
    this.readCycle(address, Access.Dummy, !seen && this.bus.readsDirectly(address));
  }

  @inline push(value: i32): void {
    const address = STACK_PAGE | Reg.sp;
    const direct = this.hasPlainStack ? true : this.bus.writesDirectly(address);
    this.writeCycle(address, value, Access.Data, this.probe.passesPush(address, direct));
    Reg.sp = (Reg.sp - 1) & 0xff;
  }

  @inline pull(): i32 {
    const sp = (Reg.sp + 1) & 0xff;
    Reg.sp = sp;
    return this.readData(STACK_PAGE | sp, this.hasPlainStack);
  }

  /** For a search of the past, where the stack pointer is about to leave its slot with no push. */
  @inline markStackTop(): void {
    this.probe.marker.markWrite(STACK_PAGE | Reg.sp);
  }

  @inline idleOnStack(): void {
    const address = STACK_PAGE | Reg.sp;
    if (this.hasPlainStack && !this.probe.seesAll()) Reg.cycle++;
    else this.dummyRead(address);
  }

  @inline private get hasPlainStack(): bool {
    return this.bus.isPlainRam(STACK_PAGE);
  }

  /** Where `plain` is known to hold, as in the zero page, no test of the bus's is left. */
  @inline private readData(address: i32, plain: bool): i32 {
    this.probe.marker.markRead(address);
    if (this.probe.passesPlainRead(address, plain)) {
      Reg.cycle++;
      return this.bus.readPlainRam(address);
    }
    const inLoop = this.probe.passesRead(address, this.bus.readsDirectly(address));
    return this.readCycle(address, Access.Data, inLoop);
  }

  @inline private readCycle(address: i32, access: Access, inLoop: bool): i32 {
    let value: i32;
    if (inLoop) {
      value = this.bus.readDirectly(address);
    } else {
      Reg.park();
      value = this.timedRead(address, access);
      Reg.unpark();
    }
    Reg.cycle++;
    return value;
  }

  @inline private writeCycle(address: i32, value: i32, access: Access, inLoop: bool): void {
    this.probe.marker.markWrite(address);
    if (inLoop) {
      this.bus.writeDirectly(address, value);
    } else {
      Reg.park();
      this.timedWrite(address, value, access);
      Reg.unpark();
    }
    Reg.cycle++;
  }

  private timedRead(address: i32, access: Access): i32 {
    this.probe.marker.markBusRead(address);
    if (!this.probe.isEnabled()) return this.bus.read(address);
    return this.readUnderProbe(address, access, this.bus.readsDirectly(address));
  }

  @inline protected readUnderProbe(address: i32, access: Access, direct: bool): i32 {
    this.probe.willRead(address, access);
    const value = direct ? this.bus.readDirectly(address) : this.bus.read(address);
    this.probe.didRead(address, value, access);
    return value;
  }

  private timedWrite(address: i32, value: i32, access: Access): void {
    this.probe.marker.markBusWrite(address);
    this.probe.willWrite(address, value, access);
    if (this.probe.isEnabled() && this.bus.writesDirectly(address)) {
      this.bus.writeDirectly(address, value);
    } else {
      this.bus.write(address, value);
    }
  }
}
