/**
 * beam65 for Node: load a 6502 program, drive it, and look at the result. See docs/testing.md.
 *
 * All that can be reached from here is promised to users, and listed in beam65.api.md. Tag a new
 * member of any such type as internal, unless it is meant for them.
 */

// The way in.
export type { CheckKind, Problem } from "../../web/debugger/index.ts";
export type {
  BranchCoverage,
  CoverageReport,
  CoverageShare,
  FileCoverage,
  FunctionCoverage,
  LineCoverage,
} from "../../web/debugger/coverage/report.ts";
export { InputError } from "../../web/emulator/errors.ts";
export type { MachineEvent } from "../../web/emulator/events.ts";
export type { Registers } from "../../web/emulator/machine.ts";
export type { WrittenFile } from "../../web/emulator/x16/drive/written-files.ts";
export type { CharacterSetName } from "../../web/emulator/x16/glyphs.ts";
export type { ScreenTextOptions } from "../../web/emulator/x16/screen-text.ts";
export type { FunctionResult } from "./calling/c-function.ts";
export type { CArgument, CValue } from "./calling/c-values.ts";
export type { CallInputs, CallResult } from "./calling/routine.ts";
export type { ProgramCoverage } from "./coverage.ts";
export { load, type LoadOptions } from "./load.ts";
export type { Address, Program, SaveOptions, Variable } from "./program.ts";
export type { FrameOptions } from "./reference-frame.ts";

// Advanced.
export { Debugger, finish } from "../../web/debugger/index.ts";
export { createMachine } from "../../web/emulator/create-machine.ts";
export type { Frame } from "../../web/emulator/frames.ts";
export type { Machine } from "../../web/emulator/machine.ts";
export type { Setup } from "../../web/emulator/setup.ts";
export { packageAssets } from "../common/assets.ts";
