/** Keeps the checks on for as long as the editor wants them, and writes each fault to its console once. */

import { pointText } from "../../web/debugger/console/text.ts";
import type { DebugSession } from "../../web/debugger/session/session.ts";
import type { Editor } from "./editor.ts";
import type { Sources } from "./sources.ts";

export class Faults {
  private hadBreakpoint = false;
  private readonly told = new Set<string>();

  /** `isAskedFor` is `launch`'s `check`, which holds with no breakpoint. */
  constructor(
    private readonly session: Pick<DebugSession<unknown>, "ask" | "debug">,
    private readonly isAskedFor: boolean,
    private readonly around: { editor: Editor; sources: Sources },
  ) {}

  /** Switching on is a search of the past, after which a machine that was running runs on. */
  async followBreakpoints(): Promise<void> {
    const { needChecks } = this.session.debug.breakpoints;
    const isDropped = this.hadBreakpoint && !needChecks && !this.isAskedFor;
    this.hadBreakpoint = needChecks;
    if (needChecks || isDropped) await this.session.ask("setChecks", needChecks);
  }

  /** They include those that came before a filter was chosen, and so could not stop the machine. */
  tellNew(): void {
    const { editor, sources } = this.around;
    if (!this.isAskedFor && !this.hadBreakpoint) return;
    for (const problem of this.session.debug.checks.listAll()) {
      const key = [problem.kind, problem.bank, problem.address].join();
      if (this.told.has(key)) continue;
      this.told.add(key);
      const { kind, message, source } = problem;
      editor.print(
        "stderr",
        `${kind} at ${pointText(problem)}: ${message}\n`,
        sources.place(source),
      );
    }
  }
}
