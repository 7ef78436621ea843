/** Tells, from its code, a routine to which C's start-up code makes no difference. */

import { type CProgram, REGBANK, SREG_OFFSET } from "../../../web/debugger/c/program.ts";
import { decode, type Instruction, isIndexed } from "../../../web/debugger/c/stack/step.ts";
import { type CodeAddress, cpuPlace, type Debugger } from "../../../web/debugger/index.ts";

const ENDS_PATH = ["rts", "jmp", "bra"];
const POINTER_MODES = ["izp", "izx", "izy", "ind", "iax"];

export function segmentsOf({ symbols }: Debugger): CProgram["segments"] {
  return symbols.loaded.flatMap(({ c, system }) => (c && !system ? c.segments : []));
}

/** Whether it, and all that it calls, keeps clear of C's stack and the program's variables. In doubt, it is not. */
export function isSelfContained(debug: Debugger, { address, bank }: CodeAddress): boolean {
  const { machine, names } = debug;
  const read = (at: number): Instruction =>
    decode(machine.description.cpu, at, (byte) => names.peek(cpuPlace(byte, bank)));
  let mayBeVariable: ((data: number) => boolean) | undefined;
  const reached = new Set([address]);
  for (const at of reached) {
    if (machine.bankAt(at) !== machine.bankAt(address)) return false;
    const instruction = read(at);
    const { mnemonic, mode, operand, next } = instruction;
    // An RTS to an address that has just been pushed is a jump through a table.
    const jumpsByStack = /^ph[axy]$/.test(mnemonic) && read(next).mnemonic === "rts";
    if (jumpsByStack || POINTER_MODES.includes(mode)) return false;
    if (["brk", "rti"].includes(mnemonic) || mode === "zpr") return false;
    if (mode === "rel" || ["jsr", "jmp"].includes(mnemonic)) reached.add(operand);
    else if (!["imp", "acc", "imm"].includes(mode)) {
      // A loop that counts down to 1 names the byte before its array.
      const named = isIndexed(instruction) ? [operand, operand + 1] : [operand];
      if (named.some((mayBeVariable ??= variableTest(debug)))) return false;
    }
    if (!ENDS_PATH.includes(mnemonic)) reached.add(next);
  }
  return true;
}

/** C's stack pointer counts as one, but the temporaries after it do not. */
function variableTest(debug: Debugger): (data: number) => boolean {
  const pointer = debug.values.c?.callees.stackPointer;
  if (pointer === undefined) return () => true;
  const segments = segmentsOf(debug).filter(({ name }) => name !== "RODATA");
  return (data) =>
    !(data >= pointer + SREG_OFFSET && data < pointer + REGBANK.offset) &&
    segments.some(({ address, size }) => data >= address && data < address + size);
}
