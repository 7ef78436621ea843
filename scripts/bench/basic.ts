/** Counts the cycles that BASIC programs take on our firmware, and on the official ROM if it is given. See docs/performance.md. */

import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { packageAssets } from "../../node/common/assets.ts";
import { createMachine } from "../../web/emulator/create-machine.ts";
import { FINISHED, PROGRAMS, PROGRESS, STARTED } from "./basic-programs.ts";

const BOOT_FRAMES = 120;
/** How often the program's progress is looked at, which is how exact the figures are. */
const STEP_CYCLES = 500;
/** Twenty minutes of the X16's time. */
const CYCLE_LIMIT = 9.6e9;

const { values, positionals } = parseArgs({
  options: { rom: { type: "string" } },
  allowPositionals: true,
});

async function cyclesOf(lines: string[], rom?: Uint8Array): Promise<number> {
  const machine = await createMachine({ machine: "x16", rom }, packageAssets);
  const runTo = (progress: number): number => {
    while (machine.peek(PROGRESS) !== progress) {
      if (machine.crashed || machine.cycles > CYCLE_LIMIT) {
        throw new Error(`This program did not finish:\n${lines.join("\n")}`);
      }
      machine.run(machine.cycles + STEP_CYCLES);
    }
    return machine.cycles;
  };
  machine.runFrames(BOOT_FRAMES);
  machine.write(PROGRESS, [0]);
  machine.send({ type: "text", text: [...lines, "RUN", ""].join("\n") });
  const start = runTo(STARTED);
  return runTo(FINISHED) - start;
}

function thousands(cycles: number): string {
  return Math.round(cycles / 1000).toLocaleString("en");
}

const officialRom = values.rom === undefined ? undefined : new Uint8Array(readFileSync(values.rom));
console.log("Thousands of cycles.\n");
console.log("| Program | Built-in firmware | Official ROM | Ratio |\n| --- | --- | --- | --- |");
for (const [name, lines] of Object.entries(PROGRAMS)) {
  if (positionals.length > 0 && !positionals.some((part) => name.includes(part))) continue;
  const own = await cyclesOf(lines);
  const official = officialRom && (await cyclesOf(lines, officialRom));
  const compared = official
    ? `${thousands(official)} | ${(own / official).toFixed(2)}`
    : "not run | ";
  console.log(`| ${name} | ${thousands(own)} | ${compared} |`);
}
