/** The programs that the benchmark brings itself. Those that need preparing go into build/bench/. */

import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packageAssets } from "../../node/common/assets.ts";
import { openBuiltIn } from "../../web/emulator/files/built-in.ts";
import { ROOT } from "../paths.ts";

export const ALL_VOICES: string = join(ROOT, "roms/bench/ALL-VOICES.PRG");
export const BIG_DIG: string = join(ROOT, "roms/bigdig/bigdig.a26");
export const MULTIPLY: string = join(ROOT, "roms/bench/MULTIPLY.PRG");
export const STILL: string = join(ROOT, "roms/bench/STILL.PRG");

function freshFolder(name: string): string {
  const folder = join(ROOT, "build", "bench", name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  return folder;
}

/** It links cc65's library, so no built copy is kept in roms/. Returns nothing if cc65 is not installed. */
export function buildCProgram(): string | undefined {
  const cwd = freshFolder("sieve");
  copyFileSync(join(ROOT, "roms/bench/sieve.c"), join(cwd, "sieve.c"));
  const args = "-t cx16 -O -g -Wl --dbgfile,sieve.dbg -o sieve.prg sieve.c".split(" ");
  const { error, status } = spawnSync("cl65", args, { cwd, stdio: "inherit" });
  if (error) return undefined;
  if (status !== 0) throw new Error("cl65 failed");
  return join(cwd, "sieve.prg");
}

/** The peer needs a folder. In a fresh one, no kept options can change the deal. */
export async function copySolitaire(): Promise<string> {
  const folder = freshFolder("solitaire");
  const { path, files } = await openBuiltIn("solitaire", packageAssets);
  for (const file of files) writeFileSync(join(folder, file.path), file.data);
  return join(folder, path);
}

/** Solitaire's recorded script picks up a pile. After that, the pointer moves in every frame. */
export function writeDragScript(frames: number): string {
  const pickUp = readFileSync(join(ROOT, "roms/solitaire/drag.input"), "utf8");
  const start = parseInt(pickUp.trimEnd().split("\n").at(-1)!) + 1;
  const moves = Array.from({ length: frames - start }, (_, i) => {
    const [x, y] = [310 + 270 * Math.sin(i / 50), 170 + 140 * Math.sin(i / 30)].map(Math.round);
    return `${start + i} mouse ${x} ${y}\n`;
  });
  const path = join(freshFolder("drag"), "drag.input");
  writeFileSync(path, pickUp + moves.join(""));
  return path;
}
