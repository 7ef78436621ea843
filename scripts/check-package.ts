/** Installs the packed tarball into a copy of the example, outside the checkout, and uses it as a user would. */

import { strict as assert } from "node:assert";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "./paths.ts";

const project = mkdtempSync(join(tmpdir(), "beam65-"));

function run(command: string, args: string[], cwd: string = project): string {
  console.log(`$ ${command} ${args.join(" ")}`);
  return execFileSync(command, args, {
    cwd,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
}

async function checkServer(): Promise<void> {
  const command = join(project, "node_modules", ".bin", "beam65");
  const server = spawn(command, ["--no-open", "--port", "0"], {
    cwd: project,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const [greeting] = await once(server.stdout, "data");
    const response = await fetch(/http:\S+/.exec(String(greeting))![0]);
    assert.match(await response.text(), /<title>beam65/);
  } finally {
    server.kill();
  }
}

try {
  cpSync(join(ROOT, "examples", "counter"), project, { recursive: true });
  run("npm", ["pack", "--pack-destination", project], ROOT);
  const tarball = readdirSync(project).find((name) => name.endsWith(".tgz"))!;
  run("npm", ["install", "--save-dev", "--no-audit", "--no-fund", `./${tarball}`]);
  for (const game of ["solitaire", "bigdig"]) {
    const result = run("npx", ["--no", "--", "beam65", "run", game, "--frames", "120", "--json"]);
    assert.equal(JSON.parse(result).frames, 120);
  }
  await checkServer();
  run(join(ROOT, "node_modules", ".bin", "tsc"), [
    "--noEmit",
    "--strict",
    "--skipLibCheck",
    "--module",
    "nodenext",
    "counter.test.ts",
  ]);
  console.log(run("npm", ["test"]));
} finally {
  rmSync(project, { recursive: true, force: true });
}
