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

/** Where `withCode` puts its code: SYS 1024 calls it. */
export const CODE = 0x400;

/** A case that types these lines, with machine code in memory. */
export const withCode = (code: number[], lines: string): BasicCase => ({
  run(x16) {
    x16.write(CODE, code);
    x16.enter(lines.replace(/^ +/gm, ""));
  },
});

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
  const [variables, arrays, arraysEnd] = pointers;
  const ram = Buffer.from(x16.read(0, 0x9f00));
  for (let at = variables; at < arrays; at += 7) tidyZeros(ram, at, at + 2, at + 7);
  for (let at = arrays, size; at < arraysEnd; at += size) {
    size = ram.readUInt16LE(at + 2) || Infinity;
    tidyZeros(ram, at, at + 5 + 2 * ram[at + 4], Math.min(at + size, arraysEnd));
  }
  const dump = (start, end) => ram.toString("hex", start, end);
  return {
    pointers: pointers.map((address) => hex(address, 4)).join(" "),
    program: dump(PROGRAM_START, variables),
    variables: dump(variables, arraysEnd),
  };
}

/** A float whose exponent is 0 is zero, and its other bytes are whatever the last sum left. */
function tidyZeros(ram: Buffer, name: number, start: number, end: number) {
  if ((ram[name] | ram[name + 1]) & 0x80) return;
  for (let at = start; at < end; at += 5) if (ram[at] === 0) ram.fill(0, at, at + 5);
}
