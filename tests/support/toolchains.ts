/** Building test programs with the tools that people use. */

import { execSync, spawnSync } from "node:child_process";

/**
 * Whether a test that needs these programs must be skipped, for `describe.skipIf`.
 * With BEAM65_TOOLCHAINS=required none is, so a missing program fails it.
 */
export function lacks(...programs: string[]) {
  if (process.env.BEAM65_TOOLCHAINS === "required") return false;
  return programs.some((program) => spawnSync(program).error !== undefined);
}

/** Runs command lines in a folder, as a Makefile would. */
export function buildIn(folder: string, ...commands: string[]) {
  for (const command of commands) execSync(command, { cwd: folder, stdio: "pipe" });
}
