/**
 * The `Probe` for a run that only waits for a breakpoint. It finds the same hits as `DebugProbe` and
 * leaves the same stack marks, but it keeps no trace and no events: the host replays to get those.
 *
 * Its gates are tested within the CPU's loop, and whatever is armed goes on to `DebugProbe`. Of each
 * step it notes only the address and the cycle. They become the current step when that is needed,
 * or before a bank can be switched.
 */

import { STACK_PAGE } from "../cpu/cycles";
import { Access, Marker } from "../cpu/probe";
import { cpu, Halt } from "../cpu/state";
import { Duty } from "./duty";
import { Gate, Gates, SEEN_STEP, updateGates } from "./gates";
import { CPU_TABLE, Hit, isArmed, OPCODE_TABLE } from "./hits";
import { isUntraced, mailbox, Option } from "./mailbox";
import { NONE, passed } from "./passed-step";
import { DebugProbe, Subject } from "./probe";
import { Marks } from "./stack";
import { clearTrace, Opcode, Step, UNTRACED_STEP } from "./trace";

const WRITE_HITS: i32 = (1 << Hit.Write) | (1 << Hit.DummyWrite);
/** Stands for the opcode of any step that is not known to be a return. */
const ANY_OPCODE: i32 = Opcode.Pha;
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
    if (!isUntraced()) return false;
    clearTrace();
    passed.pc = NONE;
    updateGates(this.subject);
    Gates.seeNextStep(cpu.pc);
    return true;
  }

  @inline isEnabled(): bool {
    return true;
  }

  @inline seesAll(): bool {
    return false;
  }

  @inline maySeeStep(pc: i32): bool {
    return Gates.has(pc, SEEN_STEP | Gate.Opcode);
  }

  @inline seesStep(pc: i32): bool {
    if (Gates.has(pc, SEEN_STEP)) return true;
    const opcode = this.subject.plainCodeAt(pc);
    return opcode < 0 || load<u8>(opcode, OPCODE_TABLE) != 0;
  }

  stopsBefore(): bool {
    this.completeStep();
    Gates.didSeeStep(cpu.pc);
    return this.debug.stopsBefore();
  }

  @inline passStep(pc: i32, cycle: i64): void {
    passed.set(pc, cycle);
  }

  /** `DebugProbe` learns of a return from the step that follows it. */
  didTrap(): void {
    // It was seen, so the current step is a NOP with the stack pointer as it was.
    passed.pc = NONE;
    Gates.seeNextStep(cpu.pc);
  }

  @inline passesPlainRead(address: i32, plain: bool): bool {
    return this.passes(address, Gate.PlainRead, plain);
  }

  @inline passesRead(address: i32, direct: bool): bool {
    return this.passes(address, Gate.Read, direct);
  }

  @inline passesWrite(address: i32, direct: bool): bool {
    return this.passes(address, Gate.Write, direct);
  }

  @inline passesPush(address: i32, direct: bool): bool {
    return this.passes(address, Gate.Push, direct);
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
    if ((address & 0xff00) == STACK_PAGE || load<u8>(address, CPU_TABLE) & WRITE_HITS)
      this.debug.willWrite(address, value, access);
    else if (mailbox.options & Option.Video)
      this.subject.willAccess(address, value, Hit.Write, access);
  }

  @inline didPush(count: i32, sp: i32): void {
    let pc = passed.pc;
    let bank: i32;
    let vector = 0;
    if (pc != NONE) {
      bank = this.subject.bankAt(pc);
    } else {
      pc = this.step.pc;
      bank = this.step.bank;
      vector = this.step.vector;
    }
    const opcode = count == 1 ? Opcode.Pha : count == 2 ? Opcode.Jsr : Opcode.Brk;
    Marks.push(sp + count, pc, bank, vector, opcode, 1);
    if (count > 1) Marks.push(sp + count - 1, pc, bank, vector, opcode, 2);
    if (count > 2) Marks.push(sp + count - 2, pc, bank, vector, opcode, 3);
    // The pull of a vector may switch banks.
    if (count > 2) this.completeStep();
  }

  @inline didReturn(count: i32, sp: i32, pc: i32): void {
    // One that wraps round the stack's page has not lifted the pointer.
    if (sp < count) return;
    Marks.spend(sp);
    Marks.spend(sp - 1);
    if (count > 2) Marks.spend(sp - 2);
    if (<u32>sp < <u32>mailbox.returnSp) return;
    this.completeStep();
    this.step.code = Opcode.Rts;
    this.step.sp = <u8>(sp - count);
    Gates.seeNextStep(pc);
  }

  willInterrupt(vector: i32): void {
    this.debug.willInterrupt(vector);
  }

  /** The step that ends a sleep must be seen, since a stop there has to leave the CPU asleep. */
  settle(): void {
    this.completeStep();
    if (cpu.halt != Halt.Waiting) return;
    mailbox.asleep = 1;
    Gates.seeNextStep(cpu.pc);
  }

  @inline didSkip(cycles: i64): void {
    this.step.cycle += <f64>cycles;
  }

  @inline private passes(address: i32, gate: Gate, byBus: bool): bool {
    if (this.subject.hasFixedMap()) return !Gates.has(address, gate);
    return byBus ? !Gates.has(address, gate) : false;
  }

  @inline private completeStep(): void {
    const step = this.step;
    if (passed.pc == NONE) return;
    step.cycle = <f64>passed.cycle;
    step.pc = <u16>passed.pc;
    step.bank = <i16>this.subject.bankAt(passed.pc);
    step.vector = 0;
    step.code = ANY_OPCODE;
    passed.pc = NONE;
  }
}
