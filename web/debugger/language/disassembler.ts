/** Turns bytes into instructions, in ca65's syntax. */

import { dollar } from "../format.ts";
import { type Cpu, MODES, type Opcode, OPCODES } from "./instruction-set.ts";
import { type Timing, timingOf, writesOperand } from "./timing.ts";

export interface Instruction {
  bytes: number[];
  mnemonic: string;
  operand: string;
  /** The address that the operand names, before any indexing. */
  target?: number;
  timing?: Timing;
}

/** Gives the name of an address that is about to be read or written, if it has one. */
export type Namer = (address: number, writing: boolean) => string | undefined;

function branchTarget(address: number, bytes: number[]): number {
  const displacement = (bytes[bytes.length - 1] << 24) >> 24;
  return (address + bytes.length + displacement) & 0xffff;
}

/** The addresses in an operand, each with the digits that it is written with. */
function addressesIn({ mode }: Opcode, address: number, bytes: number[]): [number, number][] {
  if (mode === "imm" || bytes.length === 1) return [];
  if (mode === "rel") return [[branchTarget(address, bytes), 4]];
  const zeroPage: [number, number] = [bytes[1], 2];
  if (mode === "zpr") return [zeroPage, [branchTarget(address, bytes), 4]];
  return [bytes.length === 2 ? zeroPage : [bytes[1] | (bytes[2] << 8), 4]];
}

export function disassemble(
  cpu: Cpu,
  address: number,
  peek: (address: number) => number,
  nameOf: Namer = () => undefined,
): Instruction {
  const opcode = OPCODES[cpu][peek(address)];
  const { mnemonic, mode } = opcode;
  const { syntax, length } = MODES[mode];
  const bytes = Array.from({ length }, (_, i) => peek((address + i) & 0xffff));
  const addresses = addressesIn(opcode, address, bytes);
  const writing = writesOperand(opcode) && !syntax.startsWith("(");
  const fields = addresses.map(
    ([value, digits]) => nameOf(value, writing) ?? dollar(value, digits),
  );
  // As in ca65, `a:` keeps an address in the zero page from being assembled as one.
  if (mode.startsWith("ab") && bytes[2] === 0) fields[0] = `a:${fields[0]}`;
  const operand = syntax.replace(/_/g, () => fields.shift() ?? dollar(bytes[1], 2));
  const target = addresses.at(-1)?.[0];
  const timing = timingOf(cpu, opcode, (address + length) & 0xffff, target);
  return { bytes, mnemonic, operand, target, timing };
}

export function instructionText({ mnemonic, operand }: Instruction): string {
  return operand === "" ? mnemonic : `${mnemonic} ${operand}`;
}
