/** Recognises the images that hold a program for an ARM. */

import { InputError } from "../errors.ts";
import { occurrences } from "./evidence.ts";
import { K, type SchemeName } from "./schemes.ts";

/** The text in each ARM driver, and how often it has it. */
const ARM_DRIVERS: [kind: string, signature: string, times: number][] = [
  ["DPC+", "DPC+", 1],
  ["CDFJ", "CDFJ", 1],
  ["CDF", "CDF", 3],
  ["BUS", "BUS\0", 2],
  ["ACE", "ACE-", 1],
];
const SMALLEST_ARM_IMAGE = 28 * K;

function armKind(file: Uint8Array): string | undefined {
  if (occurrences(file.subarray(0, 4), "\x7fELF")) return "ELF";
  if (file.length < SMALLEST_ARM_IMAGE) return undefined;
  const driver = file.subarray(0, 32 * K);
  return ARM_DRIVERS.find(([, text, times]) => occurrences(driver, text) >= times)?.[0];
}

/**
 * The image and scheme of a cartridge with an ARM, or nothing for any other. `scheme` is the one
 * that the user or the file's name has asked for.
 */
export function readArmImage(
  file: Uint8Array,
  scheme?: SchemeName,
): { image: Uint8Array; scheme: SchemeName } | undefined {
  const kind = scheme === undefined && armKind(file);
  if (!kind) return undefined;
  throw new InputError(
    `this is a ${kind} cartridge, which runs on an ARM processor that beam65 does not emulate`,
  );
}
