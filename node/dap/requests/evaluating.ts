/** The requests that take an expression, or a line for the console. */

import type { DebugProtocol as Dap } from "@vscode/debugprotocol";
import { orComplaint } from "../../../web/debugger/complaint.ts";
import { firstWord } from "../../../web/debugger/console/command.ts";
import { splitAssignment } from "../../../web/debugger/console/variables.ts";
import { quote } from "../../../web/debugger/format.ts";
import { DebugConsole, type Debugger } from "../../../web/debugger/index.ts";
import type { FrameChoice } from "../../../web/debugger/values/frames.ts";
import { InputError } from "../../../web/emulator/errors.ts";
import { choiceOf } from "../frames.ts";
import type { Stage } from "../stage.ts";
import type { Row } from "../variables/references.ts";
import { ValueRows } from "../variables/values.ts";
import { Later } from "./later.ts";

type Result = Dap.EvaluateResponse["body"];

export async function evaluate(
  stage: Stage,
  args: Dap.EvaluateArguments,
): Promise<Result | Later<Result>> {
  const { debug, references } = stage.debuggee;
  const text = args.expression.trim();
  const choice = choiceOf(stage.debuggee, args.frameId);
  const rows = new ValueRows(debug, choice);
  const inHex = args.format?.hex;
  if (args.context === "repl") {
    if (text === "") return { result: "", variablesReference: 0 };
    if (isCommand(debug, text, choice)) return runCommand(stage, text);
  }
  const [expression, entry] = args.context === "repl" ? splitAssignment(text) : [text];
  if (entry !== undefined) stage.movable.lookSoon();
  const find = (): Row =>
    entry === undefined ? rows.evaluate(expression, inHex) : rows.assign(expression, entry, inHex);
  const row = args.context === "hover" ? hover(stage, args, choice, find) : find();
  const { value, ...rest } = references.describe(row);
  return { result: value, ...rest };
}

export function setExpression(
  { movable }: Stage,
  { expression, value, frameId, format }: Dap.SetExpressionArguments,
): Dap.SetExpressionResponse["body"] {
  const rows = new ValueRows(movable.debug, choiceOf(movable, frameId));
  const row = rows.assign(expression, value, format?.hex);
  movable.lookSoon();
  return movable.references.describe(row);
}

/**
 * A command's full name always means the command, unless it is being assigned to. A short form, such
 * as `n`, gives way to a variable, so that asking for one never moves the machine. So does a lone `a`.
 */
function isCommand({ values }: Debugger, line: string, choice: FrameChoice): boolean {
  const [word, rest] = firstWord(line);
  if (!DebugConsole.isCommand(word) || /^(?:[=!<>]?=|[+/^|,])/.test(rest)) return false;
  if (DebugConsole.commandNames.includes(word.toLowerCase())) return true;
  if (/^[\w$#]/.test(rest) && !/^as\s/.test(rest)) return true;
  return !/^a$/i.test(word) && orComplaint(() => values.isVariable(word, choice)) !== true;
}

/** One that ends at once is answered in its turn. One that runs the machine lets other requests by. */
async function runCommand(stage: Stage, line: string): Promise<Result | Later<Result>> {
  const debuggee = stage.movable;
  const { session } = debuggee;
  const run = async (): Promise<Result> => {
    const reply = await session.ask("execute", line);
    if (reply && "reason" in reply.data) debuggee.stepsTaken.length = 0;
    if (!debuggee.isBusy) {
      stage.breakpoints.review();
      void debuggee.faults.followBreakpoints();
    }
    debuggee.lookSoon();
    if (reply?.data.error) throw new InputError(reply.text);
    return { result: reply?.text ?? "Interrupted", variablesReference: 0 };
  };
  const running = run();
  return debuggee.isBusy ? new Later(running) : running;
}

/** If the editor says where the mouse is, a name means what it means on that line. */
function hover(
  { debuggee, editor, sources }: Stage,
  { expression, source, line }: Dap.EvaluateArguments,
  choice: FrameChoice,
  find: () => Row,
): Row {
  if (!source || line === undefined) return find();
  const at = { file: sources.fileOf(sources.identify(source)), line: editor.ourLine(line) };
  const { values } = debuggee.debug;
  const tip = values.explain(expression, at, choice);
  if (tip === undefined) throw new InputError(`${quote(expression)} has no value here`);
  // Only what the chosen call sees can be opened, so any other value stays a line of text.
  const seen = orComplaint(() => values.view(expression, choice));
  const isSame = typeof seen === "object" && tip.startsWith(`${expression} = ${seen.text}`);
  return isSame && /^\s/.test(tip.slice(`${expression} = ${seen.text}`.length))
    ? find()
    : { name: expression, value: tip };
}
