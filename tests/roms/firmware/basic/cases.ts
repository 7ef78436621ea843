/** Types cases into BASIC, and holds ours to what the official ROM printed and left in memory. */

import { hex } from "../../../../web/emulator/bytes.ts";
import { recordedCases } from "../../../support/recorded-cases.ts";
import { memoriesOf, outcomeOf } from "../outcome.ts";
import { freshPrompt, type Prompt } from "./prompt.ts";

export interface BasicCase {
  /** The lines to type. */
  typed?: string;
  /** What the drive holds at the start. */
  files?: Record<string, Iterable<number>>;
  /** Goes on after the typing, and may return plain data to compare. */
  run?(x16: Prompt): unknown;
  /** Also compares these parts of `outcomeOf`, such as "bitmap", "text map" or "golden RAM". */
  parts?: string[];
  /** Leaves out the program and its variables, for a case whose values need not be the same. */
  ignoresMemory?: boolean;
}

const PROGRAM_START = 0x801;
/** The starts of the variables and the arrays, the arrays' end, and both ends of the strings. */
const POINTERS = [0x3e1, 0x3e3, 0x3e5, 0x3e7, 0x3e9];

/** The official ROM puts these digits on the screen without calling CHROUT. */
const LOAD_ADDRESS = /(?<=LOADING FROM \$(\w*:)?(\w* TO \$(\w*:)?)?)([\dA-F]{4}|[\dA-F]{2}(?=:))/g;

/** A case that is only text is the lines to type. */
export function basicCases(title: string, cases: Record<string, string | BasicCase>) {
  recordedCases(
    title,
    Object.entries(cases).map(([name, given]) => ({
      name,
      observe: (rom) => observeCase(typeof given === "string" ? { typed: given } : given, rom),
    })),
  );
}

export async function observeCase(
  { typed, files = {}, run, parts = [], ignoresMemory }: BasicCase,
  rom?,
) {
  const x16 = await freshPrompt(rom);
  for (const [path, data] of Object.entries(files)) x16.putFile(path, data);
  const before = memoriesOf(x16, {});
  if (typed) x16.enter(typed.trim().replace(/^ +/gm, ""));
  const result = await run?.(x16);
  const isWanted = ([part]) => parts.includes(part) || part.startsWith("file ");
  return {
    inputs: [typed, Object.entries(files).map(([path, data]) => [path, [...data]]), parts],
    outcome: {
      ...answersIn(x16.printed),
      result,
      ...(ignoresMemory ? {} : basicMemory(x16)),
      ...Object.fromEntries(Object.entries(outcomeOf(x16, {}, before)).filter(isWanted)),
    },
  };
}

/** Each READY. ends a part, so that the parts stay short enough for a record to spell out. */
function answersIn(printed: string) {
  return Object.fromEntries(
    printed
      .replace(LOAD_ADDRESS, "")
      .split(/(?<=READY\.\n)/)
      .map((answer, i) => [`printed ${i + 1}`, answer]),
  );
}

function basicMemory(x16: Prompt) {
  const pointers = POINTERS.map((address) => x16.peekWord(address));
  const [variables, , arraysEnd] = pointers;
  const dump = (start, end) => Buffer.from(x16.read(start, end - start)).toString("hex");
  return {
    pointers: pointers.map((address) => hex(address, 4)).join(" "),
    program: dump(PROGRAM_START, variables),
    variables: dump(variables, arraysEnd),
  };
}
