/** The FX registers, which DCSEL 2 to 6 put at $9F29–$9F2C. Most are write-only. */

import { Addr1Mode, addr1Mode, applyPosition, isTwoBitPolygon } from "./fx";
import { accumulate, setCacheByte } from "./fx-cache";
import { FRACTION_BITS, fx, FX_4BIT, HALF_PIXEL, ONE_PIXEL } from "./state";

/** Four times DCSEL, plus the register's place among the four. */
export const enum FxRegister {
  CTRL = 2 * 4,
  TILEBASE,
  MAPBASE,
  MULT,
  X_INCR_L,
  X_INCR_H,
  Y_INCR_L,
  Y_INCR_H,
  X_POS_L,
  X_POS_H,
  Y_POS_L,
  Y_POS_H,
  X_POS_S,
  Y_POS_S,
  POLY_FILL_L,
  POLY_FILL_H,
  CACHE_L,
  CACHE_M,
  CACHE_H,
  CACHE_U,
}

// FX_MULT
const TWO_BYTE_CACHE_INCREMENT = 0x01;
const MULTIPLIER_ENABLE = 0x10;
const SUBTRACT_ENABLE = 0x20;
const ACCUMULATE = 0x40;
const RESET_ACCUMULATOR = 0x80;

/** "V" and release 48.0.1, which every banked register that has nothing else to say reads as. */
const VERSION = memory.data<u8>([0x56, 48, 0, 1]);

export function peekFx(register: i32): i32 {
  if (register == FxRegister.POLY_FILL_L) return inline.always(polygonFillLow());
  if (register == FxRegister.POLY_FILL_H) return polygonFillHigh();
  return register == FxRegister.CTRL ? fx.control : load<u8>(VERSION + (register & 3));
}

/** Reading the first two cache registers strobes the accumulator. */
export function strobeFx(register: i32): void {
  if (register == FxRegister.CACHE_L) fx.accumulator = 0;
  else if (register == FxRegister.CACHE_M) accumulate();
}

export function writeFx(register: i32, value: i32): void {
  if (register > FxRegister.CACHE_U) return;
  if (register >= FxRegister.CACHE_L) setCacheByte(register - FxRegister.CACHE_L, value);
  else if (register >= FxRegister.X_POS_L) writePosition(register, value);
  else if (register >= FxRegister.X_INCR_L) writeIncrement(register, value);
  else if (register == FxRegister.MULT) writeMultiplier(value);
  else if (register == FxRegister.MAPBASE) fx.mapBase = <u8>value;
  else if (register == FxRegister.TILEBASE) fx.tileBase = <u8>value;
  else fx.control = <u8>value;
  applyPosition();
}

function writeMultiplier(value: i32): void {
  fx.twoByteCacheIncrement = (value & TWO_BYTE_CACHE_INCREMENT) != 0;
  fx.cacheIndex = <u8>((value >> 1) & 7);
  fx.multiplierEnabled = (value & MULTIPLIER_ENABLE) != 0;
  fx.subtractEnabled = (value & SUBTRACT_ENABLE) != 0;
  if (value & ACCUMULATE) accumulate();
  if (value & RESET_ACCUMULATOR) fx.accumulator = 0;
}

function withByte(word: i32, shift: i32, value: i32): i32 {
  return (word & ~(0xff << shift)) | (value << shift);
}

function writeIncrement(register: i32, value: i32): void {
  const shift = (register & 1) * 8;
  if (register <= FxRegister.X_INCR_H) fx.xIncrement = <u16>withByte(fx.xIncrement, shift, value);
  else fx.yIncrement = <u16>withByte(fx.yIncrement, shift, value);

  // Lines and polygon edges start from the middle of a pixel.
  const mode = addr1Mode();
  if (mode != Addr1Mode.Line && mode != Addr1Mode.Polygon) return;
  if (register == FxRegister.X_INCR_H) {
    fx.xPosition = (fx.xPosition & -ONE_PIXEL) | HALF_PIXEL;
    if (mode == Addr1Mode.Line) fx.xPosition &= ~ONE_PIXEL;
  } else if (register == FxRegister.Y_INCR_H) {
    fx.yPosition = (fx.yPosition & -ONE_PIXEL) | HALF_PIXEL;
  }
}

/** The high register holds a position's top three bits, and in bit 7 its very lowest. */
function withHighBits(position: i32, value: i32): i32 {
  return (position & 0x1fffe) | ((value & 7) << 17) | (value >> 7);
}

function writePosition(register: i32, value: i32): void {
  switch (register) {
    case FxRegister.X_POS_L:
      fx.xPosition = withByte(fx.xPosition, FRACTION_BITS, value);
      break;
    case FxRegister.X_POS_H:
      fx.xPosition = withHighBits(fx.xPosition, value);
      break;
    case FxRegister.Y_POS_L:
      fx.yPosition = withByte(fx.yPosition, FRACTION_BITS, value);
      break;
    case FxRegister.Y_POS_H:
      fx.yPosition = withHighBits(fx.yPosition, value);
      break;
    case FxRegister.X_POS_S:
      fx.xPosition = withByte(fx.xPosition, 1, value);
      break;
    case FxRegister.Y_POS_S:
      fx.yPosition = withByte(fx.yPosition, 1, value);
      break;
  }
  if (register <= FxRegister.Y_POS_H) fx.positionPending = true;
}

/** The distance between a polygon's two edges, which use the X and the Y position. */
function fillLength(): i32 {
  return ((fx.yPosition >> FRACTION_BITS) - (fx.xPosition >> FRACTION_BITS)) & 0x3ff;
}

function polygonFillHigh(): i32 {
  return (fillLength() >> 3) << 1;
}

/** Packs the row's alignment and the low bits of its length, as an index for a jump table. */
function polygonFillLow(): i32 {
  const length = fillLength();
  const x = fx.xPosition >> FRACTION_BITS;
  const fourBit = (fx.control & FX_4BIT) != 0;
  const shortLength = fourBit ? (length & 7) | ((x & 4) << 1) : length & 15;
  // A length of 768 or more is taken to be negative: the edges have crossed.
  const index = length >= 0x300 ? 0 : (shortLength << 1) | ((x & 3) << 5);
  if (!isTwoBitPolygon()) return index | (length >= (fourBit ? 8 : 16) ? 0x80 : 0);
  return index | (fx.xPosition & HALF_PIXEL ? 0x01 : 0) | (fx.yPosition & HALF_PIXEL ? 0x80 : 0);
}
