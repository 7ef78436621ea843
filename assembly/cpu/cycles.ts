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

  @inline read(address: i32, access: Access = Access.Data): i32 {
    return this.readCycle(address, access, this.bus.readsDirectly(address));
  }

  @inline write(address: i32, value: i32, access: Access = Access.Data): void {
    this.writeCycle(address, value, access, this.probe.seesWrite(address));
  }

  @inline readVector(address: i32): i32 {
    Reg.park();
    const value = this.bus.readVector(address);
    Reg.unpark();
    Reg.cycle++;
    return value;
  }

  @inline dummyRead(address: i32): void {
    this.read(address, Access.Dummy);
  }

  /** A cycle of internal work, in which the next byte is read but not consumed. */
  @inline idle(): void {
    this.readCode(Reg.pc, Access.Dummy);
  }

  @inline skipByte(): i32 {
    const address = Reg.pc;
    Reg.pc = (address + 1) & 0xffff;
    return address;
  }

  @inline fetch(access: Access = Access.Operand): i32 {
    return this.readCode(this.skipByte(), access);
  }

  /** Fetches an operand for which the 2600's ARM cartridges may put a byte of their own on the bus. */
  @inline fetchReplaceable(): i32 {
    const address = this.skipByte();
    let value: i32;
    if (!this.probe.seesRead(address, Access.Operand) && this.bus.takesOperandDirectly(address)) {
      value = this.bus.readDirectly(address);
    } else {
      Reg.park();
      value = this.timedOperand(address);
      Reg.unpark();
    }
    Reg.cycle++;
    return value;
  }

  @inline fetchWord(): i32 {
    const low = this.fetch();
    return low | (this.fetchReplaceable() << 8);
  }

  @inline push(value: i32): void {
    const address = STACK_PAGE | Reg.sp;
    this.writeCycle(address, value, Access.Data, this.probe.seesPush(address));
    Reg.sp = (Reg.sp - 1) & 0xff;
  }

  @inline pull(): i32 {
    Reg.sp = (Reg.sp + 1) & 0xff;
    return this.read(STACK_PAGE | Reg.sp);
  }

  @inline idleOnStack(): void {
    this.dummyRead(STACK_PAGE | Reg.sp);
  }

  @inline private readCode(address: i32, access: Access): i32 {
    return this.readCycle(address, access, this.bus.fetchesDirectly(address));
  }

  @inline private readCycle(address: i32, access: Access, direct: bool): i32 {
    let value: i32;
    if (!this.probe.seesRead(address, access) && direct) {
      value = this.bus.readDirectly(address);
    } else {
      Reg.park();
      value = this.timedRead(address, access, direct);
      Reg.unpark();
    }
    Reg.cycle++;
    return value;
  }

  @inline private writeCycle(address: i32, value: i32, access: Access, seen: bool): void {
    if (!seen && this.bus.writesDirectly(address)) {
      this.bus.writeDirectly(address, value);
    } else {
      Reg.park();
      this.timedWrite(address, value, access);
      Reg.unpark();
    }
    Reg.cycle++;
  }

  private timedRead(address: i32, access: Access, direct: bool): i32 {
    if (!this.probe.isEnabled()) return this.bus.read(address);
    this.probe.willRead(address, access);
    const value = direct ? this.bus.readDirectly(address) : this.bus.read(address);
    this.probe.didRead(address, value, access);
    return value;
  }

  private timedOperand(address: i32): i32 {
    this.probe.willRead(address, Access.Operand);
    const value = this.bus.readOperand(address);
    this.probe.didRead(address, value, Access.Operand);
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
