/** The CPU stores a number a byte at a time. This makes one hit of that, when all of the new value is there. */

import { Flag } from "../../abi/core.ts";
import type { Machine } from "../emulator/machine.ts";
import { disassemble } from "./language/disassembler.ts";
import type { Range } from "./language/expression.ts";
import { OPCODES } from "./language/instruction-set.ts";
import { writesOperand } from "./language/timing.ts";
import { sameLine } from "./line-steps.ts";
import type { Matcher } from "./matchers.ts";
import type { Hit } from "./probe/records.ts";
import type { Symbols } from "./symbols/symbols.ts";

interface Write {
  pc: number;
  address: number;
}

/** More than a compiler or its library puts between two bytes of a number. */
const MOST_INSTRUCTIONS = 12;
/** What may come between them, besides those that change Y. */
const HARMLESS = /^(?:ld[ax]|t[xy]a|tax|p[hl]a|adc|sbc|and|ora|eor|clc|sec)$/;
/** A branch's opcode has the flag's place here in its top two bits, and the wanted value in the next. */
const BRANCH_FLAGS = [Flag.N, Flag.V, Flag.C, Flag.Z];

/** The writes that are sure to come next. It ends at the first instruction that leaves any doubt. */
function* writesAhead(machine: Machine): Generator<Write> {
  const { cpu } = machine.description;
  const peek = (address: number): number => machine.peek(address);
  const written = new Set<number>();
  const pointerAt = (at: number): number =>
    written.has(at) || written.has(at + 1) ? NaN : peek(at) | (peek(at + 1) << 8);
  let { pc, y } = machine.cpu;
  for (let i = 0; i < MOST_INSTRUCTIONS; i++) {
    const opcode = OPCODES[cpu][peek(pc)];
    const { code, mnemonic, mode } = opcode;
    const { bytes, target = NaN } = disassemble(cpu, pc, peek);
    let next = pc + bytes.length;
    if (writesOperand(opcode)) {
      const [direct, pointed] = [target, pointerAt(target & 0xff)];
      const places = { zp: direct, abs: direct, aby: direct + y, izp: pointed, izy: pointed + y };
      const address = places[mode as keyof typeof places] ?? NaN;
      if (Number.isNaN(address)) return;
      written.add(address);
      yield { pc, address };
    } else if (mode === "rel" && mnemonic !== "bra" && i === 0) {
      const isSet = (machine.cpu.p & BRANCH_FLAGS[code >> 6]) !== 0;
      if (isSet === ((code & 0x20) !== 0)) next = target;
    } else if (mnemonic === "iny") y = (y + 1) % 0x100;
    else if (mnemonic === "dey") y = (y + 0xff) % 0x100;
    else if (mnemonic === "ldy" || mnemonic === "tay") y = mode === "imm" ? bytes[1] : NaN;
    else if (!HARMLESS.test(mnemonic)) return;
    pc = next;
  }
}

/** Passes over each write to a variable that the same line is sure to follow with another of its bytes. */
export function wholeStoreMatcher(
  bytewise: Matcher,
  { address: first, length }: Range,
  machine: Machine,
  symbols: Symbols,
): Matcher {
  /** The writes of the latest store, each with the instruction that was to make the next. */
  let store: { hit: Hit; next?: number }[] = [];

  function nextByte({ by }: Hit, done: number[]): number | undefined {
    for (const { pc, address } of writesAhead(machine)) {
      if (address < first || address >= first + length) continue;
      const isSameLine = sameLine(symbols.lineAt(by), symbols.lineAt({ ...by, address: pc }));
      return isSameLine && !done.includes(address) ? pc : undefined;
    }
    return undefined;
  }

  return {
    ...bytewise,
    accepts(hit: Hit): boolean {
      if (hit.kind !== "write") return true;
      const earlier = store.filter((write) => write.hit.cycle < hit.cycle);
      store = earlier.at(-1)?.next === hit.by.address ? earlier : [];
      const next = nextByte(hit, [...store.map((write) => write.hit.address), hit.address]);
      store.push({ hit, next });
      return next === undefined;
    },
    start: (hit) => (hit.kind === "write" ? store[0].hit : hit).stepCycle,
  };
}
