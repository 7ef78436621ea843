/** The user's own line behind what a library or the firmware is doing. */

import { type Caller, callStack } from "./call-stack.ts";
import type { Driver } from "./driver.ts";
import { isCompiled } from "./line-steps.ts";
import type { Names } from "./names.ts";
import type { CodeAddress } from "./place.ts";
import type { Symbols } from "./symbols/symbols.ts";

/** The source that some code is from, if its text is there. */
function sourceOf(symbols: Symbols, code: CodeAddress): string | undefined {
  const file = symbols.lineAt(code)?.file;
  return file !== undefined && symbols.source(file) ? file : undefined;
}

export function isOwnCode(symbols: Symbols, code: CodeAddress): boolean {
  const file = sourceOf(symbols, code);
  return file !== undefined && !symbols.isFirmware(file);
}

export function hasOwnCode({ loaded }: Symbols): boolean {
  return loaded.some(({ system, sources }) => !system && Object.keys(sources).length > 0);
}

/** The innermost call in the user's source. An interrupt was not called by the code that it came upon. */
export function ownCaller(driver: Driver, names: Names, symbols: Symbols): Caller | undefined {
  const caller = callStack(driver, names).find(
    (other) => other.kind !== "call" || isOwnCode(symbols, other),
  );
  return caller?.kind === "call" && !caller.guessed ? caller : undefined;
}

/** Whether the CPU is in machine code that is not the ROM's, or in a routine that such code called. */
export function isInMachineCode(driver: Driver, names: Names, symbols: Symbols): boolean {
  const { interpreter } = driver;
  if (!interpreter) return true;
  if (interpreter.isBetweenStatements) return false;
  const isUsers = (code: CodeAddress): boolean =>
    !interpreter.isSystemCode(code) || isOwnCode(symbols, code);
  return isUsers(names.here) || callStack(driver, names).some((c) => !c.guessed && isUsers(c));
}

/**
 * The compiled line whose work the CPU is doing, in code that has no source to show. Someone who
 * writes assembly would rather see the instructions.
 */
export function callingLine(driver: Driver, names: Names, symbols: Symbols): Caller | undefined {
  if (!hasOwnCode(symbols) || sourceOf(symbols, names.here) !== undefined) return undefined;
  const caller = ownCaller(driver, names, symbols);
  return caller && isCompiled(symbols, caller) ? caller : undefined;
}
