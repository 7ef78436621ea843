// The YM2151 has a crystal of its own, at 3.579545 MHz, and makes a sample in 64 of its clocks.

/** In this many of VERA's ticks the chip makes exactly `RATIO_SAMPLES` samples. */
export const RATIO_TICKS = 320_000_000;
export const RATIO_SAMPLES = 715_909;

/** How many samples are complete at `tick`. Two steps keep the product within 64 bits. */
export function ymSamplesBy(tick: i64): i64 {
  const whole = <u64>tick / RATIO_TICKS;
  const rest = <u64>tick % RATIO_TICKS;
  return <i64>(whole * RATIO_SAMPLES + (rest * RATIO_SAMPLES) / RATIO_TICKS);
}

/** The first tick at which `samples` samples are complete. */
export function tickOfYmSample(samples: i64): i64 {
  const whole = <u64>samples / RATIO_SAMPLES;
  const rest = <u64>samples % RATIO_SAMPLES;
  return <i64>(whole * RATIO_TICKS + (rest * RATIO_TICKS + RATIO_SAMPLES - 1) / RATIO_SAMPLES);
}
