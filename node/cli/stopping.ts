/** How a command that runs a machine comes to its end. */

import { constants } from "node:os";
import { openMachine, type OpenedMachine, type OpenOptions } from "../common/open-machine.ts";
import { BAD_INPUT, complain, isReaderGone } from "../common/standard-streams.ts";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** A shell adds the signal's number to this. */
const KILLED_BY_SIGNAL = 128;
/** Windows has no such signal, but its shells know the code. */
const SIGPIPE = 13;

export interface Stopping {
  /** Once this is aborted, the command must wind up. */
  readonly signal: AbortSignal;
  /** A command clears this to go on when standard output takes no more. */
  needsOutput: boolean;
}

/**
 * Runs a command, and stores what the program has saved however that ends. Returns the exit code,
 * which is never 0 for a command that was stopped.
 */
export async function withMachine(
  program: string | undefined,
  options: OpenOptions,
  command: (opened: OpenedMachine, stopping: Stopping) => Promise<number>,
): Promise<number> {
  const opened = await openMachine(program, options);
  return untilStopped(async (stopping) => {
    try {
      return await command(opened, stopping);
    } finally {
      stopping.needsOutput = false;
      await opened.store();
    }
  });
}

/** Until `command` ends, a signal only asks it to. Returns the exit code. */
export async function untilStopped(
  command: (stopping: Stopping) => Promise<number>,
): Promise<number> {
  const controller = new AbortController();
  const stopping: Stopping = { signal: controller.signal, needsOutput: true };
  const onSignal = (name: NodeJS.Signals): void =>
    controller.abort(KILLED_BY_SIGNAL + constants.signals[name]);
  const onOutputLost = (error: Error): void => {
    if (!stopping.needsOutput || stopping.signal.aborted) return;
    if (isReaderGone(error)) complain("standard output was closed, so the program is stopped");
    controller.abort(isReaderGone(error) ? KILLED_BY_SIGNAL + SIGPIPE : BAD_INPUT);
  };
  for (const name of STOP_SIGNALS) process.on(name, onSignal);
  process.stdout.on("error", onOutputLost);
  try {
    const code = await command(stopping);
    return stopping.signal.aborted ? (stopping.signal.reason as number) : code;
  } finally {
    process.stdout.off("error", onOutputLost);
    for (const name of STOP_SIGNALS) process.off(name, onSignal);
  }
}
