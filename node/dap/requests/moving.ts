/** The requests that move the machine. Each is answered at once, and a `stopped` event tells of its end. */

import type { DebugProtocol as Dap } from "@vscode/debugprotocol";
import { orComplaint } from "../../../web/debugger/complaint.ts";
import { addressText, banksAgree } from "../../../web/debugger/index.ts";
import type { Move } from "../../../web/debugger/session/moves.ts";
import { isCompiledKind } from "../../../web/debugger/symbols/symbol-file.ts";
import { InputError } from "../../../web/emulator/errors.ts";
import { complain } from "../../common/standard-streams.ts";
import { referenceTo } from "../addresses.ts";
import type { Stage } from "../stage.ts";

type Step = Pick<Dap.NextArguments, "granularity">;

/** A move that cannot begin, such as a step out of no call, fails its request. */
async function move({ movable }: Stage, how: Move, { granularity }: Step = {}): Promise<void> {
  const { session, debug, faults } = movable;
  const go = (): Promise<void> => session.ask("move", how, granularity !== "instruction");
  // A pause may have cut short the switching on of the checks, and may do so again.
  const checking = faults.followBreakpoints();
  const moving = debug.searching ? checking.then(() => (debug.checks.on ? go() : undefined)) : go();
  if (!movable.isBusy) return moving;
  movable.expectStop();
  moving.catch((error: Error) => complain(error.message));
}

function resume({ movable }: Stage): Dap.ContinueResponse["body"] {
  movable.expectStop();
  movable.resume();
  return { allThreadsContinued: true };
}

export { resume as continue };

export function pause({ movable }: Stage): void {
  movable.pause();
}

export function next(stage: Stage, step: Step): Promise<void> {
  stage.debuggee.stepsTaken.push("over");
  return move(stage, "over", step);
}

export function stepIn(stage: Stage, step: Step): Promise<void> {
  stage.debuggee.stepsTaken.push("into");
  return move(stage, "into", step);
}

export function stepOut(stage: Stage, step: Step): Promise<void> {
  stage.debuggee.stepsTaken.length = 0;
  return move(stage, "out", step);
}

/** An editor has one button for this, so it undoes a step in as that, and otherwise passes over calls. */
export function stepBack(stage: Stage, step: Step): Promise<void> {
  return move(stage, stage.debuggee.stepsTaken.pop() === "into" ? "back" : "backOver", step);
}

export function reverseContinue(stage: Stage): Promise<void> {
  stage.debuggee.stepsTaken.length = 0;
  return move(stage, "reverse");
}

/** Only assembly has any. Compiled code and BASIC keep state that a jump would leave wrong. */
export function gotoTargets(
  { debuggee, editor, sources }: Stage,
  { source, line }: Dap.GotoTargetsArguments,
): Dap.GotoTargetsResponse["body"] {
  const { symbols, names, machine } = debuggee.debug;
  const code = orComplaint(() =>
    symbols.codeAt({ file: sources.fileOf(sources.identify(source)), line: editor.ourLine(line) }),
  );
  if (typeof code === "string") return { targets: [] };
  const starts = code.starts.filter(
    (start) =>
      !isCompiledKind(symbols.kindAt(start)) &&
      banksAgree(start.bank, machine.bankAt(start.address)),
  );
  return {
    targets: starts.map((start) => ({
      id: start.address,
      label: names.point(start).label ?? addressText(start),
      line: editor.theirLine(code.line),
      instructionPointerReference: referenceTo(start),
    })),
  };
}

/** A target's id is its address. */
export function goto({ movable }: Stage, { targetId }: Dap.GotoArguments): void {
  if (movable.isRunning) throw new InputError("the program must be paused for that");
  const { debug } = movable;
  debug.setRegister("pc", targetId);
  // A breakpoint on the new line must not hold the user there.
  debug.seek(debug.machine.cycles);
  movable.expectStop("goto");
}
