/** Builds small programs with the real assemblers, and reads what they leave beside them. */

import { readFileSync } from "node:fs";
import { findSymbols } from "../../../../web/debugger/symbols/load.ts";
import { Symbols } from "../../../../web/debugger/symbols/symbols.ts";
import { scratchFolder } from "../../../support/scratch.ts";
import { buildIn } from "../../../support/toolchains.ts";
import { readDisk } from "../support.ts";

/** Memory with no mirrors, in which each 4 KB of the image is a bank if it is run at $F000. */
const TARGET = {
  fold: (address) => address,
  bankOf: ({ address, offset }) => (address >= 0xf000 && offset !== undefined ? offset >> 12 : -1),
};

export async function symbolsBeside(program: string) {
  const { files, problems } = await findSymbols(program, readDisk);
  const symbols = new Symbols(TARGET);
  for (const file of files) symbols.add(file);
  return {
    symbols,
    problems,
    files,
    valueOf: (name: string) => symbols.find(name)?.address,
    /** Where a breakpoint on a line would stand. */
    startsOf: (file: string, line: number) => {
      const found = symbols.codeAt({ file, line });
      return found.line === line ? found.starts.map(({ address }) => address) : [];
    },
    /** The source that is shown for an address. */
    textAt: (address: number, bank = -1) => {
      const found = symbols.lineAt({ address, bank });
      return found && symbols.source(found.file)[found.line - 1].trim().replace(/\s+/g, " ");
    },
    routineAt: (address: number) => symbols.describe({ address, bank: -1 }),
  };
}

/** `command` must write `game.bin`. */
export async function built(sources: Record<string, string>, command: string) {
  const path = scratchFolder(sources);
  buildIn(path(), command);
  const image = readFileSync(path("game.bin"));
  return { path, image, ...(await symbolsBeside(path("game.bin"))) };
}
