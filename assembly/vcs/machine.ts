// The console: a 6507, the TIA, the RIOT and a cartridge, wired to a television.

import { runCpu } from "../cpu/cpu";
import { NoProbe, Probe } from "../cpu/probe";
import { cpu, describeCpu, Halt, resetCpu, Run, Stop } from "../cpu/state";
import { Duty } from "../debug/duty";
import { describeFrames } from "../output/frames";
import { Output } from "../output/unseen";
import { describeRam, describeStruct, fillWithNoise, STATE_START } from "../state";
import { NoArmProbe } from "./arm";
import { mapRam, VcsBus } from "./bus";
import { BusState, Direct } from "./bus-state";
import {
  describeCartridge,
  mapCartridge,
  powerOnCartridge,
  rebuildCartridge,
  watchesOtherChips,
} from "./cartridge";
import { holdCpu, isHarmony, startArmFrame } from "./cartridge/harmony";
import { Watch, WatchedArm } from "./cartridge/watch";
import { FrameCheck } from "./checks/frame-length";
import { describeControllers, moveControl, powerOnControllers } from "./controllers";
import { Clues } from "./controllers/clues";
import { blankKeptMemory } from "./kept-memory";
import * as layout from "./layout";
import { buildPalette } from "./palette";
import { tuneResampler } from "./resampler";
import { RAM_SIZE, Riot, riot } from "./riot";
import { Survey } from "./survey";
import { describeTia, powerOnTia, rebuildTia, refreshTia, settleTia } from "./tia";
import { beam, LINE_CYCLES } from "./tia/beam";
import { inputs } from "./tia/inputs";
import { TimerWait } from "./timer-wait";
import { Tv, tv } from "./tv";

const RAM_SALT: u32 = 0x1700;

export function powerOn(seed: i32): void {
  memory.fill(STATE_START, 0, layout.CARTRIDGE_MEMORY - STATE_START);
  buildPalette();
  tuneResampler();
  fillWithNoise(layout.RAM_STATE, RAM_SIZE, seed, RAM_SALT);
  powerOnControllers();
  riot.powerOn(load<u8>(layout.RAM_STATE));
  powerOnTia();
  powerOnCartridge(seed);
  blankKeptMemory();
  refresh();
  resetCpu();
}

export function rebuild(): void {
  riot.rebuild();
  rebuildTia();
  rebuildCartridge();
}

export function refresh(): void {
  mapRam();
  mapCartridge();
  refreshTia();
  Direct.updateGate();
}

export function describeState(): void {
  describeCpu();
  describeFrames();
  describeStruct<BusState>("bus", layout.BUS_STATE);
  describeStruct<Riot>("riot", layout.RIOT_STATE);
  describeRam("ram", layout.RAM_STATE, RAM_SIZE);
  describeControllers();
  describeStruct<Tv>("tv", layout.TV_STATE);
  describeTia();
  describeCartridge();
}

/** Nothing can interrupt a 6507, so it runs freely until the TV would fly back by itself. */
export function runMachine<P extends Probe>(untilCycle: i64): i32 {
  Run.stop = 0;
  Watch.active = changetype<P>(0).isEnabled() && Duty.debugging;
  TimerWait.skips = !changetype<P>(0).seesAll() && !watchesOtherChips();
  while (cpu.cycle < untilCycle && Run.stop == 0) {
    Run.deadline = min(untilCycle, beam.lineEnd + (tv.linesLeft - 1) * LINE_CYCLES);
    if (cpu.halt != Halt.Held || !isHarmony()) runCpu<VcsBus, P>();
    else if (Watch.active && changetype<P>(0).seesAll()) holdCpu<WatchedArm>();
    else holdCpu<NoArmProbe>();
    settleTia();
  }
  Watch.active = false;
  if (Run.stop & Stop.Frame && isHarmony()) startArmFrame();
  if (Run.stop & Stop.Frame && Duty.checking && !Survey.active) FrameCheck.didEndFrame();
  return Run.stop;
}

export function input(control: i32, value: i32): void {
  moveControl(control, value);
  riot.detectEdge();
  inputs.latchTriggers();
}

/**
 * Runs a frame with no output. Returns its lines, or 0 if it did not end with a VSYNC. Unless the
 * trace `follows` the program, which is four times slower, it notes only the writes to ROM.
 */
export function surveyFrame(follows: bool): i32 {
  Survey.active = Output.unseen = true;
  Survey.tracing = follows;
  Direct.updateGate();
  Clues.startFrame();
  runMachine<NoProbe>(i64.MAX_VALUE);
  Survey.active = Output.unseen = false;
  Direct.updateGate();
  return Survey.lines;
}
