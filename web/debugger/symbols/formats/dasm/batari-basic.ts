/**
 * batari Basic compiles `game.bas` to `game.bas.asm`, and gives that to DASM. It starts the code of
 * each line with a local label and a comment that repeats the line, respaced:
 *
 *     .L012 ;;line 15;;  a = a + 1      from version 1.8
 *     .L012 ;  a  =  a  +  1            before it
 *
 * A line that is only a label has the comment on the next row. The older form has no numbers, and
 * those of the newer go astray after a block comment in data, so lines are found by their text.
 */

import { quote } from "../../../format.ts";
import { splitLines } from "../../symbol-file.ts";
import type { Reading } from "../format.ts";
import { essenceOf } from "../listing/text.ts";
import type { GlobalNames } from "./names.ts";
import type { Site, Step } from "./nesting.ts";
import { type Source, withoutBlockComments } from "./sources.ts";
import { areAlike, parseStatement } from "./statement.ts";

export interface Basic {
  /** The line from which each row was made. */
  sites: Map<Step, Site>;
  /** The compiler spells the program's own labels as locals, and some of its own as globals. */
  labels: GlobalNames;
  /** The text of each of its lines. */
  lines: string[];
}

/** A line of the program, and the rows that were made from it. */
interface BasicLine {
  text: string;
  steps: Step[];
}

const MADE_UP_LABEL = /^\.L0\d+$/;
const LINE_NUMBER = /^;line \d+;;/;
const REMARK = /^rem\b/;
const RETURN_POINT = /^ret_point\d+$/;

/** What comes after this is the kernel's, or the bank switching's. */
function endsLine({ role, operation, operand, comment, skipped }: Step): boolean {
  if (operation === "echo") return operand.includes("bytes of ROM space left");
  return (role === "origin" && !skipped) || comment?.trim() === "bB.asm file is split here";
}

/** The text of the line whose code starts at `step`, if one does. */
function textAt(step: Step, next: Step | undefined): string | undefined {
  const { label, operation } = step;
  if (!label.startsWith(".") || operation !== "" || step.scope.macro !== undefined)
    return undefined;
  const below = next?.label === "" && next.operation === "" ? next.comment : undefined;
  const text = (step.comment ?? below)?.replace(LINE_NUMBER, "").trim();
  // The kernel's own labels have comments too.
  const isOwn = MADE_UP_LABEL.test(label) || `.${text?.split(" ")[0]}` === label;
  return isOwn ? text : undefined;
}

function basicLines(steps: readonly Step[]): BasicLine[] {
  const lines: BasicLine[] = [];
  let open: BasicLine | undefined;
  steps.forEach((step, index) => {
    const text = textAt(step, steps[index + 1]);
    if (text !== undefined) lines.push((open = { text, steps: [] }));
    else if (endsLine(step)) open = undefined;
    open?.steps.push(step);
  });
  return lines.filter(({ text }) => text !== "");
}

function codeOf(line: string): string {
  return essenceOf(line.split(";")[0]);
}

/** Gives each instruction between `asm` and `end` its own line. */
function placeAssembly(
  steps: Step[],
  text: string[],
  start: number,
  place: (step: Step, index: number) => void,
): void {
  const end = text.findIndex((line, index) => index > start && line.startsWith("end"));
  const statements = text.slice(start, end).map(parseStatement);
  /** By the line of the assembly file, since a REPEAT comes back to one and a macro stays on it. */
  const found = new Map<number | undefined, number>();
  let at = 0;
  for (const step of steps) {
    const line = step.sites[0]?.line;
    if (!found.has(line) && step.operation !== "") {
      at = Math.max(
        at,
        statements.findIndex((one, i) => i > at && areAlike(one, step)),
      );
      found.set(line, at);
    }
    place(step, start + (found.get(line) ?? at));
  }
}

async function sitesOf(
  lines: BasicLine[],
  name: string,
  reading: Reading,
): Promise<Map<Step, Site>> {
  const sites = new Map<Step, Site>();
  const source = await reading.source(name);
  if (source === undefined) return sites;
  const text = splitLines(withoutBlockComments(source, /(?:;|\brem\b).*/));
  const code = text.map(codeOf);
  const byIndex = new Map<number, Site>();
  const place = (step: Step, index: number): void => {
    const site = byIndex.get(index) ?? {
      source: { name, isSound: true },
      line: index + 1,
      inMacro: false,
    };
    byIndex.set(index, site);
    sites.set(step, site);
  };
  let at = -1;
  for (const line of lines.filter(({ text }) => !REMARK.test(text))) {
    at = code.indexOf(codeOf(line.text), at + 1);
    if (at < 0) {
      const cause = `${name} no longer has the line ${quote(line.text)}, so its assembly stands in for it`;
      reading.warn(cause, line.steps[0].number);
      return new Map();
    }
    if (/(?:^|\s)asm$/.test(line.text)) placeAssembly(line.steps, text, at, place);
    else for (const step of line.steps) place(step, at);
  }
  return sites;
}

function labelsOf(lines: BasicLine[], steps: readonly Step[]): GlobalNames {
  const taken = new Set(steps.filter(({ skipped }) => !skipped).map(({ label }) => label));
  const labels = new Map<Step, string | undefined>();
  for (const step of steps) if (RETURN_POINT.test(step.label)) labels.set(step, undefined);
  for (const [first] of lines.map((line) => line.steps)) {
    if (MADE_UP_LABEL.test(first.label) || first.skipped) continue;
    // A label keeps its dot if it is a number, or if the kernel has that name too, as with `start`.
    const bare = first.label.slice(1);
    labels.set(first, /^\d/.test(bare) || taken.has(bare) ? first.label : bare);
  }
  return labels;
}

/** Returns nothing if the listing is not of a batari Basic program. */
export async function readBasic(
  steps: readonly Step[],
  main: Source,
  reading: Reading,
): Promise<Basic | undefined> {
  const own = steps.filter(({ file }) => file === main);
  const start = own.findIndex(({ label, operation }) => label === "game" && operation === "");
  const lines = start < 0 ? [] : basicLines(own.slice(start));
  if (!lines.some(({ steps: [first] }) => MADE_UP_LABEL.test(first.label))) return undefined;

  return {
    sites: await sitesOf(
      lines,
      main.name.replace(/(?:\.asm)?$/i, (end) => (end ? "" : ".bas")),
      reading,
    ),
    labels: labelsOf(lines, steps),
    lines: lines.map(({ text }) => text),
  };
}
