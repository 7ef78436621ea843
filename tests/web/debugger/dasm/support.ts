import { readFileSync } from "node:fs";
import { loadSymbolFile } from "../../../../web/debugger/index.ts";
import { Symbols } from "../../../../web/debugger/symbols/symbols.ts";
import { scratchFolder } from "../../../support/scratch.ts";
import { buildIn } from "../../../support/toolchains.ts";
import { readDisk } from "../support.ts";

export const BUILD = "dasm game.asm -f3 -ogame.bin -lgame.lst";

/** Banks of 4K, as most cartridges have. */
const PLACING = {
  fold: (address) => address,
  bankOf: ({ offset }) => (offset === undefined ? -1 : offset >> 12),
};

export function assemble(files, ...commands: string[]) {
  const path = scratchFolder(files);
  buildIn(path(), ...(commands.length > 0 ? commands : [BUILD]));
  return path;
}

export async function load(...paths: string[]) {
  const files = await Promise.all(paths.map((path) => loadSymbolFile(path, readDisk)));
  const symbols = new Symbols(PLACING);
  for (const file of files) symbols.add(file);
  const text = ({ file, line }) => symbols.source(file)[line - 1].trim().replace(/\s+/g, " ");
  return {
    symbols,
    file: files[0],
    warnings: files[0].warnings.map((warning) => warning.replace(/^.*?: line \d+: /, "")),
    starts: (file, line) => symbols.codeAt({ file, line }).starts.map(({ address }) => address),
    /** `FILE:LINE` for each of some addresses. */
    linesAt: (addresses, bank = 0) =>
      addresses.map((address) => {
        const found = symbols.lineAt({ address, bank });
        return found && `${found.file}:${found.line}`;
      }),
    textAt: (address, bank = 0) => text(symbols.lineAt({ address, bank })),
  };
}

/** Assembles the statements, which are parted by `|` or by lines, as `game.asm`. */
export function program(statements: string, files = {}) {
  return { "game.asm": ` processor 6502\n${statements.replaceAll("|", "\n")}\n`, ...files };
}

export function open(statements: string, files = {}) {
  return load(assemble(program(statements, files))("game.lst"));
}

/** The global names in DASM's own table. */
export function tableIn(path: string) {
  const rows = readFileSync(path, "latin1").matchAll(/^([a-z]\w*) +([0-9a-f]+) (?!\?)/gim);
  return Object.fromEntries(
    [...rows].map(([, name, hex]) => [name, Number(BigInt.asIntN(64, BigInt(`0x${hex}`)))]),
  );
}

export const range = (first: number, count: number) =>
  Array.from({ length: count }, (_, i) => first + i);
