/** The 2600's faults, in words. assembly/vcs/checks/ says what each kind keeps in its record. */

import {
  ArmOverrun,
  FrameBlame,
  FrameLength,
  HOLD_RANGE,
  LINE_CYCLES,
  LINES_AT_60_HZ,
  Overlap,
  PortRead,
  RomWrite,
  TimerOverrun,
} from "../../../abi/vcs.ts";
import type { FaultRecord } from "../../emulator/checker.ts";
import { grouped, groupedCount } from "../../emulator/english.ts";
import { dollar } from "../format.ts";
import { UNDRIVEN_READ, UNINITIALISED_READ } from "./flow.ts";
import { codeText, dataText } from "./places.ts";
import type { Glossary, Rules } from "./rule.ts";

export const VCS_RULES: Rules = {
  "uninitialised-read": UNINITIALISED_READ,
  "write-only-read": UNDRIVEN_READ,
  "rom-write": { summary: "A write to ROM", explain: explainRomWrite },
  "frame-length": { summary: "A frame of the wrong length", explain: explainFrameLength },
  "timer-overrun": { summary: "A wait for a timer that has run out", explain: explainTimer },
  "write-port-read": { summary: "A read of cartridge RAM's write port", explain: explainPortRead },
  "stack-overlap": { summary: "The stack and a variable in one byte", explain: explainOverlap },
  "arm-overrun": { summary: "An ARM call that takes too long", explain: explainArm },
};

function explainRomWrite(fault: FaultRecord, glossary: Glossary): string {
  const { variety, address, addressBank, value, limit } = fault;
  const write = `This writes ${dollar(value, 2)} to ${dataText(glossary, address, addressBank)}`;
  const clash = "the value is lost and the CPU and the cartridge both drive the bus";
  if (variety === RomWrite.Rom) return `${write}, which is ROM, so ${clash}.`;
  if (variety === RomWrite.Supercharger) {
    return `${write}, but a Supercharger's RAM takes only a byte chosen by an access to $F000-$F0FF, so the value is lost.`;
  }
  return `${write}, in the read port of the cartridge's RAM, so ${clash}; that byte is written at ${dataText(glossary, limit)}.`;
}

function explainPortRead(fault: FaultRecord, glossary: Glossary): string {
  const { variety, address, value, limit } = fault;
  const port = `${dataText(glossary, address)}, in the write port of the cartridge's RAM`;
  const harm = "which overwrites that byte with whatever is on the bus";
  switch (variety) {
    case PortRead.Data:
      return `This reads ${port}, ${harm}; the byte is read at ${dataText(glossary, limit)}.`;
    case PortRead.Code:
      return `The CPU fetches code from ${port}, ${harm}.`;
    case PortRead.PageCrossing:
      return `The index crosses a page on the way to ${dataText(glossary, value)}, so the CPU first reads ${port}, ${harm}.`;
    default:
      return `In an idle cycle of this instruction the CPU reads ${port}, ${harm}.`;
  }
}

function explainFrameLength({ variety, address: blame, value, limit }: FaultRecord): string {
  const lines = groupedCount(value, "line");
  const cause =
    blame > 0
      ? `; this WSYNC came just too late for its line ${blame === 1 ? "once" : `${grouped(blame)} times`}`
      : "";
  switch (variety) {
    case FrameLength.Changed: {
      const change = `${value > limit ? "gained" : "lost"} on the way to this WSYNC`;
      const where = blame === FrameBlame.Stretch ? `; the difference was ${change}` : cause;
      return `A frame has ${lines} after frames of ${grouped(limit)}, which makes the picture jump or roll on a TV${where}.`;
    }
    case FrameLength.Unholdable: {
      const range = `${limit - HOLD_RANGE} to ${limit + HOLD_RANGE}`;
      const rate = limit === LINES_AT_60_HZ ? 60 : 50;
      return `Frames have ${lines}, but a ${rate} Hz TV expects ${limit} and may roll outside ${range}${cause}.`;
    }
    case FrameLength.OddOnPal:
      return `Frames have ${lines}, and a PAL TV loses its colour when the count is odd.`;
    case FrameLength.FailedPulse:
      return `This starts no VSYNC that a TV can follow, so the picture rolls; write 2 to VSYNC, wait for three lines, and then write 0.`;
    default:
      return `The program was here after ${lines} without a VSYNC, which a TV needs every ${limit}, so the picture rolls.`;
  }
}

function latenessText(taken: number, allowed: number): string {
  const late = taken - allowed;
  const lines = Math.round(late / LINE_CYCLES);
  return groupedCount(late, "cycle") + (lines > 1 ? ` (${groupedCount(lines, "line")})` : "");
}

function explainTimer(fault: FaultRecord, glossary: Glossary): string {
  const { variety, address, addressBank, value, limit } = fault;
  if (variety === TimerOverrun.NeverSet) {
    return "This waits for a timer that nothing has set, so the wait is of any length and the picture rolls; write a count to TIM64T first.";
  }
  const timer = `The timer set at ${codeText(glossary, address, addressBank)} allowed ${groupedCount(limit, "cycle")}`;
  return `${timer}, and had run out ${latenessText(value, limit)} before this wait began, so the frame may run long, and the picture jump or roll.`;
}

function explainOverlap(fault: FaultRecord, glossary: Glossary): string {
  const { variety, address, value, limit } = fault;
  const byte = dataText(glossary, address);
  const user = codeText(glossary, value, limit);
  switch (variety) {
    case Overlap.Variable:
      return `This pushes onto ${byte} while that variable is in use, so ${user} reads the stack's byte in its place.`;
    case Overlap.ReturnAddress:
      return `This writes to ${byte} while the stack has a return address there, so the return at ${user} goes astray.`;
    default:
      return `This writes to ${byte} while the stack has a pushed byte there, so ${user} pulls the wrong value.`;
  }
}

function explainArm({ variety, address: held, value, limit }: FaultRecord): string {
  const time = `The ARM holds the 6507 for ${groupedCount(held, "cycle")}`;
  const harm = "so the picture may jump or roll";
  switch (variety) {
    case ArmOverrun.Timer:
      return `${time} where the timer allows ${grouped(limit)} for all the work, and the wait begins ${latenessText(value, limit)} late, ${harm}.`;
    case ArmOverrun.Frame:
      return `${time}, which gives the frame ${groupedCount(value, "line")} in place of ${grouped(limit)}, ${harm}.`;
    default:
      return `${time} without returning, and no VSYNC can come in that time, so the picture rolls.`;
  }
}
