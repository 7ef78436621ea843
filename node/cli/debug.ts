/** `beam65 debug`: the debugger's console, on standard input and output. */

import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import type { Command } from "commander";
import { DebugConsole, Debugger, finish, type Reply, type Task } from "../../web/debugger/index.ts";
import type { StampedEvent } from "../../web/emulator/events.ts";
import type { ScriptedEvent } from "../../web/emulator/input-script.ts";
import type { Machine } from "../../web/emulator/machine.ts";
import { Timeline } from "../../web/emulator/timeline/index.ts";
import { readScript } from "../common/files.ts";
import type { MachineOptions } from "../common/machine-options.ts";
import { BAD_INPUT } from "../common/standard-streams.ts";
import { loadSymbols } from "../common/symbols.ts";
import { GuestOutput } from "./guest-output.ts";
import { addSymbolsOption, hexPlace, wholeNumber } from "./machine-flags.ts";
import type { RecordingOptions } from "./recording/index.ts";
import { RunOutputs } from "./run-outputs.ts";
import { scriptLines } from "./script-lines.ts";
import { withMachine } from "./stopping.ts";
import { TimeSlice } from "./time-slice.ts";
import { type WarningOptions, watchForWarnings } from "./warnings.ts";

export interface DebugOptions extends MachineOptions, RecordingOptions, WarningOptions {
  break?: string;
  json?: boolean;
  symbols?: string[];
  input?: string;
  limit?: number;
}

export interface Terminal {
  input: Readable & { isTTY?: boolean };
  output: Writable;
  /** Ends the console, even in the middle of a command. */
  stopping?: AbortSignal;
  /** Is called at least once for each frame that runs. */
  record?(): void;
}

/** A script has nobody to press Ctrl+C, so a command that never gets there ends after a minute. */
const SCRIPT_FRAME_LIMIT = 3600;
const QUIT = /^(?:quit|q|exit)$/i;

export function addDebugOptions(command: Command): Command {
  return addSymbolsOption(command)
    .option("--break <hex>", "start with a breakpoint here", hexPlace)
    .option("--input <file>", "scripted input")
    .option(
      "--limit <frames>",
      `how long a command may run (default: ${SCRIPT_FRAME_LIMIT} in a script)`,
      wholeNumber,
    )
    .option("--json", "answer each command with one JSON line");
}

/** Returns the exit code. */
export function debugCommand(program: string | undefined, options: DebugOptions): Promise<number> {
  const { stdin: input, stdout: output } = process;
  return withMachine(program, options, async (opened, { signal: stopping }) => {
    const { machine, replay } = opened;
    const outputs = new RunOutputs(opened, options, ["/dev/stdout", options.input ?? []].flat());
    const terminal = { input, output, stopping, record: () => outputs.record() };
    const code = await debugMachine(machine, program, options, terminal, replay?.events);
    return outputs.write() ? code : BAD_INPUT;
  });
}

/** Runs commands in slices, so that Ctrl+C and scripted input get their turn. */
class CommandRunner {
  /** A command is under way. Clearing this abandons it. */
  running = false;
  private readonly console: DebugConsole;
  private readonly firstFrame: number;

  constructor(
    private readonly debug: Debugger,
    private readonly script: ScriptedEvent[],
    /** Shows what has been printed so far, while a long command runs. */
    private readonly flush: () => void,
    private readonly record?: () => void,
  ) {
    this.console = new DebugConsole(debug);
    this.firstFrame = debug.machine.frames;
  }

  async run(line: string): Promise<Reply> {
    const task: Task<Reply> = this.console.execute(line);
    this.running = true;
    const slice = new TimeSlice();
    while (this.running) {
      this.feedScript();
      const step = task.next();
      this.record?.();
      if (step.done) {
        this.running = false;
        return step.value;
      }
      if (!slice.isOver) continue;
      this.flush();
      await slice.giveWay();
    }
    task.return({ text: "", data: {} });
    const { text, data } = finish(this.console.execute("regs"));
    return { text: `Interrupted\n${text}`, data: { ...data, reason: "interrupted" } };
  }

  /** What the script has sent is history, and is replayed with it. */
  private feedScript(): void {
    const { debug, script } = this;
    if (debug.searching || debug.timeline.inPast) return;
    while (script[0]?.frame <= debug.machine.frames - this.firstFrame)
      debug.send(script.shift()!.event);
  }
}

/** Prompts for each line. Ctrl+C abandons a command, or at the prompt ends the lines. */
async function* typedLines(
  { input, output, stopping }: Terminal,
  runner: CommandRunner,
): AsyncGenerator<string> {
  const lines = createInterface({ input, output, prompt: "> ", signal: stopping });
  lines.on("SIGINT", () => (runner.running ? (runner.running = false) : lines.close()));
  let open = true;
  lines.on("close", () => (open = false));
  try {
    lines.prompt();
    for await (const line of lines) {
      if (stopping?.aborted) return;
      yield line;
      if (open) lines.prompt();
    }
  } finally {
    lines.close();
  }
}

function exitCodeOf({ data }: Reply): number {
  if (data.error) return 2;
  return data.reason === "halted" || data.reason === "limit" ? 1 : 0;
}

/** Serves the console until its input ends. A script's exit code is that of its worst reply. */
export async function debugMachine(
  machine: Machine,
  program: string | undefined,
  options: DebugOptions,
  terminal: Terminal,
  replay: readonly StampedEvent[] = [],
): Promise<number> {
  const { input, output, stopping } = terminal;
  const debug = new Debugger(new Timeline(machine));
  debug.timeline.play(replay);
  const actions = readScript(options.input, machine);
  const print = (text: string): void => void output.write(`${text}\n`);
  // With --json the program's own output is dropped, and logpoints' lines wait for the reply.
  const guest = options.json ? undefined : new GuestOutput(machine, output);
  function flush(): void {
    guest?.flush();
    if (!options.json) debug.breakpoints.takeMessages().forEach(print);
  }
  const runner = new CommandRunner(debug, actions, flush, terminal.record);
  await loadSymbols(debug, program, options.symbols ?? []);
  const warn = options.wuninit ? watchForWarnings(debug) : undefined;
  // The reset sequence, which leaves the CPU at its first instruction.
  if (machine.cycles === 0) finish(debug.step());
  if (options.break) debug.breakpoints.add({ on: "execute", at: options.break });

  const interactive = input.isTTY === true && !options.json;
  debug.frameLimit = options.limit ?? (interactive ? Infinity : SCRIPT_FRAME_LIMIT);
  if (interactive) print(`Type help for the commands.\n${(await runner.run("regs")).text}`);
  stopping?.addEventListener("abort", () => (runner.running = false));
  const lines = interactive ? typedLines(terminal, runner) : scriptLines(input, stopping);
  let exitCode = 0;
  for await (const untrimmed of lines) {
    const line = untrimmed.trim();
    if (QUIT.test(line)) {
      if (options.json) print(JSON.stringify({ command: "quit" }));
      break;
    }
    if (line !== "" && !line.startsWith("#")) {
      const reply = await runner.run(line);
      guest?.finish();
      warn?.();
      const text = options.json ? JSON.stringify(reply.data) : reply.text;
      if (text !== "") print(text);
      if (!interactive) exitCode = Math.max(exitCode, exitCodeOf(reply));
    }
  }
  return exitCode;
}
