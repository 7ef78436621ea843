// What every Harmony driver remembers, and where each part of the cartridge keeps its state.

import { describeStruct } from "../../../state";
import { Config, Mapper } from "../../config";
import { HARMONY_STATE, SLOT_SIZE } from "../../layout";

export const MUSIC_STATE: usize = HARMONY_STATE + SLOT_SIZE / 2;
export const VOICE_STATE: usize = MUSIC_STATE + 8;
export const DRIVER_STATE: usize = VOICE_STATE + SLOT_SIZE;
export const FETCHER_STATE: usize = DRIVER_STATE + SLOT_SIZE / 2;
const FRAMES_STATE: usize = HARMONY_STATE + 4 * SLOT_SIZE;

const REMEMBERED_FRAMES = 32;

/** What the ARM is doing while the 6507 is held. */
export const enum Phase {
  Running,
  /** Its interrupt is handing the 6507 a store to AUDV0. */
  Interrupted,
  /** It has finished, and is handing the 6507 the JMP back. */
  Returning,
}

@unmanaged
export class Harmony {
  /** The ARM's cycle at which the last call began. */
  calledAt: i64;
  /** The ARM's cycle at which the next interrupt is due, if `feedsAudio`. */
  interruptAt: i64;
  /** The console's cycle at which the phase ends, unless it is `Running`. */
  phaseEnd: i64;
  phase: u8;
  feedsAudio: bool;
  /** Whether the NOPs that keep the 6507 busy start on the console's odd cycles. */
  oddNops: bool;
  fastFetch: bool;
}

export const harmony = changetype<Harmony>(HARMONY_STATE);

/** The time that the ARM spent on calls in one frame. */
@unmanaged
export class ArmFrame {
  cycles: u32;
  calls: u32;
}

/** The frame in progress. The last whole frame comes after it, and so on into the past. */
export const armFrame = changetype<ArmFrame>(FRAMES_STATE);

export function startArmFrame(): void {
  const size = offsetof<ArmFrame>();
  memory.copy(FRAMES_STATE + size, FRAMES_STATE, size * (REMEMBERED_FRAMES - 1));
  memory.fill(FRAMES_STATE, 0, size);
}

export function isHarmony(): bool {
  return Config.mapper >= Mapper.DpcPlus && Config.mapper <= Mapper.CdfjPlus;
}

export function isDpcPlus(): bool {
  return Config.mapper == Mapper.DpcPlus;
}

export function describeShared(): void {
  describeStruct<Harmony>("harmony", HARMONY_STATE);
  describeStruct<ArmFrame>("armFrame", FRAMES_STATE, REMEMBERED_FRAMES);
}
