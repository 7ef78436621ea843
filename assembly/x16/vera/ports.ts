/**
 * The two data ports. Each has an address that steps after every access, and fetches the byte there
 * at once: a read returns that byte, even if the other port has since overwritten it in VRAM.
 * These are the ports with FX off; `fx.ts` builds on them.
 */

import { Port, VRAM, VRAM_MASK } from "./state";

const INCREMENTS = memory.data<i16>([
  0, 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 40, 80, 160, 320, 640,
]);

// ADDRx_H
const NIBBLE_ADDRESS = 0x02;
const NIBBLE_INCREMENT = 0x04;
const DECREMENT = 0x08;

/** Sets the address and fetches ahead. */
export function movePort(port: Port, address: i32): void {
  address &= VRAM_MASK;
  port.address = address;
  port.data = load<u8>(address, VRAM);
}

export function advancePort(port: Port): void {
  movePort(port, port.address + port.step);
}

export function readPort(port: Port): i32 {
  const value = port.data;
  advancePort(port);
  return value;
}

export function writeAddressLow(port: Port, value: i32): void {
  movePort(port, (port.address & 0x1ff00) | value);
}

export function writeAddressMiddle(port: Port, value: i32): void {
  movePort(port, (port.address & 0x100ff) | (value << 8));
}

export function writeAddressHigh(port: Port, value: i32): void {
  port.increment = <u8>(value >> 4);
  port.decrement = (value & DECREMENT) != 0;
  port.nibbleIncrement = (value & NIBBLE_INCREMENT) != 0;
  port.nibble = (value & NIBBLE_ADDRESS) != 0;
  port.step = stepFor(value >> 4, port.decrement);
  movePort(port, (port.address & 0xffff) | (value << 16));
}

export function rebuildPort(port: Port): void {
  port.step = stepFor(port.increment, port.decrement);
}

function stepFor(increment: i32, decrement: bool): i16 {
  const distance = load<i16>(INCREMENTS + increment * 2);
  return decrement ? -distance : distance;
}

export function readAddressHigh(port: Port): i32 {
  return (
    ((<i32>port.increment) << 4) |
    (port.decrement ? DECREMENT : 0) |
    (port.nibbleIncrement ? NIBBLE_INCREMENT : 0) |
    (port.nibble ? NIBBLE_ADDRESS : 0) |
    (port.address >> 16)
  );
}
