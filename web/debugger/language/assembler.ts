/** Assembles one instruction, or `.byte` or `.word`, written as for ca65. */

import { bytesOfNumber } from "../../emulator/bytes.ts";
import { InputError } from "../../emulator/errors.ts";
import { dollar, quote } from "../format.ts";
import { type Cpu, type Mode, MODES, type Opcode, OPCODES } from "./instruction-set.ts";

type Evaluate = (expression: string) => number;

/** What DASM and others call the undocumented instructions. */
const ALIASES = new Map(Object.entries({ isb: "isc", sbx: "axs", asr: "alr", kil: "jam" }));

/** The shapes of an operand, and the modes that each could be, shortest first. */
const SHAPES: readonly [RegExp, Mode[]][] = [
  [/^$/, ["imp", "acc"]],
  [/^a$/i, ["acc"]],
  [/^#(.+)$/, ["imm"]],
  [/^\((.+),\s*x\s*\)$/i, ["izx", "iax"]],
  [/^\(([^()]+)\)\s*,\s*y$/i, ["izy"]],
  [/^\(([^()]+)\)$/, ["izp", "ind"]],
  [/^(.+),\s*x$/i, ["zpx", "abx"]],
  [/^(.+),\s*y$/i, ["zpy", "aby"]],
  [/^(.+),(.+)$/, ["zpr"]],
  [/^(.+)$/s, ["rel", "zp", "abs"]],
];

export function littleEndian(value: number, size: number, signed: boolean = false): number[] {
  const limit = 2 ** (8 * size);
  if (value >= limit || value < (signed ? -limit / 2 : 0)) {
    throw new InputError(`${dollar(value, 2)} does not fit in a ${size === 1 ? "byte" : "word"}`);
  }
  return bytesOfNumber(value, size);
}

function displacement(target: number, next: number): number {
  littleEndian(target, 2);
  const distance = ((target - next) << 16) >> 16;
  if (distance < -128 || distance > 127) {
    throw new InputError(`${dollar(target)} is out of a branch's reach`);
  }
  return distance & 0xff;
}

function encode({ code, mode }: Opcode, address: number, values: number[]): number[] {
  const { length } = MODES[mode];
  if (length === 1) return [code];
  if (mode === "rel") return [code, displacement(values[0], address + length)];
  if (mode !== "zpr") return [code, ...littleEndian(values[0], length - 1, mode === "imm")];
  return [code, ...littleEndian(values[0], 1), displacement(values[1], address + length)];
}

export function assemble(cpu: Cpu, address: number, text: string, evaluate: Evaluate): number[] {
  const [, word, operand] = /^(\S*)\s*(.*)$/s.exec(text.replace(/;(?!').*/s, "").trim())!;
  const mnemonic = ALIASES.get(word.toLowerCase()) ?? word.toLowerCase();
  if (mnemonic === ".byte" || mnemonic === ".word") {
    const size = mnemonic === ".byte" ? 1 : 2;
    return operand.split(",").flatMap((item) => littleEndian(evaluate(item), size, true));
  }

  const forms = OPCODES[cpu].filter((opcode) => opcode.mnemonic === mnemonic);
  if (forms.length === 0) throw new InputError(`the ${cpu.toUpperCase()} has no ${quote(word)}`);
  forms.sort((a, b) => Number(b.documented) - Number(a.documented));
  const absolute = /^a:(?!:)/i.test(operand);
  const bare = absolute ? operand.slice(2) : operand;
  const [shape, modes] = SHAPES.find(([pattern]) => pattern.test(bare))!;
  const fitting = modes.flatMap((mode) => forms.find((opcode) => opcode.mode === mode) ?? []);
  if (fitting.length === 0) {
    throw new InputError(
      `${mnemonic} ${operand ? `cannot take ${quote(operand)}` : "needs an operand"}`,
    );
  }
  const values = shape.exec(bare)!.slice(1).map(evaluate);
  const needsWord = absolute || values[0] > 0xff;
  return encode(needsWord ? fitting[fitting.length - 1] : fitting[0], address, values);
}
