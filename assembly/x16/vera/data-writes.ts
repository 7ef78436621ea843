/**
 * Writes to the data ports, of which a program may make a million a second. Nearly all only change
 * plain VRAM and step the port, with nothing due from the beam, and those are done without a call.
 */

import { catchUp } from "./beam";
import { stepsPlainly, writeData } from "./fx";
import { fillThroughFx, writeSize, writeThroughFx } from "./fx-cache";
import { advancePort, movePort } from "./ports";
import { beam, fx, Port, port0, port1 } from "./state";
import { FILL_BLOCK, PSG_ADDRESS, storeVram, writeVram } from "./vram";

/** A write covers at most four bytes. */
export const MAX_FILL = FILL_BLOCK / 4;

export function dataPort(number: i32): Port {
  return number ? port1 : port0;
}

export function writeDataPort(port: Port, value: i32, tick: i64): void {
  if (tick >= nextVramFetch() || port.address >= PSG_ADDRESS) return writeInFull(port, value, tick);
  if (!fx.control) storeVram(port.address, value);
  else if (stepsPlainly(port)) inline.always(writeThroughFx(port, value));
  else return writeData(port, value, tick);
  advancePort(port);
}

function writeInFull(port: Port, value: i32, tick: i64): void {
  catchUp(tick);
  if (fx.control) return writeData(port, value, tick);
  writeVram(port.address, value, tick);
  advancePort(port);
}

/** The beam does not look at VRAM before this tick. */
export function nextVramFetch(): i64 {
  return beam.nextStepTick;
}

/** Whether a port's next `MAX_FILL` writes would lie side by side in plain VRAM. */
export function canFill(port: Port): bool {
  const isAdjacent = port.step == writeSize() && stepsPlainly(port);
  return isAdjacent && port.address <= PSG_ADDRESS - FILL_BLOCK;
}

/** Makes up to `MAX_FILL` writes of one value, all before `nextVramFetch`, if `canFill`. */
export function fillDataPort(port: Port, value: i32, count: i32): void {
  inline.always(fillThroughFx(port, value, count));
  movePort(port, port.address + count * port.step);
}
