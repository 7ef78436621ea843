/** The program's own code, read from the files that its build made. */

import { isSameBytes } from "../../emulator/bytes.ts";
import { baseName, stemOf } from "../../emulator/named-file.ts";
import { MODES, type Opcode } from "../language/instruction-set.ts";
import { push } from "../symbols/multimap.ts";
import { type ReadFile, sourcePaths } from "../symbols/sources.ts";
import { isCompiledKind, type LoadedSymbols } from "../symbols/symbol-file.ts";
import type { Target } from "../targets/target.ts";
import { type Image, Instruction } from "./instruction.ts";
import { addLabelledRoutines } from "./labelled-routines.ts";
import { mnemonicsOn, type OwnLine, ownLinesOf } from "./own-lines.ts";
import type { Piece } from "./piece.ts";

/** A file in which some lines may have their bytes, after a header that their offsets do not count. */
interface Candidate {
  bytes: Uint8Array;
  header: number;
}

/** A listing's offsets leave out a PRG's load address. */
const HEADERS = [0, 2];
const BUILT_EXTENSIONS = ["prg", "bin"];
/** In the wrong file, about a third of the lines end where an instruction does, by chance. */
const LEAST_FIT = 0.8;

export class BuiltCode {
  readonly pieces: Piece[] = [];
  /** The first is the file that the machine was given. */
  readonly images: Image[];
  /** A message for each thing that is left out. */
  readonly warnings: string[] = [];
  private readonly mnemonics: ReadonlySet<string>;

  constructor(
    mainFile: Uint8Array,
    readonly opcodes: readonly Opcode[],
    private readonly target: Pick<Target, "bankOf">,
  ) {
    this.images = [{ bytes: mainFile, instructions: new Map() }];
    this.mnemonics = new Set(opcodes.map(({ mnemonic }) => mnemonic));
  }

  /** `files` has the richest first. */
  async read(files: readonly LoadedSymbols[], read: ReadFile): Promise<void> {
    for (const symbols of files) {
      const { lines, missing } = ownLinesOf(symbols);
      for (const name of missing)
        this.warnings.push(`${symbols.path}: its source ${name} was not found`);
      const byOutput = new Map<string | undefined, OwnLine[]>();
      for (const line of lines) push(byOutput, line.output, line);
      for (const [output, group] of byOutput) {
        const found = this.bestFor(group, await this.filesFor(symbols.path, output, read));
        if (found) this.add(symbols, group, found);
        else
          this.warnings.push(
            `${symbols.path}: no file was found that has the code of ${output ?? group[0].file}`,
          );
      }
    }
  }

  /** The file that the linker named, the machine's own, and those named like the symbol file. */
  private async filesFor(
    path: string,
    output: string | undefined,
    read: ReadFile,
  ): Promise<Uint8Array[]> {
    const firstOf = async (name: string): Promise<Uint8Array | undefined> => {
      for (const candidate of [name, name.toUpperCase()].flatMap((one) => sourcePaths(one, path))) {
        const bytes = await read(candidate);
        if (bytes) return bytes;
      }
      return undefined;
    };
    const stem = stemOf(baseName(path));
    const named = output === undefined ? undefined : await firstOf(output);
    const beside = named
      ? []
      : await Promise.all(BUILT_EXTENSIONS.map((end) => firstOf(`${stem}.${end}`)));
    return [named, this.images[0].bytes, ...beside].filter((bytes) => bytes !== undefined);
  }

  private bestFor(lines: OwnLine[], files: Uint8Array[]): Candidate | undefined {
    const written = lines.map((line) => mnemonicsOn(line, this.mnemonics).at(0));
    const judged = files.flatMap((bytes) =>
      HEADERS.map((header) => {
        const whole = lines.filter((line) =>
          this.endsWhole(bytes, header + line.offset, line.size),
        );
        const named = lines.filter(
          ({ offset }, i) => this.opcodes[bytes[header + offset]]?.mnemonic === written[i],
        );
        return {
          bytes,
          header,
          fit: whole.length / lines.length,
          score: whole.length + named.length,
        };
      }),
    );
    return judged
      .filter(({ fit }) => fit >= LEAST_FIT)
      .sort((a, b) => b.score - a.score)
      .at(0);
  }

  private endsWhole(bytes: Uint8Array, start: number, size: number): boolean {
    if (start < 0 || start + size > bytes.length) return false;
    let at = start;
    while (at < start + size) at += MODES[this.opcodes[bytes[at]].mode].length;
    return at === start + size;
  }

  private imageOf(bytes: Uint8Array): Image {
    const known = this.images.find((image) => isSameBytes(image.bytes, bytes));
    return known ?? this.images[this.images.push({ bytes, instructions: new Map() }) - 1];
  }

  private add(symbols: LoadedSymbols, lines: OwnLine[], { bytes, header }: Candidate): void {
    const image = this.imageOf(bytes);
    const isData = new Uint8Array(bytes.length);
    for (const { kind, output, offset, size } of symbols.lines) {
      if (kind === "data" && output === lines[0].output && offset !== undefined)
        isData.fill(1, header + offset, header + offset + size);
    }
    // Two symbol files may tell of the same code.
    const earlier = this.pieces.length;
    const taken = new Set(image.instructions.keys());
    const routines = symbols.routines
      .filter(({ output }) => output === lines[0].output)
      .sort((a, b) => a.size - b.size);
    for (const line of lines.filter(({ offset }) => !taken.has(header + offset))) {
      const instructions = this.decode(image, line, header + line.offset, isData);
      if (instructions.length === 0) continue;
      const routine = routines.find(
        ({ offset = Infinity, size }) => line.offset >= offset && line.offset < offset + size,
      );
      this.pieces.push({
        line,
        instructions,
        routine,
        mnemonics: mnemonicsOn(line, this.mnemonics),
      });
    }
    for (const [position, instruction] of image.instructions)
      if (!taken.has(position)) link(instruction);
    const assembly = this.pieces.slice(earlier).filter(({ line }) => !isCompiledKind(line.kind));
    addLabelledRoutines(assembly, symbols.symbols);
  }

  private decode(image: Image, line: OwnLine, start: number, isData: Uint8Array): Instruction[] {
    const bank = this.target.bankOf(line, false);
    const end = Math.min(start + line.size, image.bytes.length);
    const instructions: Instruction[] = [];
    for (let at = start; at < end;) {
      if (isData[at]) {
        at++;
        continue;
      }
      const opcode = this.opcodes[image.bytes[at]];
      const instruction =
        image.instructions.get(at) ??
        new Instruction(image, at, line.address + at - start, bank, opcode);
      image.instructions.set(at, instruction);
      instructions.push(instruction);
      at += instruction.length;
    }
    return instructions;
  }
}

function link(instruction: Instruction): void {
  instruction.next = instruction.at(instruction.address + instruction.length);
  if (instruction.next) instruction.next.previous = instruction;
  if (instruction.isBranch || instruction.isJump)
    instruction.at(instruction.target)?.arrivals.push(instruction);
}
