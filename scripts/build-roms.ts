/** Runs the build.ts of each folder in roms/, or of those named. */

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./paths.ts";

const buildScript = (name: string): string => join(ROOT, "roms", name, "build.ts");
const named = process.argv.slice(2);
const all = readdirSync(join(ROOT, "roms")).filter((name) => existsSync(buildScript(name)));

try {
  for (const name of named.length > 0 ? named : all) {
    const script = (await import(pathToFileURL(buildScript(name)).href)) as { default(): unknown };
    await script.default();
    console.log(`Built roms/${name}`);
  }
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
