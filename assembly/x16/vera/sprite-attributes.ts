/** The sprite attribute RAM, eight bytes a sprite, and the search for the sprites on a line. */

import { DEPTH_4BPP } from "./pixels";
import { SPRITE_ATTRIBUTES, SPRITE_COUNT, SPRITE_SIZE } from "./state";

/** Positions wrap at 10 bits. */
export const POSITION_MASK = 0x3ff;

/** A view of one sprite's attributes, laid out as the chip has them. */
@unmanaged
export class Sprite {
  private modeAndAddress: u16;
  private xWord: u16;
  private yWord: u16;
  private groupsDepthAndFlips: u8;
  private sizeAndPalette: u8;

  @inline static at(index: i32): Sprite {
    return changetype<Sprite>(SPRITE_ATTRIBUTES + index * SPRITE_SIZE);
  }

  @inline get address(): i32 {
    return ((<i32>this.modeAndAddress) & 0xfff) << 5;
  }

  /** The logarithm of the bits per pixel. */
  @inline get depth(): i32 {
    return DEPTH_4BPP + ((<i32>this.modeAndAddress) >> 15);
  }

  @inline get x(): i32 {
    return (<i32>this.xWord) & POSITION_MASK;
  }

  @inline get y(): i32 {
    return (<i32>this.yWord) & POSITION_MASK;
  }

  @inline get z(): i32 {
    return ((<i32>this.groupsDepthAndFlips) >> 2) & 3;
  }

  @inline get hflip(): i32 {
    return this.groupsDepthAndFlips & 1;
  }

  /** The Z depth and the collision groups, as the line buffer holds them. */
  @inline get flags(): i32 {
    return (this.z << 4) | ((<i32>this.groupsDepthAndFlips) >> 4);
  }

  @inline get width(): i32 {
    return 8 << (((<i32>this.sizeAndPalette) >> 4) & 3);
  }

  @inline get height(): i32 {
    return 8 << ((<i32>this.sizeAndPalette) >> 6);
  }

  @inline get paletteOffset(): i32 {
    return this.sizeAndPalette & 15;
  }

  /** The row of the image that shows on a line which the sprite crosses. */
  @inline rowAt(line: i32): i32 {
    const row = line - this.y;
    return (this.groupsDepthAndFlips & 2 ? ~row : row) & (this.height - 1);
  }
}

// Each sprite's top and height again, as arrays of `i16` to search by vector. Disabled sprites have
// no height.
const TOPS = memory.data(SPRITE_COUNT * 2, 16);
const HEIGHTS = memory.data(SPRITE_COUNT * 2, 16);

/** The sprite numbers that `findSprites` found, a byte each. */
export const FOUND = memory.data(SPRITE_COUNT);

export function writeSpriteAttribute(offset: i32, value: i32): void {
  store<u8>(SPRITE_ATTRIBUTES + offset, value);
  refreshSprite(offset / SPRITE_SIZE);
}

export function refreshSprites(): void {
  for (let index = 0; index < SPRITE_COUNT; index++) refreshSprite(index);
}

function refreshSprite(index: i32): void {
  const sprite = Sprite.at(index);
  store<i16>(TOPS + index * 2, sprite.y);
  store<i16>(HEIGHTS + index * 2, sprite.z ? sprite.height : 0);
}

/** Lists the enabled sprites that cross a line in `FOUND`, and returns how many there are. */
export function findSprites(line: i32): i32 {
  const lines = i16x8.splat(<i16>line);
  const mask = i16x8.splat(<i16>POSITION_MASK);
  let count = 0;
  let first: usize = 0;
  do {
    const at = first * 2;
    const rows0 = v128.and(i16x8.sub(lines, v128.load(at, TOPS)), mask);
    const rows1 = v128.and(i16x8.sub(lines, v128.load(at, TOPS + 16)), mask);
    const crossing = i8x16.narrow_i16x8_s(
      i16x8.lt_s(rows0, v128.load(at, HEIGHTS)),
      i16x8.lt_s(rows1, v128.load(at, HEIGHTS + 16)),
    );
    for (let bits = i8x16.bitmask(crossing); bits; bits &= bits - 1) {
      store<u8>(FOUND + count++, first + ctz(bits));
    }
  } while ((first += 16) < <usize>SPRITE_COUNT);
  return count;
}
