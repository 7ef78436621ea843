/** The requests that begin and end a session. */

import type { DebugProtocol as Dap } from "@vscode/debugprotocol";
import { InputError } from "../../../web/emulator/errors.ts";
import { EXCEPTION_FILTERS } from "../breakpoints/exceptions.ts";
import { readLaunchOptions } from "../launch-options.ts";
import type { Stage } from "../stage.ts";

const CAPABILITIES: Dap.Capabilities = {
  supportsConfigurationDoneRequest: true,
  supportsRestartRequest: true,
  supportsTerminateRequest: true,

  supportsConditionalBreakpoints: true,
  supportsHitConditionalBreakpoints: true,
  supportsLogPoints: true,
  supportsFunctionBreakpoints: true,
  supportsDataBreakpoints: true,
  supportsDataBreakpointBytes: true,
  supportsInstructionBreakpoints: true,
  supportsBreakpointLocationsRequest: true,
  exceptionBreakpointFilters: EXCEPTION_FILTERS,
  supportsExceptionFilterOptions: true,
  supportsExceptionInfoRequest: true,

  supportsStepBack: true,
  supportsSteppingGranularity: true,
  supportsGotoTargetsRequest: true,

  supportsDelayedStackTraceLoading: true,
  supportsLoadedSourcesRequest: true,
  supportsSetVariable: true,
  supportsSetExpression: true,
  supportsValueFormattingOptions: true,
  supportsEvaluateForHovers: true,
  supportsCompletionsRequest: true,
  completionTriggerCharacters: [".", ">"],
  supportsReadMemoryRequest: true,
  supportsWriteMemoryRequest: true,
  supportsDisassembleRequest: true,
};

export function initialize(
  { editor }: Stage,
  args: Dap.InitializeRequestArguments,
): Dap.Capabilities {
  editor.traits = args;
  editor.tell("initialized");
  return CAPABILITIES;
}

export function launch(stage: Stage, args: Dap.LaunchRequestArguments): Promise<void> {
  if (stage.isLaunched)
    throw new InputError("a program has already been launched; restart it instead");
  return stage.launch(readLaunchOptions(args));
}

export function configurationDone(stage: Stage): void {
  stage.finishConfiguring();
}

export function restart(stage: Stage, { arguments: given }: Dap.RestartArguments): Promise<void> {
  return stage.restart(given ? readLaunchOptions(given) : stage.debuggee.options);
}

export function terminate(stage: Stage): Promise<void> {
  return stage.end();
}

export function disconnect(stage: Stage): Promise<void> {
  return stage.isLaunched && !stage.debuggee.isOver ? stage.end() : stage.close();
}

/** Our own `beam65.allowOrigin`, from an editor that shows the page through a proxy. */
export function allowOrigin({ player }: Stage, { origin }: { origin: string }): void {
  player?.allowOrigin(origin);
}
