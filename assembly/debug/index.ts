/** The debugger's exports, which every core passes on. web/debugger/probe/ uses them. */

export { probeArea } from "./areas";
export { chargeProfile, finishProfile, startProfile } from "./profiler";
