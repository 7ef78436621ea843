import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../../scripts/paths.ts";
import { MACHINE_CORES } from "../../../scripts/wasm/build.ts";

const COMPILE = "new WebAssembly.Module(fs.readFileSync(process.argv[1]))";

/** V8's table of the phases that it went through to optimise every function of a core. */
function compilerPhases(core: string) {
  const flags = ["--no-liftoff", "--no-wasm-lazy-compilation", "--turbo-stats-wasm"];
  const file = join(ROOT, "build", `${core}.wasm`);
  return execFileSync(process.execPath, [...flags, "--eval", COMPILE, file], { encoding: "utf8" });
}

// Node 20 gives a function of over 8,192 values to its "mid-tier" register allocator, whose code is
// much slower. If this fails, move something out of the largest run loop (assembly/cpu/cpu.ts).
test.runIf(process.versions.node.startsWith("20.")).each(MACHINE_CORES)(
  "every function of the %s core is small enough for V8's best register allocator",
  (core) => {
    const phases = compilerPhases(core);
    expect(phases).toContain("AllocateGeneralRegisters");
    expect(phases).not.toContain("MidTier");
  },
);
