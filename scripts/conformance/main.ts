/** Checks the build against outside test sets, found below the folders given, and prints scores. */

import { existsSync, readdirSync } from "node:fs";
import { join, normalize, sep } from "node:path";
import { parseArgs } from "node:util";
import { buildCores } from "../wasm/build.ts";
import { cpuSuites } from "./cpu.ts";
import type { Folders, Result, Suite } from "./suite.ts";
import { vcsSuite } from "./vcs.ts";
import { veraSuite } from "./vera.ts";
import { x16ProgramSuites } from "./x16-programs.ts";

const SUITES: Record<string, Suite> = {
  cpu: cpuSuites,
  vera: veraSuite,
  vcs: vcsSuite,
  programs: x16ProgramSuites,
};
const FAILURES_SHOWN = 20;

function indexFolders(roots: string[]): Folders {
  const paths = roots.flatMap((root) => {
    if (!existsSync(root)) {
      console.log(`${root}: no such folder`);
      return [];
    }
    const below = readdirSync(root, { recursive: true, encoding: "utf8" }).sort();
    return [root, ...below.map((path) => join(root, path))];
  });
  return {
    find: (name) => paths.find((path) => (sep + path).endsWith(sep + normalize(name))),
  };
}

function report(result: Result): void {
  if ("notRun" in result) {
    console.log(`${result.suite}: not run (${result.notRun})`);
    return;
  }
  console.log(`${result.suite}: ${result.passed} of ${result.total}`);
  for (const note of result.notes ?? []) console.log(`  ${note}`);
  for (const failure of result.failures.slice(0, FAILURES_SHOWN))
    console.log(`  FAILED ${failure}`);
  if (result.failures.length > 0) process.exitCode = 1;
}

const { values, positionals } = parseArgs({
  options: { only: { type: "string" } },
  allowPositionals: true,
});
const chosen = values.only?.split(",") ?? Object.keys(SUITES);
if (positionals.length === 0 || !chosen.every((name) => name in SUITES)) {
  console.error(
    `Usage: npm run conformance -- [--only ${Object.keys(SUITES).join(",")}] FOLDER...`,
  );
  process.exit(2);
}

await buildCores();
const folders = indexFolders(positionals);
for (const name of chosen) (await SUITES[name](folders)).forEach(report);
