/** A PRG is a two-byte load address and then the bytes to put there. */

import { IO_PAGE, RAM_BANK_SIZE, RAM_WINDOW, ROM_WINDOW } from "../../../abi/x16.ts";
import { hex, wordAt } from "../bytes.ts";
import { counted } from "../english.ts";
import { InputError } from "../errors.ts";
import { Token } from "./basic/keywords.ts";
import { BASIC_START, LINE_HEADER_SIZE, linesOfPrg, sizeOfLines } from "./basic/lines.ts";
import type { X16Setup } from "./setup.ts";

/** The program that the ROM looks for at power-on. */
export const AUTOBOOT = "AUTOBOOT.X16";

const IO_START = IO_PAGE << 8;
/** After the load address, the link and the line number. */
const FIRST_LINE_TEXT = 6;
export const MAX_LINE_SIZE = 256;

export function loadAddressOf(prg: Uint8Array): number {
  return wordAt(prg, 0);
}

/** Throws unless the program fits in memory from `address`. */
export function checkPrg(
  prg: Uint8Array,
  ramKb: number,
  address: number = loadAddressOf(prg),
): void {
  if (prg.length < 3)
    throw new InputError("the program is cut off: it has nothing after its load address");
  const place = `$${hex(address, 4)}`;
  if (address >= ROM_WINDOW || (address >= IO_START && address < RAM_WINDOW)) {
    throw new InputError(`the program loads at ${place}, where the X16 has no RAM`);
  }
  // A load into banked RAM starts in bank 1 and goes on through the banks after it.
  const end = address < IO_START ? IO_START : RAM_WINDOW + ramKb * 1024 - RAM_BANK_SIZE;
  if (prg.length - 2 > end - address) {
    throw new InputError(
      `the program is too long for memory: it has ${counted(prg.length - 2, "byte")}, and ${end - address} fit from ${place}`,
    );
  }
}

/**
 * Throws if a BASIC program's lines lead, each to the next, past the end of its file. Links that
 * lead anywhere else prove nothing, since LOAD mends them, and machine code may follow a SYS.
 */
export function checkBasicIsWhole(prg: Uint8Array): void {
  const text = prg.subarray(2);
  let [at, place] = [0, "in its first line"];
  while (at + 1 < text.length) {
    const next = wordAt(text, at) - BASIC_START;
    if (next - at <= LINE_HEADER_SIZE || next - at > MAX_LINE_SIZE) return;
    const end = text.indexOf(0, at + LINE_HEADER_SIZE);
    if (end < 0 && next > text.length) break;
    if (end + 1 !== next) return;
    if (text.subarray(at + LINE_HEADER_SIZE, end).includes(Token.Sys) && !text.includes(0, next))
      return;
    [at, place] = [next, `after line ${wordAt(text, at + 2)}`];
  }
  // Of the two zeros that end a program, some tools write only one.
  if (at === text.length - 1 && text[at] === 0) return;
  throw new InputError(`the BASIC program is cut off ${place}`);
}

/** The addresses of the machine code that a setup starts, unless it starts none or a BASIC program. */
export function machineCodeOf({
  program,
  address,
  run = true,
}: X16Setup): { first: number; last: number } | undefined {
  if (!program || !run) return undefined;
  const first = address ?? loadAddressOf(program);
  const firstLine = program.subarray(FIRST_LINE_TEXT, program.indexOf(0, FIRST_LINE_TEXT));
  if (first === BASIC_START && !firstLine.includes(Token.Sys)) return undefined;
  return { first, last: Math.min(first + program.length - 2, ROM_WINDOW) - 1 };
}

/** A listing counts even if it is not to be run, since it may have commands of its own. */
export function runsBasic(setup: X16Setup): boolean {
  const { program, basic, run = true } = setup;
  return !machineCodeOf(setup) && (basic !== undefined || (program !== undefined && run));
}

/**
 * Where the PRG that a setup starts may begin. The address after a SYS can be any expression, so for
 * a BASIC stub this is all that follows its first SYS. A program that is all BASIC has no such place.
 */
export function prgEntryOf(setup: X16Setup): { first: number; last: number } | undefined {
  const { program, address, run = true } = setup;
  if (!program || !run) return undefined;
  const start = address ?? loadAddressOf(program);
  if (start !== BASIC_START) return { first: start, last: start };
  const lines = linesOfPrg(program);
  const stub = lines.find(({ bytes }) => bytes.includes(Token.Sys));
  const text = program.subarray(2);
  const rest = text.subarray(sizeOfLines(lines));
  const isAllBasic = rest.length > 0 && rest.length <= 2 && rest.every((byte) => byte === 0);
  if (!stub || isAllBasic) return undefined;
  const first = stub.address + LINE_HEADER_SIZE + stub.bytes.indexOf(Token.Sys);
  return { first, last: start + text.length - 1 };
}
