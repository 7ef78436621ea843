// Mappers that switch nothing.

import { Config } from "../config";
import { mapRamPorts, mapRom, WINDOW_SIZE } from "./window";

/** 2K, 4K and 4KSC. A smaller ROM leaves its top address lines unwired, and so repeats. */
export function mapPlain(): void {
  for (let offset = 0; offset < WINDOW_SIZE; offset += Config.romSize) {
    mapRom(offset, Config.romSize, 0);
  }
  mapRamPorts(Config.ramSize, 0, Config.ramSize, 0);
}

/** CV: 1K of RAM below 2K of ROM. A 4K image has the RAM's contents in its first half. */
export function mapCommaVid(): void {
  mapRamPorts(0x000, 0x400, 0x400, 0);
  mapRom(0x800, 0x800, Config.romSize / 0x800 - 1);
}
