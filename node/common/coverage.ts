/** A program's coverage, and its lcov file on disk. */

import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Coverage, startCoverage } from "../../web/debugger/coverage/index.ts";
import { lcovOf, parseLcov } from "../../web/debugger/coverage/lcov.ts";
import {
  type CoverageReport,
  type FileCoverage,
  negated,
  reportOf,
} from "../../web/debugger/coverage/report.ts";
import type { Debugger } from "../../web/debugger/index.ts";
import { inFile, rethrowInFile } from "../../web/emulator/errors.ts";
import { decodeText } from "../../web/emulator/text.ts";
import { PACKAGE_ROOT } from "./assets.ts";
import { readUserFile } from "./files.ts";
import { realPath } from "./inputs.ts";
import { whileLocked } from "./lock.ts";
import type { MachineOptions } from "./machine-options.ts";
import { checkOutput, destinationOf, writeOutput } from "./output-file.ts";
import { complain } from "./standard-streams.ts";
import { readIfFile } from "./symbols.ts";

export class CoverageRun {
  /** What has been added to each shared report already. */
  private readonly added = new Map<string, FileCoverage[]>();

  private constructor(
    private readonly coverage: Coverage,
    /** The real path of each file on disk that it depends on, by the path that the debugger knows. */
    private readonly realPaths: ReadonlyMap<string, string>,
  ) {}

  /** The debugger must have the program's symbols, for which `symbolFiles` were read. */
  static async start(
    debug: Debugger,
    program: string | undefined,
    { bas }: MachineOptions,
    symbolFiles: readonly string[],
  ): Promise<CoverageRun> {
    const paths = [...symbolFiles];
    const read = async (path: string): Promise<Uint8Array | undefined> => {
      const data = await readIfFile(path);
      if (data) paths.push(path);
      return data;
    };
    const coverage = await startCoverage(debug, read, bas ?? program).catch((error) =>
      rethrowInFile(program ?? bas ?? "--coverage", error),
    );
    for (const warning of coverage.warnings) complain(`${warning}, so coverage leaves that out`);
    return new CoverageRun(coverage, new Map(paths.map((path) => [path, realPath(path)])));
  }

  /** The files that no output may replace. */
  get inputs(): string[] {
    return [...this.realPaths.values()];
  }

  /** Its paths are absolute, so that a tool finds the sources from any folder. */
  report(): CoverageReport {
    // The sources of our own games are among the package's assets.
    const absolute = (path: string): string => this.realPaths.get(path) ?? join(PACKAGE_ROOT, path);
    return reportOf(
      this.coverage.figures().map((file) => ({ ...file, path: absolute(file.path) })),
    );
  }

  /** Returns what it has written. */
  write(path: string, inUse: readonly string[]): CoverageReport {
    const report = this.report();
    writeOutput(path, Buffer.from(lcovOf(report)), inUse);
    return report;
  }

  /** Adds what has run since the last call to a report that other runs add to as well, even at this moment. */
  addTo(path: string, inUse: readonly string[]): void {
    checkOutput(path, inUse);
    const real = destinationOf(path) ?? path;
    const { files } = this.report();
    whileLocked(dirname(real), () => {
      const earlier = currentRecords(path);
      const kept = new Set(earlier.map((file) => file.path));
      const own = (this.added.get(real) ?? []).filter((file) => kept.has(file.path));
      const sum = reportOf([...earlier, ...files, ...own.map(negated)]);
      writeOutput(path, Buffer.from(lcovOf(sum)), inUse);
    });
    this.added.set(real, files);
  }
}

/** What a report says of the sources that have not been edited or removed since it was written. */
function currentRecords(path: string): FileCoverage[] {
  if (!existsSync(path)) return [];
  const timeOf = (file: string): number =>
    statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
  const text = decodeText(readUserFile(path));
  const [written, now] = [timeOf(path), Date.now()];
  // A source with a date in the future would never seem older than any report.
  const isCurrent = (time: number): boolean => time <= written || (time > now && time < Infinity);
  return inFile(path, () => parseLcov(text)).filter((file) => isCurrent(timeOf(file.path)));
}
