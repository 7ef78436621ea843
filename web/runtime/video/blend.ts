/** Mixes successive pictures as a tube and an eye do, so that what flickers stands steady. */

/** How many pictures `blend` has a use for: two rounds of a flicker of one frame in three. */
export const PICTURES_BLENDED = 6;

const OPAQUE = 0xff << 24;

/**
 * Gives each pixel of `screen` the mean light of the first `span` of `pictures`, which come newest
 * first. A mean over one whole round of a flicker is the same on every frame, and it keeps a dark
 * object on a bright ground, which taking the brightest would wipe out.
 *
 * A game may flicker at several rates at once, so a pixel that repeats sooner has a shorter span.
 */
export function blend(screen: Int32Array, pictures: readonly Int32Array[], span: number): void {
  const longest = Math.min(span, pictures.length);
  const at = (age: number): Int32Array => pictures[Math.min(age, pictures.length - 1)];
  const [a, b, c, d, e, f] = Array.from({ length: PICTURES_BLENDED }, (_, age) => at(age));
  for (let i = 0; i < screen.length; i++) {
    let count = longest;
    if (count > 2 && a[i] === c[i] && b[i] === d[i]) count = 2;
    else if (count > 3 && a[i] === d[i] && b[i] === e[i] && c[i] === f[i]) count = 3;
    screen[i] = count <= 2 && a[i] === b[i] ? a[i] : meanLight(pictures, i, count);
  }
}

/** A screen's light goes about as the square of a channel's value. */
function meanLight(pictures: readonly Int32Array[], i: number, count: number): number {
  let [red, green, blue] = [0, 0, 0];
  for (let age = 0; age < count; age++) {
    const pixel = pictures[age][i];
    red += square(pixel & 0xff);
    green += square((pixel >> 8) & 0xff);
    blue += square((pixel >> 16) & 0xff);
  }
  return OPAQUE | root(red, count) | (root(green, count) << 8) | (root(blue, count) << 16);
}

function square(value: number): number {
  return value * value;
}

function root(sum: number, count: number): number {
  return (Math.sqrt(sum / count) + 0.5) | 0;
}
