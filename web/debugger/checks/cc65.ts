/** What to tell someone who writes C about a read of unset RAM that has no name. */

import type { FaultRecord } from "../../emulator/checker.ts";
import { isOwnCode } from "../own-code.ts";
import type { SourceLine } from "../symbols/line-table.ts";
import type { Symbols } from "../symbols/symbols.ts";
import { ownCodeBehind } from "./own-line.ts";

/** Where the prototype's KERNAL, for which cc65 2.19 was written, counted the keys. That was in bank 0. */
const OLD_KEY_COUNT = 0xa00a;

export function cc65Advice(fault: FaultRecord, symbols: Symbols): string | undefined {
  const code = { address: fault.pc, bank: fault.bank };
  if (fault.address === OLD_KEY_COUNT && !isOwnCode(symbols, code)) {
    return "cc65 2.19's kbhit and cgetc have this fault: read keys with cbm_k_getin from <cbm.h>, or use a later cc65.";
  }
  if (symbols.nameAt({ address: fault.address, bank: fault.addressBank })) return undefined;
  const line = symbols.lineAt(ownCodeBehind(symbols, code, fault.calls));
  const names = line ? valuelessLocalsOn(line, symbols) : [];
  return names.length > 0 ? `It may be the local variable ${names.join(" or ")}.` : undefined;
}

/** The stack has moved since the fault, so the address no longer tells which local it was. */
function valuelessLocalsOn({ file, line }: SourceLine, symbols: Symbols): string[] {
  const subject = symbols.loaded
    .flatMap(({ c }) => c?.modules.flatMap(({ functions }) => functions) ?? [])
    .find((other) => other.file === file && other.firstLine <= line && line <= other.lastLine);
  const valueless = subject?.locals.filter((local) => local.role === "local" && !local.initialised);
  const words = new Set(symbols.source(file)?.[line - 1]?.match(/\w+/g));
  return [...words].filter((word) => valueless?.some(({ name }) => name === word));
}
