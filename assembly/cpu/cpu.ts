/**
 * The WDC 65C02 and the NMOS 6502, exact to the bus cycle.
 *
 * An instruction is an addressing mode plus an operation, each made of single bus cycles. The
 * layers are classes only so that they can be generic and inlined: they have no fields, and
 * compile to one run loop per bus and probe. Rare work is left out of it, because Node 20 allocates
 * registers poorly in a function of over 8,192 values, and the loops with a light probe come near
 * that. A test that should fold to a constant, and does not, is enough to cross the line.
 *
 * The CPU looks at its interrupt lines only as a run starts. Whatever may move one ends the run,
 * by a deadline or by `requestPoll`, so the instruction loop has a single test.
 *
 * wdc65c02.ts and nmos6502.ts each name the sources for their chip.
 */

import { Bus } from "./bus";
import { Byte } from "./fetches";
import { Nmos6502 } from "./nmos6502";
import { Opcodes } from "./opcodes";
import { Probe } from "./probe";
import { Reg } from "./registers";
import { cpu, Flag, Halt, Run, Vector } from "./state";
import { Wdc65c02 } from "./wdc65c02";

const NO_INTERRUPT: i32 = 0;

/** Runs whole instructions until `Run.deadline`, with the IRQ line as `Run.irq` gives it. */
export function runCpu<B extends Bus, P extends Probe>(): void {
  const vector = acceptInterrupt();
  if (vector != NO_INTERRUPT) changetype<Cpu<B, P>>(0).interrupt(vector);
  if (cpu.halt == Halt.Running) changetype<Cpu<B, P>>(0).run();
  else cpu.cycle = max(cpu.cycle, Run.deadline);
}

/** Wakes the CPU if it should, and returns the vector that it must now go through, if any. */
function acceptInterrupt(): i32 {
  if (cpu.resetPending) {
    cpu.resetPending = cpu.nmiPending = false;
    cpu.halt = <u8>Halt.Running;
    return Vector.Reset;
  }
  if (cpu.halt == Halt.Stopped || !(cpu.nmiPending || Run.irq)) return NO_INTERRUPT;
  cpu.halt = <u8>Halt.Running;
  if (cpu.nmiPending) {
    cpu.nmiPending = false;
    return Vector.Nmi;
  }
  const justChanged = cpu.cycle == cpu.maskChangedAt;
  if (!(justChanged ? cpu.previousMask : cpu.p & Flag.I)) return Vector.Irq;
  if (justChanged) Run.deadline = min(Run.deadline, cpu.cycle + 1);
  return NO_INTERRUPT;
}

@unmanaged
class Cpu<B extends Bus, P extends Probe> extends Opcodes<B, P> {
  run(): void {
    Reg.load();
    while (Reg.cycle < Run.deadline) {
      this.probe.marker.markStep(Reg.pc);
      if (this.probe.maySeeStep(Reg.pc)) {
        if (this.probe.seesStep(Reg.pc)) {
          Reg.save();
          Reg.park();
          const stops = this.probe.stopsBefore();
          Reg.unpark();
          if (stops) break;
        }
      }
      this.probe.passStep(Reg.pc, Reg.cycle);
      // Code in plain RAM needs neither a look for a trap nor one at the memory map.
      if (!this.bus.isPlainRam(Reg.counter)) {
        if (this.bus.trapsAt(Reg.pc)) {
          Reg.save();
          const replaced = this.bus.trap();
          if (replaced) this.probe.didTrap();
          Reg.load();
          if (replaced) continue;
        }
        Reg.code = this.bus.locateInstruction(Reg.pc);
      } else {
        Reg.code = this.bus.locatePlainRam(Reg.counter);
      }
      this.execute<Cpu<B, P>>(this.fetch(Byte.Opcode));
    }
    Reg.save();
    this.probe.settle();
  }

  /** The opcodes on which the two chips differ. */
  @inline executeRest(opcode: i32): void {
    if (this.cmos) return changetype<Wdc65c02<B, P>>(0).executeRest(opcode);
    Reg.park();
    this.executeUndocumented(opcode, Reg.code);
    Reg.unpark();
  }

  private executeUndocumented(opcode: i32, code: usize): void {
    Reg.unpark();
    Reg.code = code;
    changetype<Nmos6502<B, P>>(0).executeRest(opcode);
    Reg.park();
  }

  /** A BRK forced in place of the next opcode. Reset goes through the pushes with writing off. */
  interrupt(vector: i32): void {
    Reg.load();
    this.probe.willInterrupt(vector);
    this.idleLate();
    this.idleLate();
    if (vector == Vector.Reset) {
      this.markStackTop();
      for (let i = 0; i < 3; i++) {
        this.idleOnStack();
        Reg.sp = (Reg.sp - 1) & 0xff;
      }
    } else {
      this.pushPc();
      this.push(Reg.status());
      this.probe.didPush(3, Reg.sp);
    }
    this.jumpThrough(vector);
    Reg.save();
  }
}
