/** Where the X16's BASIC keeps things. Our firmware and the official ROM agree on all of these. */

import { BasicWord } from "../../../abi/x16.ts";

export { DIRECT_MODE } from "../../../abi/x16.ts";

/** The words of BASIC's workspace, by their names in `roms/firmware/basic/workspace.s`. */
export const Pointer = {
  ProgramStart: 0xdf,
  /** The character that BASIC is looking at. */
  Text: 0xee,
  VariablesStart: 0x3e1,
  ArraysStart: 0x3e3,
  ArraysEnd: 0x3e5,
  StringsStart: 0x3e7,
  StringsEnd: 0x3e9,
  /** Its number. */
  CurrentLine: BasicWord.CurrentLine,
} as const;

/** BASIC jumps through each of these, so that a program can put its own code there. */
export const Vector = {
  /** IERROR: an error has been raised, and X has its number. */
  Error: 0x300,
  /** IMAIN: the prompt is about to read a line. */
  Prompt: BasicWord.Prompt,
  /** IGONE: a statement is about to run, unless it follows THEN. */
  Statement: BasicWord.Statement,
} as const;

/** The stack pointer between statements, outside all FORs and GOSUBs. */
export const STACK_TOP = 0xfa;

/** A FOR's frame on the CPU's stack, as offsets from its first byte, which is its token. */
export const ForFrame = {
  Token: 0x81,
  Variable: 1,
  /** The official ROM keeps its sign only in `Direction`. */
  Step: 3,
  Direction: 8,
  Last: 9,
  Line: 14,
  Size: 18,
} as const;

export const GosubFrame = { Token: 0x8d, Line: 1, Return: 5, Size: 7 } as const;
