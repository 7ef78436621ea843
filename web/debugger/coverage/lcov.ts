/** lcov's tracefiles, as the manual of `geninfo` describes them. */

import { InputError } from "../../emulator/errors.ts";
import { quote } from "../format.ts";
import { splitLines } from "../symbols/symbol-file.ts";
import { type CoverageReport, emptyFile, type FileCoverage, reportOf } from "./report.ts";

const END = "end_of_record";
const NEVER_REACHED = "-";
/** The name of the test, and totals that follow from the rest. */
const DERIVED = /^(?:TN:.*|(?:FN|BR|L)[FH]:\d+|)$/;

function recordOf(file: FileCoverage): string[] {
  const { lines, branches, functions } = reportOf([file]);
  return [
    "TN:",
    `SF:${file.path}`,
    ...file.functions.map(({ line, name }) => `FN:${line},${name}`),
    ...file.functions.map(({ count, name }) => `FNDA:${count},${name}`),
    `FNF:${functions.found}`,
    `FNH:${functions.hit}`,
    ...file.branches.flatMap(({ line, index, taken, notTaken }) =>
      [taken, notTaken].map(
        (count, way) =>
          `BRDA:${line},${index},${way},${taken + notTaken > 0 ? count : NEVER_REACHED}`,
      ),
    ),
    `BRF:${branches.found}`,
    `BRH:${branches.hit}`,
    ...file.lines.map(({ line, count }) => `DA:${line},${count}`),
    `LF:${lines.found}`,
    `LH:${lines.hit}`,
    END,
  ];
}

export function lcovOf({ files }: CoverageReport): string {
  return files.flatMap(recordOf).join("\n") + "\n";
}

/** Each reads one kind of line into the file's record. `reportOf` joins what two lines say of one thing. */
const READERS: [RegExp, (file: FileCoverage, fields: string[]) => unknown][] = [
  [/^DA:(\d+),(\d+)$/, ({ lines }, [line, count]) => lines.push({ line: +line, count: +count })],
  [
    /^FN:(\d+),(.+)$/,
    ({ functions }, [line, name]) => functions.push({ name, line: +line, count: 0 }),
  ],
  [
    /^FNDA:(\d+),(.+)$/,
    ({ functions }, [count, name]) => functions.push({ name, line: 0, count: +count }),
  ],
  [
    /^BRDA:(\d+),(\d+),([01]),(\d+|-)$/,
    ({ branches }, [line, index, way, text]) => {
      const count = text === NEVER_REACHED ? 0 : +text;
      const [taken, notTaken] = way === "0" ? [count, 0] : [0, count];
      return branches.push({ line: +line, index: +index, taken, notTaken });
    },
  ],
];

/** Reads what `lcovOf` writes. It refuses anything else, which a rewrite of the file would lose. */
export function parseLcov(text: string): FileCoverage[] {
  const files: FileCoverage[] = [];
  splitLines(text).forEach((row, i) => {
    if (row === END || DERIVED.test(row)) return;
    if (row.startsWith("SF:")) return void files.push(emptyFile(row.slice("SF:".length)));
    const [pattern, read] = READERS.find(([pattern]) => pattern.test(row)) ?? [];
    if (!read || files.length === 0)
      throw new InputError(`line ${i + 1}: expected beam65's lcov, not ${quote(row)}`);
    read(files.at(-1)!, pattern!.exec(row)!.slice(1));
  });
  return reportOf(files).files;
}
