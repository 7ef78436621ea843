/** x16emu's `-testbench` line protocol, by which test scripts set up the machine, call code and read results. */

import { STACK_PAGE } from "../../abi/core.ts";
import { Debugger } from "../../web/debugger/index.ts";
import { Stop } from "../../web/emulator/core.ts";
import { describeCrash } from "../../web/emulator/crash.ts";
import { InputError } from "../../web/emulator/errors.ts";
import type { RegisterName } from "../../web/emulator/events.ts";
import type { Machine } from "../../web/emulator/machine.ts";
import { Timeline } from "../../web/emulator/timeline/index.ts";
import type { MachineOptions } from "../common/machine-options.ts";
import { BAD_INPUT, complain } from "../common/standard-streams.ts";
import { loadSymbols } from "../common/symbols.ts";
import { GuestOutput } from "./guest-output.ts";
import type { RecordingOptions } from "./recording/index.ts";
import { RunOutputs } from "./run-outputs.ts";
import { FRAME_LIMIT } from "./run-play.ts";
import { scriptLines } from "./script-lines.ts";
import { withMachine } from "./stopping.ts";
import { TimeSlice } from "./time-slice.ts";
import { type WarningOptions, watchForWarnings } from "./warnings.ts";

export type TestbenchOptions = MachineOptions & RecordingOptions & WarningOptions;

/** Code under test returns here. */
const RETURN_ADDRESS = 0xfffd;
const READY = "RDY";

const SETS: Record<string, RegisterName> = { STA: "a", STX: "x", STY: "y", SST: "p", SSP: "sp" };
const GETS: Record<string, RegisterName> = { RQA: "a", RQX: "x", RQY: "y", RST: "p", RSP: "sp" };
/** The number of hex digits in each argument of the other commands. */
const ARGUMENTS: Record<string, number[]> = {
  RAM: [2],
  ROM: [2],
  STM: [4, 2],
  FLM: [4, 4, 2],
  RUN: [4],
  RQM: [4],
};

/** The machine ended while it had the floor. */
class Ended extends Error {
  constructor(readonly failure?: string) {
    super(failure);
  }
}

export function testbenchCommand(
  program: string | undefined,
  options: TestbenchOptions,
): Promise<number> {
  return withMachine(program, options, async (opened, { signal: stopping }) => {
    const { machine, name } = opened;
    if (!machine.board.stopAt) throw new InputError(`${program}: the testbench is for the X16`);
    machine.board.stopAt(RETURN_ADDRESS);
    const outputs = new RunOutputs(opened, options, ["/dev/stdout"]);
    const debug = options.wuninit && new Debugger(new Timeline(machine, { maxSeconds: 1 }));
    if (debug) await loadSymbols(debug, program, []);
    const warn = debug ? watchForWarnings(debug) : undefined;
    const failure = await converse(new Testbench(machine, outputs, stopping), stopping);
    warn?.();
    if (failure) complain(`${program ?? name}: ${failure}`);
    if (!outputs.write()) return BAD_INPUT;
    return failure ? 1 : 0;
  });
}

/** Returns why the machine failed, if it did. */
async function converse(bench: Testbench, stopping: AbortSignal): Promise<string | undefined> {
  try {
    console.log(await bench.boot());
    for await (const line of scriptLines(process.stdin, stopping))
      console.log(await bench.answer(line));
    console.log("Exit testbench.");
    return undefined;
  } catch (error) {
    if (!(error instanceof Ended)) throw error;
    return error.failure;
  }
}

class Testbench {
  private readonly output: GuestOutput;

  constructor(
    private readonly machine: Machine,
    private readonly outputs: RunOutputs,
    private readonly stopping: AbortSignal,
  ) {
    this.output = new GuestOutput(machine);
  }

  boot(): Promise<string> {
    this.machine.send({ type: "text", text: `SYS${RETURN_ADDRESS}\n` });
    return this.runToReturn();
  }

  async answer(line: string): Promise<string> {
    const { machine } = this;
    const [command, ...words] = line.trim().split(/\s+/);
    // x16emu's stack pointer has the page in it.
    if (Object.hasOwn(GETS, command))
      return (machine.cpu[GETS[command]] + (command === "RSP" ? STACK_PAGE : 0)).toString(16);
    const widths = Object.hasOwn(SETS, command)
      ? [2]
      : Object.hasOwn(ARGUMENTS, command) && ARGUMENTS[command];
    if (!widths) return "ERR Unknown command";
    if (!widths.every((width, i) => new RegExp(`^[\\da-f]{${width}}$`, "i").test(words[i] ?? "")))
      return "ERR Invalid command";
    const [first, second, third] = words.map((word) => parseInt(word, 16));

    if (command === "RQM") return machine.peek(first).toString(16);
    if (command === "RUN") return this.call(first);
    if (command === "RAM" || command === "ROM") machine.write(command === "RAM" ? 0 : 1, [first]);
    else if (command === "STM") machine.write(first, [second]);
    else if (command === "FLM")
      machine.write(first, new Uint8Array(Math.max(second - first + 1, 0)).fill(third));
    else machine.send({ type: "register", name: SETS[command], value: first });
    return READY;
  }

  private call(address: number): Promise<string> {
    const { machine } = this;
    for (const byte of [(RETURN_ADDRESS - 1) >> 8, (RETURN_ADDRESS - 1) & 0xff]) {
      machine.write(STACK_PAGE | machine.cpu.sp, [byte]);
      machine.send({ type: "register", name: "sp", value: (machine.cpu.sp - 1) & 0xff });
    }
    machine.send({ type: "register", name: "pc", value: address });
    return this.runToReturn();
  }

  private async runToReturn(): Promise<string> {
    const slice = new TimeSlice();
    const { machine, output } = this;
    for (let frame = 0; frame < FRAME_LIMIT; frame++) {
      const stop = machine.run();
      this.outputs.record();
      output.flush();
      if (slice.isOver) await slice.giveWay();
      if (stop & Stop.Exit || this.stopping.aborted) throw new Ended();
      if (machine.crashed) throw new Ended(describeCrash(machine));
      if (stop & Stop.Break) {
        output.finish();
        return READY;
      }
    }
    throw new Ended(`the code had not returned after ${FRAME_LIMIT} frames`);
  }
}
