import type { CoverageReport } from "../../web/debugger/coverage/report.ts";
import type { CoverageRun } from "../common/coverage.ts";
import { makeFolderFor } from "../common/files.ts";
import type { FilesInUse } from "../common/inputs.ts";

/** What has run of a program's own sources since it was loaded. Nothing that is replayed counts twice. */
export class ProgramCoverage {
  /** @internal */
  constructor(
    private readonly run: CoverageRun,
    private readonly filesInUse: FilesInUse,
  ) {}

  /** The totals, and the counts of each file's lines, branches and functions. */
  report(): CoverageReport {
    return this.run.report();
  }

  /** Writes the report as lcov, in place of any that was there. */
  write(path: string): void {
    makeFolderFor(path);
    this.run.write(path, this.filesInUse("coverage"));
  }

  /**
   * Adds the counts to an lcov file that many tests share, even from parallel workers. A second call
   * adds only what has run since the first.
   */
  addTo(path: string): void {
    makeFolderFor(path);
    this.run.addTo(path, this.filesInUse("coverage"));
  }
}
