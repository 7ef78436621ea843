/** The requests for memory and its disassembly. */

import type { DebugProtocol as Dap } from "@vscode/debugprotocol";
import { edit } from "../../../web/debugger/edits.ts";
import {
  type Debugger,
  type DisassembledLine,
  hexBytes,
  type Place,
} from "../../../web/debugger/index.ts";
import { ADDRESS_SPACE } from "../../../web/debugger/place.ts";
import { hex } from "../../../web/emulator/bytes.ts";
import { InputError } from "../../../web/emulator/errors.ts";
import { complain } from "../../common/standard-streams.ts";
import { placeOf, referenceTo } from "../addresses.ts";
import type { Stage } from "../stage.ts";

/** Stands for each that is asked for beyond either end of memory. Editors pass over this address. */
const NO_INSTRUCTION: Dap.DisassembledInstruction = {
  address: "-1",
  instruction: "",
  presentationHint: "invalid",
};

/** How many of `count` bytes from a place the machine has. */
function room({ machine }: Debugger, { space, address }: Place, count: number): number {
  const { size } = machine.description.spaces.find(({ name }) => name === space)!;
  return address < 0 ? 0 : Math.max(Math.min(count, size - address), 0);
}

export function readMemory(
  { debuggee: { debug } }: Stage,
  { memoryReference, offset, count }: Dap.ReadMemoryArguments,
): Dap.ReadMemoryResponse["body"] {
  const place = placeOf(debug, memoryReference, offset);
  if (place.address < 0)
    return { address: String(place.address), unreadableBytes: Math.min(count, -place.address) };
  const bytes = debug.inspect.read(place, room(debug, place, count));
  return {
    address: place.space === "cpu" ? referenceTo(place) : `0x${hex(place.address, 4)}`,
    data: Buffer.from(bytes).toString("base64"),
    unreadableBytes: count - bytes.length || undefined,
  };
}

export function writeMemory(
  { movable }: Stage,
  { memoryReference, offset, data, allowPartial }: Dap.WriteMemoryArguments,
): Dap.WriteMemoryResponse["body"] {
  const { debug } = movable;
  const place = placeOf(debug, memoryReference, offset);
  const bytes = Buffer.from(data, "base64");
  const bytesWritten = room(debug, place, bytes.length);
  if (bytesWritten < bytes.length && !allowPartial)
    throw new InputError("that runs past the end of memory");
  const remark = bytesWritten > 0 && edit(debug, place, [...bytes.subarray(0, bytesWritten)]);
  if (remark) complain(remark);
  movable.lookSoon();
  return { bytesWritten };
}

/** The answer has exactly as many instructions as were asked for, since an editor counts its way along. */
export function disassemble(
  { debuggee: { debug }, sources }: Stage,
  { memoryReference, offset, instructionOffset = 0, instructionCount }: Dap.DisassembleArguments,
): Dap.DisassembleResponse["body"] {
  const from = placeOf(debug, memoryReference, offset);
  if (from.space !== "cpu") throw new InputError(`the CPU cannot run code in ${from.space}`);
  const count = Math.min(instructionCount, ADDRESS_SPACE);
  const before = Math.max(-instructionOffset, 0);
  const total = Math.max(before + instructionOffset + count, before + 1);
  const lines = room(debug, from, 1) ? debug.inspect.disassemble(from, total, before) : [];
  const first = lines.findIndex(({ address }) => address === from.address) + instructionOffset;
  const describe = (line: DisassembledLine): Dap.DisassembledInstruction => {
    const place = sources.place(line.source);
    return {
      address: referenceTo(line),
      instructionBytes: hexBytes(line.bytes),
      instruction: line.text,
      symbol: line.label,
      location: place?.source,
      line: place?.line,
    };
  };
  const at = (i: number): Dap.DisassembledInstruction =>
    lines[i] ? describe(lines[i]) : NO_INSTRUCTION;
  return { instructions: Array.from({ length: count }, (_, i) => at(first + i)) };
}
