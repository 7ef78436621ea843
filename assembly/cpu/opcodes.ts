import { Alu } from "./alu";
import { Bus } from "./bus";
import { Fix } from "./modes";
import { DecimalRead, Operations } from "./operations";
import { Probe } from "./probe";
import { Reg } from "./registers";
import { Flag } from "./state";

/** The 151 opcodes that MOS documented, which both CPUs have. */
@unmanaged
export class Opcodes<B extends Bus, P extends Probe> extends Operations<B, P> {
  /** Any other opcode goes to the `executeRest` of the class `Rest`. */
  // prettier-ignore
  @inline execute<Rest>(opcode: i32): void {
    switch (opcode) {
      case 0xa9: this.ldaImmediate(); break;
      case 0xa5: this.lda(this.zp()); break;
      case 0xb5: this.lda(this.zpX()); break;
      case 0xad: this.lda(this.abs()); break;
      case 0xbd: this.lda(this.absX()); break;
      case 0xb9: this.lda(this.absY()); break;
      case 0xb1: this.lda(this.indY()); break;

      case 0xa2: this.ldxImmediate(); break;
      case 0xa6: this.ldx(this.zp()); break;
      case 0xb6: this.ldx(this.zpY()); break;
      case 0xae: this.ldx(this.abs()); break;
      case 0xbe: this.ldx(this.absY()); break;

      case 0xa0: this.ldyImmediate(); break;
      case 0xa4: this.ldy(this.zp()); break;
      case 0xb4: this.ldy(this.zpX()); break;
      case 0xac: this.ldy(this.abs()); break;
      case 0xbc: this.ldy(this.absX()); break;

      case 0x85: this.sta(this.zp()); break;
      case 0x95: this.sta(this.zpX()); break;
      case 0x8d: this.sta(this.abs()); break;
      case 0x9d: this.sta(this.absX(Fix.Always)); break;
      case 0x99: this.sta(this.absY(Fix.Always)); break;
      case 0x91: this.sta(this.indY(Fix.Always)); break;

      case 0x86: this.stx(this.zp()); break;
      case 0x96: this.stx(this.zpY()); break;
      case 0x8e: this.stx(this.abs()); break;
      case 0x84: this.sty(this.zp()); break;
      case 0x94: this.sty(this.zpX()); break;
      case 0x8c: this.sty(this.abs()); break;

      case 0x09: this.ora(this.imm()); break;
      case 0x05: this.ora(this.zp()); break;
      case 0x15: this.ora(this.zpX()); break;
      case 0x0d: this.ora(this.abs()); break;
      case 0x1d: this.ora(this.absX()); break;
      case 0x19: this.ora(this.absY()); break;
      case 0x11: this.ora(this.indY()); break;

      case 0x29: this.and(this.imm()); break;
      case 0x25: this.and(this.zp()); break;
      case 0x35: this.and(this.zpX()); break;
      case 0x2d: this.and(this.abs()); break;
      case 0x3d: this.and(this.absX()); break;
      case 0x39: this.and(this.absY()); break;
      case 0x31: this.and(this.indY()); break;

      case 0x49: this.eor(this.imm()); break;
      case 0x45: this.eor(this.zp()); break;
      case 0x55: this.eor(this.zpX()); break;
      case 0x4d: this.eor(this.abs()); break;
      case 0x5d: this.eor(this.absX()); break;
      case 0x59: this.eor(this.absY()); break;
      case 0x51: this.eor(this.indY()); break;

      case 0x69: this.adc(this.imm(), DecimalRead.AdcImmediate); break;
      case 0x65: this.adc(this.zp()); break;
      case 0x75: this.adc(this.zpX()); break;
      case 0x6d: this.adc(this.abs()); break;
      case 0x7d: this.adc(this.absX()); break;
      case 0x79: this.adc(this.absY()); break;
      case 0x71: this.adc(this.indY()); break;

      case 0xe9: this.sbc(this.imm(), DecimalRead.SbcImmediate); break;
      case 0xe5: this.sbc(this.zp()); break;
      case 0xf5: this.sbc(this.zpX()); break;
      case 0xed: this.sbc(this.abs()); break;
      case 0xfd: this.sbc(this.absX()); break;
      case 0xf9: this.sbc(this.absY()); break;
      case 0xf1: this.sbc(this.indY()); break;

      case 0xc9: this.cmp(this.imm()); break;
      case 0xc5: this.cmp(this.zp()); break;
      case 0xd5: this.cmp(this.zpX()); break;
      case 0xcd: this.cmp(this.abs()); break;
      case 0xdd: this.cmp(this.absX()); break;
      case 0xd9: this.cmp(this.absY()); break;
      case 0xd1: this.cmp(this.indY()); break;

      case 0xe0: this.cpx(this.imm()); break;
      case 0xe4: this.cpx(this.zp()); break;
      case 0xec: this.cpx(this.abs()); break;
      case 0xc0: this.cpy(this.imm()); break;
      case 0xc4: this.cpy(this.zp()); break;
      case 0xcc: this.cpy(this.abs()); break;
      case 0x24: this.bit(this.zp()); break;
      case 0x2c: this.bit(this.abs()); break;

      case 0x0a: Reg.a = this.implied(Alu.asl(Reg.a)); break;
      case 0x06: this.asl(this.zp()); break;
      case 0x16: this.asl(this.zpX()); break;
      case 0x0e: this.asl(this.abs()); break;

      case 0x2a: Reg.a = this.implied(Alu.rol(Reg.a)); break;
      case 0x26: this.rol(this.zp()); break;
      case 0x36: this.rol(this.zpX()); break;
      case 0x2e: this.rol(this.abs()); break;

      case 0x4a: Reg.a = this.implied(Alu.lsr(Reg.a)); break;
      case 0x46: this.lsr(this.zp()); break;
      case 0x56: this.lsr(this.zpX()); break;
      case 0x4e: this.lsr(this.abs()); break;

      case 0x6a: Reg.a = this.implied(Alu.ror(Reg.a)); break;
      case 0x66: this.ror(this.zp()); break;
      case 0x76: this.ror(this.zpX()); break;
      case 0x6e: this.ror(this.abs()); break;

      case 0xe6: this.inc(this.zp()); break;
      case 0xf6: this.inc(this.zpX()); break;
      case 0xee: this.inc(this.abs()); break;
      case 0xfe: this.inc(this.absX(Fix.Always)); break;
      case 0xc6: this.dec(this.zp()); break;
      case 0xd6: this.dec(this.zpX()); break;
      case 0xce: this.dec(this.abs()); break;
      case 0xde: this.dec(this.absX(Fix.Always)); break;

      case 0xe8: Reg.x = this.transfer(Reg.x + 1); break;                // INX
      case 0xc8: Reg.y = this.transfer(Reg.y + 1); break;                // INY
      case 0xca: Reg.x = this.transfer(Reg.x - 1); break;                // DEX
      case 0x88: Reg.y = this.transfer(Reg.y - 1); break;                // DEY
      case 0xaa: Reg.x = this.transfer(Reg.a); break;                    // TAX
      case 0xa8: Reg.y = this.transfer(Reg.a); break;                    // TAY
      case 0x8a: Reg.a = this.transfer(Reg.x); break;                    // TXA
      case 0x98: Reg.a = this.transfer(Reg.y); break;                    // TYA
      case 0xba: Reg.x = this.transfer(Reg.sp); break;                   // TSX
      case 0x9a: this.txs(); break;
      case 0xea: this.idle(); break;                                     // NOP

      case 0x48: this.pushRegister(Reg.a); break;                        // PHA
      case 0x08: this.pushRegister(Reg.status() | Flag.B); break;        // PHP
      case 0x68: Reg.a = Alu.test(this.pullRegister()); break;           // PLA
      case 0x28: this.plp(); break;

      case 0x18: Reg.carry = this.implied(0); break;                     // CLC
      case 0x38: Reg.carry = this.implied(1); break;                     // SEC
      case 0x58: this.setMask(0); break;                                 // CLI
      case 0x78: this.setMask(Flag.I); break;                            // SEI
      case 0xd8: Reg.flags &= this.implied(~Flag.D); break;              // CLD
      case 0xf8: Reg.flags |= this.implied(Flag.D); break;               // SED
      case 0xb8: Reg.overflow = this.implied(0); break;                  // CLV

      case 0x10: this.branch(!Reg.negative()); break;                    // BPL
      case 0x30: this.branch(Reg.negative()); break;                     // BMI
      case 0x50: this.branch(!Reg.overflowed()); break;                  // BVC
      case 0x70: this.branch(Reg.overflowed()); break;                   // BVS
      case 0x90: this.branch(Reg.carry == 0); break;                     // BCC
      case 0xb0: this.branch(Reg.carry != 0); break;                     // BCS
      case 0xd0: this.branch(!Reg.zero()); break;                        // BNE
      case 0xf0: this.branch(Reg.zero()); break;                         // BEQ

      case 0x4c: Reg.pc = this.target(); break;                          // JMP
      case 0x6c: Reg.pc = this.absInd(); break;                          // JMP
      case 0x20: this.jsr(); break;
      case 0x60: this.rts(); break;

      case 0xa1: case 0x81: case 0x01: case 0x21: case 0x41: case 0x61: case 0xe1: case 0xc1:
      case 0x1e: case 0x3e: case 0x5e: case 0x7e: case 0x00: case 0x40:
        Reg.park();
        this.executeRare(opcode, Reg.code);
        Reg.unpark();
        break;

      default: changetype<Rest>(0).executeRest(opcode);
    }
  }

  /** These are long and seldom used, so they are left out of the run loop. */
  // prettier-ignore
  private executeRare(opcode: i32, code: usize): void {
    Reg.unpark();
    Reg.code = code;
    switch (opcode) {
      case 0xa1: this.lda(this.indX()); break;
      case 0x81: this.sta(this.indX()); break;
      case 0x01: this.ora(this.indX()); break;
      case 0x21: this.and(this.indX()); break;
      case 0x41: this.eor(this.indX()); break;
      case 0x61: this.adc(this.indX()); break;
      case 0xe1: this.sbc(this.indX()); break;
      case 0xc1: this.cmp(this.indX()); break;

      case 0x1e: this.asl(this.absXShift()); break;
      case 0x3e: this.rol(this.absXShift()); break;
      case 0x5e: this.lsr(this.absXShift()); break;
      case 0x7e: this.ror(this.absXShift()); break;

      case 0x00: this.brk(); break;
      case 0x40: this.rti(); break;
    }
    Reg.park();
  }
}
