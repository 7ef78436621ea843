/** What drew a pixel. Each target has its own way to find that in a frame of history. */

import { InputError } from "../emulator/errors.ts";
import type { Driver } from "./driver.ts";
import type { PixelStory } from "./targets/target.ts";
import type { Task } from "./task.ts";

function isBelow(limit: number, value: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < limit;
}

export function explainPixel(driver: Driver, x: number, y: number): Task<PixelStory> {
  const { timeline, machine, target } = driver;
  if (machine.frames <= timeline.range.startFrame) {
    throw new InputError("history holds no whole frame yet");
  }
  const { width, height } = machine.peekFrame();
  if (!isBelow(width, x) || !isBelow(height, y)) {
    throw new InputError(`the picture is ${width} by ${height} pixels`);
  }
  const [start, end] = [1, 0].map((age) => timeline.cycleOfFrame(machine.frames - age));
  return driver.excursion(target.explainPixel(driver, [start, end], x, y));
}
