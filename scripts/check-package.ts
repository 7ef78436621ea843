/** Installs the packed tarball beside a copy of the examples, outside the checkout, and uses it as a user would. */

import { strict as assert } from "node:assert";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { ROOT, TSC } from "./paths.ts";

const project = mkdtempSync(join(tmpdir(), "beam65-"));
/** The guide's examples run in the last, and use what the others have built. */
const EXAMPLES = ["scores", "square", "counter"];
const GUIDE_TESTS = "counter/guide.test.ts";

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

/** The player that a pack holds comes from the package, and must leave room for the game. */
function checkPacking(): void {
  for (const out of ["packed.html", "packed.zip", "packed"]) {
    const report = run("npx", ["--no", "--", "beam65", "pack", "solitaire", "-o", out]);
    assert.match(report, /TILES\.BIN/);
  }
  const page = readFileSync(join(project, "packed.html"), "utf8");
  assert.match(page, /<title>Solitaire</);
  assert.ok(page.length < 600_000 + 56_000, `the packed page has ${page.length} bytes`);
  assert.deepEqual(readdirSync(join(project, "packed")).sort(), ["game.js", "index.html"]);
  const args = ["pack", "bigdig", "-o", "sources.html", "--sources"];
  assert.match(run("npx", ["--no", "--", "beam65", ...args]), /hero\.s/);
}

/** The guide's examples, which together make one test file. */
function guideExamples(): string {
  const guide = readFileSync(join(ROOT, "docs", "testing.md"), "utf8");
  return [...guide.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code).join("\n");
}

function typeCheck(files: string[], options: object): void {
  const compilerOptions = { noEmit: true, strict: true, module: "nodenext", ...options };
  const node = { types: ["node"], typeRoots: [join(ROOT, "node_modules", "@types")] };
  const config = { files, compilerOptions: { ...compilerOptions, ...node } };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify(config));
  console.log(`$ tsc ${files.join(" ")}`);
  execFileSync(process.execPath, [TSC], { cwd: project, stdio: "inherit" });
}

function checkTypes(): void {
  const script = 'console.log(JSON.stringify(Object.keys(await import("beam65"))))';
  const values: string[] = JSON.parse(run("node", ["--input-type=module", "--eval", script]));
  // This compiles only if the types declare just the values that are there at run time.
  writeFileSync(
    join(project, "exports.ts"),
    `import * as beam65 from "beam65";
    export const all: typeof beam65 = { ${values.map((name) => `${name}: beam65.${name}`)} };
    export const size = (machine: beam65.Machine): number => machine.core.memory.buffer.byteLength;`,
  );
  typeCheck(["exports.ts"], { lib: ["ES2023"] });

  writeFileSync(
    join(project, "memory.ts"),
    `import type { createMachine, Machine } from "beam65";
    export const given = (machine: Machine): WebAssembly.Memory => machine.core.memory;
    export const taken = (memory: WebAssembly.Memory): Parameters<typeof createMachine>[2] => memory;`,
  );
  // With the browser's libraries, as TypeScript has it by default.
  const tests = EXAMPLES.map((name) => `${name}/${name}.test.ts`);
  typeCheck(["memory.ts", ...tests, GUIDE_TESTS], { skipLibCheck: true });
}

try {
  const filter = (path: string): boolean => basename(path) !== "node_modules";
  cpSync(join(ROOT, "examples"), project, { recursive: true, filter });
  // They all need the same packages, so one installation above them serves for all.
  cpSync(join(project, "counter", "package.json"), join(project, "package.json"));
  run("npm", ["pack", "--pack-destination", project], ROOT);
  const tarball = readdirSync(project).find((name) => name.endsWith(".tgz"))!;
  run("npm", ["install", "--save-dev", "--no-audit", "--no-fund", `./${tarball}`]);
  for (const game of ["solitaire", "bigdig"]) {
    const result = run("npx", ["--no", "--", "beam65", "run", game, "--frames", "120", "--json"]);
    assert.equal(JSON.parse(result).frames, 120);
  }
  await checkServer();
  checkPacking();
  for (const path of ["live/index.html", "beam65.vsix"])
    assert.ok(existsSync(join(project, "node_modules/beam65/dist", path)), `${path} is not packed`);
  writeFileSync(join(project, GUIDE_TESTS), guideExamples());
  checkTypes();
  for (const name of EXAMPLES)
    execFileSync("npm", ["test"], { cwd: join(project, name), stdio: "inherit" });
} finally {
  rmSync(project, { recursive: true, force: true });
}
