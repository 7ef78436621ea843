/** `--wuninit`: one of the checks, as a warning that leaves the exit code alone. */

import type { Command } from "commander";
import { type Debugger, finish, problemText } from "../../web/debugger/index.ts";
import { complain } from "../common/standard-streams.ts";

export interface WarningOptions {
  wuninit?: boolean;
}

export function addWarningOptions(command: Command): Command {
  return command.option("--wuninit", "warn when the program relies on RAM that nothing has set");
}

/** Returns a function that prints the warnings which it has not printed before. */
export function watchForWarnings({ checks }: Debugger): () => void {
  finish(checks.start());
  const told = new Set<string>();
  return () => {
    for (const problem of checks.list()) {
      const place = `${problem.bank}:${problem.address}`;
      if (problem.kind !== "uninitialised-read" || told.has(place)) continue;
      told.add(place);
      complain(`warning: ${problemText(problem)}`);
    }
  };
}
