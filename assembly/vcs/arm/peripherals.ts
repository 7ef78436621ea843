// The chip's registers that games use: two timers, the memory accelerator and the clocks. The rest
// belong to the driver, so they read as 0 and ignore what is written.

import { describeStruct, setDefaults } from "../../state";
import { ARM_STATE, SLOT_SIZE } from "../layout";
import { arm } from "./state";
import { ArmTimer } from "./timer";

const FAST_GPIO: u32 = 0x3fffc000;
const APB: u32 = 0xe0000000;
const APB_SIZE: u32 = 0x200000;
const VIC: u32 = 0xfffff000;
/** Each peripheral on the APB has this much room. */
const BLOCK_SIZE: u32 = 0x4000;

const TIMER_0: u32 = 0xe0004000;
const TIMERS = 2;
const MAMCR: u32 = 0xe01fc000;
const MAMTIM: u32 = 0xe01fc004;
const PLLSTAT: u32 = 0xe01fc088;
const APBDIV: u32 = 0xe01fc100;

/** Enabled, connected and locked, at seven times the crystal's 10 MHz. */
const PLL_STATUS: u32 = 0x726;

/** What APBDIV makes of the processor's clock. The fourth value is refused. */
const enum ApbDivider {
  Quarter,
  Whole,
  Half,
}

/** These start as the CDF driver leaves them, since the game's code never sees the chip's own reset. */
@unmanaged
class ArmSystem {
  /** Only kept: every fetch is counted as if the accelerator had it ready. */
  mamControl: u8 = 2;
  mamTiming: u8 = 4;
  apbDivider: u8 = u8(ApbDivider.Whole);
}

const SYSTEM_STATE: usize = ARM_STATE + 2 * SLOT_SIZE;
const TIMER_STATE: usize = SYSTEM_STATE + SLOT_SIZE;

const system = changetype<ArmSystem>(SYSTEM_STATE);

export function powerOnPeripherals(): void {
  setDefaults(system);
  memory.fill(TIMER_STATE, 0, TIMERS * offsetof<ArmTimer>());
}

export function describePeripherals(): void {
  describeStruct<ArmSystem>("armSystem", SYSTEM_STATE);
  describeStruct<ArmTimer>("armTimer", TIMER_STATE, TIMERS);
}

export function isPeripheral(address: u32): bool {
  return address - APB < APB_SIZE || address - FAST_GPIO < BLOCK_SIZE || address >= VIC;
}

/** The timer, having counted up to now. */
function currentTimer(index: u32): ArmTimer {
  const timer = changetype<ArmTimer>(TIMER_STATE + index * offsetof<ArmTimer>());
  const divider: i32 = system.apbDivider;
  timer.catchUp(arm.cycle, divider == ApbDivider.Whole ? 0 : divider == ApbDivider.Half ? 1 : 2);
  return timer;
}

/** Sets a timer going, to count once in every `period` of its ticks. */
export function startTimer(index: u32, period: u32): void {
  currentTimer(index).start(period);
}

function divideClock(divider: i32): void {
  if (divider > ApbDivider.Half) return;
  for (let index = 0; index < TIMERS; index++) currentTimer(index);
  system.apbDivider = u8(divider);
}

export function readPeripheral(address: u32): u32 {
  const timer = (address - TIMER_0) / BLOCK_SIZE;
  if (timer < u32(TIMERS)) return currentTimer(timer).read(address % BLOCK_SIZE);
  if (address == MAMCR) return system.mamControl;
  if (address == MAMTIM) return system.mamTiming;
  if (address == APBDIV) return system.apbDivider;
  return address == PLLSTAT ? PLL_STATUS : 0;
}

export function writePeripheral(address: u32, value: u32): void {
  const timer = (address - TIMER_0) / BLOCK_SIZE;
  if (timer < u32(TIMERS)) currentTimer(timer).write(address % BLOCK_SIZE, value);
  else if (address == MAMCR) system.mamControl = u8(value & 3);
  else if (address == MAMTIM) system.mamTiming = u8(value & 7);
  else if (address == APBDIV) divideClock(value & 3);
}
