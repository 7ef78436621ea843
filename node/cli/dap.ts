/** `beam65 dap`: the Debug Adapter Protocol, on standard input and output. */

import { untilStopped } from "./stopping.ts";

/** Returns the exit code. */
export async function dapCommand(): Promise<number> {
  // No other command should wait for this to load.
  const { Adapter } = await import("../dap/adapter.ts");
  return untilStopped(({ signal }) => new Adapter().serve(process.stdin, process.stdout, signal));
}
