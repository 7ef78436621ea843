/** The FORs and GOSUBs in progress, which lie at the bottom of the CPU's stack. */

import { STACK_PAGE } from "../../../abi/core.ts";
import type { Machine } from "../../emulator/machine.ts";
import { LAST_LINE_NUMBER } from "../../emulator/x16/basic/listing.ts";
import { peekWord } from "../place.ts";
import { NAME_SIZE } from "../values/basic/tables.ts";
import { DIRECT_MODE, ForFrame, GosubFrame, Pointer, STACK_TOP, Vector } from "./layout.ts";

export interface StackFrame {
  kind: "gosub" | "for";
  address: number;
  /** It has none if the statement was typed at the prompt. */
  line?: number;
}

/** The main loop calls a statement's routine within this many bytes of where IGONE leads. */
const CALL_REACH = 16;
const SIGNS = [0, 1, 0xff];

/** Whether the word at an address is the return address of a statement's routine. */
function returnsToMainLoop(machine: Machine, address: number): boolean {
  const offset = peekWord(machine, address) - peekWord(machine, Vector.Statement);
  return offset >= 0 && offset < CALL_REACH;
}

function isLoop(machine: Machine, frame: number): boolean {
  const variable = peekWord(machine, frame + ForFrame.Variable);
  return (
    SIGNS.includes(machine.peek(frame + ForFrame.Direction)) &&
    variable >= peekWord(machine, Pointer.VariablesStart) + NAME_SIZE &&
    variable < peekWord(machine, Pointer.ArraysEnd)
  );
}

function frameAt(machine: Machine, address: number): StackFrame | undefined {
  const token = machine.peek(address);
  if (token !== ForFrame.Token && token !== GosubFrame.Token) return undefined;
  const isFor = token === ForFrame.Token;
  const line = peekWord(machine, address + (isFor ? ForFrame : GosubFrame).Line);
  const isTyped = line >> 8 === DIRECT_MODE;
  if (line > LAST_LINE_NUMBER && !isTyped) return undefined;
  if (isFor && !isLoop(machine, address)) return undefined;
  return { kind: isFor ? "for" : "gosub", address, line: isTyped ? undefined : line };
}

/** The frames that fill the stack from `address` to its bottom, the innermost first, if any do. */
function framesFrom(machine: Machine, address: number): StackFrame[] | undefined {
  const frames: StackFrame[] = [];
  while (address <= STACK_PAGE + STACK_TOP) {
    const frame = frameAt(machine, address);
    if (!frame) return undefined;
    frames.push(frame);
    address += frame.kind === "for" ? ForFrame.Size : GosubFrame.Size;
  }
  return address === STACK_PAGE + STACK_TOP + 1 ? frames : undefined;
}

/**
 * The innermost comes first. Between statements the stack holds nothing else, but within one they
 * lie under its calls and sums, so they start at the first byte from which they fit exactly.
 */
export function stackFrames(machine: Machine): StackFrame[] {
  for (let slot = machine.cpu.sp + 1; slot <= STACK_TOP; slot++) {
    const frames = framesFrom(machine, STACK_PAGE + slot);
    if (!frames) continue;
    // A sum's bytes can look like a GOSUB's, but for its return address.
    const [{ kind, address }] = frames;
    const isSure = kind === "for" || slot === machine.cpu.sp + 1;
    if (isSure || returnsToMainLoop(machine, address + GosubFrame.Return)) return frames;
  }
  return [];
}

export function gosubs(machine: Machine): StackFrame[] {
  return stackFrames(machine).filter(({ kind }) => kind === "gosub");
}

/** Whether a statement's routine has been called. Those that work on the frames soon hide that. */
export function isInStatement(machine: Machine): boolean {
  const top = stackFrames(machine).at(0)?.address ?? STACK_PAGE + STACK_TOP + 1;
  return top - 2 > STACK_PAGE + machine.cpu.sp && returnsToMainLoop(machine, top - 2);
}
