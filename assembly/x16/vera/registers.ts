/** The CPU's view of VERA: the video registers at $9F20–$9F3A, numbered from 0. */

import { requestPoll } from "../../cpu/state";
import { pcmAlmostEmpty } from "../sound";
import { isFifoLow } from "../sound/pcm";
import { catchUp, nextStatusChange, scanline } from "./beam";
import { writeDataPort } from "./data-writes";
import {
  DcRegister,
  peekComposer,
  peekLayer,
  writeComposer,
  writeLayer,
} from "./display-registers";
import { readData0, readData1, writeAddr1Low } from "./fx";
import { peekFx, strobeFx, writeFx } from "./fx-registers";
import {
  readAddressHigh,
  readPort,
  writeAddressHigh,
  writeAddressLow,
  writeAddressMiddle,
} from "./ports";
import { resetVera } from "./reset";
import {
  beam,
  control,
  fx,
  IRQ_AFLOW,
  IRQ_LINE,
  IRQ_SPRCOL,
  IRQ_VSYNC,
  layer0,
  layer1,
  Port,
  port0,
  port1,
} from "./state";

export const enum Register {
  ADDR_L,
  ADDR_M,
  ADDR_H,
  DATA0,
  DATA1,
  CTRL,
  IEN,
  ISR,
  /** Reads as SCANLINE_L. */
  IRQLINE_L,
  /** The first of four registers that DCSEL banks. */
  DC = 0x09,
  LAYER0 = 0x0d,
  LAYER1 = 0x14,
}

const CTRL_RESET = 0x80;
const LATCHED_IRQS = IRQ_VSYNC | IRQ_LINE | IRQ_SPRCOL;

/** Sets of registers, a bit for each. */
const SHOWING_SCANLINE = (1 << Register.IEN) | (1 << Register.IRQLINE_L);
const POLLABLE = SHOWING_SCANLINE | (1 << Register.ISR);

/** The ports and FX do not depend on the beam, so reading them leaves it where it is. */
export function readVera(register: i32, tick: i64): i32 {
  if (register == Register.DATA0) return fx.control ? inline.always(readData0()) : readPort(port0);
  if (register == Register.DATA1) return fx.control ? inline.always(readData1()) : readPort(port1);
  if (isBanked(register) && banked(register) > DcRegister.VSTOP) {
    strobeFx(banked(register));
    return inline.always(peekFx(banked(register)));
  }
  return readAfterBeam(register, tick);
}

function readAfterBeam(register: i32, tick: i64): i32 {
  catchUp(tick);
  return register == Register.ISR ? interruptStatus(tick) : peekVera(register);
}

export function peekVera(register: i32): i32 {
  switch (register) {
    case Register.ADDR_L:
      return selectedPort().address & 0xff;
    case Register.ADDR_M:
      return (selectedPort().address >> 8) & 0xff;
    case Register.ADDR_H:
      return readAddressHigh(selectedPort());
    case Register.DATA0:
      return port0.data;
    case Register.DATA1:
      return port1.data;
    case Register.CTRL:
      return ((<i32>control.dcsel) << 1) | control.addrsel;
    case Register.IEN:
      return (((<i32>control.irqLine) >> 8) << 7) | ((scanline() >> 8) << 6) | control.ien;
    case Register.ISR:
      return control.isr | (isFifoLow() ? IRQ_AFLOW : 0);
    case Register.IRQLINE_L:
      return scanline() & 0xff;
  }
  if (register >= Register.LAYER1) return peekLayer(layer1, register - Register.LAYER1);
  if (register >= Register.LAYER0) return peekLayer(layer0, register - Register.LAYER0);
  if (banked(register) <= DcRegister.VSTOP) return peekComposer(banked(register));
  return peekFx(banked(register));
}

export function writeVera(register: i32, value: i32, tick: i64): void {
  catchUp(tick);
  switch (register) {
    case Register.ADDR_L:
      return control.addrsel ? writeAddr1Low(value) : writeAddressLow(port0, value);
    case Register.ADDR_M:
      return writeAddressMiddle(selectedPort(), value);
    case Register.ADDR_H:
      return writeAddressHigh(selectedPort(), value);
    case Register.DATA0:
      return writeDataPort(port0, value, tick);
    case Register.DATA1:
      return writeDataPort(port1, value, tick);
    case Register.CTRL:
      return writeControl(value, tick);
    case Register.IEN:
    case Register.ISR:
    case Register.IRQLINE_L:
      return writeInterrupts(register, value);
  }
  if (register >= Register.LAYER1) writeLayer(layer1, register - Register.LAYER1, value, tick);
  else if (register >= Register.LAYER0) writeLayer(layer0, register - Register.LAYER0, value, tick);
  else if (banked(register) <= DcRegister.VSTOP) writeComposer(banked(register), value, tick);
  else writeFx(banked(register), value);
}

/** Whether a set of registers can be read with no effect, and changes only at `nextChange`. */
export function isPollable(registers: i32): bool {
  return (registers & ~POLLABLE) == 0;
}

/** The first tick after `tick` at which a pollable set of registers may read differently. */
export function nextChange(registers: i32, tick: i64): i64 {
  catchUp(tick);
  return registers & SHOWING_SCANLINE ? beam.nextStepTick : nextStatusChange();
}

/** The level of the IRQ line, once the video's and the sound's due events have been served. */
export function veraIrq(): bool {
  if (control.ien & control.isr) return true;
  return (control.ien & IRQ_AFLOW) != 0 && isFifoLow();
}

function isBanked(register: i32): bool {
  return register >= Register.DC && register < Register.LAYER0;
}

function selectedPort(): Port {
  return control.addrsel ? port1 : port0;
}

/** Which register DCSEL puts at one of those four. */
export function banked(register: i32): i32 {
  return <i32>control.dcsel * 4 + register - Register.DC;
}

/** AFLOW follows the PCM FIFO, which only a write can refill: while it is low, time is no matter. */
function interruptStatus(tick: i64): i32 {
  return control.isr | (isFifoLow() || pcmAlmostEmpty(tick) ? IRQ_AFLOW : 0);
}

function writeControl(value: i32, tick: i64): void {
  if (value & CTRL_RESET) {
    resetVera(tick);
    return;
  }
  control.addrsel = <u8>(value & 1);
  control.dcsel = <u8>(value >> 1);
}

function writeInterrupts(register: i32, value: i32): void {
  if (register == Register.ISR) {
    control.isr &= <u8>~(value & LATCHED_IRQS);
  } else if (register == Register.IEN) {
    control.ien = <u8>(value & 0x0f);
    control.irqLine = <u16>((control.irqLine & 0xff) | ((value >> 7) << 8));
  } else {
    control.irqLine = <u16>((control.irqLine & 0x100) | value);
  }
  requestPoll();
}
