/**
 * The `Probe` for a run that only waits for a breakpoint. It finds the same hits as `DebugProbe` and
 * leaves the same stack marks, but it keeps no trace and no events: the host replays to get those.
 *
 * Its gates test the breakpoint table within the CPU's loop, and whatever is armed goes on to
 * `DebugProbe`. Of any other step it notes only the address, the cycle and the opcode. The rest is
 * filled in when it is needed, or before a bank can be switched.
 */

import { STACK_PAGE } from "../cpu/cycles";
import { Access, Marker } from "../cpu/probe";
import { cpu, Halt } from "../cpu/state";
import { Duty } from "./duty";
import { CPU_TABLE, CPU_TABLE_SIZE, Hit, isArmed } from "./hits";
import { mailbox, Option } from "./mailbox";
import { DebugProbe, Subject } from "./probe";
import { isReturn, Marks } from "./stack";
import { clearTrace, Step, UNTRACED_STEP } from "./trace";

/** The table's spare bit. Steps and writes at such an address are seen, though they are no hits. */
const GATE: i32 = 1;
const STEP_BITS: i32 = GATE | (1 << Hit.Execute);
const WRITE_BITS: i32 = GATE | (1 << Hit.Write) | (1 << Hit.DummyWrite);

/** The bank of a step that has only been passed. */
const UNKNOWN_BANK: i16 = -2;
const NEEDS_EVERY_STEP: i32 = Option.Profile | Option.Sentinel | Option.DummyReads;

@unmanaged
export class LightProbe<S extends Subject, M extends Marker> {
  @inline get marker(): M {
    return changetype<M>(0);
  }

  @inline private get subject(): S {
    return changetype<S>(0);
  }

  @inline private get debug(): DebugProbe<S> {
    return changetype<DebugProbe<S>>(0);
  }

  @inline private get step(): Step {
    return changetype<Step>(UNTRACED_STEP);
  }

  /** Readies a run, unless it needs the full probe. `Option.Untraced` tells the host which. */
  takesRun(): bool {
    const needsAll = NEEDS_EVERY_STEP | (this.subject.hasVideoPorts() ? 0 : Option.Video);
    if (Duty.isStanding || mailbox.stepsLeft != 0 || mailbox.options & needsAll) {
      mailbox.options &= ~Option.Untraced;
    }
    if (!(mailbox.options & Option.Untraced)) return false;
    clearTrace();
    // A table that has just come from the host has no gates.
    if (!Table.has(STACK_PAGE, GATE)) this.openStandingGates();
    Table.openGate(cpu.pc);
    return true;
  }

  @inline isEnabled(): bool {
    return true;
  }

  @inline seesAll(): bool {
    return false;
  }

  @inline seesStep(pc: i32): bool {
    if (Table.has(pc, STEP_BITS)) return true;
    if (!(mailbox.options & Option.Opcodes)) return false;
    const opcode = this.subject.plainCodeAt(pc);
    return opcode < 0 || Table.has(opcode, 1 << Hit.Opcode);
  }

  stopsBefore(): bool {
    this.completeStep();
    if (!this.hasStandingGate(cpu.pc)) Table.closeGate(cpu.pc);
    return this.debug.stopsBefore();
  }

  @inline passStep(pc: i32, cycle: i64): void {
    this.step.cycle = <f64>cycle;
    this.step.pc = <u16>pc;
    this.step.bank = UNKNOWN_BANK;
  }

  @inline didFetch(opcode: i32): void {
    this.step.code = opcode;
  }

  @inline seesRead(address: i32, access: Access): bool {
    return access == Access.Data && Table.has(address, 1 << Hit.Read);
  }

  @inline seesWrite(address: i32): bool {
    return Table.has(address, WRITE_BITS);
  }

  @inline seesPush(address: i32): bool {
    return Table.has(address, 1 << Hit.Write);
  }

  @inline willRead(address: i32, access: Access): void {
    this.completeStep();
    if (mailbox.options & Option.Video) this.debug.willRead(address, access);
  }

  @inline didRead(address: i32, value: i32, access: Access): void {
    if (isArmed(CPU_TABLE, address, Hit.Read)) this.debug.didRead(address, value, access);
  }

  @inline willWrite(address: i32, value: i32, access: Access): void {
    this.completeStep();
    if (Table.has(address, WRITE_BITS)) this.debug.willWrite(address, value, access);
    else if (mailbox.options & Option.Video)
      this.subject.willAccess(address, value, Hit.Write, access);
  }

  @inline didPush(count: i32, sp: i32): void {
    this.completeStep();
    Marks.push(sp + count, this.step, 1);
    if (count > 1) Marks.push(sp + count - 1, this.step, 2);
    if (count > 2) Marks.push(sp + count - 2, this.step, 3);
  }

  @inline didReturn(count: i32, sp: i32, pc: i32): void {
    // One that wraps round the stack's page has not lifted the pointer.
    if (sp < count) return;
    this.completeStep();
    this.step.sp = <u8>(sp - count);
    Marks.spend(sp);
    Marks.spend(sp - 1);
    if (count > 2) Marks.spend(sp - 2);
    if (<u32>sp >= <u32>mailbox.returnSp) Table.openGate(pc);
  }

  willInterrupt(vector: i32): void {
    this.debug.willInterrupt(vector);
  }

  /** `DebugProbe` learns that a sleep or a trap's return is over from the step that follows it. */
  settle(): void {
    this.completeStep();
    if (cpu.halt == Halt.Waiting) mailbox.asleep = 1;
    if (mailbox.asleep || isReturn(this.step, cpu.sp)) Table.openGate(cpu.pc);
  }

  @inline didSkip(cycles: i64): void {
    this.step.cycle += <f64>cycles;
  }

  @inline private completeStep(): void {
    const step = this.step;
    if (step.bank != UNKNOWN_BANK) return;
    step.bank = <i16>this.subject.bankAt(step.pc);
    step.vector = 0;
    // Only a return needs its stack pointer, and nothing can return from this one.
    step.sp = 0xff;
  }

  /** Any write to the stack's page leaves a mark. */
  @inline private hasStandingGate(address: i32): bool {
    return (address & 0xff00) == STACK_PAGE || this.subject.isAlwaysSeen(address);
  }

  private openStandingGates(): void {
    for (let address = 0; address < CPU_TABLE_SIZE; address++) {
      if (this.hasStandingGate(address)) Table.openGate(address);
    }
  }
}

class Table {
  @inline static has(address: i32, bits: i32): bool {
    return ((<i32>load<u8>(address, CPU_TABLE)) & bits) != 0;
  }

  @inline static openGate(address: i32): void {
    store<u8>(address, load<u8>(address, CPU_TABLE) | GATE, CPU_TABLE);
  }

  @inline static closeGate(address: i32): void {
    store<u8>(address, load<u8>(address, CPU_TABLE) & ~GATE, CPU_TABLE);
  }
}
