/** The editor at the other end: how it counts lines and spells paths, and what it can be told. */

import { fileURLToPath, pathToFileURL } from "node:url";
import type { DebugProtocol as Dap } from "@vscode/debugprotocol";

/** There is one CPU, and the protocol calls it a thread. */
export const THREAD = 1;

export type OutputCategory = "stdout" | "stderr" | "console";

export class Editor {
  /** What it said of itself in `initialize`. */
  traits: Partial<Dap.InitializeRequestArguments> = {};

  constructor(readonly tell: (event: string, body?: object) => void) {}

  get firstColumn(): number {
    return this.traits.columnsStartAt1 === false ? 0 : 1;
  }

  /** An editor makes a link of `place`. */
  print(
    category: OutputCategory,
    output: string,
    place?: Pick<Dap.StackFrame, "source" | "line">,
  ): void {
    this.tell("output", { category, output, ...place });
  }

  /** Ours count from 1. */
  theirLine(line: number): number {
    return this.traits.linesStartAt1 === false ? line - 1 : line;
  }

  ourLine(line: number): number {
    return line - this.theirLine(0);
  }

  theirPath(path: string): string {
    return this.traits.pathFormat === "uri" ? pathToFileURL(path).href : path;
  }

  ourPath(path: string): string {
    return path.startsWith("file://") ? fileURLToPath(path) : path;
  }
}
