/** `beam65 run` and `beam65 bench`. */

import { type Command, InvalidArgumentError } from "commander";
import { Debugger, type Problem } from "../../web/debugger/index.ts";
import { hex } from "../../web/emulator/bytes.ts";
import { counted } from "../../web/emulator/english.ts";
import { inFile } from "../../web/emulator/errors.ts";
import type { Machine } from "../../web/emulator/machine.ts";
import { MACHINES } from "../../web/emulator/machines.ts";
import { Timeline } from "../../web/emulator/timeline/index.ts";
import { CoverageRun } from "../common/coverage.ts";
import { readScript } from "../common/files.ts";
import type { MachineOptions } from "../common/machine-options.ts";
import { BAD_INPUT, complain } from "../common/standard-streams.ts";
import { loadSymbols } from "../common/symbols.ts";
import { addSymbolsOption, hexAddress, wholeNumber } from "./machine-flags.ts";
import {
  addCheckOptions,
  checkFailure,
  type CheckOptions,
  checksText,
  startChecks,
  wantsChecks,
} from "./run-checks.ts";
import { type OutputOptions, RunOutputs } from "./run-outputs.ts";
import { type Outcome, play } from "./run-play.ts";
import { withMachine } from "./stopping.ts";
import { type WarningOptions, watchForWarnings } from "./warnings.ts";

export interface RunOptions extends MachineOptions, OutputOptions, CheckOptions, WarningOptions {
  symbols?: string[];
  frames?: number;
  input?: string;
  peek?: [address: number, length: number][];
  json?: boolean;
}

const BENCH_FRAMES = 3000;

export function addRunOptions(command: Command): Command {
  return addCheckOptions(addSymbolsOption(command))
    .option("--frames <n>", "how many frames to run (default: until the program ends)", wholeNumber)
    .option("--input <file>", "scripted input")
    .option("--screenshot <file>", "the last complete frame, as a PNG")
    .option("--raw", "make that PNG unscaled")
    .option("--save-state <file>", "the final state; give it as the program to resume")
    .option("--save-replay <file>", "the run, as a replay")
    .option("--omit-unread", "leave the files that the program has not read out of those two")
    .option("--coverage <file>", "the lines and branches that ran, as lcov")
    .option("--peek <addr:len>", "bytes of the CPU's address space at the end; may repeat", addPeek)
    .option("--json", "print one JSON line last");
}

function addPeek(text: string, earlier: RunOptions["peek"] = []): RunOptions["peek"] {
  const [first, length = "1", ...rest] = text.split(":");
  const peek: [number, number] = [hexAddress(first), wholeNumber(length)];
  if (rest.length > 0 || peek[0] + peek[1] > 0x10000)
    throw new InvalidArgumentError("It must be ADDR:LEN, within 64 KB.");
  return [...earlier, peek];
}

/** Returns the exit code. */
export function runCommand(
  program: string | undefined,
  options: RunOptions,
  isBench: boolean,
): Promise<number> {
  const isChecked = wantsChecks(options);
  const isSurvey = isChecked || options.coverage !== undefined;
  return withMachine(program, { ...options, isBench }, async (opened, stopping) => {
    const { machine, replay } = opened;
    const script = readScript(options.input, machine);
    const history = options.saveReplay ? {} : { maxSeconds: 1 };
    const needsDebugger = isSurvey || options.wuninit;
    const needsTimeline = replay || options.saveReplay || needsDebugger;
    const timeline = needsTimeline ? new Timeline(machine, history) : undefined;
    if (replay) inFile(program!, () => timeline!.play(replay.events));
    const debug = needsDebugger ? new Debugger(timeline!) : undefined;
    const symbolFiles = debug ? await loadSymbols(debug, program, options.symbols ?? []) : [];
    if (isChecked) startChecks(debug!, options);
    const warn = options.wuninit && !isChecked ? watchForWarnings(debug!) : undefined;
    const coverage = options.coverage
      ? await CoverageRun.start(debug!, program, options, symbolFiles)
      : undefined;

    const frames = options.frames ?? (isBench && !replay ? BENCH_FRAMES : undefined);
    const prints = isBench || options.json || options.peek || options.echo || isChecked;
    const others = [
      options.input,
      ...(coverage?.inputs ?? symbolFiles),
      prints && "/dev/stdout",
    ].filter((path) => typeof path === "string");
    const outputs = new RunOutputs(opened, options, others, coverage);
    // What the run was asked for must not depend on who reads along.
    stopping.needsOutput = frames === undefined && !replay && outputs.isEmpty;
    const outcome = await play(opened, {
      script,
      receiver: timeline ?? machine,
      frames,
      isSurvey: isSurvey && !replay,
      outputs,
      stopping: stopping.signal,
    });
    const isWritten = outputs.write(timeline);
    const problems = isChecked ? debug!.checks.list() : undefined;
    warn?.();
    if (problems)
      console[options.json ? "error" : "log"](checksText(debug!, outcome.scanlines.length));
    report(machine, outcome, problems, options, isBench);
    const failures = [outcome.failure, problems && checkFailure(problems)].filter(Boolean);
    for (const message of [outcome.warning, ...failures].filter(Boolean))
      complain(`${program ?? opened.name}: ${message}`);
    if (!isWritten) return BAD_INPUT;
    return failures.length > 0 ? 1 : 0;
  });
}

function report(
  machine: Machine,
  { scanlines, cpuSeconds }: Outcome,
  checks: Problem[] | undefined,
  options: RunOptions,
  isBench: boolean,
): void {
  const { id, frameRate } = machine.description;
  const frames = scanlines.length;
  const peeks = options.peek ?? [];
  const peek = peeks.map(([address, length]) => [...machine.read(address, length)]);
  const framesPerCpuSecond = frames / cpuSeconds;
  const timesRealTime = framesPerCpuSecond / frameRate;
  if (options.json) {
    const { cycles, registers } = machine;
    const extra = isBench
      ? { framesPerCpuSecond, timesRealTime, cpuSeconds }
      : { ...machine.board.fittings.wiring, ...(MACHINES[id].racesTheBeam && { scanlines }) };
    const { fault } = machine.board;
    console.log(
      JSON.stringify({ machine: id, frames, cycles, registers, peek, fault, ...extra, checks }),
    );
    return;
  }
  peeks.forEach(([address], i) =>
    console.log(`${hex(address, 4)}: ${peek[i].map((byte) => hex(byte, 2)).join(" ")}`),
  );
  if (isBench) {
    console.log(
      `${counted(frames, "frame")} in ${cpuSeconds.toFixed(2)} CPU seconds: ${framesPerCpuSecond.toFixed(0)} a second, ${timesRealTime.toFixed(1)} times real time`,
    );
  }
}
