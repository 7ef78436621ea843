/**
 * Rolls the Node API's declarations up into dist/index.d.ts, without what is tagged as internal.
 * With `--check` it fails if they differ from the committed report, and `--update` rewrites that.
 */

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { ROOT, TSC } from "./paths.ts";

/** index.ts exports these as types alone, and API Extractor would declare them as values too. */
const TYPE_ONLY_CLASSES = ["Machine", "Program", "ProgramCoverage"];

const { check = false, update = false } = parseArgs({
  options: { check: { type: "boolean" }, update: { type: "boolean" } },
}).values;

execFileSync(process.execPath, [TSC, "-p", "tsconfig.types.json"], { cwd: ROOT, stdio: "inherit" });

const file = join(ROOT, "node", "api", "api-extractor.json");
const configObject = ExtractorConfig.loadFile(file);
configObject.apiReport!.enabled = check || update;
const config = ExtractorConfig.prepare({
  configObject,
  configObjectFullPath: file,
  packageJsonFullPath: join(ROOT, "package.json"),
});
const result = Extractor.invoke(config, { localBuild: !check, printApiReportDiff: check });

const rollup = config.untrimmedFilePath;
let declarations = readFileSync(rollup, "utf8");
for (const name of TYPE_ONLY_CLASSES) {
  declarations = declarations.replace(new RegExp(`^export (?=declare class ${name}\\b)`, "m"), "");
  declarations += `export type { ${name} };\n`;
}
writeFileSync(rollup, declarations);

if (check && result.apiReportChanged)
  console.error("The public API has changed. If that is meant, run npm run api:update and commit.");
if (!result.succeeded) process.exitCode = 1;
