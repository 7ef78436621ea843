/** Makes one list of symbols from several files, which may each tell of the same ones. */

import { baseName, foldName } from "../../emulator/named-file.ts";
import { banksAgree } from "../place.ts";
import type { LoadedSymbols } from "./load.ts";
import { push } from "./multimap.ts";
import { keyOf, tailsOf } from "./scoped-name.ts";
import type { FileSymbol } from "./symbol-file.ts";

/** A symbol, with all that the files say of it. */
export interface MergedSymbol extends FileSymbol {
  bank: number;
  /** The richest file that has it. */
  file: LoadedSymbols;
  /** A richer file gives its name to something else. */
  outranked: boolean;
}

/** Files are one program's if their names start alike, as `game.dbg` and `GAME.PRG.lbl` do. */
export function areOneProgram(one: LoadedSymbols, other: LoadedSymbols): boolean {
  if (one.system || other.system) return one.system === other.system;
  const stemOf = ({ path }: LoadedSymbols): string => foldName(baseName(path)).split(".")[0];
  return stemOf(one) !== "" && stemOf(one) === stemOf(other);
}

export function richestFirst(files: readonly LoadedSymbols[]): LoadedSymbols[] {
  const rankOf = ({ rank = Number.MAX_SAFE_INTEGER }: LoadedSymbols): number => rank;
  return files.toSorted((one, other) => rankOf(one) - rankOf(other));
}

/** Some files cut a constant down to 16, 24 or 32 bits, and so lose its sign too. */
export function isSameValue(one: number, other: number): boolean {
  const gap = Math.abs(one - other);
  const isCut = (value: number, bits: number): boolean =>
    value >= 0 && value < 2 ** bits && gap % 2 ** bits === 0;
  return gap === 0 || [16, 24, 32].some((bits) => isCut(one, bits) || isCut(other, bits));
}

/** Every name that a symbol answers to, its full one first. */
export function keysOf({ name, aliases, kind }: FileSymbol): string[] {
  const tails = kind === "local" ? [] : tailsOf(name);
  return [...new Set([name, ...aliases, ...tails].map(keyOf))];
}

/** `files` has the richest first. Its facts stand, and the others fill in what it leaves out. */
export function mergeSymbols(
  files: readonly LoadedSymbols[],
  bankOf: (symbol: FileSymbol) => number,
): MergedSymbol[] {
  const merged: MergedSymbol[] = [];
  const byKey = new Map<string, MergedSymbol[]>();
  for (const file of files) {
    for (const symbol of file.symbols) {
      const bank = bankOf(symbol);
      const keys = keysOf(symbol);
      const namesakes = byKey.get(keys[0]) ?? [];
      const isSame = (known: MergedSymbol): boolean =>
        banksAgree(known.bank, bank) &&
        (known.file === file
          ? known.name === symbol.name && known.address === symbol.address
          : isSameValue(known.address, symbol.address));
      const same = namesakes.find(isSame) ?? knownByShortName(keys, byKey, isSame);
      if (same) {
        complete(same, { ...symbol, bank, file });
        continue;
      }
      const outranked = namesakes.some(
        (known) =>
          known.file !== file && keyOf(known.name) === keys[0] && areOneProgram(known.file, file),
      );
      const added = { ...symbol, bank, file, outranked };
      merged.push(added);
      for (const key of keys) push(byKey, key, added);
    }
  }
  return merged;
}

/** A listing may have only `loop` where a label file has `main.loop`. */
function knownByShortName(
  keys: string[],
  byKey: ReadonlyMap<string, MergedSymbol[]>,
  isSame: (known: MergedSymbol) => boolean,
): MergedSymbol | undefined {
  return keys
    .slice(1)
    .map((key) => byKey.get(key)?.find((known) => isSame(known) && keyOf(known.name) === key))
    .find((known) => known !== undefined);
}

function complete(known: MergedSymbol, more: Omit<MergedSymbol, "outranked">): void {
  known.aliases = [...new Set([...known.aliases, ...keysOf(more)])];
  known.bank = Math.max(known.bank, more.bank);
  known.size ??= more.size;
  known.type ??= more.type;
  known.documented ??= more.documented;
  if (more.file === known.file) known.library &&= more.library;
  known.otherBanks ??= more.otherBanks;
  // Each module has its own copy of an included constant, and only some use it.
  known.usedAsAddress = more.usedAsAddress || (known.usedAsAddress ?? more.usedAsAddress);
}
