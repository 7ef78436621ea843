/** What each operation does to unset bits. Throughout an instruction, `cpu` holds what came before it. */

import { LEAKING_BITS } from "../../cpu/nmos6502";
import { cpu, Flag } from "../../cpu/state";
import {
  add,
  and,
  andBits,
  blame,
  compare,
  count,
  or,
  shift,
  test,
  testZero,
  transfer,
} from "./alu";
import { Op } from "./opcodes";
import { flow, Held, NO_CELL, Unset } from "./state";
import { Use, use } from "./uses";

/** The operations that read nothing. A store leaves its value in `Held.Result`. */
// prettier-ignore
export function actOnRegisters(op: Op): void {
  switch (op) {
    case Op.Sta: Unset.move(Held.Result, Held.A); break;
    case Op.Stx: Unset.move(Held.Result, Held.X); break;
    case Op.Sty: Unset.move(Held.Result, Held.Y); break;
    case Op.Sax: and(Held.Result, Held.A, cpu.a, Held.X, cpu.x); break;
    case Op.Tas: actOnRegisters(Op.Sax); Unset.move(Held.Sp, Held.Result); break;
    case Op.Php: case Op.Brk: pushFlags(); break;

    case Op.Tax: transfer(Held.X, Held.A, cpu.a); break;
    case Op.Tay: transfer(Held.Y, Held.A, cpu.a); break;
    case Op.Txa: transfer(Held.A, Held.X, cpu.x); break;
    case Op.Tya: transfer(Held.A, Held.Y, cpu.y); break;
    case Op.Tsx: transfer(Held.X, Held.Sp, cpu.sp); break;
    case Op.Txs: Unset.move(Held.Sp, Held.X); break;
    case Op.SetC: Unset.put(Held.C, 0); break;
    case Op.SetV: Unset.put(Held.V, 0); break;

    case Op.BranchOnN: use(Held.N, Use.Branch); break;
    case Op.BranchOnV: use(Held.V, Use.Branch); break;
    case Op.BranchOnC: use(Held.C, Use.Branch); break;
    case Op.BranchOnZ: use(Held.Z, Use.Branch); break;
  }
}

/** The operations on a value that has been read into `Held.Operand`, from `cell`. */
// prettier-ignore
export function actOnOperand(op: Op, opcode: i32, value: i32, cell: i32): void {
  const M = Held.Operand;
  const R = Held.Result;
  const carry = cpu.p & Flag.C;
  const bit = 1 << ((opcode >> 4) & 7);
  switch (op) {
    case Op.Lda: transfer(Held.A, M, value); pairWith(cell, Unset.bits(M)); break;
    case Op.Ldx: transfer(Held.X, M, value); break;
    case Op.Ldy: transfer(Held.Y, M, value); break;
    case Op.Plp: case Op.Rti: pullFlags(); break;

    case Op.Ora: ora(M, value); break;
    case Op.And: mask(M, value); break;
    case Op.Eor: eor(M, value, cell); break;
    case Op.Adc: add(M, value, carry); break;
    case Op.Sbc: sbc(value, cell); break;
    case Op.Cmp: cmp(value, cell); break;
    case Op.Cpx: compare(Held.X, cpu.x, M, value); break;
    case Op.Cpy: compare(Held.Y, cpu.y, M, value); break;
    case Op.Bit: testBits(value); copyFlag(Held.N, Flag.N); copyFlag(Held.V, Flag.V); break;

    case Op.Asl: case Op.Rol: case Op.Lsr: case Op.Ror: case Op.Inc: case Op.Dec:
      modify(op, M, value); break;

    case Op.BitImmediate: testBits(value); break;
    case Op.Tsb: testBits(value); or(R, M, value, Held.A, cpu.a); break;
    case Op.Trb: testBits(value); and(R, M, value, Held.A, ~cpu.a); break;
    case Op.ChangeBit: Unset.put(R, Unset.bits(M) & ~bit, M); break;
    case Op.BranchOnBit: if (Unset.bits(M) & bit) use(M, Use.Branch); break;

    case Op.Slo: ora(R, modify(Op.Asl, M, value)); break;
    case Op.Rla: mask(R, modify(Op.Rol, M, value)); break;
    case Op.Sre: eor(R, modify(Op.Lsr, M, value), NO_CELL); break;
    case Op.Rra: add(R, modify(Op.Ror, M, value), value & 1); break;
    case Op.Dcp: compare(Held.A, cpu.a, R, modify(Op.Dec, M, value)); break;
    case Op.Isc: add(R, modify(Op.Inc, M, value) ^ 0xff, carry); break;
    case Op.Lax: actOnOperand(Op.Lda, opcode, value, cell); Unset.move(Held.X, M); break;
    case Op.Las: las(value); break;
    case Op.Anc: mask(M, value); Unset.put(Held.C, Unset.bits(Held.A) >> 7, Held.A); break;
    case Op.Alr: mask(M, value); modifyRegister(Op.Lsr, Held.A, cpu.a & value); break;
    case Op.Arr: arr(value); break;
    case Op.Ane: and(M, M, value, Held.X, cpu.x); maskLeakily(value & cpu.x); break;
    case Op.Lxa: maskLeakily(value); Unset.move(Held.X, Held.A); break;
    case Op.Sbx: sbx(value); break;
  }
}

export function modifyRegister(op: Op, register: Held, value: i32): void {
  modify(op, register, value);
  Unset.move(register, Held.Result);
}

/** Notes that these bits of A are a cell's. */
export function pairWith(cell: i32, bits: i32): void {
  flow.twinCell = cell;
  flow.twinBits = <u8>(cell == NO_CELL ? 0 : bits);
}

function modify(op: Op, from: Held, value: i32): i32 {
  if (op == Op.Inc || op == Op.Dec) return count(from, value, op == Op.Inc ? 1 : -1);
  return shift(from, value, op == Op.Asl || op == Op.Rol, op == Op.Rol || op == Op.Ror);
}

function mask(from: Held, value: i32): void {
  const twins = flow.twinBits & ~Unset.bits(from);
  and(Held.A, Held.A, cpu.a, from, value);
  pairWith(flow.twinCell, twins & Unset.bits(Held.A));
  test(Held.A, cpu.a & value);
}

function ora(from: Held, value: i32): void {
  const twins = flow.twinBits & ~Unset.bits(from);
  or(Held.A, Held.A, cpu.a, from, value);
  pairWith(flow.twinCell, twins & Unset.bits(Held.A));
  test(Held.A, cpu.a | value);
}

function eor(from: Held, value: i32, cell: i32): void {
  const unsetA = Unset.bits(Held.A);
  const unsetB = Unset.bits(from);
  const twins: i32 = flow.twinBits;
  const cancelled = cell == flow.twinCell ? twins & unsetB : 0;
  const bits = (unsetA | unsetB) & ~cancelled;
  Unset.put(Held.A, bits, blame(bits, Held.A, from));
  if (unsetB & ~unsetA) pairWith(cell, unsetB & ~unsetA);
  else pairWith(flow.twinCell, twins & ~unsetB);
  test(Held.A, cpu.a ^ value);
}

/** Whether A is the very byte that has been read, whatever its unset bits hold. */
function isItself(value: i32, cell: i32): bool {
  const unset = Unset.bits(Held.A) | Unset.bits(Held.Operand);
  const shared = flow.twinBits & Unset.bits(Held.Operand);
  return cell == flow.twinCell && unset == shared && value == <i32>cpu.a;
}

function sbc(value: i32, cell: i32): void {
  if (isItself(value, cell)) {
    Unset.put(Held.A, 0);
    Unset.put(Held.Operand, 0);
  }
  add(Held.Operand, value ^ 0xff, cpu.p & Flag.C);
}

function cmp(value: i32, cell: i32): void {
  // `Held.Result` is set, since a comparison writes nothing.
  if (isItself(value, cell)) compare(Held.Result, value, Held.Result, value);
  else compare(Held.A, cpu.a, Held.Operand, value);
}

function testBits(value: i32): void {
  const bits = andBits(Held.Operand, value, Held.A, cpu.a);
  testZero(bits, value & cpu.a, blame(bits, Held.Operand, Held.A));
}

function copyFlag(place: Held, flag: Flag): void {
  Unset.put(place, Unset.bits(Held.Operand) & flag, Held.Operand);
}

function pushFlags(): void {
  let bits = 0;
  for (let flag = Held.N; flag <= Held.V; flag++) bits |= Unset.bits(flag);
  const from = blame(0xff, Held.Z, blame(0xff, Held.C, blame(0xff, Held.N, Held.V)));
  Unset.put(Held.Result, bits, from);
}

function pullFlags(): void {
  copyFlag(Held.N, Flag.N);
  copyFlag(Held.Z, Flag.Z);
  copyFlag(Held.C, Flag.C);
  copyFlag(Held.V, Flag.V);
}

function las(value: i32): void {
  and(Held.Sp, Held.Operand, value, Held.Sp, cpu.sp);
  Unset.move(Held.X, Held.Sp);
  transfer(Held.A, Held.Sp, value & cpu.sp);
}

/** C and V come from the top two bits before the rotation, and a decimal correction from all. */
function arr(value: i32): void {
  mask(Held.Operand, value);
  Unset.move(Held.Operand, Held.A);
  const bits = Unset.bits(Held.Operand);
  const isDecimal = (cpu.p & Flag.D) != 0 && (bits | Unset.bits(Held.C)) != 0;
  modifyRegister(Op.Ror, Held.A, cpu.a & value);
  Unset.put(Held.C, i32((bits & (isDecimal ? 0xf0 : 0x80)) != 0), Held.Operand);
  Unset.put(Held.V, bits & 0xc0 ? Flag.V : 0, Held.Operand);
  if (isDecimal) Unset.put(Held.A, 0xff, blame(0xff, Held.A, Held.Operand));
}

function maskLeakily(value: i32): void {
  const a = cpu.a | LEAKING_BITS;
  Unset.put(Held.A, Unset.bits(Held.A) & ~LEAKING_BITS);
  and(Held.A, Held.A, a, Held.Operand, value);
  test(Held.A, a & value);
}

function sbx(value: i32): void {
  and(Held.X, Held.X, cpu.x, Held.A, cpu.a);
  const bits = compare(Held.X, cpu.a & cpu.x, Held.Operand, value);
  Unset.put(Held.X, bits, blame(0xff, Held.X, Held.Operand));
}
