/** `beam65 run --check`. */

import type { Command } from "commander";
import {
  checkKindNamed,
  type Debugger,
  finish,
  type Problem,
  problemText,
} from "../../web/debugger/index.ts";
import { counted } from "../../web/emulator/english.ts";
import { InputError } from "../../web/emulator/errors.ts";

export interface CheckOptions {
  check?: boolean;
  allow?: string[];
}

export function addCheckOptions(command: Command): Command {
  return command
    .option("--check", "report what would go wrong on real hardware, and exit 1 if there is any")
    .option("--allow <kind>", "pass over a kind of fault; may repeat", addKinds);
}

function addKinds(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(",").map((name) => checkKindNamed(name))];
}

/** Whether the run is to be checked. */
export function wantsChecks({ check, allow }: CheckOptions): boolean {
  if (allow && !check) throw new InputError("--allow needs --check to go with it");
  return check === true;
}

export function startChecks({ checks }: Debugger, { allow = [] }: CheckOptions): void {
  checks.allow(allow);
  finish(checks.start());
}

/** Each source is named by the path on which it was found, so that an editor finds it too. */
export function checksText({ checks, symbols }: Debugger, frames: number): string {
  const lines = checks.list().map(({ source, ...problem }) => {
    const found = source && { ...source, file: symbols.pathOf(source.file) ?? source.file };
    return problemText({ ...problem, source: found });
  });
  return lines.join("\n") || `No faults in ${counted(frames, "frame")}`;
}

/** Why the run counts as failed, if it does. */
export function checkFailure(problems: Problem[]): string | undefined {
  if (problems.length === 0) return undefined;
  const kinds = [...new Set(problems.map(({ kind }) => kind))].join(", ");
  return `the checks found ${counted(problems.length, "fault")}: ${kinds}`;
}
