/**
 * Everything that VERA remembers, and where it lies. Registers keep the names and the encodings
 * of the programmer's reference; the counters behind them follow the Verilog.
 */

import { describeBytes, describeRam, describeStruct } from "../../state";
import { lastTick } from "../clock";
import { VERA_STATE } from "../layout";

export const SCREEN_WIDTH = 640;
export const SCREEN_HEIGHT = 480;

export const VRAM_SIZE = 0x20000;
export const VRAM_MASK = VRAM_SIZE - 1;
export const PALETTE_SIZE = 512;
export const SPRITE_COUNT = 128;
export const SPRITE_SIZE = 8;

/** DC_HSCALE and DC_VSCALE have 7 bits of fraction. */
export const SCALE_SHIFT = 7;
export const UNSCALED = 1 << SCALE_SHIFT;

// DC_VIDEO
export const OUTPUT_MODE = 0x03;
export const OUTPUT_NTSC = 0x02;
/** Set in both the NTSC and the RGB output mode, which share their timing. */
export const INTERLACED = 0x02;
export const CHROMA_DISABLE = 0x04;
export const PROGRESSIVE_240P: u8 = 0x08;
export const LAYER0_ENABLE = 0x10;
export const LAYER1_ENABLE = 0x20;
export const SPRITES_ENABLE = 0x40;

// IEN and ISR
export const IRQ_VSYNC: u8 = 0x01;
export const IRQ_LINE: u8 = 0x02;
export const IRQ_SPRCOL: u8 = 0x04;
export const IRQ_AFLOW: u8 = 0x08;

// FX_CTRL
export const FX_ADDR1_MODE = 0x03;
export const FX_4BIT = 0x04;
export const FX_16BIT_HOP = 0x08;
export const FX_CACHE_CYCLING = 0x10;
export const FX_CACHE_FILL = 0x20;
export const FX_CACHE_WRITE = 0x40;
export const FX_TRANSPARENT_WRITES = 0x80;

/** FX positions have this many bits of fraction. */
export const FRACTION_BITS = 9;
export const ONE_PIXEL = 1 << FRACTION_BITS;
export const HALF_PIXEL = ONE_PIXEL / 2;

// Lx_CONFIG and Lx_TILEBASE
export const BITMAP_MODE = 0x04;
export const T256C = 0x08;
const TILE_WIDTH_16 = 0x01;
const TILE_HEIGHT_16 = 0x02;

@unmanaged
export class Control {
  addrsel: u8;
  dcsel: u8;
  /** The four enable bits of IEN. */
  ien: u8;
  /** The latched flags, and the last frame's collision groups in the top nibble. */
  isr: u8;
  irqLine: u16;
}

@unmanaged
export class Port {
  address: i32;
  /** The signed distance that `increment` and `decrement` stand for. */
  @derived step: i16;
  /** The byte fetched ahead, which the next read returns. */
  data: u8;
  increment: u8;
  decrement: bool;
  nibble: bool;
  nibbleIncrement: bool;
}

@unmanaged
export class Fx {
  /** Positions are 20 bits, 9 of them a fraction. */
  xPosition: i32 = HALF_PIXEL;
  yPosition: i32 = HALF_PIXEL;
  cache: u32;
  accumulator: u32;
  xIncrement: u16;
  yIncrement: u16;
  control: u8;
  tileBase: u8;
  mapBase: u8;
  /** The cache's byte index times two, plus its nibble index. */
  cacheIndex: u8;
  twoByteCacheIncrement: bool;
  multiplierEnabled: bool;
  subtractEnabled: bool;
  /** The low two bits of ADDR1 at which a 16-bit hop takes its short step. */
  hopStart: u8;
  /** The next write to DATA1 sets one 2-bit pixel. */
  pokePending: bool;
  /** A position was written, and no helper has derived ADDR1 from it yet. */
  positionPending: bool;
}

@unmanaged
export class Layer {
  /** Where this line of a bitmap starts, latched as the line begins. */
  bitmapAddress: i32;
  hscroll: u16;
  vscroll: u16;
  config: u8;
  mapBase: u8;
  tileBase: u8;
  /** The part of HSCROLL below one tile, latched as the line begins. */
  fineScroll: u8;
  /** The line in progress still follows changes to the scroll and base registers. */
  rendering: bool;

  @inline get number(): i32 {
    return i32(this != layer0);
  }

  /** All seven, as one number. */
  @inline get registers(): u64 {
    return load<u64>(changetype<usize>(this), offsetof<Layer>("hscroll")) << 8;
  }

  /** The logarithm of the bits per pixel. */
  @inline get depth(): i32 {
    return this.config & 3;
  }

  @inline get isBitmap(): bool {
    return (this.config & BITMAP_MODE) != 0;
  }

  @inline get has256Colors(): bool {
    return (this.config & T256C) != 0;
  }

  /** The logarithm of the tile width. In bitmap mode, 3 means 320 pixels and 4 means 640. */
  @inline get widthShift(): i32 {
    return this.tileBase & TILE_WIDTH_16 ? 4 : 3;
  }

  @inline get heightShift(): i32 {
    return this.tileBase & TILE_HEIGHT_16 ? 4 : 3;
  }

  @inline get mapWidth(): i32 {
    return 32 << (((<i32>this.config) >> 4) & 3);
  }

  @inline get mapHeight(): i32 {
    return 32 << ((<i32>this.config) >> 6);
  }

  @inline get mapAddress(): i32 {
    return (<i32>this.mapBase) << 9;
  }

  @inline get tileAddress(): i32 {
    return ((<i32>this.tileBase) >> 2) << 11;
  }
}

@unmanaged
export class Composer {
  /** The column and line of the layers, with 7 bits of fraction. */
  scaledX: i32;
  scaledY: u16;
  video: u8 = PROGRESSIVE_240P;
  hscale: u8 = <u8>UNSCALED;
  vscale: u8 = <u8>UNSCALED;
  border: u8;
  hstart: u8;
  hstop: u8 = <u8>(SCREEN_WIDTH / 4);
  vstart: u8;
  vstop: u8 = <u8>(SCREEN_HEIGHT / 2);
  currentField: bool;
  /** This frame has reached VSTART. */
  started: bool;

  /** DC_VIDEO to DC_VSTOP, as one number. */
  @inline get registers(): u64 {
    return load<u64>(changetype<usize>(this), offsetof<Composer>("video"));
  }

  /** The line of the layers and sprites that is being rendered. */
  @inline get sourceLine(): i32 {
    return (<i32>this.scaledY) >> SCALE_SHIFT;
  }
}

@unmanaged
export class Beam {
  /** The earlier of `nextLineTick` and `nextVblankTick`. */
  @derived nextStepTick: i64;
  lineTick: i64 = lastTick();
  @derived nextLineTick: i64;
  /** The start of the line at which the line counter restarts. */
  @derived nextFrameTick: i64;
  @derived nextVblankTick: i64;
  publishedTick: i64 = lastTick();
  /** A moment at which the NTSC generator began a pair of fields. */
  compositeEpoch: i64;
  /** The pixels of this line that have been composed. */
  x: i32;
  /** The line on display. */
  line: i32 = max(beam.renderLine - 1, 0);
  /** The line after it, which is being rendered; SCANLINE and IRQLINE count this one. */
  renderLine: i32 = beam.line + 1;
  /** Which of the two sets of line buffers the renderers are filling. */
  renderBuffer: u8;
  /** The renderers were started on this line. */
  rendering: bool;
  /** The sync signal changed during this frame. */
  syncLost: bool;
}

@unmanaged
export class SpriteUnit {
  /** A bit for each block of 16 columns that may hold a pixel, in the line being rendered. */
  @derived renderedBlocks: u64;
  /** The same for the line on display. */
  @derived displayedBlocks: u64;
  /** The groups that have collided so far in this frame. */
  collisions: u8;
  /** A pixel that ran over the end of the line; colour 0 means none. */
  lateColor: u8;
  lateFlags: u8;
  lateX: u16;
}

/** Room at both ends of a line buffer, for vectors that hang over. */
const LINE_MARGIN = 32;
export const LINE_STRIDE = SCREEN_WIDTH + 2 * LINE_MARGIN;

// A set of line buffers, as offsets from its first pixel. Layer n is at n * LINE_STRIDE.
export const SPRITE_COLORS = 2 * LINE_STRIDE;
/** Each byte holds the Z depth in its top nibble and the collision groups in its bottom one. */
export const SPRITE_FLAGS = 3 * LINE_STRIDE;
const LINE_SET_SIZE = 4 * LINE_STRIDE;

export const VRAM: usize = VERA_STATE;
export const PALETTE: usize = VRAM + VRAM_SIZE;
export const SPRITE_ATTRIBUTES: usize = PALETTE + PALETTE_SIZE;
const LINE_BUFFERS: usize = SPRITE_ATTRIBUTES + SPRITE_COUNT * SPRITE_SIZE;
const STRUCTS: usize = LINE_BUFFERS + 2 * LINE_SET_SIZE;
const STRUCT_SLOT: usize = 128;
const STRUCTS_END: usize = STRUCTS + 9 * STRUCT_SLOT;

export const beam: Beam = changetype<Beam>(STRUCTS);
export const control = changetype<Control>(STRUCTS + STRUCT_SLOT);
export const composer = changetype<Composer>(STRUCTS + 2 * STRUCT_SLOT);
export const fx = changetype<Fx>(STRUCTS + 3 * STRUCT_SLOT);
export const spriteUnit = changetype<SpriteUnit>(STRUCTS + 4 * STRUCT_SLOT);
export const port0 = changetype<Port>(STRUCTS + 5 * STRUCT_SLOT);
export const port1 = changetype<Port>(STRUCTS + 6 * STRUCT_SLOT);
export const layer0: Layer = changetype<Layer>(STRUCTS + 7 * STRUCT_SLOT);
export const layer1 = changetype<Layer>(STRUCTS + 8 * STRUCT_SLOT);

/** One of the two sets of line buffers. */
export function lineBuffers(set: i32): usize {
  return LINE_BUFFERS + LINE_MARGIN + set * LINE_SET_SIZE;
}

/** The line buffers that the renderers are filling. */
export function renderBuffers(): usize {
  return lineBuffers(beam.renderBuffer);
}

/** The line buffers that the composer is reading. */
export function displayBuffers(): usize {
  return lineBuffers(beam.renderBuffer ^ 1);
}

/** Zeroes what loading the FPGA zeroes: all but VRAM, and the beam, which runs on. */
export function clearChip(): void {
  memory.fill(PALETTE, 0, STRUCTS - PALETTE);
  memory.fill(STRUCTS + STRUCT_SLOT, 0, STRUCTS_END - STRUCTS - STRUCT_SLOT);
}

export function describeChip(): void {
  describeRam("vram", VRAM, VRAM_SIZE);
  describeBytes("vera.spriteAttributes", SPRITE_ATTRIBUTES, SPRITE_COUNT * SPRITE_SIZE);
  describeBytes("vera.lineBuffers", LINE_BUFFERS, 2 * LINE_SET_SIZE);
  describeStruct<Beam>("vera.beam", changetype<usize>(beam), 1);
  describeStruct<Control>("vera.control", changetype<usize>(control), 1);
  describeStruct<Composer>("vera.composer", changetype<usize>(composer), 1);
  describeStruct<Fx>("vera.fx", changetype<usize>(fx), 1);
  describeStruct<SpriteUnit>("vera.spriteUnit", changetype<usize>(spriteUnit), 1);
  describeStruct<Port>("vera.port0", changetype<usize>(port0), 1);
  describeStruct<Port>("vera.port1", changetype<usize>(port1), 1);
  describeStruct<Layer>("vera.layer0", changetype<usize>(layer0), 1);
  describeStruct<Layer>("vera.layer1", changetype<usize>(layer1), 1);
}
