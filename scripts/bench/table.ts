/** Takes measurements in turns, so that all meet the same noise, and prints them as Markdown. */

import { median } from "./median.ts";

/** Takes one measurement. It is missing for a peer or a release that was not given. */
export type Measure = (() => number | Promise<number>) | undefined;

export async function mediansInTurn(
  runs: number,
  measures: Measure[],
): Promise<(number | undefined)[]> {
  const figures = measures.map((): number[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [i, measure] of measures.entries()) if (measure) figures[i].push(await measure());
  }
  return figures.map((some) => (some.length > 0 ? median(some) : undefined));
}

export function printHead(caption: string, columns: string[]): void {
  console.log(`\n${caption}\n`);
  printRow(columns);
  printRow(columns.map(() => "---"));
}

export function printRow(cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

/** Three digits, or more if there are more before the point. */
export function figure(value: number | undefined): string {
  if (value === undefined) return "not run";
  return value >= 100 ? value.toFixed(0) : value.toPrecision(3);
}

export function ratio(value: number | undefined, base: number | undefined): string {
  return value === undefined || base === undefined ? "" : figure(value / base);
}
