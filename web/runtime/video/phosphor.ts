/** How much of a pixel's light is left a frame later, in 256ths. */
const AFTERGLOW = 176;

/**
 * Draws RGBA `pixels` over `screen` as a tube would, where what was lit fades instead of going out.
 * A game that shows its objects on alternate frames then stops flickering.
 */
export function blendPhosphor(screen: Uint8ClampedArray, pixels: Uint8Array): void {
  for (let i = 0; i < screen.length; i++) {
    screen[i] = Math.max(pixels[i], (screen[i] * AFTERGLOW) >> 8);
  }
}
