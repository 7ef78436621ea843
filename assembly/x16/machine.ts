/**
 * The Commander X16: its chips wired together.
 *
 * The CPU runs until the next moment at which a chip could interrupt it. A chip catches up only
 * when it is accessed, when that moment comes, or when the host stops the run to look.
 */

import { runCpu } from "../cpu/cpu";
import { Probe } from "../cpu/probe";
import { cpu, describeCpu, NEVER, resetCpu, Run, Stop } from "../cpu/state";
import { Footprint, Mark } from "../debug/footprint";
import { callHost } from "../host";
import { describeFrames } from "../output/frames";
import { X16Bus } from "./bus";
import { cycleOf, lastCycle, lastTick, setCpuClock, tickOf } from "./clock";
import { describeEmulatorRegisters } from "./emulator-registers";
import { markMappedBanks } from "./footprint";
import { describeGlue, Fitted, glue, Service } from "./glue";
import { describeI2c } from "./i2c";
import { runSkippingIdleLoops } from "./idle-loop";
import { describeKeyboard } from "./keyboard";
import { describeMemory, powerOnMemory, refreshMemory, resetMemory } from "./memory";
import { describeMouse, powerOnMouse } from "./mouse";
import { describePads } from "./pads";
import { advanceRtc, describeRtc } from "./rtc";
import { describeSdCard } from "./sd-card";
import { describeSmc, resetSmc } from "./smc";
import {
  advanceSound,
  describeSound,
  nextSoundEvent,
  rebuildSound,
  refreshSound,
  resetSound,
  ymIrq,
} from "./sound";
import { describeSpi, resetSpi } from "./spi";
import { driveSystemPins, rebuildSystemPins } from "./system-ports";
import {
  advanceVera,
  describeVera,
  nextVeraEvent,
  powerOnVera,
  rebuildVera,
  refreshVera,
  resetVera,
  veraIrq,
} from "./vera";
import { describeVias, via1, via2 } from "./via";

export function powerOn(seed: i32): void {
  setCpuClock(Fitted.megahertz);
  glue.hostTimer = NEVER;
  powerOnMemory(seed);
  powerOnVera(seed);
  powerOnMouse();
  via1.powerOn(seed * 0x2545f491);
  via2.powerOn(seed * 0x6c8e9cf5);
  reset();
}

export function describeState(): void {
  describeCpu();
  describeFrames();
  describeGlue();
  describeMemory();
  describeVias();
  describeI2c();
  describeSmc();
  describeKeyboard();
  describeMouse();
  describePads();
  describeRtc();
  describeSpi();
  describeSdCard();
  describeEmulatorRegisters();
  describeVera();
  describeSound();
}

export function rebuild(): void {
  rebuildSystemPins();
  rebuildVera(lastTick());
  rebuildSound(lastTick());
}

export function refresh(): void {
  refreshMemory();
  refreshVera();
  refreshSound();
}

export function runMachine<P extends Probe>(until: i64): Stop {
  Run.stop = 0;
  markMappedBanks();
  while (true) {
    const nextEvent = poll();
    if (glue.poweredOff) Run.stop |= Stop.Exit;
    if (Run.stop || cpu.cycle >= until) break;
    Run.deadline = min(until, nextEvent);
    if (changetype<P>(0).seesAll()) runCpu<X16Bus, P>();
    else runSkippingIdleLoops<P>(Run.deadline);
  }
  const tick = lastTick();
  advanceVera(tick);
  advanceSound(tick);
  advanceRtc(tick);
  return Run.stop;
}

/** Serves whatever is due and samples the IRQ line. Returns the cycle by which to do so again. */
function poll(): i64 {
  if (glue.resetRequested) {
    reset();
    callHost(Service.Reset, 0);
  }
  if (cpu.cycle >= glue.hostTimer) {
    glue.hostTimer = NEVER;
    callHost(Service.Timer, 0);
  }
  const now = lastCycle();
  const tick = tickOf(now);
  if (tick >= nextSoundEvent()) advanceSound(tick);
  if (tick >= nextVeraEvent()) advanceVera(tick);
  via1.advance(now);
  via2.advance(now);
  Run.irq = veraIrq() || ymIrq() || via1.irq || via2.irq;

  const chips = cycleOf(min(nextVeraEvent(), nextSoundEvent()));
  const timers = min(via1.nextEvent(), via2.nextEvent());
  return max(min(min(chips, timers) + 1, glue.hostTimer), cpu.cycle + 1);
}

function reset(): void {
  const now = lastCycle();
  glue.resetRequested = glue.poweredOff = false;
  Footprint.mark(Mark.Anything);
  resetMemory();
  via1.reset(now);
  via2.reset(now);
  driveSystemPins();
  resetSmc();
  resetSpi();
  resetVera(tickOf(now));
  resetSound(tickOf(now));
  resetCpu();
}
