/**
 * VERA's SPI controller, which leads to the SD card. Writing SPI_DATA swaps a byte with the card,
 * a bit each two ticks. With auto-transmit on, reading it starts the next swap too.
 *
 * Sources: spictrl.v and top.v in VERA's Verilog (X16Community/vera-module, release 48.0.1). On a
 * real board at 8 MHz, reads of SPI_DATA 6 cycles apart sometimes fail and 7 apart never do
 * (X16Community/x16-emulator, issue 362).
 */

import { describeStruct } from "../state";
import { SPI_STATE } from "./layout";
import { deselectCard, exchangeWithCard } from "./sd-card";

const SPI_DATA: i32 = 0;

const SELECT: i32 = 0x01;
const SLOW_CLOCK: i32 = 0x02;
const AUTO_TRANSMIT: i32 = 0x04;
const BUSY: i32 = 0x80;

/** An access takes this many ticks to pass VERA's synchroniser and start a swap. */
const START_DELAY: i64 = 3;
/** A read shows what stood this many ticks before its end, as the byte has to reach the CPU. */
const READ_DELAY: i64 = 1;

@unmanaged
class Spi {
  /** The first tick at which a read finds the swap finished. */
  doneAt: i64;
  /** The byte before last, and below it the last, which pushes it out bit by bit. */
  received: u16;
  control: u8;
}

const spi = changetype<Spi>(SPI_STATE);

export function describeSpi(): void {
  describeStruct<Spi>("spi", SPI_STATE);
}

export function resetSpi(): void {
  spi.doneAt = spi.received = spi.control = 0;
  deselectCard();
}

export function peekSpi(register: i32, tick: i64): i32 {
  const ticksLeft = <i32>max(spi.doneAt - tick, 0);
  if (register != SPI_DATA) return spi.control | (ticksLeft ? BUSY : 0);
  return (spi.received >> (<u16>min(ticksLeft / ticksPerBit(), 8))) & 0xff;
}

export function readSpi(register: i32, tick: i64): i32 {
  const value = peekSpi(register, tick);
  if (register == SPI_DATA && spi.control & AUTO_TRANSMIT) transmit(0xff, tick);
  return value;
}

export function writeSpi(register: i32, value: i32, tick: i64): void {
  if (register == SPI_DATA) {
    transmit(value, tick);
    return;
  }
  spi.control = <u8>(value & (SELECT | SLOW_CLOCK | AUTO_TRANSMIT));
  if (!(value & SELECT)) deselectCard();
}

function transmit(byte: i32, tick: i64): void {
  const start = tick + START_DELAY;
  if (start + READ_DELAY <= spi.doneAt) return;
  spi.received =
    (spi.received << 8) | (<u16>(spi.control & SELECT ? exchangeWithCard(byte) : 0xff));
  // The clock's divider runs freely, so the first half of the first bit may be short.
  const halfBit = ticksPerBit() / 2;
  spi.doneAt = start - (start % halfBit) + 8 * ticksPerBit() + READ_DELAY;
}

function ticksPerBit(): i32 {
  return spi.control & SLOW_CLOCK ? 64 : 2;
}
