/**
 * Turns packed pixels into palette indices, sixteen at a time, for the layers and the sprites.
 * Their loops test at the bottom, because only then does V8 move the constants out of them.
 */

export const DEPTH_1BPP = 0;
export const DEPTH_2BPP = 1;
export const DEPTH_4BPP = 2;
export const DEPTH_8BPP = 3;

export class Lanes {
  @inline static numbers(): v128 {
    return i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  }

  /** Takes the low eight bytes of two vectors in turn. */
  @inline static interleave(a: v128, b: v128): v128 {
    return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  }

  /** Eight copies of byte 0, then eight of byte 1. */
  @inline static spread(bytes: v128): v128 {
    const twice = Lanes.interleave(bytes, bytes);
    const fourTimes = i16x8.shuffle(twice, twice, 0, 8, 1, 9, 2, 10, 3, 11);
    return i32x4.shuffle(fourTimes, fourTimes, 0, 0, 1, 1);
  }
}

export class Pixels {
  /** The values of the first 16 pixels packed in a vector. At 1 bpp, a set pixel is 255. */
  @inline static unpack(packed: v128, depth: i32): v128 {
    if (depth == DEPTH_8BPP) return packed;
    if (depth == DEPTH_1BPP) {
      const bits = i8x16(-128, 64, 32, 16, 8, 4, 2, 1, -128, 64, 32, 16, 8, 4, 2, 1);
      return i8x16.eq(v128.and(Lanes.spread(packed), bits), bits);
    }
    const nibbles = Lanes.interleave(i16x8.shr_u(packed, 4), packed);
    if (depth == DEPTH_4BPP) return v128.and(nibbles, i8x16.splat(15));
    return v128.and(Lanes.interleave(i16x8.shr_u(nibbles, 2), nibbles), i8x16.splat(3));
  }

  /** Mirrors runs of 8 pixels where `flips` is 7, or all 16 where it is 15. Where it is 0, none. */
  @inline static mirror(values: v128, flips: v128): v128 {
    return i8x16.swizzle(values, v128.xor(flips, Lanes.numbers()));
  }

  /** Moves colours 1 to 15 up by the palette offsets, which are given in the top nibble. */
  @inline static offset(values: v128, offsets: v128, depth: i32): v128 {
    let moved = i8x16.gt_s(values, i8x16.splat(0));
    if (depth == DEPTH_8BPP) moved = v128.andnot(moved, i8x16.gt_s(values, i8x16.splat(15)));
    return v128.or(values, v128.and(offsets, moved));
  }
}
