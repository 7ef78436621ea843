/**
 * Reads a listing: numbered lines, which make up a program, and any other lines, which are commands
 * for the prompt or answers for a program that those have started.
 */

import { IO_PAGE } from "../../../../abi/x16.ts";
import { UNREADABLE } from "../../text.ts";
import { KEYWORDS } from "./keywords.ts";
import { BASIC_START, type Line, LINE_HEADER_SIZE, sizeOfLine, withLines } from "./lines.ts";
import { isControl } from "./petscii.ts";
import { spell, type Spelled, type Style, styleOf, withoutTypography } from "./spelling.ts";
import { EXACT, tokenise } from "./tokenise.ts";

export const LAST_LINE_NUMBER = 63999;
/** BASIC steps over a line with an 8-bit index. */
export const MAX_LINE_TEXT = 255 - LINE_HEADER_SIZE - 1;
/** The lines must leave room below the I/O page for the link that ends them. */
export const MAX_PROGRAM_SIZE = (IO_PAGE << 8) - BASIC_START - 3;
/** What the screen editor hands to BASIC. */
const MAX_TYPED = 79;
/** More than the longest spelling of any line that can be stored, so the rest need not be read. */
const MAX_SPELLED = 8000;
/** How many more lines a message names, after the one that it describes. */
const MOST_NAMED = 10;

export interface ListedLine extends Line {
  /** Where it is in the file, counting from 1. */
  fileLine: number;
}

export interface Entry {
  /** What types it, without the RETURN. */
  keys: number[];
  /** What BASIC would store, if it has a number. */
  line?: ListedLine;
  /** Whether typing would lose or change the line. */
  isUntypable?: boolean;
  /** Whether it comes after a command such as RUN, and so may be meant for a program. */
  followsStart: boolean;
}

/** What becomes of the listing or its line, the worst first. A listing that is refused cannot run at all. */
const OUTCOMES = ["refused", "left out", "differs"] as const;

export interface Problem {
  /** It names the line. */
  message: string;
  fileLine: number;
  outcome: (typeof OUTCOMES)[number];
}

export interface Listing {
  /** In the file's order, with a blank one for each line that is left out. */
  entries: Entry[];
  /** The program that the numbered lines make. */
  lines: ListedLine[];
  problems: Problem[];
}

/** The commands after which something other than the prompt may read the keyboard. */
const STARTS = /RUN|GO ?TO|GOSUB|CONT|SYS|INPUT|GET|BOOT|EXEC|MON|EDIT|MENU|RESET|^ *[\^↑]/i;
const NUMBERED = /^ *\d[\d ]*/;
const RETURN_CODE = /\\X[08]D/i;
/** A directive, a label, or a jump to one. */
const BASLOAD_SOURCE =
  /^ *(#(INCLUDE|DEFINE|CONTROLCODES|SAVEAS|AUTONUM)|[A-Z][\w.]*: *$|(GOTO|GOSUB) +[A-Z])/i;
const OPENS_EDITOR = /^ *(EDIT|MON|MONITOR) *("|$)/i;
const COMMENT = /^ *(REM|#)/i;
/** The commands that have a use in the middle of a program's lines. */
const MANAGES = /^ *(NEW|OLD|CLR|LIST|REN|RUN|LOAD|SAVE|VERIFY|DOS|@)/i;

/** `isIsoMode` says that the editor is in that mode already. */
export function parseListing(text: string, isIsoMode: boolean = false): Listing {
  const plain = withoutTypography(text.replace(/\r\n?/g, "\n"));
  const reader = new Reader(plain, isIsoMode);
  plain.split("\n").forEach((row, i) => {
    for (const part of row.split(RETURN_CODE)) reader.read(part, i + 1);
  });
  const { entries, problems } = reader;
  // After RUN, a number by itself is likelier an answer than a line to delete.
  const typed = entries.flatMap(({ line, followsStart }) =>
    line && !(followsStart && line.bytes.length === 0) ? [line] : [],
  );
  const lines = withLines([], typed);
  const ofWhole = lines.length === 0 ? basloadProblem(plain) : sizeProblem(lines);
  return { entries, lines, problems: [...problems, ...ofWhole] };
}

class Reader {
  readonly entries: Entry[] = [];
  readonly problems: Problem[] = [];
  private readonly storedStyle: Style;
  private readonly typedStyle: Style;
  private followsStart = false;
  private lastNumber = Infinity;
  /** The first line since the last numbered one that looks like the rest of that. */
  private stray: number | undefined;

  constructor(text: string, isIsoMode: boolean) {
    this.storedStyle = styleOf(text, isIsoMode);
    // A command is typed into the editor, which no line of the program has yet put in ISO mode.
    const isTypedInIso = isIsoMode || /\\X0F|^ *\{iso ?on\}/im.test(text);
    this.typedStyle = { ...this.storedStyle, charset: isTypedInIso ? "iso" : "petscii" };
  }

  read(whole: string, fileLine: number): void {
    const row = this.followsStart ? whole : whole.slice(0, MAX_SPELLED);
    const typed = spell(row, this.typedStyle);
    const controls = leadingControls(typed.keys);
    const digits = NUMBERED.exec(textOfKeys(typed.keys.slice(controls)))?.[0];
    const number = Number(digits?.replaceAll(" ", ""));
    if (!digits || (this.followsStart && number > LAST_LINE_NUMBER))
      return this.readCommand(row, typed, fileLine);

    if (controls > 0) this.add({ keys: typed.keys.slice(0, controls) });
    const keys = typed.keys.slice(controls);
    const stored =
      this.storedStyle.charset === this.typedStyle.charset ? typed : spell(row, this.storedStyle);
    const bytes = tokenise(stored.keys.slice(controls + digits.length), this.storedStyle.charset);
    const line = { number, bytes, fileLine };
    if (this.stray !== undefined && number > this.lastNumber)
      this.problems.push(lacksNumber(this.stray, this.lastNumber));
    [this.stray, this.lastNumber] = [undefined, number];
    const problems = problemsOf(line, stored);
    this.problems.push(...problems);
    if (problems.some(({ outcome }) => outcome !== "differs")) return this.add({ keys: [] });
    this.add({ keys, line, isUntypable: stored.hasSpecials || isTooLong(keys) });
  }

  private readCommand(row: string, { keys, hasSpecials }: Spelled, fileLine: number): void {
    const isLeftOut = isTooLong(keys) && !this.followsStart;
    this.add(isLeftOut ? { keys: [] } : { keys, isUntypable: hasSpecials });
    if (COMMENT.test(row)) return;
    if (isLeftOut) return void this.problems.push(tooLongToType(fileLine));
    if (!this.followsStart && /\w/.test(textOfKeys(keys)) && !MANAGES.test(row))
      this.stray ??= fileLine;
    this.followsStart ||= STARTS.test(row.replace(/"[^"]*"?/g, ""));
  }

  private add(entry: Omit<Entry, "followsStart">): void {
    this.entries.push({ ...entry, followsStart: this.followsStart });
  }
}

export function textOfKeys(keys: readonly number[]): string {
  return keys.map((key) => String.fromCharCode(key)).join("");
}

/** Such as a code that clears the screen, which acts at once and is no part of the line. */
function leadingControls(keys: readonly number[]): number {
  return Math.max(
    0,
    keys.findIndex((key) => !isControl(key % EXACT)),
  );
}

function isTooLong(keys: readonly number[]): boolean {
  return textOfKeys(keys).trimEnd().length > MAX_TYPED;
}

function problemsOf(line: ListedLine, { lacking, unknownNames }: Spelled): Problem[] {
  const problem = (outcome: Problem["outcome"], what: string): Problem[] => [
    { message: `${nameOf(line)} ${what}`, fileLine: line.fileLine, outcome },
  ];
  if (line.number > LAST_LINE_NUMBER)
    return problem("left out", `is left out: BASIC's line numbers end at ${LAST_LINE_NUMBER}`);
  if (line.bytes.length > MAX_LINE_TEXT)
    return problem(
      "left out",
      `is left out: it is too long, at ${line.bytes.length} bytes where BASIC can store ${MAX_LINE_TEXT}; split it in two`,
    );
  const worst = lacking.find(({ isInText }) => !isInText) ?? lacking.at(0);
  if (worst) {
    const typed = 'which is typed as "?"';
    if (worst.character !== UNREADABLE)
      return problem(
        "differs",
        `has "${worst.character}", a character that the X16 lacks, ${typed}`,
      );
    return problem(
      worst.isInText ? "differs" : "refused",
      `has a character that is not UTF-8, ${worst.isInText ? typed : "such as a curly quote"}; save the listing as UTF-8`,
    );
  }
  return unknownNames.length > 0
    ? problem("differs", `has ${unknownNames[0]}, which names no code, and will show as graphics`)
    : [];
}

function tooLongToType(fileLine: number): Problem {
  const message = `line ${fileLine} is left out: it has no number, and the prompt takes only ${MAX_TYPED} characters`;
  return { message, fileLine, outcome: "left out" };
}

/** Mail and narrow editors break long lines in two. */
function lacksNumber(fileLine: number, after: number): Problem {
  const message = `line ${fileLine} has no number, so it is carried out and not stored; if it is the rest of BASIC line ${after}, join the two`;
  return { message, fileLine, outcome: "differs" };
}

function basloadProblem(text: string): Problem[] {
  const isCommand = (row: string): boolean =>
    KEYWORDS.some(({ name }) => row.trim().toUpperCase() === `${name}:`);
  const isSource = (row: string): boolean => BASLOAD_SOURCE.test(row) && !isCommand(row);
  const rows = text.split("\n");
  // Text that opens an editor goes on to type the source into that.
  const at = rows.some((row) => OPENS_EDITOR.test(row)) ? -1 : rows.findIndex(isSource);
  const message = `line ${at + 1} is written for BASLOAD, with labels in place of line numbers; convert the file with the official ROM's BASLOAD command, and open the program that it makes`;
  return at < 0 ? [] : [{ message, fileLine: at + 1, outcome: "refused" }];
}

function sizeProblem(lines: readonly ListedLine[]): Problem[] {
  let size = 0;
  const over = lines.filter((line) => (size += sizeOfLine(line)) > MAX_PROGRAM_SIZE).at(0);
  if (!over) return [];
  const message = `${nameOf(over)} does not fit in memory: the program takes ${size} bytes, and BASIC has ${MAX_PROGRAM_SIZE}`;
  return [{ message, fileLine: over.fileLine, outcome: "refused" }];
}

function nameOf({ fileLine, number }: ListedLine): string {
  return `line ${fileLine} (BASIC line ${number})`;
}

/** The worst of the problems, and where the others are. */
export function describeProblems(problems: readonly Problem[]): string | undefined {
  const sorted = OUTCOMES.flatMap((outcome) => problems.filter((it) => it.outcome === outcome));
  if (sorted.length < 2) return sorted.at(0)?.message;
  const others = sorted.slice(1).map(({ fileLine }) => fileLine);
  const named = others.slice(0, MOST_NAMED).join(", ");
  const rest = others.length > MOST_NAMED ? ` and ${others.length - MOST_NAMED} more` : "";
  return `${sorted[0].message} (see also line${others.length > 1 ? "s" : ""} ${named}${rest})`;
}
