/**
 * What the debugger does with each step and access that a `Probe` shows it, on either machine. It
 * traces them, and stops the run when a table asks it to. Nothing here is inlined, which keeps the
 * copies of the CPU quick to compile.
 */

import { STACK_PAGE } from "../cpu/cycles";
import { Access } from "../cpu/probe";
import { cpu, Halt, requestStop, Stop } from "../cpu/state";
import { CPU_TABLE, Hit, isArmed, logEvent, OPCODE_TABLE, reportHit } from "./hits";
import { Option, mailbox } from "./mailbox";
import { profileStep } from "./profiler";
import { isCall, isReturn, markSpent, markStack } from "./stack";
import { currentStep, Opcode, traceStep } from "./trace";

/** What the probe needs to know of a machine. Like a `Bus`, it is a class with no fields. */
export interface Subject {
  isCmos(): bool;
  bankAt(address: i32): i32;
  /** The number by which `peek` knows the CPU's own space. */
  cpuSpace(): i32;
  peek(space: i32, address: i32): i32;
  /** The cycles since the scanline began, or 0 on a machine whose programs do not count them. */
  lineCycle(): i32;
  /** The CPU is about to make this access: report any that it sets off behind a chip. */
  willAccess(address: i32, value: i32, hit: Hit, access: Access): void;
  /** Whether the CPU reaches the memory behind a chip only by accesses that are not direct. A constant. */
  hasVideoPorts(): bool;
  /** The `Gate`s that an address has with no breakpoint. A trap and a switch of banks must be seen. */
  standingGates(address: i32): i32;
  /** Whether those also stop every access that the bus cannot make directly. A constant. */
  hasFixedMap(): bool;
  /** The byte at `pc`, or -1 if it takes a `peek`, where no `Gate.Step` stands. Inline. */
  plainCodeAt(pc: i32): i32;
}

@unmanaged
export class DebugProbe<S extends Subject> {
  @inline get subject(): S {
    return changetype<S>(0);
  }

  stopsBefore(): bool {
    const pc = <i32>cpu.pc;
    const bank = this.subject.bankAt(pc);
    this.checkSentinel();
    if (this.hasReturned() || this.hasResumed()) return true;
    if (<f64>cpu.cycle != mailbox.resumeCycle && this.breaksAt(pc, bank)) {
      // A run that merely ended here would not have woken the CPU yet, and the two must agree.
      if (mailbox.asleep) cpu.halt = <u8>Halt.Waiting;
      return true;
    }
    this.beginStep(bank, 0);
    return false;
  }

  willInterrupt(vector: i32): void {
    this.checkSentinel();
    this.beginStep(this.subject.bankAt(cpu.pc), vector);
    logEvent(Hit.Interrupt, vector, 0);
    if (mailbox.options & Option.Interrupts) reportHit(Hit.Interrupt, vector, -1, 0);
  }

  willRead(address: i32, access: Access): void {
    this.subject.willAccess(address, 0, Hit.Read, access);
  }

  didRead(address: i32, value: i32, access: Access): void {
    if (access == Access.Dummy) {
      this.check(Hit.DummyRead, address, value);
      return;
    }
    const step = currentStep();
    // An immediate operand is read as data.
    if (access == Access.Data && address != <i32>step.pc + 1) {
      this.noteData(Hit.Read, address, value);
    } else {
      step.noteCode(address, value);
      if (access != Access.Opcode) return;
      step.fetchedAt = <u8>this.subject.lineCycle();
      if (value == Opcode.Wai) mailbox.asleep = i32(this.subject.isCmos());
    }
  }

  willWrite(address: i32, value: i32, access: Access): void {
    this.subject.willAccess(address, value, Hit.Write, access);
    if (isArmed(CPU_TABLE, address, Hit.RegisterWrite)) logEvent(Hit.RegisterWrite, address, value);
    if ((address & 0xff00) == STACK_PAGE) markStack(address, currentStep());
    if (access == Access.Dummy) this.check(Hit.DummyWrite, address, value);
    else this.noteData(Hit.Write, address, value);
  }

  private breaksAt(pc: i32, bank: i32): bool {
    let stops = isArmed(CPU_TABLE, pc, Hit.Execute);
    if (stops) reportHit(Hit.Execute, pc, bank, 0);
    if (isArmed(CPU_TABLE, pc, Hit.Opcode)) {
      const opcode = this.subject.peek(this.subject.cpuSpace(), pc);
      if (isArmed(OPCODE_TABLE, opcode, Hit.Opcode)) {
        reportHit(Hit.Opcode, pc, bank, opcode);
        stops = true;
      }
    }
    return stops;
  }

  private beginStep(bank: i32, vector: i32): void {
    if (mailbox.options & Option.Profile) profileStep(bank, isCall(currentStep()));
    markSpent(currentStep(), cpu.sp);
    mailbox.asleep = 0;
    traceStep(bank, vector, this.subject.lineCycle());
    if (mailbox.stepsLeft > 0 && --mailbox.stepsLeft == 0) requestStop(Stop.Break);
  }

  private hasReturned(): bool {
    const sp = <i32>cpu.sp;
    if (<u32>sp < <u32>mailbox.returnSp || !isReturn(currentStep(), sp)) return false;
    mailbox.returnSp = -1;
    requestStop(Stop.Break);
    return true;
  }

  private hasResumed(): bool {
    if (mailbox.stepsLeft >= 0) return false;
    mailbox.stepsLeft = 0;
    requestStop(Stop.Break);
    return true;
  }

  private noteData(hit: Hit, address: i32, value: i32): void {
    const step = currentStep();
    step.access = <u8>hit;
    step.address = <u16>address;
    step.value = <u8>value;
    this.check(hit, address, value);
  }

  private check(hit: Hit, address: i32, value: i32): void {
    if (isArmed(CPU_TABLE, address, hit)) {
      reportHit(hit, address, this.subject.bankAt(address), value);
    }
  }

  /** Catches the writes that do not come over the bus, such as those of a file being loaded. */
  private checkSentinel(): void {
    if (!(mailbox.options & Option.Sentinel)) return;
    const value = this.subject.peek(mailbox.sentinelSpace, mailbox.sentinelAddress);
    if (value == mailbox.sentinelValue) return;
    mailbox.sentinelValue = value;
    reportHit(Hit.Change, mailbox.sentinelAddress, -1, value);
  }
}
