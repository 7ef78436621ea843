// The forms of Thumb instruction, which its top ten bits tell apart.

// prettier-ignore
export const enum Form {
  MoveLow, LslImmediate, LsrImmediate, AsrImmediate, Lsr32, Asr32,
  AddRegister, SubRegister, AddOffset3, SubOffset3,
  MovOffset8, CmpOffset8, AddOffset8, SubOffset8,
  And, Eor, Lsl, Lsr, Asr, Adc, Sbc, Ror, Tst, Neg, Cmp, Cmn, Orr, Mul, Bic, Mvn,
  AddHigh, CmpHigh, MovHigh, Bx,
  LdrPc,
  Str, Strh, Strb, Ldrsb, Ldr, Ldrh, Ldrb, Ldrsh,
  StrOffset, LdrOffset, StrbOffset, LdrbOffset,
  StrhOffset, LdrhOffset,
  StrSp, LdrSp,
  AddressFromPc, AddressFromSp,
  AddToSp, SubFromSp,
  Push, Pop,
  Stmia, Ldmia,
  Beq, Bne, Bcs, Bcc, Bmi, Bpl, Bvs, Bvc, Bhi, Bls, Bge, Blt, Bgt, Ble,
  Swi,
  B,
  BlHigh, BlLow,
  Undefined,
}

const PREFIX_BITS = 10;
const FORMS = memory.data(1 << PREFIX_BITS);

export function formOf(opcode: u32): Form {
  return load<u8>(opcode >> (16 - PREFIX_BITS), FORMS);
}

/**
 * Gives the forms from `first` to `last` to the opcodes that begin with `prefix`, of `bits` bits,
 * and with the prefixes that follow it.
 */
function define(bits: i32, prefix: i32, first: Form, last: Form = first): void {
  const span = 1 << (PREFIX_BITS - bits);
  for (let form = first; form <= last; form++)
    memory.fill(FORMS + (prefix + form - first) * span, u8(form), span);
}

/** The data sheet's summary of formats. A later line overrides an earlier one. */
// prettier-ignore
export function defineForms(): void {
  define( 0, 0,             Form.Undefined);
  define( 5, 0b00000,       Form.LslImmediate,  Form.AsrImmediate);  //  1
  define(10, 0b00000_00000, Form.MoveLow);                           //    by 0
  define(10, 0b00001_00000, Form.Lsr32);                             //    0 stands for 32
  define(10, 0b00010_00000, Form.Asr32);
  define( 7, 0b00011_00,    Form.AddRegister,   Form.SubOffset3);    //  2
  define( 5, 0b001_00,      Form.MovOffset8,    Form.SubOffset8);    //  3
  define(10, 0b010000_0000, Form.And,           Form.Mvn);           //  4
  define( 8, 0b010001_00,   Form.AddHigh,       Form.MovHigh);       //  5
  define( 9, 0b010001_110,  Form.Bx);
  define( 5, 0b01001,       Form.LdrPc);                             //  6
  define( 7, 0b0101_000,    Form.Str,           Form.Ldrsh);         //  7 and 8
  define( 5, 0b011_00,      Form.StrOffset,     Form.LdrbOffset);    //  9
  define( 5, 0b1000_0,      Form.StrhOffset,    Form.LdrhOffset);    // 10
  define( 5, 0b1001_0,      Form.StrSp,         Form.LdrSp);         // 11
  define( 5, 0b1010_0,      Form.AddressFromPc, Form.AddressFromSp); // 12
  define( 9, 0b10110000_0,  Form.AddToSp,       Form.SubFromSp);     // 13
  define( 7, 0b1011_0_10,   Form.Push);                              // 14
  define( 7, 0b1011_1_10,   Form.Pop);
  define( 5, 0b1100_0,      Form.Stmia,         Form.Ldmia);         // 15
  define( 8, 0b1101_0000,   Form.Beq,           Form.Ble);           // 16
  define( 8, 0b11011111,    Form.Swi);                               // 17
  define( 5, 0b11100,       Form.B);                                 // 18
  define( 5, 0b1111_0,      Form.BlHigh,        Form.BlLow);         // 19
}
