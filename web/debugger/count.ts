import { InputError } from "../emulator/errors.ts";

const MAX_COUNT = 2 ** 31 - 1;

/** For a number of steps, lines or frames. */
export function checkCount(count: number): number {
  if (Number.isInteger(count) && count >= 0 && count <= MAX_COUNT) return count;
  throw new InputError(`a count must be a whole number from 0 to ${MAX_COUNT}`);
}
