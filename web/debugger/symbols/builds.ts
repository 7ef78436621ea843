/** Tells when a symbol file is left from another build than the program's, or than another file's. */

import { baseName, foldName, isSamePath } from "../../emulator/named-file.ts";
import { dollar } from "../format.ts";
import { MODES, OPCODES } from "../language/instruction-set.ts";
import type { Target } from "../targets/target.ts";
import type { LoadedSymbols } from "./load.ts";
import { areOneProgram, isSameValue, keysOf, richestFirst } from "./merge.ts";
import { push } from "./multimap.ts";
import { keyOf } from "./scoped-name.ts";
import { type FileLine, type FileSymbol, splitLines } from "./symbol-file.ts";

/** The program as it was built. */
export type Build = Pick<Target, "builtOpcode">;

const LONGEST_INSTRUCTION = 3;
/** Those that every assembler spells alike. */
const MNEMONICS = new Set(OPCODES["65c02"].map(({ mnemonic }) => mnemonic));
/** The first word of a line, or the first after a label. */
const OPERATION = /^\s*(?:[\w.@]*:\s*)?([a-z]{3})(?![\w:])(?!\s*=)/i;
/** A few lines may be patched after the build, or be data or macros that look like code. */
const TOLERATED_SHARE = 0.02;
const MOST_TOLERATED = 8;

/** A line that should be one instruction. Where its source is missing, only its length is known. */
interface Claim {
  line: FileLine;
  mnemonic?: string;
}

/** The same file is checked each time that its program is loaded. */
const claims = new WeakMap<LoadedSymbols, Claim[]>();

function claimsOf(file: LoadedSymbols): Claim[] {
  const texts = new Map(Object.entries(file.sources).map(([k, text]) => [k, splitLines(text)]));
  const inMacros = new Set(
    file.lines.flatMap((line) => (line.kind === "macro" ? line.address : [])),
  );
  return file.lines.flatMap((line): Claim[] => {
    if (line.kind !== "assembly" || line.size > LONGEST_INSTRUCTION) return [];
    const text = texts.get(line.file)?.at(line.line - 1);
    // The call of a macro may be as short as one instruction, and yet be several.
    if (text === undefined) return inMacros.has(line.address) ? [] : [{ line }];
    const mnemonic = OPERATION.exec(text)?.[1].toLowerCase() ?? "";
    return MNEMONICS.has(mnemonic) ? [{ line, mnemonic }] : [];
  });
}

/** Whether the file's instructions are in the program where it says, if that can be told. */
function checkAgainst(build: Build, file: LoadedSymbols): { fits?: boolean; at?: FileLine } {
  if (!claims.has(file)) claims.set(file, claimsOf(file));
  const verdicts: { line: FileLine; fits: boolean }[] = [];
  for (const { line, mnemonic } of claims.get(file)!) {
    const opcode = build.builtOpcode(line);
    if (!opcode) continue;
    const fits = mnemonic ? mnemonic === opcode.mnemonic : MODES[opcode.mode].length === line.size;
    verdicts.push({ line, fits });
  }
  if (verdicts.length === 0) return {};
  const wrong = verdicts.filter(({ fits }) => !fits).map(({ line }) => line);
  if (wrong.length <= Math.min(verdicts.length * TOLERATED_SHARE, MOST_TOLERATED)) {
    return { fits: true };
  }
  return { fits: false, at: wrong.reduce((a, b) => (b.address < a.address ? b : a)) };
}

/** Two symbols of the same name that show two files to be of different builds. */
function clashBetween(richer: LoadedSymbols, poorer: LoadedSymbols): FileSymbol[] | undefined {
  const known = new Map<string, FileSymbol[]>();
  for (const symbol of richer.symbols) for (const key of keysOf(symbol)) push(known, key, symbol);
  const others = new Map<string, FileSymbol[]>();
  for (const symbol of poorer.symbols) push(others, keyOf(symbol.name), symbol);
  // Constants can be redefined, and locals share names, so only labels are good witnesses.
  for (const label of richer.symbols.filter(({ kind }) => kind === "label")) {
    const key = keyOf(label.name);
    const [mine, theirs] = [known.get(key)!, others.get(key)];
    const agrees = ({ address }: FileSymbol): boolean =>
      mine.some((symbol) => isSameValue(symbol.address, address));
    if (theirs && !theirs.some(agrees)) return [label, theirs[0]];
  }
  return undefined;
}

function labelsOf({ symbols }: LoadedSymbols): Set<string> {
  return new Set(symbols.filter(({ kind }) => kind === "label").map(({ name }) => name));
}

/** The same name in another folder may be another part's, such as an overlay's `main.dbg`. */
function isSameFile(one: LoadedSymbols, other: LoadedSymbols): boolean {
  const [a, b] = [one, other].map(({ path }) => baseName(foldName(path)));
  if (!areOneProgram(one, other) || a !== b) return false;
  return isSamePath(one.path, other.path) || shareMostLabels(one, other);
}

function shareMostLabels(one: LoadedSymbols, other: LoadedSymbols): boolean {
  const [mine, theirs] = [labelsOf(one), labelsOf(other)];
  const shared = [...mine].filter((name) => theirs.has(name));
  return shared.length * 2 > Math.min(mine.size, theirs.size);
}

/** A file that is given again alone keeps those of its sources whose lines have not moved. */
function withSourcesOf(older: LoadedSymbols, newer: LoadedSymbols): LoadedSymbols {
  const shapeOf = ({ lines }: LoadedSymbols, name: string): string =>
    lines.flatMap(({ file, line, size }) => (file === name ? [line, size] : [])).join();
  const kept = Object.entries(older.sources).filter(
    ([name]) =>
      !Object.hasOwn(newer.sources, name) && shapeOf(older, name) === shapeOf(newer, name),
  );
  return kept.length > 0
    ? { ...newer, sources: { ...Object.fromEntries(kept), ...newer.sources } }
    : newer;
}

/**
 * The files to use once some are added to those in use. Of two that are from different builds, the
 * program's bytes choose. Failing that the newly added one stays, and failing that the richer.
 */
export function chooseFiles(
  inUse: readonly LoadedSymbols[],
  added: readonly LoadedSymbols[],
  build: Build | undefined,
): { files: LoadedSymbols[]; warnings: string[] } {
  let files = [...inUse];
  for (const file of added) {
    const older = files.find((other) => other === file || isSameFile(other, file));
    files = [
      ...files.filter((other) => other !== older),
      older ? withSourcesOf(older, file) : file,
    ];
  }
  const isNew = (file: LoadedSymbols): boolean => added.some((a) => a.symbols === file.symbols);
  const own = richestFirst(files.filter(({ system }) => !system));
  if (!own.some(isNew)) return { files, warnings: [] };

  const checks = new Map(own.map((file) => [file, build ? checkAgainst(build, file) : {}]));
  const trustOf = (file: LoadedSymbols): number =>
    [false, undefined, true].indexOf(checks.get(file)!.fits) * 2 + Number(isNew(file));
  const warnings: string[] = [];
  const trusted: LoadedSymbols[] = [];
  for (const file of own.toSorted((one, other) => trustOf(other) - trustOf(one))) {
    const [rivalry] = trusted.flatMap((rival) => rivalryOf(file, rival) ?? []);
    const { at } = checks.get(file)!;
    if (rivalry) warnings.push(`${file.path} is left out, as it is from another build: ${rivalry}`);
    else trusted.push(file);
    if (!rivalry && at && isNew(file)) {
      const cause = `${at.file}:${at.line} is not the code at ${dollar(at.address)}`;
      warnings.push(`${file.path} or its source is from another build than the program: ${cause}`);
    }
  }
  return { files: files.filter((file) => file.system || trusted.includes(file)), warnings };
}

/** Says how a file contradicts another of its program's, if it does. */
function rivalryOf(file: LoadedSymbols, rival: LoadedSymbols): string | undefined {
  if (!areOneProgram(file, rival) || baseName(file.path) === baseName(rival.path)) return undefined;
  const [richer, poorer] = richestFirst([rival, file]);
  const clash = clashBetween(richer, poorer);
  if (!clash) return undefined;
  const [here, there] = (richer === file ? clash : clash.toReversed()).map((s) =>
    dollar(s.address),
  );
  return `it has ${clash[0].name} at ${here}, but ${baseName(rival.path)} has it at ${there}`;
}
