/** What the source lines of 6502 assemblers have in common. */

import { MODES, OPCODES } from "../../language/instruction-set.ts";

const EVERY_OPCODE = [...OPCODES["65c02"], ...OPCODES["6502"]];
/** Other names that assemblers have for the same instructions. */
const SYNONYMS =
  `asr dcm dop ins isb lae lds lxa ahx sbx shs top xaa bge blt dea ina shl shr clr cpa
  hlt bbr bbs rmb smb gcc gcs geq gge glt gmi gne gpl gra gvc gvs`.split(/\s+/);
const MNEMONICS = new Set([...EVERY_OPCODE.map(({ mnemonic }) => mnemonic), ...SYNONYMS]);

export function isMnemonic(word: string): boolean {
  return MNEMONICS.has(word.toLowerCase());
}

/** The length of the instruction that starts with `opcode`, if that can be `mnemonic`. */
export function lengthOf(mnemonic: string, opcode: number | undefined): number | undefined {
  if (opcode === undefined) return undefined;
  const [cmos, nmos] = [OPCODES["65c02"][opcode], OPCODES["6502"][opcode]];
  const named = [nmos, cmos].find((candidate) => candidate.mnemonic === mnemonic);
  const meant = named ?? (SYNONYMS.includes(mnemonic) && (cmos.documented ? cmos : nmos));
  return meant ? MODES[meant.mode].length : undefined;
}

/** Parts a list at the commas that are outside strings and brackets. */
export function splitOperands(text: string): string[] {
  const operands = [""];
  let depth = 0;
  for (const [token] of text.matchAll(/"[^"]*"|'[^']*'|./g)) {
    if ("([{".includes(token)) depth++;
    if (")]}".includes(token)) depth--;
    if (token === "," && depth === 0) operands.push("");
    else operands[operands.length - 1] += token;
  }
  return operands.map((operand) => operand.trim());
}

/** The value of `12`, `-12`, `$0c` or `%1100`. */
export function literalValue(text: string): number | undefined {
  const match = /^(-?)(?:(\d+)|\$([\da-f]+)|%([01]+))$/i.exec(text);
  if (!match) return undefined;
  const [, minus, decimal, hex, binary] = match;
  const size = decimal ? Number(decimal) : hex ? parseInt(hex, 16) : parseInt(binary, 2);
  return minus ? 0 - size : size;
}
