/**
 * The WDC 65C02, the X16's CPU: a CMOS 6502 with more instructions and addressing modes, valid
 * flags in decimal mode, and a no-op for every opcode that is left over.
 *
 * Sources: the SingleStepTests/65x02 vectors by Thomas Harte and contributors, which list every bus
 * cycle, and Klaus Dormann's functional and extended-opcode tests
 * (Klaus2m5/6502_65C02_functional_tests). `npm run conformance` runs both, with up to 100 vectors
 * for each opcode. WAI and STP have none.
 */

import { Alu } from "./alu";
import { Bus } from "./bus";
import { Fix } from "./modes";
import { Opcodes } from "./opcodes";
import { Probe } from "./probe";
import { Reg } from "./registers";
import { cpu, Halt, requestPoll } from "./state";

/** What WDC's 65C02 does with the other 105 opcodes. */
@unmanaged
export class Wdc65c02<B extends Bus, P extends Probe> extends Opcodes<B, P> {
  // prettier-ignore
  @inline executeRest(opcode: i32): void {
    switch (opcode) {
      case 0xb2: this.lda(this.ind()); break;
      case 0x92: this.sta(this.ind()); break;
      case 0x12: this.ora(this.ind()); break;
      case 0x32: this.and(this.ind()); break;
      case 0x52: this.eor(this.ind()); break;
      case 0x72: this.adc(this.ind()); break;
      case 0xf2: this.sbc(this.ind()); break;
      case 0xd2: this.cmp(this.ind()); break;

      case 0x64: this.stz(this.zp()); break;
      case 0x74: this.stz(this.zpX()); break;
      case 0x9c: this.stz(this.abs()); break;
      case 0x9e: this.stz(this.absX(Fix.Always)); break;

      case 0x89: this.bitImmediate(); break;
      case 0x34: this.bit(this.zpX()); break;
      case 0x3c: this.bit(this.absX()); break;
      case 0x04: this.tsb(this.zp()); break;
      case 0x0c: this.tsb(this.abs()); break;
      case 0x14: this.trb(this.zp()); break;
      case 0x1c: this.trb(this.abs()); break;

      case 0x1a: Reg.a = this.transfer(Reg.a + 1); break;                // INC A
      case 0x3a: Reg.a = this.transfer(Reg.a - 1); break;                // DEC A
      case 0xda: this.pushRegister(Reg.x); break;                        // PHX
      case 0x5a: this.pushRegister(Reg.y); break;                        // PHY
      case 0xfa: Reg.x = Alu.test(this.pullRegister()); break;           // PLX
      case 0x7a: Reg.y = Alu.test(this.pullRegister()); break;           // PLY
      case 0x80: this.branch(true); break;                               // BRA
      case 0x7c: Reg.pc = this.absIndX(); break;                         // JMP
      case 0xcb: this.halt(Halt.Waiting); break;                         // WAI
      case 0xdb: this.halt(Halt.Stopped); break;                         // STP

      case 0x07: case 0x17: case 0x27: case 0x37: case 0x47: case 0x57: case 0x67: case 0x77:
      case 0x87: case 0x97: case 0xa7: case 0xb7: case 0xc7: case 0xd7: case 0xe7: case 0xf7:
        this.changeBit(this.zp(), opcode); break;
      case 0x0f: case 0x1f: case 0x2f: case 0x3f: case 0x4f: case 0x5f: case 0x6f: case 0x7f:
      case 0x8f: case 0x9f: case 0xaf: case 0xbf: case 0xcf: case 0xdf: case 0xef: case 0xff:
        this.branchOnBit(this.zp(), opcode); break;

      // The rest are NOPs. Those of columns 3 and B take no cycle beyond their fetch, and are listed
      // because a switch with too many gaps compiles to a chain of tests.
      case 0x03: case 0x13: case 0x23: case 0x33: case 0x43: case 0x53: case 0x63: case 0x73:
      case 0x83: case 0x93: case 0xa3: case 0xb3: case 0xc3: case 0xd3: case 0xe3: case 0xf3:
      case 0x0b: case 0x1b: case 0x2b: case 0x3b: case 0x4b: case 0x5b: case 0x6b: case 0x7b:
      case 0x8b: case 0x9b: case 0xab: case 0xbb: case 0xeb: case 0xfb:
        break;
      case 0x02: case 0x22: case 0x42: case 0x62: case 0x82: case 0xc2: case 0xe2:
        this.nop(this.imm()); break;
      case 0x44: this.nop(this.zp()); break;
      case 0x54: case 0xd4: case 0xf4: this.nop(this.zpX()); break;
      case 0x5c: case 0xdc: case 0xfc: this.nopWord(); break;
    }
  }

  @inline private stz(address: i32): void {
    this.write(address, 0);
  }

  /** There is no memory whose top bits could be of interest, so N and V stay. */
  @inline private bitImmediate(): void {
    Reg.setZ(this.fetch() & Reg.a);
  }

  @inline private tsb(address: i32): void {
    const value = this.readToModify(address);
    Reg.setZ(value & Reg.a);
    this.write(address, value | Reg.a);
  }

  @inline private trb(address: i32): void {
    const value = this.readToModify(address);
    Reg.setZ(value & Reg.a);
    this.write(address, value & ~Reg.a);
  }

  /** RMB and SMB. Bits 4-6 of the opcode choose the bit, and bit 7 is its new value. */
  @inline private changeBit(address: i32, opcode: i32): void {
    const bit = (opcode >> 4) & 7;
    this.write(address, (this.readToModify(address) & ~(1 << bit)) | ((opcode >> 7) << bit));
  }

  /** BBR and BBS, coded in the same way. */
  @inline private branchOnBit(address: i32, opcode: i32): void {
    const bit = (this.readToModify(address) >> ((opcode >> 4) & 7)) & 1;
    const offset = <i32>(<i8>this.fetchLate());
    if (bit != opcode >> 7) return;
    const target = (Reg.pc + offset) & 0xffff;
    this.idleLate();
    if ((target ^ Reg.pc) > 0xff) this.idleLate();
    Reg.pc = target;
  }

  @inline private nopWord(): void {
    this.fetchWord();
    this.dummyRead((Reg.pc - 1) & 0xffff);
  }

  @inline private halt(how: Halt): void {
    this.idle();
    this.idle();
    cpu.halt = <u8>how;
    requestPoll();
  }
}
