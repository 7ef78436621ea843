/** The page's end of the line to the debugger in the worker: commands go, and notices and views come. */

import { batch, computed, signal } from "@preact/signals";
import { pauseText } from "../../debugger/console/text.ts";
import { DONE } from "../../debugger/pause.ts";
import type {
  CommandArguments,
  CommandName,
  CommandResult,
} from "../../debugger/session/commands.ts";
import type { Notes } from "../../debugger/session/front-end.ts";
import type { DebugNotice, Subject } from "../../debugger/session/notices.ts";
import { InputError } from "../../emulator/errors.ts";
import { ViewReader } from "../../runtime/debug/view-buffer.ts";
import type { Debuggee } from "../../runtime/protocol.ts";
import { attempt, complain } from "../messages.tsx";
import { player } from "../state.ts";

const { emulator } = player;

/** Unknown until the symbols have loaded. */
export const subject = signal<Subject | undefined>(undefined);
export const paused = computed(() => emulator.status.value?.paused ?? false);
export const pauseReason = signal("");
export const searching = signal(false);

export interface LinkListener {
  recall(debuggee: Debuggee): Promise<Notes>;
  onNotice(notice: DebugNotice): void;
  onViews(views: ReadonlyMap<string, unknown>): void;
}

let opening: Promise<void> | undefined;
let takeViews = (): void => {};

/** Calls one of the worker's `Commands`. The views are up to date by the time that it resolves. */
export async function ask<N extends CommandName>(
  name: N,
  ...args: CommandArguments<N>
): Promise<Awaited<CommandResult<N>>> {
  await opening;
  // A panel may still be asking as the debugger closes. Nobody is left to hear the answer.
  if (!opening) return new Promise<never>(() => {});
  const answer = await emulator.askDebugger(name, ...args);
  takeViews();
  return answer;
}

/** The same, for a caller that does not wait. A failure is shown to the user. */
export function tell<N extends CommandName>(name: N, ...args: CommandArguments<N>): void {
  attempt(ask(name, ...args));
}

/** Opens the worker's half, and returns the way to close it. */
export function connect(listener: LinkListener): () => void {
  let reader: ViewReader | undefined;
  takeViews = () => {
    const views = reader?.take();
    if (views) batch(() => listener.onViews(views));
  };
  let repaint = requestAnimationFrame(function poll() {
    repaint = requestAnimationFrame(poll);
    takeViews();
  });
  // The toolbar must not say that the machine has stopped before the panels show where.
  const stopFollowing = paused.subscribe(takeViews);
  const stopListening = emulator.onDebuggerNotice((notice) => {
    if (notice.type === "opened") {
      reader = new ViewReader(emulator.receiver.openViews(notice.views));
    } else {
      // The panels must not meet new symbols with views that were made under the old ones.
      if (notice.type === "subject") takeViews();
      listener.onNotice(notice);
      note(notice);
    }
  });
  emulator.recall = listener.recall;
  const opened = (opening = emulator.call("openDebugger"));
  attempt(opened);
  return () => {
    cancelAnimationFrame(repaint);
    stopFollowing();
    stopListening();
    opening = subject.value = undefined;
    searching.value = false;
    attempt(opened.then(() => (opening ? undefined : emulator.call("closeDebugger"))));
  };
}

function note(notice: DebugNotice): void {
  if (notice.type === "subject") subject.value = notice.subject;
  else if (notice.type === "paused") pauseReason.value = pauseText(notice.pause ?? DONE);
  else if (notice.type === "searching") searching.value = notice.searching;
  else if (notice.type === "problem") complain(new InputError(notice.message));
}
