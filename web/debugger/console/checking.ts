/** The command for the checks. */

import { InputError } from "../../emulator/errors.ts";
import type { Problem } from "../checks/index.ts";
import { problemText } from "../checks/text.ts";
import type { Debugger } from "../debugger.ts";
import type { Task } from "../task.ts";
import { type Command, count, type Reply, words } from "./command.ts";
import { standing } from "./text.ts";

function* checks(debug: Debugger, args: string): Task<Reply> {
  const [word] = words(args, 0, 1);
  if (word === "off") {
    debug.stopChecks();
    return { text: "The checks are off", data: { checks: [] } };
  }
  const number = word === undefined || word === "on" ? undefined : count(word, 0);
  yield* debug.checks.start();
  const problems = debug.checks.listAll();
  if (number !== undefined) return visit(debug, problems[number - 1], number);
  const lines = problems.map((problem, i) => `${i + 1}: ${problemText(problem)}`);
  return { text: lines.join("\n") || "No faults so far", data: { checks: problems } };
}

function visit(debug: Debugger, problem: Problem | undefined, number: number): Reply {
  if (!problem) throw new InputError(`there is no fault ${number}`);
  const { text, data } = standing(debug, debug.seekProblem(problem));
  return { text: `${problem.message}\n${text}`, data: { ...data, problem } };
}

export const CHECKING: Command[] = [
  {
    names: ["checks"],
    usage: "[N|off]",
    summary: "Lists the faults in history and goes on checking; with N, goes back to that one",
    run: checks,
  },
];
