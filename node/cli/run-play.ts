/** Plays a machine for `beam65 run`, and decides when the run is over and how it went. */

import type { FinishedCommand } from "../../web/emulator/board.ts";
import { Stop } from "../../web/emulator/core.ts";
import { describeCrash, describeStop } from "../../web/emulator/crash.ts";
import { counted } from "../../web/emulator/english.ts";
import type { ScriptedEvent } from "../../web/emulator/input-script.ts";
import { definitionOf } from "../../web/emulator/machines.ts";
import type { Timeline } from "../../web/emulator/timeline/index.ts";
import type { OpenedMachine } from "../common/open-machine.ts";
import { PromptWatch } from "../common/prompt-watch.ts";
import { areStreamsJoined } from "../common/standard-streams.ts";
import { GuestOutput } from "./guest-output.ts";
import type { RunOutputs } from "./run-outputs.ts";
import { TimeSlice } from "./time-slice.ts";

interface Plan {
  script: ScriptedEvent[];
  /** What takes the script's input. Through a timeline, that takes over from a replay. */
  receiver: Pick<Timeline, "send">;
  /** Without it, the run lasts until the program ends or crashes, or the replay ends. */
  frames: number | undefined;
  /** A game never ends, and a run for its checks or its coverage has not failed for that. */
  isSurvey: boolean;
  outputs: RunOutputs;
  stopping: AbortSignal;
}

export interface Outcome {
  scanlines: number[];
  cpuSeconds: number;
  /** Why the run counts as failed. */
  failure?: string;
  /** Why its reports may fall short, although it has not failed. */
  warning?: string;
}

/** With no `--frames`, a program gets about an hour of its own time to exit. */
export const FRAME_LIMIT = 216_000;
/** A survey gets a minute after its last input. */
const SURVEY_FRAMES = 3600;

export async function play(
  { machine, replay }: OpenedMachine,
  { script, receiver, frames, isSurvey, outputs, stopping }: Plan,
): Promise<Outcome> {
  const slice = new TimeSlice();
  const output = new GuestOutput(machine);
  const scanlines: number[] = [];
  const endCycle = frames === undefined ? replay?.endCycle : undefined;
  const started = process.cpuUsage();
  let next = 0;
  let ended = false;
  const endsAtPrompt =
    frames === undefined && !replay && definitionOf(machine.setup).endsAtPrompt?.(machine.setup);
  const prompt = endsAtPrompt ? new PromptWatch(machine) : undefined;
  let finished: FinishedCommand | undefined;
  const lastInput = script.at(-1)?.frame ?? 0;
  const limit = frames ?? (isSurvey ? lastInput + SURVEY_FRAMES : FRAME_LIMIT);
  while (!ended && scanlines.length < limit) {
    while (script[next]?.frame <= scanlines.length) receiver.send(script[next++].event);
    const hadCrashed = machine.crashed;
    const stop = machine.run(endCycle);
    if (stop & Stop.Frame) scanlines.push(machine.peekFrame().lines);
    outputs.record();
    output.flush();
    if (slice.isOver) await slice.giveWay();
    if (next === script.length) finished = prompt?.check();
    ended =
      finished !== undefined ||
      prompt?.wantsLine ||
      stopping.aborted ||
      (stop & Stop.Exit) !== 0 ||
      (endCycle === undefined ? frames === undefined && hadCrashed : machine.cycles >= endCycle);
  }
  const { user, system } = process.cpuUsage(started);
  output.finish();

  const outcome: Outcome = { scanlines, cpuSeconds: (user + system) / 1e6 };
  if (machine.crashed) {
    outcome.failure = areStreamsJoined() ? describeStop(machine) : describeCrash(machine);
  } else if (finished) {
    outcome.failure =
      finished.error ?? (machine.board.lacksLines ? "it ran with lines left out" : undefined);
  } else if (prompt?.wantsLine) {
    outcome.failure = `it is waiting for a line to be typed; give that with --input, in a script such as "60 type YES\\n"`;
  } else if (!ended && frames === undefined) {
    if (!isSurvey)
      outcome.failure = `it had not exited after ${counted(limit, "frame")}; give --frames`;
    // Machine code that has returned to BASIC has ended, but its interrupts have had their turn.
    else if (!machine.board.finishedCommand)
      outcome.warning = `it was still running after ${counted(limit, "frame")}, so the report stops there; give --frames to choose how long it runs`;
  }
  return outcome;
}
