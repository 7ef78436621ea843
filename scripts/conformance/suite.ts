/** The folders given on the command line. */
export interface Folders {
  /** The path of a file or folder below any of them, at any depth, by the end of its path. */
  find(name: string): string | undefined;
}

export type Result =
  | { suite: string; passed: number; total: number; failures: string[]; notes?: string[] }
  | { suite: string; notRun: string };

/** Runs one or more suites. Any entry in `failures` fails the command; `notes` only inform. */
export type Suite = (folders: Folders) => Promise<Result[]>;
