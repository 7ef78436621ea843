/**
 * What can be known of the CPU's registers without running the code: constants, and sums of them
 * with the C stack's pointer. Whatever is read from other memory is `undefined`.
 */

/** A byte or a flag, perhaps marked `RELATIVE`. */
export type Value = number | undefined;

/** Marks a value that depends on where the C stack happens to be. */
export const RELATIVE = 0x100;

export interface Registers {
  a?: Value;
  x?: Value;
  y?: Value;
  carry?: Value;
  zero?: Value;
  negative?: Value;
}

export const REGISTERS = ["a", "x", "y", "carry", "zero", "negative"] as const;

type Operation = (registers: Registers, operand: Value) => Registers;
type Byte = "a" | "x" | "y";

/** `sum` is given plain numbers, and the result is relative if any of them was. */
export function derive(sum: (...terms: number[]) => number, ...terms: Value[]): Value {
  if (!terms.every((term) => term !== undefined)) return undefined;
  const mark = terms.some((term) => term & RELATIVE) ? RELATIVE : 0;
  return (sum(...terms.map((term) => term & 0xff)) & 0xff) | mark;
}

export function constant(value: Value): Value {
  return value !== undefined && value & RELATIVE ? undefined : value;
}

export function flagsOf(value: Value): Registers {
  return { zero: derive((n) => Number(n === 0), value), negative: derive((n) => n >> 7, value) };
}

export function load(register: Byte, value: Value): Registers {
  return { [register]: value, ...flagsOf(value) };
}

function add(one: Value, other: Value, carry: Value): Registers {
  const sum = (shift: number): Value =>
    derive((a, b, c) => (a + b + c) >> shift, one, other, carry);
  return { ...load("a", sum(0)), carry: sum(8) };
}

const invert = (value: Value): Value => derive((n) => ~n, value);

function compare(register: Byte): Operation {
  return (registers, operand) => ({
    ...add(registers[register], invert(operand), 1),
    a: registers.a,
  });
}

function count(register: Byte, step: number): Operation {
  return (registers) =>
    load(
      register,
      derive((n) => n + step, registers[register]),
    );
}

function logic(combine: (a: number, operand: number) => number): Operation {
  return ({ a }, operand) => load("a", derive(combine, a, operand));
}

const unchanged: Operation = () => ({});
const shift: Operation = () => ({ ...load("a", undefined), carry: undefined });

/** The registers that an instruction changes, for those that neither write memory nor jump. */
export const OPERATIONS: Readonly<Record<string, Operation | undefined>> = {
  lda: (_, operand) => load("a", operand),
  ldx: (_, operand) => load("x", operand),
  ldy: (_, operand) => load("y", operand),
  tax: ({ a }) => load("x", a),
  tay: ({ a }) => load("y", a),
  txa: ({ x }) => load("a", x),
  tya: ({ y }) => load("a", y),
  tsx: () => load("x", undefined),
  inc: count("a", 1),
  inx: count("x", 1),
  iny: count("y", 1),
  dec: count("a", -1),
  dex: count("x", -1),
  dey: count("y", -1),
  adc: ({ a, carry }, operand) => add(a, operand, carry),
  sbc: ({ a, carry }, operand) => add(a, invert(operand), carry),
  cmp: compare("a"),
  cpx: compare("x"),
  cpy: compare("y"),
  and: logic((a, operand) => a & operand),
  ora: logic((a, operand) => a | operand),
  eor: logic((a, operand) => a ^ operand),
  bit: () => flagsOf(undefined),
  asl: shift,
  lsr: shift,
  rol: shift,
  ror: shift,
  clc: () => ({ carry: 0 }),
  sec: () => ({ carry: 1 }),
  ...Object.fromEntries("cld sed cli sei clv nop wai".split(" ").map((name) => [name, unchanged])),
};

/** The flag that each branch tests, and the value on which it is taken. */
export const BRANCHES: Readonly<Record<string, [keyof Registers, number] | undefined>> = {
  bcc: ["carry", 0],
  bcs: ["carry", 1],
  bne: ["zero", 0],
  beq: ["zero", 1],
  bpl: ["negative", 0],
  bmi: ["negative", 1],
};
