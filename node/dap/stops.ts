/** Why the machine has stopped, in the protocol's terms. */

import type { DebugProtocol as Dap } from "@vscode/debugprotocol";
import { type Pause, pauseText, type Trigger } from "../../web/debugger/index.ts";
import { exceptionOf } from "./breakpoints/exceptions.ts";
import type { Ledger } from "./breakpoints/ledger.ts";

/** The reasons for which the engine gives no `Pause`. */
export type PlainReason = "entry" | "pause" | "goto";

const ON_DATA: readonly Trigger[] = ["read", "write", "access"];

export function describeStop(
  pause: Pause | undefined,
  plainReason: PlainReason,
  ledger: Ledger,
): Dap.StoppedEvent["body"] {
  if (!pause) return { reason: plainReason };
  const exception = exceptionOf(pause);
  if (exception) {
    const { exceptionId, description } = exception;
    return { reason: "exception", description: `Paused on ${exceptionId}`, text: description };
  }
  const description = pauseText(pause) || undefined;
  if (pause.reason !== "breakpoint")
    return { reason: pause.reason === "limit" ? "pause" : "step", description };
  const { id, on, doubt } = pause.breakpoint;
  const { id: editorsId, reason } = ledger.identify(id);
  const isOnData = ON_DATA.includes(on);
  return {
    reason: isOnData ? "data breakpoint" : reason,
    // The engine's number is not the editor's, and is shown only where there is more to say.
    ...((isOnData || doubt) && { description }),
    hitBreakpointIds: editorsId === undefined ? undefined : [editorsId],
  };
}
