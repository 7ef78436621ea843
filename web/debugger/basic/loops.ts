/** What a FOR's frame says of its loop. */

import type { Machine } from "../../emulator/machine.ts";
import type { ProgramFrame } from "../interpreter.ts";
import { peekWord } from "../place.ts";
import { FLOAT_SIZE, floatText, unpackFloat } from "../values/basic/float.ts";
import { NAME_SIZE, nameOfBytes } from "../values/basic/tables.ts";
import { ForFrame } from "./layout.ts";

const BACKWARDS = 0xff;

export function describeLoop(machine: Machine, frame: number): Pick<ProgramFrame, "text" | "loop"> {
  const floatAt = (address: number): number => unpackFloat(machine.read(address, FLOAT_SIZE));
  const counter = peekWord(machine, frame + ForFrame.Variable);
  const [first, second] = machine.read(counter - NAME_SIZE, NAME_SIZE);
  const sign = machine.peek(frame + ForFrame.Direction) === BACKWARDS ? -1 : 1;
  const loop = {
    variable: nameOfBytes(first, second),
    value: floatAt(counter),
    limit: floatAt(frame + ForFrame.Last),
    step: sign * Math.abs(floatAt(frame + ForFrame.Step)),
  };
  const [value, limit, step] = [loop.value, loop.limit, loop.step].map(floatText);
  return { text: `FOR ${loop.variable} = ${value} TO ${limit} STEP ${step}`, loop };
}
