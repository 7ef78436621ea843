/** Measures the X16's sound. */

export const SAMPLE_RATE = 25_000_000 / 512;

export function splitChannels(samples) {
  const side = (offset) =>
    Array.from({ length: samples.length / 2 }, (_, i) => samples[2 * i + offset]);
  return { left: side(0), right: side(1) };
}

export function peak(samples) {
  return samples.reduce((highest, sample) => Math.max(highest, Math.abs(sample)), 0);
}

export function rms(samples) {
  return Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
}

export function decibels(ratio) {
  return 20 * Math.log10(ratio);
}

/** The times, in samples, at which the wave rises through zero. */
export function risingEdges(samples) {
  return samples.flatMap((sample, i) =>
    i > 0 && samples[i - 1] < 0 && sample >= 0 ? [i - sample / (sample - samples[i - 1])] : [],
  );
}

/** The frequency of a wave that rises through zero once a period. */
export function pitch(samples) {
  const edges = risingEdges(samples);
  return (SAMPLE_RATE * (edges.length - 1)) / (edges.at(-1) - edges[0]);
}

export function cents(hertz, reference) {
  return 1200 * Math.log2(hertz / reference);
}

/** The amplitude of one frequency in the sound, under a Hann window. */
export function amplitudeAt(samples, hertz) {
  let real = 0;
  let imaginary = 0;
  samples.forEach((sample, i) => {
    const weighted = sample * (1 - Math.cos((2 * Math.PI * i) / samples.length));
    real += weighted * Math.cos((2 * Math.PI * hertz * i) / SAMPLE_RATE);
    imaginary += weighted * Math.sin((2 * Math.PI * hertz * i) / SAMPLE_RATE);
  });
  return (2 * Math.hypot(real, imaginary)) / samples.length;
}
