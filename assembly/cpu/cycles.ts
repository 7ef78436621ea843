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
    const seen = this.probe.seesRead(address, Access.Data);
    if (seen || !this.bus.isPlainRam(address))
      return this.readCycle(address, Access.Data, seen, this.bus.readsDirectly(address));
    Reg.cycle++;
    return this.bus.readPlainRam(address);
  }

  @inline write(address: i32, value: i32, access: Access = Access.Data): void {
    const seen = this.probe.seesWrite(address);
    this.writeCycle(address, value, access, seen, this.bus.writesDirectly(address));
  }

  @inline readVector(address: i32): i32 {
    Reg.park();
    const value = this.bus.readVector(address);
    Reg.unpark();
    Reg.cycle++;
    return value;
  }

  @inline dummyRead(address: i32): void {
    const seen = this.probe.seesRead(address, Access.Dummy);
    this.readCycle(address, Access.Dummy, seen, this.bus.readsDirectly(address));
  }

  @inline push(value: i32): void {
    const address = this.stackTop;
    const direct = this.bus.isPlainRam(STACK_PAGE) || this.bus.writesDirectly(address);
    this.writeCycle(address, value, Access.Data, this.probe.seesPush(address), direct);
    Reg.sp = (Reg.sp - 1) & 0xff;
  }

  @inline pull(): i32 {
    const sp = (Reg.sp + 1) & 0xff;
    Reg.sp = sp;
    return this.read(STACK_PAGE | sp);
  }

  @inline idleOnStack(): void {
    this.dummyRead(this.stackTop);
  }

  /** The mask tells the compiler that this is in the stack's page, so it can drop the bus's tests. */
  @inline private get stackTop(): i32 {
    return STACK_PAGE | (Reg.sp & 0xff);
  }

  @inline protected readCycle(address: i32, access: Access, seen: bool, direct: bool): i32 {
    let value: i32;
    if (!seen && direct) {
      value = this.bus.readDirectly(address);
    } else {
      Reg.park();
      value = this.timedRead(address, access, direct);
      Reg.unpark();
    }
    Reg.cycle++;
    return value;
  }

  @inline private writeCycle(
    address: i32,
    value: i32,
    access: Access,
    seen: bool,
    direct: bool,
  ): void {
    if (!seen && direct) {
      this.bus.writeDirectly(address, value);
    } else {
      Reg.park();
      this.timedWrite(address, value, access);
      Reg.unpark();
    }
    Reg.cycle++;
  }

  protected timedRead(address: i32, access: Access, direct: bool): i32 {
    if (!this.probe.isEnabled()) return this.bus.read(address);
    this.probe.willRead(address, access);
    const value = direct ? this.bus.readDirectly(address) : this.bus.read(address);
    this.probe.didRead(address, value, access);
    return value;
  }

  private timedWrite(address: i32, value: i32, access: Access): void {
    this.probe.willWrite(address, value, access);
    if (this.probe.isEnabled() && this.bus.writesDirectly(address)) {
      this.bus.writeDirectly(address, value);
    } else {
      this.bus.write(address, value);
    }
  }
}
