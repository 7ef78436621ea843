/**
 * The NMOS 6502. The Atari 2600's 6507 is this CPU in a smaller package, with thirteen address
 * lines and no interrupt pins.
 *
 * Sources: the SingleStepTests/65x02 vectors by Thomas Harte and contributors, which list every bus
 * cycle, and Klaus Dormann's functional test (Klaus2m5/6502_65C02_functional_tests). `npm run
 * conformance` runs both, with up to 100 vectors for each of the 256 opcodes.
 */

import { Alu } from "./alu";
import { Bus } from "./bus";
import { Fix } from "./modes";
import { Opcodes } from "./opcodes";
import { Probe } from "./probe";
import { Reg } from "./registers";
import { cpu, Flag, Halt, requestPoll } from "./state";

/** The bits of A that ANE and LXA see as 1 whatever they hold. It differs from chip to chip. */
export const LEAKING_BITS: i32 = 0xee;

/**
 * What the NMOS 6502, and so the 6507, does with the other 105 opcodes. Its decoder was never told
 * to reject them, so most run two neighbouring instructions at once.
 */
@unmanaged
export class Nmos6502<B extends Bus, P extends Probe> extends Opcodes<B, P> {
  // prettier-ignore
  @inline executeRest(opcode: i32): void {
    switch (opcode) {
      case 0x07: this.slo(this.zp()); break;
      case 0x17: this.slo(this.zpX()); break;
      case 0x0f: this.slo(this.abs()); break;
      case 0x1f: this.slo(this.absX(Fix.Always)); break;
      case 0x1b: this.slo(this.absY(Fix.Always)); break;
      case 0x03: this.slo(this.indX()); break;
      case 0x13: this.slo(this.indY(Fix.Always)); break;

      case 0x27: this.rla(this.zp()); break;
      case 0x37: this.rla(this.zpX()); break;
      case 0x2f: this.rla(this.abs()); break;
      case 0x3f: this.rla(this.absX(Fix.Always)); break;
      case 0x3b: this.rla(this.absY(Fix.Always)); break;
      case 0x23: this.rla(this.indX()); break;
      case 0x33: this.rla(this.indY(Fix.Always)); break;

      case 0x47: this.sre(this.zp()); break;
      case 0x57: this.sre(this.zpX()); break;
      case 0x4f: this.sre(this.abs()); break;
      case 0x5f: this.sre(this.absX(Fix.Always)); break;
      case 0x5b: this.sre(this.absY(Fix.Always)); break;
      case 0x43: this.sre(this.indX()); break;
      case 0x53: this.sre(this.indY(Fix.Always)); break;

      case 0x67: this.rra(this.zp()); break;
      case 0x77: this.rra(this.zpX()); break;
      case 0x6f: this.rra(this.abs()); break;
      case 0x7f: this.rra(this.absX(Fix.Always)); break;
      case 0x7b: this.rra(this.absY(Fix.Always)); break;
      case 0x63: this.rra(this.indX()); break;
      case 0x73: this.rra(this.indY(Fix.Always)); break;

      case 0xc7: this.dcp(this.zp()); break;
      case 0xd7: this.dcp(this.zpX()); break;
      case 0xcf: this.dcp(this.abs()); break;
      case 0xdf: this.dcp(this.absX(Fix.Always)); break;
      case 0xdb: this.dcp(this.absY(Fix.Always)); break;
      case 0xc3: this.dcp(this.indX()); break;
      case 0xd3: this.dcp(this.indY(Fix.Always)); break;

      case 0xe7: this.isc(this.zp()); break;
      case 0xf7: this.isc(this.zpX()); break;
      case 0xef: this.isc(this.abs()); break;
      case 0xff: this.isc(this.absX(Fix.Always)); break;
      case 0xfb: this.isc(this.absY(Fix.Always)); break;
      case 0xe3: this.isc(this.indX()); break;
      case 0xf3: this.isc(this.indY(Fix.Always)); break;

      case 0xa7: this.lax(this.zp()); break;
      case 0xb7: this.lax(this.zpY()); break;
      case 0xaf: this.lax(this.abs()); break;
      case 0xbf: this.lax(this.absY()); break;
      case 0xa3: this.lax(this.indX()); break;
      case 0xb3: this.lax(this.indY()); break;
      case 0xbb: this.las(this.absY()); break;

      case 0x87: this.sax(this.zp()); break;
      case 0x97: this.sax(this.zpY()); break;
      case 0x8f: this.sax(this.abs()); break;
      case 0x83: this.sax(this.indX()); break;

      case 0x93: this.storeAndHigh(this.ind(), Reg.y, Reg.a & Reg.x); break; // SHA
      case 0x9f: this.storeAndHigh(this.abs(), Reg.y, Reg.a & Reg.x); break; // SHA
      case 0x9e: this.storeAndHigh(this.abs(), Reg.y, Reg.x); break;     // SHX
      case 0x9c: this.storeAndHigh(this.abs(), Reg.x, Reg.y); break;     // SHY
      case 0x9b: this.tas(); break;

      case 0x0b: case 0x2b: this.anc(this.imm()); break;
      case 0x4b: this.alr(this.imm()); break;
      case 0x6b: this.arr(this.imm()); break;
      case 0x8b: this.ane(this.imm()); break;
      case 0xab: this.lxa(this.imm()); break;
      case 0xcb: this.sbx(this.imm()); break;
      case 0xeb: this.sbc(this.imm()); break;

      case 0x1a: case 0x3a: case 0x5a: case 0x7a: case 0xda: case 0xfa:
        this.idle(); break;
      case 0x80: case 0x82: case 0x89: case 0xc2: case 0xe2:
        this.nop(this.imm()); break;
      case 0x04: case 0x44: case 0x64: this.nop(this.zp()); break;
      case 0x14: case 0x34: case 0x54: case 0x74: case 0xd4: case 0xf4:
        this.nop(this.zpX()); break;
      case 0x0c: this.nop(this.abs()); break;
      case 0x1c: case 0x3c: case 0x5c: case 0x7c: case 0xdc: case 0xfc:
        this.nop(this.absX()); break;

      default: this.jam();
    }
  }

  @inline private slo(address: i32): void {
    const value = Alu.asl(this.readToModify(address));
    this.write(address, value);
    Reg.a = Alu.test(Reg.a | value);
  }

  @inline private rla(address: i32): void {
    const value = Alu.rol(this.readToModify(address));
    this.write(address, value);
    Reg.a = Alu.test(Reg.a & value);
  }

  @inline private sre(address: i32): void {
    const value = Alu.lsr(this.readToModify(address));
    this.write(address, value);
    Reg.a = Alu.test(Reg.a ^ value);
  }

  @inline private rra(address: i32): void {
    const value = Alu.ror(this.readToModify(address));
    this.write(address, value);
    Alu.add(value, false);
  }

  @inline private dcp(address: i32): void {
    const value = (this.readToModify(address) - 1) & 0xff;
    this.write(address, value);
    Alu.compare(Reg.a, value);
  }

  @inline private isc(address: i32): void {
    const value = (this.readToModify(address) + 1) & 0xff;
    this.write(address, value);
    Alu.subtract(value, false);
  }

  @inline private lax(address: i32): void {
    this.lda(address);
    Reg.x = Reg.a;
  }

  @inline private las(address: i32): void {
    this.markStackTop();
    Reg.a = Reg.x = Reg.sp = Alu.test(this.read(address) & Reg.sp);
  }

  @inline private sax(address: i32): void {
    this.write(address, Reg.a & Reg.x);
  }

  @inline private tas(): void {
    this.markStackTop();
    Reg.sp = Reg.a & Reg.x;
    this.storeAndHigh(this.abs(), Reg.y, Reg.sp);
  }

  /** The value and the carried high byte meet on one internal bus, and both come out ANDed. */
  @inline private storeAndHigh(base: i32, offset: i32, register: i32): void {
    const address = this.index(base, offset, Fix.Always);
    const value = register & ((base >> 8) + 1);
    this.write((address ^ base) > 0xff ? (value << 8) | (address & 0xff) : address, value);
  }

  @inline private anc(address: i32): void {
    this.and(address);
    Reg.carry = Reg.a >> 7;
  }

  @inline private alr(address: i32): void {
    Reg.a = Alu.lsr(Reg.a & this.read(address));
  }

  /** AND and ROR through the adder, which supplies C and V and any decimal correction. */
  @inline private arr(address: i32): void {
    const value = Reg.a & this.read(address);
    let result = Alu.ror(value);
    Reg.setV(result ^ value);
    if (Reg.has(Flag.D)) {
      if ((value & 0x0f) >= 0x05) result = (result & 0xf0) | ((result + 6) & 0x0f);
      Reg.carry = i32(value >= 0x50);
      if (Reg.carry) result = (result + 0x60) & 0xff;
    } else {
      Reg.carry = value >> 7;
    }
    Reg.a = result;
  }

  @inline private ane(address: i32): void {
    Reg.a = Alu.test((Reg.a | LEAKING_BITS) & Reg.x & this.read(address));
  }

  @inline private lxa(address: i32): void {
    Reg.a = Reg.x = Alu.test((Reg.a | LEAKING_BITS) & this.read(address));
  }

  @inline private sbx(address: i32): void {
    Reg.x = Alu.compare(Reg.a & Reg.x, this.read(address));
  }

  /** The sequencer loses its place, and the address bus ends up stuck at $FFFF. */
  @inline private jam(): void {
    this.idle();
    for (let cycle = 0; cycle < 9; cycle++)
      this.dummyRead(cycle == 1 || cycle == 2 ? 0xfffe : 0xffff);
    cpu.halt = <u8>Halt.Stopped;
    requestPoll();
  }
}
