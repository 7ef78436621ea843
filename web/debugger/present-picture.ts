/**
 * A frame is longer than many BASIC lines, so the last finished one lacks what they have printed.
 * This shows the picture that the video chip would draw if the program stood still from now on.
 */

import { type CoreFields, Halt } from "../../abi/core.ts";
import type { Machine } from "../emulator/machine.ts";
import type { Driver } from "./driver.ts";

/** The first is part drawn already, and an interlaced picture takes two more. */
const FRAMES = 3;

/** The machine and its history end as they began. Any later seek brings back the true frame. */
export function showPresentPicture(driver: Driver): void {
  const { machine } = driver;
  const pixels = pictureAtRest(machine);
  driver.seek(machine.cycles, pixels);
}

function pictureAtRest(machine: Machine): Uint8Array {
  const { unrecorded, state } = machine;
  const snapshot = unrecorded.snapshot();
  state.struct<CoreFields["CpuState"]>("cpu").halt = Halt.Stopped;
  for (let i = 0; i < FRAMES; i++) unrecorded.run(Number.MAX_SAFE_INTEGER, false, true);
  const pixels = machine.peekFrame().pixels.slice();
  unrecorded.restore(snapshot);
  return pixels;
}
