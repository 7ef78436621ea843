import { fileURLToPath } from "node:url";
import { type CheckKind, Debugger, dollar, finish } from "../../web/debugger/index.ts";
import { definitionOf } from "../../web/emulator/machines.ts";
import { Timeline } from "../../web/emulator/timeline/index.ts";
import { CoverageRun } from "../common/coverage.ts";
import { type FilesInUse, realPath } from "../common/inputs.ts";
import type { MachineOptions } from "../common/machine-options.ts";
import { openMachine } from "../common/open-machine.ts";
import { loadSymbols } from "../common/symbols.ts";
import { ProgramCoverage } from "./coverage.ts";
import { Program } from "./program.ts";
import { Runner } from "./runner.ts";

const BOOT_FRAMES = 1200;
const DEFAULT_FRAME_LIMIT = 3600;

/** The command line's options, by the same names. */
export interface LoadOptions extends MachineOptions {
  /** Symbol files that do not lie beside the program. */
  symbols?: string[];
  /** How many frames `runTo`, `call` or a step may take before they throw. The default is 3600. */
  frameLimit?: number;
  /** Checks for faults as the program runs. `Program.checks` works without this, from history. */
  check?: boolean;
  /** The kinds of fault that `Program.checks` passes over. */
  allow?: CheckKind[];
  /** Counts the lines and branches that run, for `Program.coverage`. */
  coverage?: boolean;
}

/**
 * Start here. Loads a file, or `solitaire` or `bigdig`, with its symbols, and stops before its
 * first instruction. What the program writes to its drive or SaveKey stays in memory.
 */
export async function load(file: string | URL, options: LoadOptions = {}): Promise<Program> {
  const path = file instanceof URL ? fileURLToPath(file) : file;
  const { machine, name, replay, filesInUse } = await openMachine(path, options, "api");
  if (machine.board.transcript) machine.board.transcript.isOn = true;
  const debug = new Debugger(new Timeline(machine));
  debug.timeline.play(replay?.events ?? []);
  const symbolFiles = await loadSymbols(debug, path, options.symbols ?? []);
  const run = options.coverage
    ? await CoverageRun.start(debug, path, options, symbolFiles)
    : undefined;
  const inputs = run?.inputs ?? symbolFiles.map(realPath);
  const inUse: FilesInUse = (saving) => [...filesInUse(saving), ...inputs];
  debug.checks.allow(options.allow ?? []);
  if (options.check) finish(debug.checks.start());
  if (machine.cycles === 0) {
    finish(debug.step());
    const code = definitionOf(machine.setup).codeAfterBoot(machine.setup);
    debug.frameLimit = BOOT_FRAMES;
    if (code) new Runner(debug, name).runTo(`${dollar(code.first)}..${dollar(code.last)}`);
  }
  debug.frameLimit = options.frameLimit ?? DEFAULT_FRAME_LIMIT;
  return new Program(debug, name, inUse, run && new ProgramCoverage(run, inUse));
}
