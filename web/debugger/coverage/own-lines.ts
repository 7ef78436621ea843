/** Which lines of a symbol file are the program's own, as against a toolchain's or a compiler's. */

import { baseName } from "../../emulator/named-file.ts";
import { isAbsolute } from "../symbols/sources.ts";
import { type FileLine, type LoadedSymbols, splitLines } from "../symbols/symbol-file.ts";

/** Some of the code of a line. */
export interface OwnLine extends FileLine {
  offset: number;
  /** Where its source was found. */
  path: string;
  /** Without its strings and its comment. */
  text: string;
}

/** The folders of cc65's headers and macro packages. */
const CC65_FOLDER = /\/asminc\/|\/cc65[^/]*\/include\//i;
/** DASM's `macro.h`, of which each project has a copy. */
const DASM_MACROS = /^VERSION_MACRO\s*=/m;
/** ca65 gives this line all the code of the block, whose own lines have it too. */
const END_OF_REPEAT = /^\s*\.endrep/i;
/** The only code of a table in batari Basic is a jump over it. */
const BASIC_DATA = /^\s+s?data\s+\w/;
const ASSEMBLY_ASIDE = /"[^"]*"|;.*/g;
const C_ASIDE = /"(?:\\.|[^"])*"|\/\/.*|\/\*.*?(?:\*\/|$)/g;

/** A key for each byte of the built files that some lines cover. */
function bytesOf(lines: readonly FileLine[]): Set<string> {
  return new Set(
    lines.flatMap((line) => Array.from({ length: line.size }, (_, i) => keyOf(line, i))),
  );
}

function keyOf({ output, offset }: FileLine, index: number = 0): string {
  return `${output}:${offset! + index}`;
}

/** Leaves out the assembly that a compiler wrote. */
function written({ lines, routines }: LoadedSymbols): FileLine[] {
  // Prog8 and batari Basic put their libraries in the same assembly as the program.
  if (lines.some(({ kind }) => kind === "compiled"))
    return lines.filter(({ kind }) => kind === "compiled");
  // The initial value of a static variable has a line of C too.
  const isCode = ({ address }: FileLine): boolean =>
    routines.some(
      (routine) => address >= routine.address && address < routine.address + routine.size,
    );
  const c = lines.filter((line) => line.kind === "c" && isCode(line));
  const compiled = bytesOf(c);
  const assembly = lines.filter(({ kind }) => kind === "assembly" || kind === "macro");
  const generated = new Set(
    assembly
      .filter((line) => line.kind === "assembly" && compiled.has(keyOf(line)))
      .map(({ file }) => file),
  );
  return [
    ...c,
    ...assembly.filter((line) => !generated.has(line.file) && !compiled.has(keyOf(line))),
  ];
}

function isOwnSource({ path, sources }: LoadedSymbols, name: string): boolean {
  // A listing stands in for the sources that it was made from.
  if (name === baseName(path)) return false;
  return !(isAbsolute(name) && CC65_FOLDER.test(name)) && !DASM_MACROS.test(sources[name] ?? "");
}

/** `missing` names the program's sources that were not found. */
export function ownLinesOf(symbols: LoadedSymbols): { lines: OwnLine[]; missing: string[] } {
  const { sources, sourcePaths = {}, absentSources = [] } = symbols;
  const code = written(symbols).filter(({ offset, size }) => offset !== undefined && size > 0);
  const names = [...new Set(code.map(({ file }) => file))].filter(
    (name) => !absentSources.includes(name) && isOwnSource(symbols, name),
  );
  const found = names.filter((name) => Object.hasOwn(sourcePaths, name));
  const texts = new Map(found.map((name) => [name, splitLines(sources[name])]));
  const lines = code.flatMap((line) => {
    const aside = line.kind === "c" ? C_ASIDE : ASSEMBLY_ASIDE;
    const text = texts
      .get(line.file)
      ?.at(line.line - 1)
      ?.replace(aside, "");
    if (text === undefined) return [];
    if ((line.kind === "compiled" ? BASIC_DATA : END_OF_REPEAT).test(text)) return [];
    return { ...line, offset: line.offset!, path: sourcePaths[line.file], text };
  });
  return { lines, missing: names.filter((name) => !texts.has(name)) };
}

/** The words of an assembler's line that are among `mnemonics`, without a suffix such as `.w`. */
export function mnemonicsOn({ text }: OwnLine, mnemonics: ReadonlySet<string>): string[] {
  const words = text.toLowerCase().split(/[\s:{}]+/);
  return words
    .map((word) => word.replace(/(?<=.)[.+]\w+$/, ""))
    .filter((word) => mnemonics.has(word));
}
