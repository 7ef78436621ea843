export type { Breakpoint, BreakpointSpec, Trigger } from "./breakpoints.ts";
export type { Caller } from "./call-stack.ts";
export type { Problem } from "./checks/index.ts";
export { CHECK_KINDS, type CheckKind, checkKindNamed } from "./checks/kinds.ts";
export { problemText } from "./checks/text.ts";
export { DebugConsole } from "./console/console.ts";
export type { Reply } from "./console/command.ts";
export { pauseText } from "./console/text.ts";
export { checkCount } from "./count.ts";
export { Debugger } from "./debugger.ts";
export { dollar, flagLetters, hexBytes } from "./format.ts";
export type { BeamEvent, DisassembledLine, Status, TraceLine } from "./inspector.ts";
export type { LinePoint, LineProfile, ProgramFrame, ProgramPlace } from "./interpreter.ts";
export type { Range } from "./language/expression.ts";
export type { Write } from "./last-write.ts";
export { addressText, type CodePoint } from "./names.ts";
export { DONE, type Pause } from "./pause.ts";
export { ANY_BANK, banksAgree, type CodeAddress, cpuPlace, type Place } from "./place.ts";
export type { FrameProfile, Profile, RoutineProfile } from "./profile.ts";
export { SYMBOL_EXTENSIONS } from "./symbols/kinds.ts";
export { openSymbols, readerOf } from "./symbols/open.ts";
export {
  findSymbols,
  type LoadedSymbols,
  loadSymbolFile,
  problemsOf,
  type ReadFile,
} from "./symbols/load.ts";
export type { SourceLine, SymbolInfo } from "./symbols/symbols.ts";
export type { Beam, ChipRegister, PixelSource, PixelStory } from "./targets/target.ts";
export { TIA_OBJECTS } from "./targets/tia-pixel.ts";
export { finish, type Task } from "./task.ts";
