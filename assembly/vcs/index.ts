// The Atari 2600 core's exports: those of every core, and a few of its own.

import { BlindProbe, NoProbe } from "../cpu/probe";
import { Duty } from "../debug/duty";
import { VcsMarker } from "./footprint";
import { runMachine } from "./machine";
import { VcsLightProbe, VcsProbe } from "./probe";

export { didSetRegister } from "../check/flow";
export { CHECKS_END, CHECKS_START } from "../check/state";
export * from "../debug";
export { coverFrom } from "../debug/coverage";
export { setChecking } from "../debug/duty";
export { collectFootprint, markStackPointer, startFootprints } from "../debug/footprint";
export { audioRing, publishAudio } from "../output/audio";
export { frameExchange } from "../output/frames";
export { setUnseen } from "../output/unseen";
export { STATE_END, STATE_START } from "../state";
export { bankAt, ramOffsetAt, romAddress as imageBuffer, romOffsetAt } from "./cartridge/window";
export { describeChecks, startChecks } from "./checks";
export { configure } from "./config";
export { surveyedClue } from "./controllers/clues";
export { describeState, input, powerOn, rebuild, refresh, surveyFrame } from "./machine";
export { colourOf } from "./palette";
export { peek, poke } from "./spaces";
export { showSources } from "./tia/compositor";
export { startTrace, tracedAddresses, tracedFigure, tracedTouches } from "./trace";

export function run(untilCycle: f64): i32 {
  if (Duty.isStanding) return runMachine<VcsProbe>(i64(untilCycle));
  if (Duty.marking) return runMachine<BlindProbe<VcsMarker>>(i64(untilCycle));
  return runMachine<NoProbe>(i64(untilCycle));
}

export function runWatched(untilCycle: f64): i32 {
  Duty.debugging = true;
  const stop = changetype<VcsLightProbe>(0).takesRun()
    ? runMachine<VcsLightProbe>(i64(untilCycle))
    : runMachine<VcsProbe>(i64(untilCycle));
  Duty.debugging = false;
  return stop;
}
