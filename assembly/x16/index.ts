/** The X16 core's exports. web/emulator/core.ts documents them. */

import { BlindProbe, NoProbe } from "../cpu/probe";
import { Stop } from "../cpu/state";
import { Duty } from "../debug/duty";
import { X16Marker } from "./footprint";
import { runMachine } from "./machine";
import { IMAGE } from "./memory";
import { X16LightProbe, X16Probe } from "./probe";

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
export { describeChecks, startChecks } from "./checks";
export { configure, input } from "./controls";
export { deliverBlock, endBlock, enterNextBank, loadBuffer } from "./loading";
export { describeState, powerOn, rebuild, refresh } from "./machine";
export { bankAt } from "./memory";
export { peek, poke } from "./spaces";
export { returnFromSubroutine } from "./traps";

export function imageBuffer(): usize {
  return IMAGE;
}

export function run(untilCycle: f64): Stop {
  if (Duty.isStanding) return runMachine<X16Probe>(<i64>untilCycle);
  if (Duty.marking) return runMachine<BlindProbe<X16Marker>>(<i64>untilCycle);
  return runMachine<NoProbe>(<i64>untilCycle);
}

export function runWatched(untilCycle: f64): Stop {
  Duty.debugging = true;
  const stop = changetype<X16LightProbe>(0).takesRun()
    ? runMachine<X16LightProbe>(<i64>untilCycle)
    : runMachine<X16Probe>(<i64>untilCycle);
  Duty.debugging = false;
  return stop;
}
