/** What a coverage report holds, and the sum of several. */

export interface LineCoverage {
  line: number;
  /** How often it has run. */
  count: number;
}

export interface FunctionCoverage extends LineCoverage {
  name: string;
}

/** Both counts are 0 for a branch that was never reached. */
export interface BranchCoverage {
  line: number;
  /** Which of its line's branches it is, from 0. */
  index: number;
  taken: number;
  notTaken: number;
}

/** Each list is in the order of the source. */
export interface FileCoverage {
  path: string;
  lines: LineCoverage[];
  branches: BranchCoverage[];
  functions: FunctionCoverage[];
}

/** Of the `found` that there are, `hit` have run. */
export interface CoverageShare {
  found: number;
  hit: number;
}

export interface CoverageReport {
  lines: CoverageShare;
  /** Each branch counts twice, once for each way that it can go. */
  branches: CoverageShare;
  functions: CoverageShare;
  files: FileCoverage[];
}

export function emptyFile(path: string): FileCoverage {
  return { path, lines: [], branches: [], functions: [] };
}

/** Makes one of each group of items that have the same key. */
function summed<T>(items: T[], keyOf: (item: T) => unknown, add: (a: T, b: T) => T): T[] {
  const sums = new Map<unknown, T>();
  for (const item of items) {
    const earlier = sums.get(keyOf(item));
    sums.set(keyOf(item), earlier ? add(earlier, item) : item);
  }
  return [...sums.values()];
}

function addCounts<T extends LineCoverage>(one: T, other: T): T {
  return { ...one, count: one.count + other.count };
}

function addWays(one: BranchCoverage, other: BranchCoverage): BranchCoverage {
  return { ...one, taken: one.taken + other.taken, notTaken: one.notTaken + other.notTaken };
}

function sumOfFile(path: string, parts: FileCoverage[]): FileCoverage {
  const byLine = (a: { line: number }, b: { line: number }): number => a.line - b.line;
  const lines = parts.flatMap((part) => part.lines);
  const branches = parts.flatMap((part) => part.branches);
  const functions = parts.flatMap((part) => part.functions);
  return {
    path,
    lines: summed(lines, ({ line }) => line, addCounts).sort(byLine),
    branches: summed(branches, ({ line, index }) => `${line} ${index}`, addWays).sort(byLine),
    functions: summed(functions, ({ name }) => name, addCounts).sort(byLine),
  };
}

function shareOf(counts: number[]): CoverageShare {
  return { found: counts.length, hit: counts.filter((count) => count > 0).length };
}

/** Adds up all that `parts` say of each file. */
export function reportOf(parts: readonly FileCoverage[]): CoverageReport {
  const paths = [...new Set(parts.map(({ path }) => path))].sort();
  const partsOf = (path: string): FileCoverage[] => parts.filter((part) => part.path === path);
  const files = paths.map((path) => sumOfFile(path, partsOf(path)));
  return {
    lines: shareOf(files.flatMap(({ lines }) => lines.map(({ count }) => count))),
    branches: shareOf(
      files.flatMap(({ branches }) => branches.flatMap((b) => [b.taken, b.notTaken])),
    ),
    functions: shareOf(files.flatMap(({ functions }) => functions.map(({ count }) => count))),
    files,
  };
}

/** What takes a file's counts away again when it is added. */
export function negated({ path, lines, branches, functions }: FileCoverage): FileCoverage {
  return {
    path,
    lines: lines.map((line) => ({ ...line, count: 0 - line.count })),
    branches: branches.map((b) => ({ ...b, taken: 0 - b.taken, notTaken: 0 - b.notTaken })),
    functions: functions.map((routine) => ({ ...routine, count: 0 - routine.count })),
  };
}
