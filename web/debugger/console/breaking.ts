/** The commands for breakpoints. */

import type { Breakpoint, BreakpointSpec, Trigger } from "../breakpoints.ts";
import type { Debugger } from "../debugger.ts";
import { type Command, count, firstWord, type Reply, withRemark, words } from "./command.ts";
import { breakpointText } from "./text.ts";

const CLAUSES = "[if COND] [after N] [log TEXT]";

/** Takes `keyword VALUE` off the end of some text. */
function takeClause(text: string, keyword: string): [rest: string, value?: string] {
  const at = text.search(new RegExp(String.raw`\s${keyword}(?:\s|$)`));
  return at < 0 ? [text] : [text.slice(0, at), text.slice(at + keyword.length + 1).trim()];
}

function readSpec(on: Trigger, args: string): BreakpointSpec {
  const [terms, log] = takeClause(args, "log");
  const after = /\safter\s+(\S+)/.exec(terms);
  const [subject, condition] = takeClause(terms.replace(after?.[0] ?? "", ""), "if");
  const [at, dummy] = takeClause(subject, "dummy");
  return {
    ...{ on, at: at.trim(), condition, log },
    after: after ? count(after[1], 1) : undefined,
    dummy: dummy === "" || undefined,
  };
}

/** A few words stand for events. To mean a label called `irq`, put it in parentheses. */
function withEvent({ names }: Debugger, spec: BreakpointSpec): BreakpointSpec {
  const [given, rest] = firstWord(spec.at!);
  // BASIC's programmers write in capitals.
  const word = /^(?:line|error)$/i.test(given) ? given.toLowerCase() : given;
  // These are common names for a routine, so the program's own comes first.
  if (["line", "error", "check"].includes(word) && rest === "" && names.isProgramsSymbol(given))
    return spec;
  if (word === "check" && /^(?:[a-z][a-z-]*)?$/i.test(rest))
    return { ...spec, on: word, at: rest === "all" ? undefined : rest || undefined };
  if (word === "scanline" || (word === "line" && /^\w*$/.test(rest)))
    return { ...spec, on: word, at: rest };
  if (rest !== "") return spec;
  if (word === "brk" || word === "error" || word === "stp" || word === "interrupt")
    return { ...spec, on: word, at: undefined };
  return ["irq", "nmi", "reset"].includes(word) ? { ...spec, on: "interrupt" } : spec;
}

function missingLine(
  { interpreter }: Debugger,
  { on, at = "", source }: Breakpoint,
): string | undefined {
  if (!/^\d+$/.test(at) || source || !interpreter?.hasProgram) return undefined;
  if (on === "line") return `The program has no line ${at} yet`;
  if (on !== "execute") return undefined;
  return interpreter.pointOf(Number(at)).source
    ? `That is an address, since a SYS calls it. For the line, use break line ${at}`
    : `The program has no line ${at}, so that is an address`;
}

function adder(names: string, on: Trigger, subject: string, summary: string): Command {
  function run(debug: Debugger, args: string): Reply {
    const spec = readSpec(on, args);
    const breakpoint = debug.breakpoints.add(on === "execute" ? withEvent(debug, spec) : spec);
    const reply = { text: breakpointText(breakpoint), data: { breakpoint } };
    return withRemark(reply, missingLine(debug, breakpoint));
  }
  return { names: names.split(" "), usage: `${subject} ${CLAUSES}`, summary, run };
}

function listing(debug: Debugger): Reply {
  const breakpoints = debug.breakpoints.list();
  return {
    text: breakpoints.map(breakpointText).join("\n") || "No breakpoints",
    data: { breakpoints },
  };
}

function changer(
  name: string,
  summary: string,
  change: (debug: Debugger, id: number) => void,
): Command {
  function run(debug: Debugger, args: string): Reply {
    const [which] = words(args, 1);
    const ids = which === "all" ? debug.breakpoints.list().map(({ id }) => id) : [count(which, 0)];
    for (const id of ids) change(debug, id);
    return listing(debug);
  }
  return { names: [name], usage: "N|all", summary, run };
}

export const BREAKING: Command[] = [
  adder(
    "break b",
    "execute",
    "CODE|EVENT",
    "Stops at code or a BASIC line, or on check [KIND], error, scanline N, irq, nmi, reset, interrupt, brk or stp",
  ),
  adder("watch w", "write", "RANGE [dummy]", "Stops after a write"),
  adder("rwatch", "read", "RANGE [dummy]", "Stops after a read"),
  adder("awatch", "access", "RANGE [dummy]", "Stops after either"),
  { names: ["breaks"], usage: "", summary: "Lists the breakpoints", run: listing },
  changer("delete", "Removes a breakpoint", (d, id) => d.breakpoints.remove(id)),
  changer("disable", "Turns one off", (d, id) => d.breakpoints.update(id, { enabled: false })),
  changer("enable", "Turns one on", (d, id) => d.breakpoints.update(id, { enabled: true })),
];
