/** The interpolation filter that takes a machine's sample rate to the sound card's. */

export const TAPS = 16;
export const PHASES = 256;

/** Leaves the short filter room to roll off before the lower of the two Nyquist rates. */
const PASSBAND = 0.9;

/**
 * A Blackman-windowed sinc: `TAPS` weights, summing to 1, for each of `PHASES` places between two
 * samples. `ratio` is input samples per output sample.
 */
export function sincFilter(ratio: number): Float32Array {
  const cutoff = PASSBAND * Math.min(1, 1 / ratio);
  const filter = new Float32Array(PHASES * TAPS);
  for (let phase = 0; phase < PHASES; phase++) {
    const centre = TAPS / 2 - 1 + phase / PHASES;
    const weights = Array.from({ length: TAPS }, (_, tap) => weightAt(tap - centre, cutoff));
    const sum = weights.reduce((total, weight) => total + weight);
    weights.forEach((weight, tap) => (filter[phase * TAPS + tap] = weight / sum));
  }
  return filter;
}

function weightAt(distance: number, cutoff: number): number {
  const angle = Math.PI * distance * cutoff;
  const turn = (2 * Math.PI * distance) / TAPS;
  const window = 0.42 + 0.5 * Math.cos(turn) + 0.08 * Math.cos(2 * turn);
  return window * (angle === 0 ? 1 : Math.sin(angle) / angle);
}
