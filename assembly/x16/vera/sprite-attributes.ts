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

/** The search divides the lines into bands of eight. */
const BAND_SHIFT = 3;
const BAND_COUNT = (POSITION_MASK + 1) >> BAND_SHIFT;
const BAND_SIZE = SPRITE_COUNT / 8;
/** For each band, a bit for each enabled sprite that reaches into it. */
const BANDS = memory.data(BAND_COUNT * BAND_SIZE, 16);
/** For each sprite, a `u16` with the first band that has its bit, and above that how many do. */
const EXTENTS = memory.data(SPRITE_COUNT * 2, 2);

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
  const first = sprite.y >> BAND_SHIFT;
  const count = ((sprite.y + sprite.height - 1) >> BAND_SHIFT) - first + 1;
  const extent = sprite.z ? first | (count << 8) : 0;
  const old = <i32>load<u16>(index * 2, EXTENTS);
  if (extent == old) return;
  store<u16>(index * 2, extent, EXTENTS);
  toggleBands(index, old);
  toggleBands(index, extent);
}

function toggleBands(index: i32, extent: i32): void {
  for (let i = 0; i < extent >> 8; i++) {
    const at = ((extent + i) & (BAND_COUNT - 1)) * BAND_SIZE + (index >> 3);
    store<u8>(at, (<i32>load<u8>(at, BANDS)) ^ (1 << (index & 7)), BANDS);
  }
}

/** Whether any enabled sprite comes near a line. */
export function hasSpritesNear(line: i32): bool {
  return v128.any_true(v128.load((line >> BAND_SHIFT) * BAND_SIZE, BANDS));
}

/** Lists the enabled sprites that cross a line in `FOUND`, and returns how many there are. */
export function findSprites(line: i32): i32 {
  const band = (line >> BAND_SHIFT) * BAND_SIZE;
  let count = 0;
  for (let first = 0; first < SPRITE_COUNT; first += 64) {
    for (let bits = load<u64>(band + (first >> 3), BANDS); bits; bits &= bits - 1) {
      const index = first + <i32>ctz(bits);
      const sprite = Sprite.at(index);
      store<u8>(count, index, FOUND);
      count += i32(((line - sprite.y) & POSITION_MASK) < sprite.height);
    }
  }
  return count;
}
