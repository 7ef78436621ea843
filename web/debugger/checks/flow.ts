/** The faults that are found by following unset bits through the CPU, in words. */

import { Fault, Use } from "../../../abi/checks.ts";
import type { FaultRecord } from "../../emulator/checker.ts";
import { dollar } from "../format.ts";
import { OPCODES } from "../language/instruction-set.ts";
import { addressText } from "../names.ts";
import { ANY_BANK } from "../place.ts";
import { type ChipRegister, registersAt } from "../targets/target.ts";
import { ownCodeBehind, ownNameAt } from "./own-line.ts";
import type { Glossary, Rule } from "./rule.ts";

/** A load of a bare name, before any comment. */
const NAMED_LOAD = /^[^;]*?\b(?:ld[axy])(?:\.\w+)?\s+(?:<|[az]:)?([a-z_]\w*)\s*(?:;|\/\/|$)/i;

export const UNINITIALISED_READ: Rule = {
  summary: "RAM that nothing has set decides a branch or an address, or is written to a chip",
  explain(fault, glossary) {
    const { address, addressBank: bank } = fault;
    const number = address < 0x100 ? dollar(address, 2) : addressText({ address, bank });
    const name = ownNameAt({ address, bank }, glossary);
    const place = name ? `${name} (${number})` : number;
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
  holds: (fault, glossary) =>
    (fault.kind === Fault.TiaLoad) === (namedRegister(fault, glossary)?.only === "write"),
  explain(fault, glossary) {
    const { address } = fault;
    const named = namedRegister(fault, glossary);
    const answering = registersAt(glossary.target, address, false).at(0)?.name;
    const leftOver = "whatever was last on the bus, which differs between consoles and cartridges";
    if (fault.kind === Fault.TiaLoad) {
      const gets = answering ? `${answering}, and in the other bits ${leftOver}` : leftOver;
      return `This reads ${named?.name}, which can only be written; the read gets ${gets}.`;
    }
    const number = dollar(address, address < 0x100 ? 2 : 4);
    const place = answering ? `${answering} (${number})` : `the TIA at ${number}`;
    if (fault.variety === Use.Code) {
      return `This leads the CPU to run ${place}, whose undriven bits are ${leftOver}.`;
    }
    const hint = named ? "" : likelyCause(fault, glossary, number);
    const used = `a bit that the TIA does not drive ${useText(fault, glossary)}`;
    return `This reads ${place}, and ${used}; such a bit is ${leftOver}.${hint}`;
  },
};

function likelyCause({ pc, bank }: FaultRecord, { names }: Glossary, number: string): string {
  const { mode } = OPCODES["6502"][names.peek({ space: "cpu", address: pc, bank })];
  if (mode === "zp") return ` If the number ${number} was meant, add a #.`;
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
function whereUsed(fault: FaultRecord, { names, symbols }: Glossary): string {
  const [loaded, used] = [
    ownCodeBehind(symbols, { address: fault.pc, bank: fault.bank }, fault.calls),
    ownCodeBehind(symbols, { address: fault.usePc, bank: fault.useBank }, fault.useCalls),
  ].map((code) => {
    const { source } = names.point(code);
    return source ? `${source.file}:${source.line}` : addressText(code);
  });
  return used === loaded ? "" : ` at ${used}`;
}

/** The chip's register that the instruction's source loads by name. */
function namedRegister(fault: FaultRecord, glossary: Glossary): ChipRegister | undefined {
  const { symbols, names, target } = glossary;
  const line = symbols.lineAt({ address: fault.pc, bank: fault.bank });
  const name = line && NAMED_LOAD.exec(symbols.source(line.file)?.[line.line - 1] ?? "")?.[1];
  const register = name ? names.chipRegister(name) : undefined;
  const isReached = register?.address === target.fold(fault.address, register?.only === "write");
  return isReached ? register : undefined;
}
