import { Alu } from "./alu";
import { ArmBus } from "./bus";
import { Fields } from "./fields";
import { Form, formOf } from "./forms";
import { Cpu } from "./registers";
import { arm, ArmFault, ArmRegister } from "./state";
import { Width } from "./width";

/** The Thumb instruction set of ARMv4T, in the data sheet's 19 formats. */
@unmanaged
export class Instructions<B extends ArmBus> {
  @inline get bus(): B {
    return changetype<B>(0);
  }

  // prettier-ignore
  @inline execute(opcode: u32): void {
    const i = changetype<Fields>(opcode);
    const bus = this.bus;
    Cpu.pc += 2;
    switch (formOf(opcode)) {
      // 1: move shifted register
      case Form.MoveLow:       i.rd = Alu.logical(i.rs); break;
      case Form.LslImmediate:  i.rd = Alu.lsl(i.rs, i.offset5); break;
      case Form.LsrImmediate:  i.rd = Alu.lsr(i.rs, i.offset5); break;
      case Form.AsrImmediate:  i.rd = Alu.asr(i.rs, i.offset5); break;
      case Form.Lsr32:         i.rd = Alu.lsrFar(i.rs, 32); break;
      case Form.Asr32:         i.rd = Alu.asrFar(i.rs); break;

      // 2: add or subtract
      case Form.AddRegister:   i.rd = Alu.add(i.rs, i.rn); break;
      case Form.SubRegister:   i.rd = Alu.sub(i.rs, i.rn); break;
      case Form.AddOffset3:    i.rd = Alu.add(i.rs, i.offset3); break;
      case Form.SubOffset3:    i.rd = Alu.sub(i.rs, i.offset3); break;

      // 3: move, compare, add or subtract immediate
      case Form.MovOffset8:    i.ru = Alu.logical(i.offset8); break;
      case Form.CmpOffset8:           Alu.sub(i.ru, i.offset8); break;
      case Form.AddOffset8:    i.ru = Alu.add(i.ru, i.offset8); break;
      case Form.SubOffset8:    i.ru = Alu.sub(i.ru, i.offset8); break;

      // 4: ALU operations
      case Form.And:           i.rd = Alu.logical(i.rd & i.rs); break;
      case Form.Eor:           i.rd = Alu.logical(i.rd ^ i.rs); break;
      case Form.Lsl:           i.rd = Alu.lslBy(i.rd, i.rs); break;
      case Form.Lsr:           i.rd = Alu.lsrBy(i.rd, i.rs); break;
      case Form.Asr:           i.rd = Alu.asrBy(i.rd, i.rs); break;
      case Form.Adc:           i.rd = Alu.adc(i.rd, i.rs); break;
      case Form.Sbc:           i.rd = Alu.adc(i.rd, ~i.rs); break;
      case Form.Ror:           i.rd = Alu.rorBy(i.rd, i.rs); break;
      case Form.Tst:                  Alu.logical(i.rd & i.rs); break;
      case Form.Neg:           i.rd = Alu.sub(0, i.rs); break;
      case Form.Cmp:                  Alu.sub(i.rd, i.rs); break;
      case Form.Cmn:                  Alu.add(i.rd, i.rs); break;
      case Form.Orr:           i.rd = Alu.logical(i.rd | i.rs); break;
      case Form.Mul:           i.rd = Alu.mul(i.rs, i.rd); break;
      case Form.Bic:           i.rd = Alu.logical(i.rd & ~i.rs); break;
      case Form.Mvn:           i.rd = Alu.logical(~i.rs); break;

      // 5: high register operations, and branch exchange
      case Form.AddHigh:       this.setAny(i.hdNumber, i.hd + i.hs); break;
      case Form.CmpHigh:       Alu.sub(i.hd, i.hs); break;
      case Form.MovHigh:       this.setAny(i.hdNumber, i.hs); break;
      case Form.Bx:            this.exchange(i.hs); break;

      // 6: PC-relative load
      case Form.LdrPc:         bus.load(Width.Word, i.ruNumber, (Cpu.r15 & ~3) + i.word8); break;

      // 7 and 8: load or store with register offset
      case Form.Str:           bus.store(Width.Word, i.rd, i.rs + i.rn); break;
      case Form.Strh:          bus.store(Width.Half, i.rd, i.rs + i.rn); break;
      case Form.Strb:          bus.store(Width.Byte, i.rd, i.rs + i.rn); break;
      case Form.Ldr:           bus.load(Width.Word, i.rdNumber, i.rs + i.rn); break;
      case Form.Ldrh:          bus.load(Width.Half, i.rdNumber, i.rs + i.rn); break;
      case Form.Ldrb:          bus.load(Width.Byte, i.rdNumber, i.rs + i.rn); break;
      case Form.Ldrsh:         bus.load(Width.SignedHalf, i.rdNumber, i.rs + i.rn); break;
      case Form.Ldrsb:         bus.load(Width.SignedByte, i.rdNumber, i.rs + i.rn); break;

      // 9 and 10: load or store with immediate offset
      case Form.StrOffset:     bus.store(Width.Word, i.rd, i.rs + i.offset5 * 4); break;
      case Form.StrhOffset:    bus.store(Width.Half, i.rd, i.rs + i.offset5 * 2); break;
      case Form.StrbOffset:    bus.store(Width.Byte, i.rd, i.rs + i.offset5); break;
      case Form.LdrOffset:     bus.load(Width.Word, i.rdNumber, i.rs + i.offset5 * 4); break;
      case Form.LdrhOffset:    bus.load(Width.Half, i.rdNumber, i.rs + i.offset5 * 2); break;
      case Form.LdrbOffset:    bus.load(Width.Byte, i.rdNumber, i.rs + i.offset5); break;

      // 11: SP-relative load or store
      case Form.StrSp:         bus.store(Width.Word, i.ru, arm.sp + i.word8); break;
      case Form.LdrSp:         bus.load(Width.Word, i.ruNumber, arm.sp + i.word8); break;

      // 12: load address
      case Form.AddressFromPc: i.ru = (Cpu.r15 & ~3) + i.word8; break;
      case Form.AddressFromSp: i.ru = arm.sp + i.word8; break;

      // 13: add offset to stack pointer
      case Form.AddToSp:       arm.sp += i.word7; break;
      case Form.SubFromSp:     arm.sp -= i.word7; break;

      // 14: push or pop registers
      case Form.Push:          bus.storeMultiple(ArmRegister.Sp, i.listWith(ArmRegister.Lr)); break;
      case Form.Pop:           bus.loadMultiple(ArmRegister.Sp, i.listWith(ArmRegister.Pc)); break;

      // 15: multiple load or store
      case Form.Stmia:         bus.storeMultiple(i.ruNumber, i.list); break;
      case Form.Ldmia:         bus.loadMultiple(i.ruNumber, i.list); break;

      // 16: conditional branch
      case Form.Beq:           if (Cpu.z) this.branch(i.signedOffset8); break;
      case Form.Bne:           if (!Cpu.z) this.branch(i.signedOffset8); break;
      case Form.Bcs:           if (Cpu.c) this.branch(i.signedOffset8); break;
      case Form.Bcc:           if (!Cpu.c) this.branch(i.signedOffset8); break;
      case Form.Bmi:           if (Cpu.n) this.branch(i.signedOffset8); break;
      case Form.Bpl:           if (!Cpu.n) this.branch(i.signedOffset8); break;
      case Form.Bvs:           if (Cpu.v) this.branch(i.signedOffset8); break;
      case Form.Bvc:           if (!Cpu.v) this.branch(i.signedOffset8); break;
      case Form.Bhi:           if (Cpu.c && !Cpu.z) this.branch(i.signedOffset8); break;
      case Form.Bls:           if (!Cpu.c || Cpu.z) this.branch(i.signedOffset8); break;
      case Form.Bge:           if (!Cpu.less) this.branch(i.signedOffset8); break;
      case Form.Blt:           if (Cpu.less) this.branch(i.signedOffset8); break;
      case Form.Bgt:           if (!Cpu.less && !Cpu.z) this.branch(i.signedOffset8); break;
      case Form.Ble:           if (Cpu.less || Cpu.z) this.branch(i.signedOffset8); break;

      // 17: software interrupt
      case Form.Swi:           bus.refuse(ArmFault.SoftwareInterrupt); break;

      // 18: unconditional branch
      case Form.B:             this.branch(i.signedOffset11); break;

      // 19: long branch with link, as two instructions that pass the offset's top half through LR
      case Form.BlHigh:        arm.lr = Cpu.r15 + (i.signedOffset11 << 12); break;
      case Form.BlLow:         bus.call((arm.lr & ~1) + (i.offset11 << 1)); break;

      default:                 bus.refuse(ArmFault.Undefined);
    }
  }

  @inline private setAny(register: i32, value: u32): void {
    if (register == ArmRegister.Pc) this.bus.jump(value & ~1);
    else Cpu.set(register, value);
  }

  @inline private branch(halfwords: i32): void {
    this.bus.jump(Cpu.r15 + (halfwords << 1));
  }

  /** Bit 0 chooses the state. */
  @inline private exchange(target: u32): void {
    if (target & 1) this.bus.jump(target & ~1);
    else this.bus.leaveThumb(target);
  }
}
