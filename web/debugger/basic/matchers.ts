/** Breakpoints on BASIC's lines and errors. */

import type { Machine } from "../../emulator/machine.ts";
import type { Matcher } from "../matchers.ts";
import { Vector } from "./layout.ts";
import { armVector, currentLine, isAtLineStart, isAtVector, readsVector } from "./state.ts";

/** From number 1, as in `roms/firmware/basic/errors.inc`. */
const ERRORS = (
  "TOO MANY FILES,FILE OPEN,FILE NOT OPEN,FILE NOT FOUND,DEVICE NOT PRESENT,NOT INPUT FILE," +
  "NOT OUTPUT FILE,MISSING FILE NAME,ILLEGAL DEVICE NUMBER,NEXT WITHOUT FOR,SYNTAX," +
  "RETURN WITHOUT GOSUB,OUT OF DATA,ILLEGAL QUANTITY,OVERFLOW,OUT OF MEMORY,UNDEF'D STATEMENT," +
  "BAD SUBSCRIPT,REDIM'D ARRAY,DIVISION BY ZERO,ILLEGAL DIRECT,TYPE MISMATCH,STRING TOO LONG," +
  "FILE DATA,FORMULA TOO COMPLEX,CAN'T CONTINUE,UNDEF'D FUNCTION,VERIFY,LOAD,BREAK," +
  "NOT GRAPHICS MODE,CHANNEL,INSTRUMENT,OCTAVE,VOLUME,DRUM,DEPTH,FREQUENCY,PAN,MACHINE CAPABILITY," +
  "LINE TOO LONG"
).split(",");

/** Matches each jump through a vector after which `holds`. */
export function vectorMatcher(machine: Machine, vector: number, holds: () => boolean): Matcher {
  return {
    arm: (builder) => armVector(builder, vector),
    matches: (hit) => readsVector(hit, vector),
    accepts: () => holds() && isAtVector(machine, vector),
  };
}

/** With no number, it matches every line. */
export function lineMatcher(machine: Machine, number: number | undefined): Matcher {
  return vectorMatcher(
    machine,
    Vector.Statement,
    () => (number === undefined || currentLine(machine) === number) && isAtLineStart(machine),
  );
}

/** A number from here up is no error, and only asks for READY. */
const NO_ERROR = 0x80;

export function errorMatcher(machine: Machine): Matcher {
  return {
    ...vectorMatcher(machine, Vector.Error, () => machine.cpu.x < NO_ERROR),
    cause: () => `?${ERRORS[machine.cpu.x - 1] ?? "UNKNOWN"} ERROR`,
  };
}
