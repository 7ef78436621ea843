/** Calls the math library's entries on either ROM, as a machine-code program would. */

import { bytesOf, OP, ROM_BANK, word } from "../api.ts";
import type { Caller } from "../caller.ts";
import { waitingProgram } from "../harness.ts";

/** Chapter 6's names, in the order of the jump table. */
const ENTRIES = `AYINT GIVAYF FOUT VAL_1 GETADR FLOATC FSUB FSUBT FADD FADDT FMULT FMULTT FDIV FDIVT
  LOG INT SQR NEGOP FPWR FPWRT EXP COS SIN TAN ATN ROUND ABS SIGN FCOMP RND_0 CONUPK ROMUPK MOVFRM
  MOVFM MOVMF MOVFA MOVAF FADDH ZEROFC NORMAL NEGFAC MUL10 DIV10 MOVEF SGN FLOAT FLOATS QINT FINLOG
  FOUTC POLYX POLY`.split(/\s+/);

const JUMP_TABLE = 0xfe00;
const [FAC, ARG, FAC_EXTRA] = [0xc3, 0xca, 0xd1];
const NUMBER_TEXT = 0x100;
const IERROR = 0x300;
const [SAVED_SP, ERROR] = [0x22, 0x23];
const [DRIVER, HANDLER, MEMORY] = [0x400, 0x420, 0x500];
const [ORA, TXS] = [0x09, 0x9a];

/** An exponent, four bytes of mantissa and a sign. A seventh byte is fac's rounding byte. */
export type Register = number[];

export interface Operands {
  fac?: Register;
  arg?: Register;
  /** Bytes to put in memory. Y, and A and X unless they are given, point at them. */
  memory?: number[];
  a?: number;
  x?: number;
  y?: number;
  c?: boolean;
}

export const packed = ([exponent, top, ...rest]: Register) => [
  exponent,
  (top & 0x7f) | (rest[3] & 0x80),
  ...rest.slice(0, 3),
];

export const textOperands = (text: string): Operands => ({
  memory: bytesOf(`${text}7`), // A digit follows, so that reading too far shows.
  a: text.length,
});

export const hexOf = (bytes: number[]) => Buffer.from(bytes).toString("hex");

export class Calculator {
  private constructor(readonly x16: Caller) {}

  static async on(rom?: Uint8Array) {
    const x16 = await waitingProgram(rom);
    x16.store(ROM_BANK, 4);
    x16.write(HANDLER, [OP.STX_ZP, ERROR, OP.LDX_ZP, SAVED_SP, TXS, OP.RTS]);
    x16.write(IERROR, word(HANDLER));
    return new Calculator(x16);
  }

  /** N and Z go in as A sets them. A register that is not given stays as the last call left it. */
  call(entry: string, { fac, arg, memory = [0], x = 0, ...registers }: Operands = {}) {
    const { x16 } = this;
    if (fac) x16.write(FAC, fac.slice(0, 6));
    if (fac) x16.write(FAC_EXTRA, [fac[6] ?? 0]);
    if (arg) x16.write(ARG, arg.slice(0, 6));
    x16.write(MEMORY, memory);
    x16.write(ERROR, [0, x]);
    const target = word(JUMP_TABLE + 3 * ENTRIES.indexOf(entry));
    const prepare = [OP.TSX, OP.STX_ZP, SAVED_SP, OP.LDX_ZP, ERROR + 1, ORA, 0];
    x16.write(DRIVER, [...prepare, OP.JMP, ...target]);
    const { a, y, z, n } = x16.call(DRIVER, { y: MEMORY >> 8, ...registers, i: true });
    return {
      a,
      y,
      z,
      n,
      error: x16.peek(ERROR),
      fac: `${this.register(FAC)}${hexOf(x16.read(FAC_EXTRA, 1))}`,
      arg: this.register(ARG),
      memory: hexOf(x16.read(MEMORY, 5)),
      text: String.fromCharCode(...x16.read(NUMBER_TEXT, 24)).split("\0")[0],
    };
  }

  /** Only the top bit of a sign counts. */
  private register(address: number) {
    return hexOf(this.x16.read(address, 5)) + (this.x16.peek(address + 5) & 0x80 ? "-" : "+");
  }
}
