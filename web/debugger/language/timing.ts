/** The cycles that an instruction takes, by the rules from which the data sheets' tables follow. */

import { counted } from "../../emulator/english.ts";
import type { Cpu, Mode, Opcode } from "./instruction-set.ts";

export interface Timing {
  /** The fewest that it takes. For a branch, that is when it is not taken. */
  cycles: number;
  /** What a conditional branch takes when it is taken. */
  taken?: number;
  /**
   * A page crossing costs one cycle. One that an index makes `possible` is not in the figures, but
   * one that a branch's target makes `certain` is.
   */
  pageCrossing?: "possible" | "certain";
  /** It takes one more in decimal mode. */
  decimal?: boolean;
}

/** For an instruction that only reads its operand, and stays within a page. */
const READ_CYCLES: Record<Mode, number> = {
  ...{ imp: 2, acc: 2, imm: 2, rel: 2 },
  ...{ zp: 3, zpx: 4, zpy: 4, izp: 5, izx: 6, izy: 5, zpr: 5 },
  ...{ abs: 4, abx: 4, aby: 4, ind: 5, iax: 6 },
};

/** Those whose time goes on the stack, or on stopping the clock. */
const OWN_CYCLES: Partial<Record<string, number>> = {
  ...{ pha: 3, php: 3, phx: 3, phy: 3, pla: 4, plp: 4, plx: 4, ply: 4 },
  ...{ jsr: 6, rts: 6, rti: 6, brk: 7, wai: 3, stp: 3 },
};

const STORES = /^(?:st[axyz]|sax|sh[axy]|tas)$/;
const SHIFTS = /^(?:asl|lsr|ro[lr])$/;
const OTHER_MODIFIERS = /^(?:inc|dec|t[rs]b|[rs]mb\d|slo|sre|r[lr]a|dcp|isc)$/;
const CARRYING_MODES: readonly Mode[] = ["abx", "aby", "izy"];

/** Whether it reads a byte of memory, changes it and writes it back. */
function modifies({ mnemonic, mode }: Opcode): boolean {
  return mode !== "acc" && (SHIFTS.test(mnemonic) || OTHER_MODIFIERS.test(mnemonic));
}

export function writesOperand(opcode: Opcode): boolean {
  return STORES.test(opcode.mnemonic) || modifies(opcode);
}

function branchTiming({ mnemonic, mode }: Opcode, next: number, target: number): Timing {
  const crosses = (next ^ target) > 0xff;
  const cycles = READ_CYCLES[mode];
  const taken = cycles + 1 + Number(crosses);
  const timing = mnemonic === "bra" ? { cycles: taken } : { cycles, taken };
  return crosses ? { ...timing, pageCrossing: "certain" } : timing;
}

function accessTiming(cmos: boolean, opcode: Opcode, base: number | undefined): Timing {
  const { mnemonic, mode } = opcode;
  const timing: Timing = { cycles: READ_CYCLES[mode] + (modifies(opcode) ? 2 : 0) };
  if (CARRYING_MODES.includes(mode)) {
    // A write cannot be taken back, so it waits for the carry whether or not there is one.
    const alwaysWaits = writesOperand(opcode) && !(cmos && SHIFTS.test(mnemonic));
    if (alwaysWaits) timing.cycles++;
    else if (mode === "izy" || base! & 0xff) timing.pageCrossing = "possible";
  }
  if (cmos && (mnemonic === "adc" || mnemonic === "sbc")) timing.decimal = true;
  return timing;
}

/**
 * `next` is the address after the instruction, and `target` the one that its operand names.
 * An opcode that jams the CPU has no timing, as it never finishes.
 */
export function timingOf(
  cpu: Cpu,
  opcode: Opcode,
  next: number,
  target: number | undefined,
): Timing | undefined {
  const { mnemonic, mode, documented } = opcode;
  const cmos = cpu === "65c02";
  const own = OWN_CYCLES[mnemonic];
  if (own) return { cycles: own };
  if (mnemonic === "jam") return undefined;
  if (mode === "rel" || mode === "zpr") return branchTiming(opcode, next, target!);
  if (mnemonic === "jmp" && mode === "abs") return { cycles: 3 };
  // The 65C02 spends a cycle on mending the NMOS part's fault at the end of a page.
  if (cmos && mode === "ind") return { cycles: READ_CYCLES.ind + 1 };
  if (cmos && mode === "imp" && !documented) return { cycles: 1 };
  return accessTiming(cmos, opcode, target);
}

/** For a narrow column: `3`, `4+p`, `2+d`, `2/3` or `2/4p`. */
export function timingText({ cycles, taken, pageCrossing, decimal }: Timing): string {
  const page = pageCrossing && { possible: "+p", certain: "p" }[pageCrossing];
  return [cycles, taken && `/${taken}`, page, decimal && "+d"].filter(Boolean).join("");
}

/** The same in words. */
export function timingWords({ cycles, taken, pageCrossing, decimal }: Timing): string {
  const across = pageCrossing === "certain" ? " across a page" : "";
  const parts = [
    `${counted(cycles, "cycle")}${taken ? `, ${taken} if taken` : ""}${across}`,
    pageCrossing === "possible" && "+1 across a page",
    decimal && "+1 in decimal mode",
  ];
  return parts.filter(Boolean).join(", ");
}
