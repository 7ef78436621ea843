/**
 * FX is the part of VERA that helps the CPU to draw lines, fill polygons, and rotate or scale
 * images. It changes how the data ports step and what they write (fx-cache.ts).
 *
 * This is its address side: the data ports while FX_CTRL is not zero. Two fixed-point positions,
 * each with an increment, steer ADDR1 along a line, to the start of a polygon's next row, or
 * through a map of 8 by 8 tiles at any angle.
 *
 * Sources: addr_data.v and mult_accum.v in VERA's Verilog (see index.ts), and chapter 10 of the X16
 * Programmer's Reference (X16Community/x16-docs).
 */

import { cacheByte, fillCache, stepCacheByte, writeThroughFx } from "./fx-cache";
import { movePort, writeAddressLow } from "./ports";
import {
  FRACTION_BITS,
  fx,
  FX_16BIT_HOP,
  FX_4BIT,
  FX_ADDR1_MODE,
  FX_CACHE_CYCLING,
  FX_CACHE_FILL,
  ONE_PIXEL,
  Port,
  port0,
  port1,
} from "./state";
import { peekVram, PSG_ADDRESS, writeVram } from "./vram";

export const enum Addr1Mode {
  Normal,
  Line,
  Polygon,
  Affine,
}

const POSITION_MASK = 0xfffff;
const TIMES_32 = 0x8000;

/** The bit of FX_CTRL that the line and affine modes share. */
const LINE_OR_AFFINE = 0x01;

// FX_TILEBASE
const TWO_BIT_POLYGON = 0x01;
const AFFINE_CLIP = 0x02;

export function addr1Mode(): Addr1Mode {
  return fx.control & FX_ADDR1_MODE;
}

export function isTwoBitPolygon(): bool {
  const mode = fx.control & (FX_ADDR1_MODE | FX_4BIT);
  return mode == (Addr1Mode.Polygon | FX_4BIT) && (fx.tileBase & TWO_BIT_POLYGON) != 0;
}

export function readData0(): i32 {
  const value = port0.data;
  const polygon = addr1Mode() == Addr1Mode.Polygon;
  if (fx.control & FX_CACHE_FILL) fillCache(port0);
  else if (polygon && fx.control & FX_CACHE_CYCLING) stepCacheByte();
  if (polygon) stepPositions();
  stepPort(port0, stepOf(port0));
  return value;
}

export function readData1(): i32 {
  const value = port1.data;
  if (fx.control & FX_CACHE_FILL) fillCache(port1);
  if (addr1Mode() != Addr1Mode.Polygon) {
    stepAddr1();
  } else if (!fx.pokePending) {
    stepPositions();
    startPolygonRow();
  }
  return value;
}

/** The PSG, palette and sprites get plain bytes. */
export function writeData(port: Port, value: i32, tick: i64): void {
  if (fx.pokePending && port == port1 && addr1Mode() == Addr1Mode.Polygon) {
    pokeTwoBits(value >> 6, tick);
    return;
  }
  if (port.address >= PSG_ADDRESS) writeVram(port.address, value, tick);
  else writeThroughFx(port, value);
  if (port == port0) stepPort(port0, stepOf(port0));
  else stepAddr1();
}

/** Whether a write is sure to move a port by its step, as it would without FX. */
export function stepsPlainly(port: Port): bool {
  const special = fx.control & (LINE_OR_AFFINE | FX_16BIT_HOP);
  return !(special | i32(fx.pokePending) | i32(port.nibbleIncrement));
}

/** ADDR1_L also anchors the 16-bit hop, and in a 2-bit polygon it only picks a byte to poke. */
export function writeAddr1Low(value: i32): void {
  if (fx.control & FX_16BIT_HOP) fx.hopStart = <u8>(value & 3);
  if (isTwoBitPolygon()) {
    fx.pokePending = true;
    value = (port1.address & 0xfc) | (value & 3);
  }
  writeAddressLow(port1, value);
}

/** Derives ADDR1 from a newly written position, now or whenever a mode that uses it is chosen. */
export function applyPosition(): void {
  if (!fx.positionPending || addr1Mode() < Addr1Mode.Polygon) return;
  fx.positionPending = false;
  if (addr1Mode() == Addr1Mode.Polygon) startPolygonRow();
  else lookUpTexel();
}

function stepsByNibble(port: Port): bool {
  return port.nibbleIncrement && port.increment == 0 && (fx.control & FX_4BIT) != 0;
}

/** How far the byte address moves at a port's next step. */
function stepOf(port: Port): i32 {
  return stepsByNibble(port) ? i32(port.nibble) - i32(port.decrement) : port.step;
}

function stepPort(port: Port, step: i32): void {
  if (stepsByNibble(port)) port.nibble = !port.nibble;
  movePort(port, port.address + step);
}

function stepAddr1(): void {
  if (addr1Mode() == Addr1Mode.Affine) {
    stepPositions();
    lookUpTexel();
    return;
  }
  let step = stepOf(port1);
  if (fx.control & FX_16BIT_HOP && (step == 4 || step == 320)) {
    step = (port1.address & 3) == fx.hopStart ? 1 : step - 1;
  }
  if (addr1Mode() == Addr1Mode.Line) step += sideStep();
  stepPort(port1, step);
}

/** A line moves sideways, by ADDR0's step, each time its fraction carries. */
function sideStep(): i32 {
  stepPositions();
  if (!(fx.xPosition & ONE_PIXEL)) return 0;
  fx.xPosition &= ~ONE_PIXEL;
  return stepOf(port0);
}

function stepPositions(): void {
  fx.xPosition = (fx.xPosition + distance(fx.xIncrement)) & POSITION_MASK;
  fx.yPosition = (fx.yPosition + distance(fx.yIncrement)) & POSITION_MASK;
}

/** An increment is 15 signed bits, and its top bit multiplies them by 32. */
function distance(increment: i32): i32 {
  return (increment << 17) >> (increment & TIMES_32 ? 12 : 17);
}

/** Points ADDR1 at a pixel, counted from `base`, in bytes or nibbles. */
function moveToPixel(base: i32, pixel: i32): void {
  const shift = i32((fx.control & FX_4BIT) != 0);
  port1.nibble = (pixel & shift) != 0;
  movePort(port1, base + (pixel >> shift));
}

function startPolygonRow(): void {
  moveToPixel(port0.address, (fx.xPosition << 12) >> (12 + FRACTION_BITS));
}

/** Maps are 2, 8, 32 or 128 tiles square. Beyond them they repeat, or clip to tile 0. */
function lookUpTexel(): void {
  const x = fx.xPosition >> FRACTION_BITS;
  const y = fx.yPosition >> FRACTION_BITS;
  const sizeShift = 1 + 2 * ((<i32>fx.mapBase) & 3);
  const wrap = (1 << sizeShift) - 1;
  const cell = (((y >> 3) & wrap) << sizeShift) | ((x >> 3) & wrap);
  const clipped = (fx.tileBase & AFFINE_CLIP) != 0 && (x | y) >> 3 > wrap;
  const tile = clipped ? 0 : peekVram(baseAddress(fx.mapBase) + cell);
  moveToPixel(baseAddress(fx.tileBase), (tile << 6) | ((y & 7) << 3) | (x & 7));
}

function baseAddress(register: i32): i32 {
  return (register >> 2) << 11;
}

/** Replaces one pixel of the byte fetched ahead with the cache's. Nothing steps or is refetched. */
function pokeTwoBits(pixel: i32, tick: i64): void {
  const mask = 0xc0 >> (pixel * 2);
  writeVram(port1.address, (port1.data & ~mask) | (cacheByte() & mask), tick);
  fx.pokePending = false;
}
