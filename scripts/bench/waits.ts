/** Measures what users of the debugger and the Node API wait for, in turn with an earlier release. */

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../paths.ts";
import { MULTIPLY } from "./programs.ts";
import { figure, type Measure, mediansInTurn, printHead, printRow, ratio } from "./table.ts";
import type { Wait } from "./time-wait.ts";

export interface WaitOptions {
  release?: string;
  runs: string;
}

interface Row {
  name: string;
  wait: Wait;
  program: string;
}

const MINUTE_WAITS: [Wait, string][] = [
  ["plain", "Running it plainly"],
  ["recorded", "Running it while history is recorded"],
  ["breakpoints", "Running it with breakpoints that are not hit"],
  ["reverse", "`reverse` over all of it"],
  ["who", "`who` for a byte that it never wrote"],
];

const API_ROWS: Row[] = [
  { name: "An X16 `load()` after the first", wait: "load", program: MULTIPLY },
  { name: "`call()` of a short routine", wait: "call", program: MULTIPLY },
];

/** A minute of a program: running it with the debugger, and searching it, against running it plainly. */
export async function printDebuggerWaits(program: string, options: WaitOptions): Promise<void> {
  const rows = MINUTE_WAITS.map(([wait, name]) => ({ name, wait, program }));
  printHead("Milliseconds for a minute of the C program. Less is better.", [
    "Work",
    "beam65",
    "Times plain running",
    "Release",
    "Times its plain running",
  ]);
  const times = await measure(rows, options);
  const [plain, releasePlain] = times[0];
  times.forEach(([own, release], i) =>
    printRow([
      rows[i].name,
      figure(own),
      ratio(own, plain),
      figure(release),
      ratio(release, releasePlain),
    ]),
  );
}

export async function printApiWaits(options: WaitOptions): Promise<void> {
  printHead("Milliseconds in a test. Less is better.", [
    "Work",
    "beam65",
    "Release",
    "Times as fast",
  ]);
  (await measure(API_ROWS, options)).forEach(([own, release], i) =>
    printRow([API_ROWS[i].name, figure(own), figure(release), ratio(release, own)]),
  );
}

/** For each row, the time of this checkout and that of the release. */
async function measure(rows: Row[], options: WaitOptions): Promise<(number | undefined)[][]> {
  const measures = rows.flatMap((row) => [timeOf(ROOT, row), timeOf(options.release, row)]);
  const medians = await mediansInTurn(Number(options.runs), measures);
  return rows.map((_, i) => medians.slice(2 * i, 2 * i + 2));
}

/** Each measurement has a process of its own, so that none gains from the one before. */
function timeOf(checkout: string | undefined, { wait, program }: Row): Measure {
  if (checkout === undefined) return undefined;
  const script = join(import.meta.dirname, "time-wait.ts");
  const args = ["--import", "tsx", script, checkout, wait, program];
  return () => Number(execFileSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" }));
}
