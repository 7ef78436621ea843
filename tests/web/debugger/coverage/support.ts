/**
 * A source in these tests says what its own report must be. A line that ends in `=> 3 2/1` has run three
 * times, and its branch was taken twice and not taken once. A line with no arrow must not be listed.
 */

import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { load } from "../../../../node/api/index.ts";
import { scratchFolder } from "../../../support/scratch.ts";
import { buildIn } from "../../../support/toolchains.ts";

const MARK = /\s*=>.*/g;

export const CA65 =
  "cl65 -t cx16 -C cx16-asm.cfg -u __EXEHDR__ -g -Wl --dbgfile,game.dbg -o game.prg game.s";
export const DASM = "dasm game.asm -f3 -ogame.bin -lgame.lst";

export function build(sources, command) {
  const bare = Object.entries(sources).map(([name, text]) => [name, text.replace(MARK, "")]);
  const path = scratchFolder(Object.fromEntries(bare));
  if (command) buildIn(path(), command);
  return path;
}

function marked({ path, lines, branches }) {
  const text = readFileSync(path, "utf8").split("\n");
  for (const { line, count } of lines) text[line - 1] += ` => ${count}`;
  for (const { line, taken, notTaken } of branches) text[line - 1] += ` ${taken}/${notTaken}`;
  return text.join("\n");
}

export function expectMarks(report, sources) {
  const wanted = Object.entries(sources)
    .filter(([, text]) => text.includes("=>"))
    .map(([name, text]) => [name, text.replace(/ +=>/g, " =>")]);
  const found = report.files.map((file) => [file.path.split(/[\\/]/).at(-1), marked(file)]);
  expect(Object.fromEntries(found)).toEqual(Object.fromEntries(wanted));
}

/** Builds and runs a program, checks its marks, and returns how often each function was called. */
export async function covers(sources, command, file, frames = 3) {
  const program = await load(build(sources, command)(file), { coverage: true });
  program.runFrames(frames);
  const report = program.coverage.report();
  expectMarks(report, sources);
  const functions = report.files.flatMap((file) => file.functions);
  return Object.fromEntries(functions.map(({ name, count }) => [name, count]));
}
