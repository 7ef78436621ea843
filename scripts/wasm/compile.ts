/** Compiles one core: AssemblyScript, then the steps that asc does not have. */

import type { Program } from "assemblyscript";
import asc from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";
import type { Transform } from "assemblyscript/transform";
import { STRUCTS_SECTION, type StructLayouts } from "../../web/emulator/struct-layouts.ts";
import { ROOT } from "../paths.ts";
import {
  ARM_REGISTERS,
  CODE_POINTER,
  CPU_REGISTERS,
  localizeRegisters,
} from "./localize-registers.ts";
import { shortenDispatch } from "./shorten-dispatch.ts";
import { structLayouts } from "./struct-layouts.ts";

const FEATURES =
  binaryen.Features.Atomics |
  binaryen.Features.BulkMemory |
  binaryen.Features.BulkMemoryOpt |
  binaryen.Features.MutableGlobals |
  binaryen.Features.NontrappingFPToInt |
  binaryen.Features.SignExt |
  binaryen.Features.SIMD128;

/** Every other core must have the CPU's registers, so that losing sight of them stops the build. */
const PROCESSORS: Record<string, (readonly string[])[]> = {
  "assembly/x16/index.ts": [CPU_REGISTERS, CODE_POINTER],
  "assembly/vcs/index.ts": [CPU_REGISTERS, CODE_POINTER, ARM_REGISTERS],
  "assembly/arm-testbed/index.ts": [ARM_REGISTERS],
  "assembly/vera-testbed/index.ts": [],
  "assembly/sound-testbed/index.ts": [],
};

export async function compile(entry: string): Promise<Uint8Array> {
  // No core ever traps. Knowing so, the optimiser drops the loads whose values dummy reads ignore.
  binaryen.setTrapsNeverHappen(true);
  const { optimized, layouts } = await runCompiler(entry);
  binaryen.setDebugInfo(true); // Function names make profiles readable.
  const processors = PROCESSORS[entry] ?? [CPU_REGISTERS];
  const text = processors.reduce(localizeRegisters, optimized);
  const hasCpu = processors.includes(CPU_REGISTERS);
  const module = binaryen.parseText(hasCpu ? shortenDispatch(text) : text);
  try {
    module.setFeatures(FEATURES);
    module.runPasses(["remove-unused-module-elements", "simplify-locals", "vacuum"]);
    if (!module.validate()) throw new Error(`${entry} did not give valid WebAssembly`);
    module.addCustomSection(STRUCTS_SECTION, new TextEncoder().encode(JSON.stringify(layouts)));
    return module.emitBinary();
  } finally {
    module.dispose();
  }
}

async function runCompiler(entry: string): Promise<{ optimized: string; layouts: StructLayouts }> {
  let optimized = "";
  let program!: Program;
  const keepProgram: Partial<Transform> = { afterInitialize: (value) => void (program = value) };
  const { error } = await asc.main([entry, "--baseDir", ROOT, "--textFile", "core.wast"], {
    stderr: process.stderr,
    transforms: [keepProgram as Transform],
    writeFile(_name, contents): void {
      optimized = contents as string;
    },
  });
  if (error) throw new Error(`${entry} did not compile: ${error.message}`);
  return { optimized, layouts: structLayouts(program) };
}
