/**
 * Builds each core into build/, compiling only those whose sources have changed, and abi/ to match.
 * A script that imports the emulator has read abi/ by the time it runs, so it must start after this.
 */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { writeFileAtomically } from "../../node/common/atomic-file.ts";
import { buildAbi } from "../abi/build.ts";
import { ROOT } from "../paths.ts";
import { cachePath } from "./cache.ts";

export const MACHINE_CORES: readonly string[] = ["x16", "vcs"];
/** The testbeds are parts of a machine on their own. */
export const ALL_CORES: readonly string[] = [
  ...MACHINE_CORES,
  "testbed",
  "vera-testbed",
  "sound-testbed",
  "arm-testbed",
];

export async function buildCores(names: readonly string[] = ALL_CORES): Promise<void> {
  await buildAbi();
  mkdirSync(join(ROOT, "build"), { recursive: true });
  const waiting = [...names];
  const lanes = Array.from({ length: availableParallelism() }, async () => {
    for (let name = waiting.shift(); name; name = waiting.shift()) await buildCore(name);
  });
  await Promise.all(lanes);
}

async function buildCore(name: string): Promise<void> {
  const entry = `assembly/${name}/index.ts`;
  const cached = cachePath(`${name}.wasm`, entry);
  if (!existsSync(cached)) {
    console.log(`Compiling ${entry}`);
    const args = ["--import", "tsx", join(ROOT, "scripts", "compile-core.ts"), entry, cached];
    const [code] = await once(
      spawn(process.execPath, args, { cwd: ROOT, stdio: "inherit" }),
      "exit",
    );
    if (code !== 0) throw new Error(`${entry} did not compile`);
  }
  writeFileAtomically(join(ROOT, "build", `${name}.wasm`), readFileSync(cached));
}
