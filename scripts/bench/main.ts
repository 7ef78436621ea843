/** `npm run bench`: measures beam65 beside the peers and the release that are given. See docs/performance.md. */

import { cpus } from "node:os";
import { basename, resolve } from "node:path";
import { parseArgs } from "node:util";
import {
  ALL_VOICES,
  BIG_DIG,
  buildCProgram,
  copySolitaire,
  STILL,
  writeDragScript,
} from "./programs.ts";
import { FRAMES, printRates, type Work } from "./rates.ts";
import { printApiWaits, printDebuggerWaits } from "./waits.ts";

/** Its frames are so cheap that the usual number would mostly measure the engine's compiler. */
const STILL_FRAMES = 100_000;

const { values, positionals } = parseArgs({
  options: {
    x16emu: { type: "string" },
    rom: { type: "string" },
    stella: { type: "string" },
    release: { type: "string" },
    runs: { type: "string", default: "5" },
    ram: { type: "string", default: "512" },
    frames: { type: "string" },
    "only-given": { type: "boolean" },
    "only-waits": { type: "boolean" },
  },
  allowPositionals: true,
});
const options = { ...values, release: values.release && resolve(values.release) };

async function ownWork(cProgram: string | undefined): Promise<Work[]> {
  return [
    { name: "A still picture and silence", program: STILL, frames: STILL_FRAMES },
    {
      name: "Solitaire, dragging a pile",
      program: await copySolitaire(),
      input: writeDragScript(FRAMES.x16),
    },
    ...(cProgram ? [{ name: "The C program", program: cProgram }] : []),
    { name: "Every voice playing", program: ALL_VOICES },
    { name: "Big Dig", program: BIG_DIG },
  ];
}

console.log(`Medians of ${options.runs} runs. ${cpus()[0].model}, Node ${process.version}.`);
const given = positionals.map((program) => ({ name: basename(program), program }));
if (options["only-given"]) {
  await printRates(given, options);
} else {
  const cProgram = buildCProgram();
  if (!cProgram) console.log("The C program is left out, because cc65 is not installed.");
  if (!options["only-waits"]) await printRates([...(await ownWork(cProgram)), ...given], options);
  if (cProgram) await printDebuggerWaits(cProgram, options);
  await printApiWaits(options);
}
