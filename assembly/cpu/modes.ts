import { Bus } from "./bus";
import { Fetches } from "./fetches";
import { Probe } from "./probe";
import { Reg } from "./registers";

/** When an indexed mode spends its cycle on the carry into the high byte. */
export const enum Fix {
  /** Reads do without it if there is no carry. */
  OnCarry,
  /** Writes cannot be taken back, so they always wait. */
  Always,
}

/** The addressing modes. Each spends its cycles and returns the effective address. */
@unmanaged
export class Modes<B extends Bus, P extends Probe> extends Fetches<B, P> {
  @inline imm(): i32 {
    return this.skipByte();
  }

  @inline zp(): i32 {
    return this.fetch();
  }

  @inline zpX(): i32 {
    return this.indexZeroPage(Reg.x);
  }

  @inline zpY(): i32 {
    return this.indexZeroPage(Reg.y);
  }

  @inline abs(): i32 {
    return this.fetchWord();
  }

  /** JMP's address. */
  @inline target(): i32 {
    return this.fetchWord(true);
  }

  @inline absX(fix: Fix = Fix.OnCarry): i32 {
    return this.index(this.abs(), Reg.x, fix);
  }

  @inline absY(fix: Fix = Fix.OnCarry): i32 {
    return this.index(this.abs(), Reg.y, fix);
  }

  /** (zp) */
  @inline ind(): i32 {
    return this.pointerAt(this.zp());
  }

  /** (zp,X) */
  @inline indX(): i32 {
    return this.pointerAt(this.zpX());
  }

  /** (zp),Y */
  @inline indY(fix: Fix = Fix.OnCarry): i32 {
    return this.index(this.ind(), Reg.y, fix);
  }

  /** abs,X for shifts and rotates, which the 65C02 alone makes a cycle shorter within a page. */
  @inline absXShift(): i32 {
    return this.absX(this.cmos ? Fix.OnCarry : Fix.Always);
  }

  /** (abs). The NMOS part does not carry into the pointer's page; the 65C02 then reads again. */
  @inline absInd(): i32 {
    const pointer = this.abs();
    const low = this.read(pointer);
    const uncarried = (pointer & 0xff00) | ((pointer + 1) & 0xff);
    if (!this.cmos) return low | (this.read(uncarried) << 8);
    this.dummyRead(uncarried);
    return low | (this.read((pointer + 1) & 0xffff) << 8);
  }

  /** (abs,X) */
  @inline absIndX(): i32 {
    const pointer = (this.abs() + Reg.x) & 0xffff;
    this.dummyRead((Reg.pc - 2) & 0xffff);
    const low = this.read(pointer);
    return low | (this.read((pointer + 1) & 0xffff) << 8);
  }

  /**
   * While it fixes the high byte, the NMOS part reads the half-made address, which a register can
   * notice. The 65C02 reads the instruction's last byte again.
   */
  @inline index(base: i32, offset: i32, fix: Fix): i32 {
    const address = base + offset;
    if (fix == Fix.Always || (address ^ base) > 0xff) {
      this.dummyRead(this.cmos ? (Reg.pc - 1) & 0xffff : (base & 0xff00) | (address & 0xff));
    }
    return address & 0xffff;
  }

  @inline private indexZeroPage(offset: i32): i32 {
    const base = this.zp();
    this.dummyRead(base);
    return (base + offset) & 0xff;
  }

  @inline private pointerAt(zeroPage: i32): i32 {
    const low = this.read(zeroPage);
    return low | (this.read((zeroPage + 1) & 0xff) << 8);
  }
}
