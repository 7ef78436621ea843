/** `beam65 dap`: the Debug Adapter Protocol, on standard input and output. */

import { join } from "node:path";
import { PACKAGE_ROOT } from "../common/assets.ts";
import { untilStopped } from "./stopping.ts";

/** Returns the exit code. */
export async function dapCommand(): Promise<number> {
  // No other command should wait for this to load.
  const { Adapter } = await import("../dap/adapter.ts");
  const adapter = new Adapter(join(PACKAGE_ROOT, "dist", "live"));
  return untilStopped(({ signal }) => adapter.serve(process.stdin, process.stdout, signal));
}
