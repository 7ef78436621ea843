/** Assembles and links a 6502 program with ca65 and ld65, to the same bytes on every computer. */

import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { tidyDebugFile } from "./debug-file.ts";
import { ROOT } from "./paths.ts";

export interface Cc65Program {
  /** The folder that holds the sources. The other paths are relative to it. */
  folder: string;
  cpu: "6502" | "6502X" | "65C02";
  /** The linker configuration. */
  config: string;
  /** The binary. Its debug file gets the same name, ending in `.dbg`. */
  output: string;
  /** In link order. The default is every `.s` file below the folder, by name. */
  sources?: string[];
}

export function buildWithCc65(program: Cc65Program): void {
  const { folder, cpu, config, output } = program;
  const scratch = join(ROOT, "build", "objects", basename(folder));
  rmSync(scratch, { recursive: true, force: true });
  mkdirSync(scratch, { recursive: true });

  const objects = (program.sources ?? sourcesBelow(folder)).map((source) => {
    const object = join(scratch, source.replaceAll("/", "-").replace(/\.s$/, ".o"));
    runTool("ca65", ["--cpu", cpu, "-g", "-I", ".", "-o", object, source], folder);
    return object;
  });
  const debugFile = output.replace(/\.\w+$/, ".dbg");
  runTool("ld65", ["-C", config, "--dbgfile", debugFile, "-o", output, ...objects], folder);
  const debugPath = join(folder, debugFile);
  writeFileSync(debugPath, tidyDebugFile(readFileSync(debugPath, "utf8")));
}

function sourcesBelow(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".s"))
    .map((file) => file.replaceAll("\\", "/"))
    .sort();
}

function runTool(tool: string, args: string[], cwd: string): void {
  try {
    execFileSync(tool, args, { cwd, stdio: "inherit" });
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code === "ENOENT";
    throw new Error(missing ? `${tool} is not installed: install cc65` : `${tool} failed`, {
      cause: error,
    });
  }
}
