/** What each opcode does to unset bits, and what its address is made from. */

// prettier-ignore
export const enum Op {
  /** It uses no value, and what it writes is set. */
  None,
  Lda, Ldx, Ldy, Ora, And, Eor, Adc, Sbc, Cmp, Cpx, Cpy, Bit,
  Asl, Rol, Lsr, Ror, Inc, Dec,
  Sta, Stx, Sty, Stz,
  Tax, Tay, Txa, Tya, Tsx, Txs,
  Php, Plp, SetC, SetV,
  BranchOnN, BranchOnV, BranchOnC, BranchOnZ,
  Jmp, Jsr, Rts, Brk, Rti,
  BitImmediate, Tsb, Trb, ChangeBit, BranchOnBit,
  Slo, Rla, Sre, Rra, Dcp, Isc, Lax, Las, Sax, Tas, Anc, Alr, Arr, Ane, Lxa, Sbx,
}

export const enum Mode {
  /** No address, or one that the instruction spells out. */
  Plain,
  Immediate,
  IndexedByX,
  IndexedByY,
  Stack,
  /** The register itself is shifted or counted. */
  OnA,
  OnX,
  OnY,
  /** This mode and those after it read a pointer first. */
  Indirect,
  IndirectX,
  IndirectY,
}

const OPS = memory.data(0x100);
const MODES = memory.data(0x100);

export class Decode {
  @inline static op(opcode: i32): Op {
    return load<u8>(opcode, OPS);
  }

  @inline static mode(opcode: i32): Mode {
    return load<u8>(opcode, MODES);
  }
}

/** An empty place in a row. */
const ____ = -1;

/** The 151 opcodes that both CPUs have. Those left out, as the NOPs are, are `Op.None`. */
// prettier-ignore
function defineCommon(): void {
  //          #     zp    abs   zp,X  abs,X zp,Y  abs,Y (,X)  (),Y
  row(Op.Lda, 0xa9, 0xa5, 0xad, 0xb5, 0xbd, ____, 0xb9, 0xa1, 0xb1);
  row(Op.Ldx, 0xa2, 0xa6, 0xae, ____, ____, 0xb6, 0xbe);
  row(Op.Ldy, 0xa0, 0xa4, 0xac, 0xb4, 0xbc);
  row(Op.Sta, ____, 0x85, 0x8d, 0x95, 0x9d, ____, 0x99, 0x81, 0x91);
  row(Op.Stx, ____, 0x86, 0x8e, ____, ____, 0x96);
  row(Op.Sty, ____, 0x84, 0x8c, 0x94);
  row(Op.Ora, 0x09, 0x05, 0x0d, 0x15, 0x1d, ____, 0x19, 0x01, 0x11);
  row(Op.And, 0x29, 0x25, 0x2d, 0x35, 0x3d, ____, 0x39, 0x21, 0x31);
  row(Op.Eor, 0x49, 0x45, 0x4d, 0x55, 0x5d, ____, 0x59, 0x41, 0x51);
  row(Op.Adc, 0x69, 0x65, 0x6d, 0x75, 0x7d, ____, 0x79, 0x61, 0x71);
  row(Op.Sbc, 0xe9, 0xe5, 0xed, 0xf5, 0xfd, ____, 0xf9, 0xe1, 0xf1);
  row(Op.Cmp, 0xc9, 0xc5, 0xcd, 0xd5, 0xdd, ____, 0xd9, 0xc1, 0xd1);
  row(Op.Cpx, 0xe0, 0xe4, 0xec);
  row(Op.Cpy, 0xc0, 0xc4, 0xcc);
  row(Op.Bit, ____, 0x24, 0x2c);
  row(Op.Asl, ____, 0x06, 0x0e, 0x16, 0x1e);
  row(Op.Rol, ____, 0x26, 0x2e, 0x36, 0x3e);
  row(Op.Lsr, ____, 0x46, 0x4e, 0x56, 0x5e);
  row(Op.Ror, ____, 0x66, 0x6e, 0x76, 0x7e);
  row(Op.Inc, ____, 0xe6, 0xee, 0xf6, 0xfe);
  row(Op.Dec, ____, 0xc6, 0xce, 0xd6, 0xde);

  one(0x0a, Op.Asl, Mode.OnA);     one(0x2a, Op.Rol, Mode.OnA);
  one(0x4a, Op.Lsr, Mode.OnA);     one(0x6a, Op.Ror, Mode.OnA);
  one(0xe8, Op.Inc, Mode.OnX);     one(0xca, Op.Dec, Mode.OnX);     // INX DEX
  one(0xc8, Op.Inc, Mode.OnY);     one(0x88, Op.Dec, Mode.OnY);     // INY DEY
  one(0xaa, Op.Tax);               one(0x8a, Op.Txa);
  one(0xa8, Op.Tay);               one(0x98, Op.Tya);
  one(0xba, Op.Tsx);               one(0x9a, Op.Txs);
  one(0x48, Op.Sta, Mode.Stack);   one(0x68, Op.Lda, Mode.Stack);   // PHA PLA
  one(0x08, Op.Php, Mode.Stack);   one(0x28, Op.Plp, Mode.Stack);
  one(0x18, Op.SetC);              one(0x38, Op.SetC);              // CLC SEC
  one(0xb8, Op.SetV);                                               // CLV
  one(0x10, Op.BranchOnN);         one(0x30, Op.BranchOnN);         // BPL BMI
  one(0x50, Op.BranchOnV);         one(0x70, Op.BranchOnV);         // BVC BVS
  one(0x90, Op.BranchOnC);         one(0xb0, Op.BranchOnC);         // BCC BCS
  one(0xd0, Op.BranchOnZ);         one(0xf0, Op.BranchOnZ);         // BNE BEQ
  one(0x4c, Op.Jmp);               one(0x6c, Op.Jmp);
  one(0x20, Op.Jsr, Mode.Stack);   one(0x60, Op.Rts, Mode.Stack);
  one(0x00, Op.Brk, Mode.Stack);   one(0x40, Op.Rti, Mode.Stack);
}

// prettier-ignore
export function defineWdc65c02(): void {
  defineCommon();
  //          #     zp    abs   zp,X  abs,X
  row(Op.Stz, ____, 0x64, 0x9c, 0x74, 0x9e);
  row(Op.Bit, ____, ____, ____, 0x34, 0x3c);
  row(Op.Tsb, ____, 0x04, 0x0c);
  row(Op.Trb, ____, 0x14, 0x1c);
  row(Op.BitImmediate, 0x89);

  one(0xb2, Op.Lda, Mode.Indirect); one(0x92, Op.Sta, Mode.Indirect);
  one(0x12, Op.Ora, Mode.Indirect); one(0x32, Op.And, Mode.Indirect);
  one(0x52, Op.Eor, Mode.Indirect); one(0xd2, Op.Cmp, Mode.Indirect);
  one(0x72, Op.Adc, Mode.Indirect); one(0xf2, Op.Sbc, Mode.Indirect);
  one(0x1a, Op.Inc, Mode.OnA);      one(0x3a, Op.Dec, Mode.OnA);
  one(0xda, Op.Stx, Mode.Stack);    one(0xfa, Op.Ldx, Mode.Stack);  // PHX PLX
  one(0x5a, Op.Sty, Mode.Stack);    one(0x7a, Op.Ldy, Mode.Stack);  // PHY PLY
  one(0x80, Op.Jmp);                one(0x7c, Op.Jmp, Mode.IndexedByX); // BRA JMP

  for (let high = 0; high < 0x100; high += 0x10) {
    one(high | 0x07, Op.ChangeBit);                                 // RMB SMB
    one(high | 0x0f, Op.BranchOnBit);                               // BBR BBS
  }
}

// prettier-ignore
export function defineNmos6502(): void {
  defineCommon();
  //          #     zp    abs   zp,X  abs,X zp,Y  abs,Y (,X)  (),Y
  row(Op.Slo, ____, 0x07, 0x0f, 0x17, 0x1f, ____, 0x1b, 0x03, 0x13);
  row(Op.Rla, ____, 0x27, 0x2f, 0x37, 0x3f, ____, 0x3b, 0x23, 0x33);
  row(Op.Sre, ____, 0x47, 0x4f, 0x57, 0x5f, ____, 0x5b, 0x43, 0x53);
  row(Op.Rra, ____, 0x67, 0x6f, 0x77, 0x7f, ____, 0x7b, 0x63, 0x73);
  row(Op.Dcp, ____, 0xc7, 0xcf, 0xd7, 0xdf, ____, 0xdb, 0xc3, 0xd3);
  row(Op.Isc, ____, 0xe7, 0xef, 0xf7, 0xff, ____, 0xfb, 0xe3, 0xf3);
  row(Op.Lax, ____, 0xa7, 0xaf, ____, ____, 0xb7, 0xbf, 0xa3, 0xb3);
  row(Op.Sax, ____, 0x87, 0x8f, ____, ____, 0x97, ____, 0x83);
  row(Op.Sax, ____, ____, ____, ____, ____, ____, 0x9f, ____, 0x93); // SHA
  row(Op.Stx, ____, ____, ____, ____, ____, ____, 0x9e);             // SHX
  row(Op.Sty, ____, ____, ____, ____, 0x9c);                         // SHY
  row(Op.Tas, ____, ____, ____, ____, ____, ____, 0x9b);
  row(Op.Las, ____, ____, ____, ____, ____, ____, 0xbb);
  row(Op.Anc, 0x0b); row(Op.Anc, 0x2b); row(Op.Alr, 0x4b); row(Op.Arr, 0x6b);
  row(Op.Ane, 0x8b); row(Op.Lxa, 0xab); row(Op.Sbx, 0xcb); row(Op.Sbc, 0xeb);
}

function row(
  op: Op,
  immediate: i32,
  zp: i32 = ____,
  abs: i32 = ____,
  zpX: i32 = ____,
  absX: i32 = ____,
  zpY: i32 = ____,
  absY: i32 = ____,
  indX: i32 = ____,
  indY: i32 = ____,
): void {
  one(immediate, op, Mode.Immediate);
  one(zp, op);
  one(abs, op);
  one(zpX, op, Mode.IndexedByX);
  one(absX, op, Mode.IndexedByX);
  one(zpY, op, Mode.IndexedByY);
  one(absY, op, Mode.IndexedByY);
  one(indX, op, Mode.IndirectX);
  one(indY, op, Mode.IndirectY);
}

function one(opcode: i32, op: Op, mode: Mode = Mode.Plain): void {
  if (opcode == ____) return;
  store<u8>(opcode, op, OPS);
  store<u8>(opcode, mode, MODES);
}
