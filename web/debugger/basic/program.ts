/** The BASIC program in memory, as a source to show: the user's own file if that still is the program. */

import { isSameBytes, wordAt } from "../../emulator/bytes.ts";
import type { Machine } from "../../emulator/machine.ts";
import { baseName, extensionOf } from "../../emulator/named-file.ts";
import { Token } from "../../emulator/x16/basic/keywords.ts";
import {
  BASIC_START,
  type Line,
  LINE_HEADER_SIZE,
  linesIn,
  linesOfPrg,
  prgOf,
  sizeOfLine,
  type StoredLine,
  withLines,
} from "../../emulator/x16/basic/lines.ts";
import { listProgram, piecesOf } from "../../emulator/x16/basic/list.ts";
import { type ListedLine, parseListing } from "../../emulator/x16/basic/listing.ts";
import type { X16Board } from "../../emulator/x16/board.ts";
import { AUTOBOOT, loadAddressOf } from "../../emulator/x16/prg.ts";
import type { X16Setup } from "../../emulator/x16/setup.ts";
import type { Listing } from "../interpreter.ts";
import { peekWord } from "../place.ts";
import { splitLines } from "../symbols/symbol-file.ts";
import { Pointer } from "./layout.ts";

/** The name of a program that is listed from memory, and that of a file whose name is not known. */
const LISTED = "memory.bas";
const UNNAMED = "listing.bas";
const END_MARK_SIZE = 2;

export interface Program {
  lines: ReadonlyMap<number, StoredLine>;
  /** It has lines, and does more than start machine code. */
  isBasic: boolean;
  /** The addresses that it gives to SYS as plain numbers. */
  calls: number[];
  listing?: Listing;
}

/** The bytes of the lines whose links hold. Machine code may have put anything at all there. */
function programBytes(ram: Uint8Array, start: number): Uint8Array {
  let end = start;
  while (end + LINE_HEADER_SIZE < ram.length) {
    const next = wordAt(ram, end);
    if (next <= end + LINE_HEADER_SIZE || ram[next - 1] !== 0) break;
    end = next;
  }
  return ram.subarray(start, end);
}

/** The tokens with which a line's statements begin. */
function commandsOf({ bytes }: Line): number[] {
  const pieces = piecesOf(bytes).filter(({ text }) => text !== " ");
  const isColon = (i: number): boolean => pieces[i].kind === "code" && pieces[i].text === ":";
  return pieces.flatMap(({ offset }, i) =>
    !isColon(i) && (i === 0 || isColon(i - 1)) ? bytes[offset] : [],
  );
}

export function doesWork(line: Line): boolean {
  return commandsOf(line).some((token) => token !== Token.Rem && token !== Token.Data);
}

/** `size` is that of all that was loaded, which in a stub's case is more than its lines. */
function isBasic(lines: readonly Line[], size: number): boolean {
  const commands = lines.flatMap(commandsOf);
  if (!commands.includes(Token.Sys)) return lines.length > 0;
  if (lines.length === 1 && size > sizeOfLine(lines[0]) + END_MARK_SIZE) return false;
  return commands.some((token) => token !== Token.Sys && token !== Token.Rem);
}

function callsOf({ bytes }: Line): number[] {
  const code = piecesOf(bytes).map(({ kind, text }) =>
    kind === "keyword" || kind === "code" ? text : ":",
  );
  return Array.from(code.join("").matchAll(/SYS[ (]*(\$[\dA-F]+|\d+)/g), ([, address]) =>
    Number(address.replace("$", "0x")),
  );
}

function listingOf(file: string, text: string[], numbers: number[]): Listing {
  const codeLines = numbers.flatMap((number, i) => (number < 0 ? [] : i + 1));
  return { file, text, numbers, codeLines };
}

export class ProgramReader {
  private path?: string;
  private known?: { start: number; bytes: Uint8Array; program: Program };
  private first?: Program;
  private given?: ListedLine[];

  constructor(private readonly machine: Machine) {}

  /** Names the file that the machine's program came from. */
  setPath(path: string): void {
    this.path = path;
    this.known = this.first = undefined;
  }

  /** Until the machine has loaded its first program, that is the one. */
  get current(): Program {
    const { machine } = this;
    const start = peekWord(machine, Pointer.ProgramStart);
    const bytes = programBytes(machine.state.bytes("lowRam"), start);
    if (bytes.length === 0 && (machine.board as X16Board).isLoading) return this.opening;
    if (this.known?.start !== start || !isSameBytes(this.known.bytes, bytes)) {
      const size = peekWord(machine, Pointer.VariablesStart) - start;
      this.known = {
        start,
        bytes: bytes.slice(),
        program: this.describe(linesIn(bytes, start), size),
      };
    }
    return this.known.program;
  }

  /** The program that the machine was set up with. */
  get opening(): Program {
    if (this.first) return this.first;
    const { address, basic = "", program = basic ? undefined : this.autoboot } = this.setup;
    const loaded =
      program && (address ?? loadAddressOf(program)) === BASIC_START ? program : undefined;
    const stored = loaded ? linesOfPrg(loaded) : [];
    const lines = basic ? linesOfPrg(prgOf(withLines<Line>(stored, this.givenLines))) : stored;
    return (this.first = this.describe(lines, loaded?.subarray(2).length ?? 0));
  }

  /** What the ROM starts when it is given nothing else. The host cannot see into an SD card. */
  private get autoboot(): Uint8Array | undefined {
    const { drive, sdCard } = this.machine.board as X16Board;
    const file = sdCard ? undefined : drive.files.named("", AUTOBOOT).at(0);
    return file && drive.files.read(file.name);
  }

  /** Those of the listing that the machine was set up with. */
  private get givenLines(): ListedLine[] {
    return (this.given ??= parseListing(this.setup.basic ?? "").lines);
  }

  private get setup(): X16Setup {
    return this.machine.setup as X16Setup;
  }

  private describe(lines: StoredLine[], size: number): Program {
    const numbers = lines.map(({ number }) => number);
    return {
      lines: new Map(lines.map((line) => [line.number, line])),
      isBasic: isBasic(lines, size),
      calls: lines.flatMap(callsOf),
      listing:
        lines.length === 0
          ? undefined
          : (this.ownFile(lines) ?? listingOf(LISTED, listProgram(lines), numbers)),
    };
  }

  /** The listing that the machine was set up with, if it has exactly these lines. */
  private ownFile(lines: readonly Line[]): Listing | undefined {
    const { basic } = this.setup;
    if (!basic) return undefined;
    const own = withLines([], this.givenLines);
    if (!isSameBytes(prgOf(own), prgOf(lines))) return undefined;
    const text = splitLines(basic);
    const numbers = text.map(() => -1);
    for (const { number, fileLine } of own) numbers[fileLine - 1] = number;
    const name = baseName(this.path ?? "");
    return listingOf(/^[a-z]/i.test(extensionOf(name)) ? name : UNNAMED, text, numbers);
  }
}
