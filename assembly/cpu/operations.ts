import { Alu } from "./alu";
import { Bus } from "./bus";
import { Modes } from "./modes";
import { Access, Probe } from "./probe";
import { Reg } from "./registers";
import { cpu, Flag, requestPoll, Run, Vector } from "./state";

/** Where the 65C02's decimal cycle reads when the operand is immediate, as the test vectors list. */
export const enum DecimalRead {
  Operand = -1,
  AdcImmediate = 0x7f,
  SbcImmediate = 0x00,
}

/** The operations that both CPUs have. Those on memory take the address that a mode returns. */
@unmanaged
export class Operations<B extends Bus, P extends Probe> extends Modes<B, P> {
  @inline lda(address: i32): void {
    Reg.a = Alu.test(this.read(address));
  }
  @inline ldx(address: i32): void {
    Reg.x = Alu.test(this.read(address));
  }
  @inline ldy(address: i32): void {
    Reg.y = Alu.test(this.read(address));
  }
  @inline ldaImmediate(): void {
    Reg.a = Alu.test(this.fetchReplaceable());
  }
  @inline ldxImmediate(): void {
    Reg.x = Alu.test(this.fetchReplaceable());
  }
  @inline ldyImmediate(): void {
    Reg.y = Alu.test(this.fetchReplaceable());
  }
  @inline sta(address: i32): void {
    this.write(address, Reg.a);
  }
  @inline stx(address: i32): void {
    this.write(address, Reg.x);
  }
  @inline sty(address: i32): void {
    this.write(address, Reg.y);
  }

  @inline ora(address: i32): void {
    Reg.a = Alu.test(Reg.a | this.read(address));
  }
  @inline and(address: i32): void {
    Reg.a = Alu.test(Reg.a & this.read(address));
  }
  @inline eor(address: i32): void {
    Reg.a = Alu.test(Reg.a ^ this.read(address));
  }
  @inline cmp(address: i32): void {
    Alu.compare(Reg.a, this.read(address));
  }
  @inline cpx(address: i32): void {
    Alu.compare(Reg.x, this.read(address));
  }
  @inline cpy(address: i32): void {
    Alu.compare(Reg.y, this.read(address));
  }

  @inline asl(address: i32): void {
    this.write(address, Alu.asl(this.readToModify(address)));
  }
  @inline lsr(address: i32): void {
    this.write(address, Alu.lsr(this.readToModify(address)));
  }
  @inline rol(address: i32): void {
    this.write(address, Alu.rol(this.readToModify(address)));
  }
  @inline ror(address: i32): void {
    this.write(address, Alu.ror(this.readToModify(address)));
  }
  @inline inc(address: i32): void {
    this.write(address, Alu.test(this.readToModify(address) + 1));
  }
  @inline dec(address: i32): void {
    this.write(address, Alu.test(this.readToModify(address) - 1));
  }

  /** An undefined opcode that reads its operand and does nothing with it. */
  @inline nop(address: i32): void {
    this.dummyRead(address);
  }

  @inline bit(address: i32): void {
    const value = this.read(address);
    Reg.setNAndZ(value, value & Reg.a);
    Reg.setV(value);
  }

  @inline adc(address: i32, again: DecimalRead = DecimalRead.Operand): void {
    this.addOrSubtract(address, false, again);
  }

  @inline sbc(address: i32, again: DecimalRead = DecimalRead.Operand): void {
    this.addOrSubtract(address, true, again);
  }

  /** While the ALU works, the NMOS part writes the old value back and the 65C02 reads again. */
  @inline readToModify(address: i32): i32 {
    const value = this.read(address);
    if (this.cmos) this.dummyRead(address);
    else this.write(address, value, Access.Dummy);
    return value;
  }

  /** Spends the second cycle of a one-byte instruction, and passes its result through. */
  @inline implied(result: i32): i32 {
    this.idle();
    return result;
  }

  /** A transfer, increment or decrement: `implied`, setting N and Z. */
  @inline transfer(value: i32): i32 {
    return this.implied(Alu.test(value));
  }

  @inline pushRegister(value: i32): void {
    this.idle();
    this.push(value);
    this.probe.didPush(1, Reg.sp);
  }

  @inline pullRegister(): i32 {
    this.idle();
    this.idleOnStack();
    return this.pull();
  }

  @inline txs(): void {
    this.markStackTop();
    Reg.sp = this.implied(Reg.x);
  }

  @inline plp(): void {
    const status = this.pullRegister();
    this.willChangeMask();
    Reg.setStatus(status);
  }

  /** CLI and SEI. */
  @inline setMask(mask: i32): void {
    this.idle();
    this.willChangeMask();
    Reg.flags = (Reg.flags & ~Flag.I) | mask;
  }

  @inline branch(taken: bool): void {
    const offset = <i32>(<i8>this.fetch());
    if (!taken) return;
    const target = (Reg.counter + offset) & 0xffff;
    this.idleLate();
    if ((target ^ Reg.counter) & 0xff00) this.dummyRead((Reg.pc & 0xff00) | (target & 0xff));
    Reg.pc = target;
  }

  /** The high byte of the target is fetched last, after the pushes. */
  @inline jsr(): void {
    const low = this.fetch();
    this.idleOnStack();
    this.pushPc();
    this.probe.didPush(2, Reg.sp);
    const high = this.fetchLate();
    Reg.pc = low | (high << 8);
  }

  @inline rts(): void {
    const low = this.pullRegister();
    Reg.pc = low | (this.pull() << 8);
    this.dummyRead(this.skipByte());
    this.probe.didReturn(2, Reg.sp, Reg.pc);
  }

  @inline rti(): void {
    Reg.setStatus(this.pullRegister());
    const low = this.pull();
    Reg.pc = low | (this.pull() << 8);
    this.probe.didReturn(3, Reg.sp, Reg.pc);
    if (Run.irq) requestPoll();
  }

  @inline brk(): void {
    this.dummyRead(this.skipByte());
    this.pushPc();
    this.push(Reg.status() | Flag.B);
    this.probe.didPush(3, Reg.sp);
    this.jumpThrough(Vector.Irq);
  }

  @inline pushPc(): void {
    this.push(Reg.pc >> 8);
    this.push(Reg.pc & 0xff);
  }

  @inline jumpThrough(vector: i32): void {
    Reg.flags |= Flag.I;
    if (this.cmos) Reg.flags &= ~Flag.D;
    const low = this.readVector(vector);
    Reg.pc = low | (this.readVector(vector + 1) << 8);
  }

  /** Interrupts are polled before an instruction's last cycle, so a change made in it comes late. */
  @inline private willChangeMask(): void {
    cpu.previousMask = <u8>(Reg.flags & Flag.I);
    cpu.maskChangedAt = Reg.cycle;
    if (Run.irq) requestPoll();
  }

  @inline private addOrSubtract(address: i32, subtracts: bool, again: DecimalRead): void {
    const value = this.read(address);
    if (!Reg.has(Flag.D)) return Alu.addBinary(subtracts ? value ^ 0xff : value);
    Reg.park();
    this.finishInDecimal(value, subtracts, again == DecimalRead.Operand ? address : again);
    Reg.unpark();
  }

  /** The 65C02 reads once more while it corrects the flags. */
  private finishInDecimal(value: i32, subtracts: bool, again: i32): void {
    if (subtracts) Alu.subtract(value, this.cmos);
    else Alu.add(value, this.cmos);
    if (!this.cmos) return;
    Reg.unpark();
    this.dummyRead(again);
    Reg.park();
  }
}
