/** The faults that are found by following unset bits through the CPU, in words. */

import { Fault, Use } from "../../../abi/checks.ts";
import type { FaultRecord } from "../../emulator/checker.ts";
import { dollar } from "../format.ts";
import { type Opcode, OPCODES } from "../language/instruction-set.ts";
import { addressText } from "../names.ts";
import { ANY_BANK } from "../place.ts";
import { type ChipRegister, registersAt } from "../targets/target.ts";
import { ownCodeBehind } from "./own-line.ts";
import { codeText, dataText } from "./places.ts";
import type { Glossary, Rule } from "./rule.ts";

/** An instruction whose operand is a bare name, before any comment. */
const NAMED_OPERAND = /^[^;]*?\b[a-z]{3}(?:\.\w+)?\s+(?:<|[az]:)?([a-z_]\w*)\s*(?:;|\/\/|$)/i;

const DRIVEN_BITS_ONLY = " Test only its top bits, with BMI, BVS or a mask.";

export const UNINITIALISED_READ: Rule = {
  summary: "RAM that nothing has set decides a branch or an address, or is written to a chip",
  explain(fault, glossary) {
    const place = dataText(glossary, fault.address, fault.addressBank);
    const what =
      fault.variety === Use.Code
        ? `This leads the CPU to run ${place}, which nothing has set`
        : `This reads ${place}, which nothing has set, and the value ${useText(fault, glossary)}`;
    return `${what}; real RAM starts with different contents each time it is switched on.`;
  },
};

export const UNDRIVEN_READ: Rule = {
  summary: "Bits that the TIA does not drive are used, as after a missing #",
  // A load that names a write register is reported as that, and not again when its value is used.
  holds(fault, glossary) {
    const isLoad = opcodeOf(fault, glossary).mnemonic.startsWith("ld");
    const isNamedLoad = isLoad && namedRegister(fault, glossary)?.only === "write";
    return (fault.kind === Fault.TiaLoad) === isNamedLoad;
  },
  explain(fault, glossary) {
    const { address } = fault;
    const named = namedRegister(fault, glossary);
    const answering = registersAt(glossary.target, address, false).at(0)?.name;
    const leftOver = "whatever was last on the bus, which differs between consoles and cartridges";
    if (named?.only === "write") {
      const gets = answering ? `${answering}, and in the other bits ${leftOver}` : leftOver;
      return `This reads ${named.name}, which can only be written; the read gets ${gets}. Keep a copy in RAM.`;
    }
    const number = dollar(address, address < 0x100 ? 2 : 4);
    const place = answering ? `${answering} (${number})` : `the TIA at ${number}`;
    if (fault.variety === Use.Code) {
      return `This leads the CPU to run ${place}, whose undriven bits are ${leftOver}.`;
    }
    const hint = named ? DRIVEN_BITS_ONLY : likelyCause(fault, glossary, number);
    const used = `a bit that the TIA does not drive ${useText(fault, glossary)}`;
    return `This reads ${place}, and ${used}; such a bit is ${leftOver}.${hint}`;
  },
};

function opcodeOf({ pc, bank }: FaultRecord, { names }: Glossary): Opcode {
  return OPCODES["6502"][names.peek({ space: "cpu", address: pc, bank })];
}

function likelyCause(fault: FaultRecord, glossary: Glossary, number: string): string {
  const { mnemonic, mode } = opcodeOf(fault, glossary);
  const takesNumber = OPCODES["6502"].some((op) => op.mnemonic === mnemonic && op.mode === "imm");
  if (mode === "zp" && takesNumber) return ` If the number ${number} was meant, add a #.`;
  return mode === "izx" || mode === "izy" ? " Its pointer may still be 0." : "";
}

function useText(fault: FaultRecord, glossary: Glossary): string {
  const where = whereUsed(fault, glossary);
  if (fault.variety === Use.Branch) return `decides a branch${where}`;
  if (fault.variety === Use.Address) return `decides an address${where}`;
  if (fault.variety === Use.Jump) return `decides where the CPU goes${where}`;
  const chip = { address: fault.value, bank: ANY_BANK };
  return `is written to ${glossary.names.nameOf(chip, true) ?? addressText(chip)}${where}`;
}

/** Empty if that is the line that the problem itself has. */
function whereUsed(fault: FaultRecord, glossary: Glossary): string {
  const { symbols } = glossary;
  const [loaded, used] = [
    ownCodeBehind(symbols, { address: fault.pc, bank: fault.bank }, fault.calls),
    ownCodeBehind(symbols, { address: fault.usePc, bank: fault.useBank }, fault.useCalls),
  ].map(({ address, bank }) => codeText(glossary, address, bank));
  return used === loaded ? "" : ` at ${used}`;
}

/** The chip's register that the instruction's source reads by name. */
function namedRegister(fault: FaultRecord, glossary: Glossary): ChipRegister | undefined {
  const { symbols, names, target } = glossary;
  const line = symbols.lineAt({ address: fault.pc, bank: fault.bank });
  const name = line && NAMED_OPERAND.exec(symbols.source(line.file)?.[line.line - 1] ?? "")?.[1];
  const register = name ? names.chipRegister(name) : undefined;
  const isReached = register?.address === target.fold(fault.address, register?.only === "write");
  return isReached ? register : undefined;
}
