/** The commands that move the machine through time. */

import { InputError } from "../../emulator/errors.ts";
import type { Debugger } from "../debugger.ts";
import { toEntry } from "../entry.ts";
import type { Pause } from "../pause.ts";
import type { Task } from "../task.ts";
import { type Command, count, type Reply, words } from "./command.ts";
import { standing } from "./text.ts";

type Move<Argument> = (debug: Debugger, argument: Argument) => Pause | Task<Pause>;

function motion(names: string, usage: string, summary: string, move: Move<string>): Command {
  function* run(debug: Debugger, args: string): Task<Reply> {
    if (usage === "") words(args, 0);
    const moved = move(debug, args);
    return standing(debug, "reason" in moved ? moved : yield* moved);
  }
  return { names: names.split(" "), usage, summary, run };
}

function counted(names: string, summary: string, move: Move<number>): Command {
  return motion(names, "[N]", summary, (debug, args) => move(debug, count(args, 1)));
}

function goTo(debug: Debugger, args: string): Pause {
  const [unit, number] = words(args, 1, 2);
  const { startCycle, endCycle } = debug.timeline.range;
  if (unit === "frame" && number) return debug.seekFrame(count(number, 0));
  if (unit === "cycle" && number) return debug.seek(count(number, 0));
  if (unit === "start" || unit === "end") return debug.seek(unit === "end" ? endCycle : startCycle);
  throw new InputError("go to frame N, cycle N, start or end");
}

export const FORWARD: Command[] = [
  counted("step s", "Runs N instructions", (d, n) => d.step(n)),
  motion("next n", "", "Runs one instruction, or all of a call", (d) => d.stepOver()),
  motion("out finish", "", "Runs until this routine returns", (d) => d.stepOut()),
  motion("stepline sl", "", "Runs to the next source line, into calls", (d) => d.stepLine(false)),
  motion("nextline nl", "", "Runs to the next source line, over calls", (d) => d.stepLine(true)),
  counted("scanline", "Runs N scanlines", (d, n) => d.stepScanline(n)),
  counted("frame f", "Runs N frames", (d, n) => d.stepFrame(n)),
  motion("until u", "CODE", "Runs to an address, FILE:LINE or a BASIC line", (d, code) =>
    d.runTo(code),
  ),
  motion("entry", "", "Goes to main, or the program's first line or instruction", toEntry),
  motion("continue c", "", "Runs to a breakpoint", (d) => d.resume()),
];

export const BACKWARD: Command[] = [
  counted("back", "Undoes N instructions", (d, n) => d.back(n)),
  motion("backline bl", "", "Goes back a source line", (d) => d.backLine()),
  motion("prevline pl", "", "Goes back a source line, over calls", (d) => d.backLine(true)),
  motion("backout", "", "Goes back to the call of this routine", (d) => d.backOut()),
  counted("backscanline", "Goes back N scanlines", (d, n) => d.backScanline(n)),
  counted("backframe bf", "Goes back N frames", (d, n) => d.backFrame(n)),
  motion("reverse rc", "", "Runs backwards to a breakpoint", (d) => d.reverse()),
  motion("goto", "frame N|cycle N|start|end", "Goes to an instant of history", goTo),
  {
    names: ["history"],
    usage: "",
    summary: "Shows how far history reaches, and its size",
    run({ timeline: { range } }: Debugger): Reply {
      const megabytes = (range.bytes / 2 ** 20).toFixed(1);
      const text = `frames ${range.startFrame} to ${range.endFrame}, cycles ${range.startCycle} to ${range.endCycle}, ${megabytes} MB`;
      return { text, data: { ...range } };
    },
  },
];
