/** The commands for the variables of the source. */

import { InputError } from "../../emulator/errors.ts";
import { orComplaint } from "../complaint.ts";
import type { Debugger } from "../debugger.ts";
import { dollar } from "../format.ts";
import type { FrameChoice } from "../values/frames.ts";
import type { NamedValue, ValueView } from "../values/view.ts";
import { type Command, count, type Reply, withRemark } from "./command.ts";
import { table } from "./text.ts";

const MOST_GLOBALS = 200;
const CALL = /^#(\S*)\s*/;
/** A lone `=`, outside any quotes. */
const ASSIGNMENT = /^((?:[^='"]|[=!<>]=|'(?:\\.|[^'])*')*?[^=!<>])=(?!=)(.*)$/s;

/** Takes a leading `#N`, which is a call as `stack` counts them. */
function takeCall(args: string): [choice: FrameChoice, rest: string] {
  const match = CALL.exec(args);
  return match ? [count(match[1] || "#", 0), args.slice(match[0].length)] : ["nearest", args];
}

function wordsFor({ text, note, failed }: ValueView): string {
  return failed ? `<${text}>` : text + (note ? `  (${note})` : "");
}

function rowOf(value: NamedValue): string[] {
  return [value.type ?? "", value.name, wordsFor(value)];
}

/** Reads `EXPR` or `EXPR = VALUE`. */
export function splitAssignment(text: string): [expression: string, entry?: string] {
  const [, target = text, entry] = ASSIGNMENT.exec(text) ?? [];
  return [target.trim(), entry];
}

/** `var EXPR`, or `var EXPR = VALUE`. */
function variable(debug: Debugger, args: string): Reply {
  const [choice, rest] = takeCall(args);
  const [expression, entry] = splitAssignment(rest);
  const remark = entry === undefined ? undefined : debug.assign(expression, entry, choice);
  const view = debug.values.view(expression, choice);
  // `int *p` would read as a declaration.
  const type = /^\w/.test(expression) ? view.type : `(${view.type})`;
  return withRemark(
    { text: `${type} ${expression} = ${wordsFor(view)}`, data: { ...view } },
    remark,
  );
}

/**
 * It reads names as an assembler does, and points the way for whoever expects a variable's value.
 * What only BASIC can read has no other meaning, so it is shown.
 */
export function print({ inspect, values }: Debugger, expression: string): Reply {
  const isVariable = orComplaint(() => values.isVariable(expression)) === true;
  const hint = `for the variable, use var ${expression}`;
  const value = orComplaint(() => inspect.evaluate(expression));
  if (typeof value === "string" && values.isInterpretedText(expression)) {
    const view = values.view(expression, "nearest");
    return { text: wordsFor(view), data: { ...view } };
  }
  if (typeof value === "string") throw new InputError(isVariable ? hint : value);
  const binary = value >= 0 && value <= 0xff ? `  %${value.toString(2).padStart(8, "0")}` : "";
  const text = `${dollar(value, 2)}  ${value}${binary}${isVariable ? `  (${hint})` : ""}`;
  return { text, data: { value } };
}

function locals(debug: Debugger, args: string): Reply {
  const { values } = debug;
  const found = values.locals(args === "" ? "nearest" : count(args.replace(/^#/, ""), 0));
  const { depth, function: name, variables } = found;
  if (name === undefined && values.isInterpreted) {
    const { text, data } = globals(debug, "");
    return {
      text: `BASIC's variables are all global\n${text}`,
      data: { depth, locals: data.globals },
    };
  }
  const heading = `${name}${depth > 0 ? ` (call #${depth})` : ""}`;
  const body = table(variables.map(rowOf)) || "It has no parameters or locals";
  const text = name === undefined ? "No function with variables is running" : `${heading}\n${body}`;
  return { text, data: { function: name, depth, locals: variables } };
}

function globals({ values }: Debugger, part: string): Reply {
  const { values: found, total } = values.globals(part, MOST_GLOBALS);
  const more = total > found.length ? [["", `and ${total - found.length} more`]] : [];
  return {
    text: table([...found.map(rowOf), ...more]) || "No variables",
    data: { globals: found, total },
  };
}

export const VARIABLES: Command[] = [
  {
    names: ["var", "v"],
    usage: "[#N] EXPR [as FORMAT] [= VALUE]",
    summary: "Shows or changes a variable, such as balls[1].x; #N is a call in the stack",
    run: variable,
  },
  {
    names: ["locals"],
    usage: "[N]",
    summary: "Shows the parameters and locals of this function, or of call N",
    run: locals,
  },
  {
    names: ["globals"],
    usage: "[TEXT]",
    summary: "Shows the globals whose names contain some text",
    run: globals,
  },
];
