/** Completes the word before the cursor in the editor's console. */

import type { DebugProtocol as Dap } from "@vscode/debugprotocol";
import { orComplaint } from "../../../web/debugger/complaint.ts";
import { DebugConsole, type Debugger } from "../../../web/debugger/index.ts";
import { REGISTER_NAMES } from "../../../web/debugger/names.ts";
import type { FrameChoice } from "../../../web/debugger/values/frames.ts";
import { choiceOf } from "../frames.ts";
import type { Stage } from "../stage.ts";

type Names = [type: Dap.CompletionItemType, names: readonly string[]];

const MOST_TARGETS = 500;
/** The value whose field is being named, if any, and the word so far. */
const TAIL = /(?:(\w(?:[\w.[\]]|->)*)(?:\.|->))?(\w*)$/;

export function completions(
  { debuggee, editor }: Stage,
  { text, line = editor.theirLine(1), column, frameId }: Dap.CompletionsArguments,
): Dap.CompletionsResponse["body"] {
  const typed = (text.split("\n")[editor.ourLine(line) - 1] ?? "").slice(
    0,
    column - editor.firstColumn,
  );
  const [, owner, word] = TAIL.exec(typed)!;
  const { debug } = debuggee;
  const choice = choiceOf(debuggee, frameId);
  const commands: Names = ["keyword", typed.trimStart() === word ? DebugConsole.commandNames : []];
  const lists = owner
    ? [fieldsOf(debug, owner, choice)]
    : [commands, ...namesIn(debug, choice, word)];
  const targets = new Map<string, Dap.CompletionItem>();
  for (const [type, names] of lists) {
    for (const label of names) {
      if (label.toLowerCase().startsWith(word.toLowerCase()) && !targets.has(label))
        targets.set(label, { label, type });
    }
  }
  return { targets: [...targets.values()].slice(0, MOST_TARGETS) };
}

function fieldsOf({ values }: Debugger, owner: string, choice: FrameChoice): Names {
  const members = orComplaint(() => values.members(owner, choice, MOST_TARGETS).values);
  const names = typeof members === "string" ? [] : members.map(({ name }) => name);
  return ["field", names.filter((name) => /^\w+$/.test(name))];
}

/** The nearest come first. The firmware has thousands of names, so only the documented ones are offered. */
function namesIn(
  { values, symbols, target }: Debugger,
  choice: FrameChoice,
  word: string,
): Names[] {
  const named = (list: readonly { name: string }[]): string[] => list.map(({ name }) => name);
  const offered = symbols.all.filter(({ system, documented }) => !system || documented);
  const functions = offered.flatMap((symbol) => values.functionAt(symbol) ?? []);
  return [
    ["variable", named(values.locals(choice).variables)],
    ["variable", named(values.globals(word, Infinity).values)],
    ["function", functions],
    ["reference", named(offered)],
    ["property", [...REGISTER_NAMES, ...named(target.registers)]],
  ];
}
