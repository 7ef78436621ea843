/** Every request that the adapter answers. A handler returns its response's body, or throws `InputError`. */

import { InputError } from "../../../web/emulator/errors.ts";
import type { Stage } from "../stage.ts";
import { checkArguments } from "./arguments.ts";
import * as breakpoints from "./breakpoints.ts";
import * as completions from "./completions.ts";
import * as evaluating from "./evaluating.ts";
import * as lifecycle from "./lifecycle.ts";
import * as looking from "./looking.ts";
import * as memory from "./memory.ts";
import * as moving from "./moving.ts";

type Handler = (stage: Stage, args: never) => unknown;

/** Each of these modules exports its handlers, and nothing else, by the names of their requests. */
const HANDLERS = new Map<string, Handler>(
  [lifecycle, breakpoints, moving, looking, evaluating, completions, memory].flatMap(
    Object.entries<Handler>,
  ),
);

/** These are answered even during a search of the past. Any other would have to abandon it, and so waits. */
export const NEEDS_NO_MACHINE: ReadonlySet<string> = new Set([
  "threads",
  "pause",
  "restart",
  "terminate",
  "disconnect",
]);

export async function handle(stage: Stage, command: string, args: unknown): Promise<unknown> {
  const name = command.replace(/^beam65\./, "");
  const handler = HANDLERS.get(name);
  if (!handler) throw new InputError(`beam65 does not take the request "${command}"`);
  checkArguments(name, args);
  return handler(stage, args as never);
}
