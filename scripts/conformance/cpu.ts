/** The SingleStepTests vectors and Klaus Dormann's functional tests. */

import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { gunzipSync } from "node:zlib";
import type { Folders, Result, Suite } from "./suite.ts";
import { type BusCycle, Testbed } from "./testbed.ts";

type CpuCase = Record<"pc" | "s" | "a" | "x" | "y" | "p", number> & { ram: [number, number][] };

interface Vector {
  name: string;
  initial: CpuCase;
  final: CpuCase;
  cycles: BusCycle[];
}

/** Bits 4 and 5 of the status are not kept by the chip. */
const STATUS_BITS = 0xcf;
const FUNCTIONAL_START = 0x0400;
const FUNCTIONAL_CYCLES = 120_000_000;

export const cpuSuites: Suite = async (folders) => [
  await runVectors(folders, "wdc65c02.jsonl.gz", true),
  await runVectors(folders, "6502.jsonl.gz", false),
  await runFunctional(folders, "6502_functional_test.bin", false, 0x3469),
  await runFunctional(folders, "6502_functional_test.bin", true, 0x3469),
  await runFunctional(folders, "65C02_extended_opcodes_test.bin", true, 0x24f1),
];

async function runVectors(folders: Folders, file: string, cmos: boolean): Promise<Result> {
  const suite = `CPU vectors, ${file}`;
  const path = folders.find(file);
  if (!path) return { suite, notRun: `${file} was not found` };
  const testbed = await Testbed.create(cmos);
  const lines = gunzipSync(readFileSync(path)).toString().trim().split("\n");
  const failures = lines
    .map((line) => JSON.parse(line) as Vector)
    .filter((vector) => !passes(testbed, vector))
    .map((vector) => vector.name);
  return { suite, passed: lines.length - failures.length, total: lines.length, failures };
}

function passes(testbed: Testbed, { initial, final, cycles }: Vector): boolean {
  const { cpu, ram } = testbed;
  const { pc, s, a, x, y, p } = initial;
  Object.assign(cpu, { pc, sp: s, a, x, y, p, halt: 0 });
  for (const [address, value] of initial.ram) ram[address] = value;
  return (
    isDeepStrictEqual(testbed.step(), cycles) &&
    isDeepStrictEqual(
      [cpu.pc, cpu.sp, cpu.a, cpu.x, cpu.y, cpu.p & STATUS_BITS],
      [final.pc, final.s, final.a, final.x, final.y, final.p & STATUS_BITS],
    ) &&
    final.ram.every(([address, value]) => ram[address] === value)
  );
}

async function runFunctional(
  folders: Folders,
  file: string,
  cmos: boolean,
  success: number,
): Promise<Result> {
  const suite = `Dormann, ${file} on the ${cmos ? "65C02" : "6502"}`;
  const path = folders.find(file);
  if (!path) return { suite, notRun: `${file} was not found` };
  const testbed = await Testbed.create(cmos);
  testbed.ram.set(readFileSync(path));
  testbed.cpu.pc = FUNCTIONAL_START;
  testbed.run(FUNCTIONAL_CYCLES);
  const failures = testbed.cpu.pc === success ? [] : [`ended at $${testbed.cpu.pc.toString(16)}`];
  return { suite, passed: 1 - failures.length, total: 1, failures };
}
