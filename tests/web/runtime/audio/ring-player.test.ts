import { expect, test } from "vitest";
import { AudioRing } from "../../../../abi/core.ts";
import { AudioReader } from "../../../../web/emulator/audio-ring.ts";
import { AudioGauges } from "../../../../web/runtime/audio/gauges.ts";
import { RingPlayer } from "../../../../web/runtime/audio/ring-player.ts";

const CAPACITY = 16384;
const HEADER_ROOM = 64;
const SOURCE_RATE = 48828;
const OUTPUT_RATE = 44100;
const QUANTUM = 128;
const FRAME_SAMPLES = 820;
const AMPLITUDE = 16384;

/** A machine that makes a tone a frame at a time, and a sound card that plays it. */
function rig(hertz = 1000) {
  const memory = new SharedArrayBuffer(HEADER_ROOM + CAPACITY * 4);
  const header = new AudioRing(new DataView(memory), 0);
  // The count wraps during every test.
  Object.assign(header, { published: 2 ** 31 - 20_000, capacity: CAPACITY, samples: HEADER_ROOM });
  const ring = new AudioReader(memory, 0);
  const gauges = new AudioGauges();
  gauges.set("sampleRate", SOURCE_RATE);
  gauges.set("flowing", 1);
  const player = new RingPlayer(ring, gauges, OUTPUT_RATE, 0.04);
  let made = 0;
  let owed = 0;

  function makeFrame() {
    for (let i = 0; i < FRAME_SAMPLES; i++) {
      const level = AMPLITUDE * Math.sin((2 * Math.PI * hertz * made++) / SOURCE_RATE);
      ring.samples[(header.published++ & (CAPACITY - 1)) * 2] = level;
    }
  }
  /** Returns the left channel. `speed` is the machine's clock against the card's. */
  function play(seconds: number, speed = 1) {
    const left = new Float32Array(Math.round((seconds * OUTPUT_RATE) / QUANTUM) * QUANTUM);
    for (let at = 0; at < left.length; at += QUANTUM) {
      owed += (QUANTUM * speed * SOURCE_RATE) / OUTPUT_RATE;
      for (; owed >= FRAME_SAMPLES; owed -= FRAME_SAMPLES) makeFrame();
      player.render(left.subarray(at, at + QUANTUM), new Float32Array(QUANTUM));
    }
    return left;
  }
  return { gauges, play, makeFrame };
}

const peakOf = (wave: Float32Array) => wave.reduce((peak, x) => Math.max(peak, Math.abs(x)), 0);

test("a tone keeps its pitch and level, with no click", () => {
  const { play } = rig(1000);
  play(0.1);
  const wave = play(1);
  const cycles = wave.filter((x, i) => x >= 0 && wave[i - 1] < 0).length;
  expect(cycles / (wave.length / OUTPUT_RATE) / 1000).toBeCloseTo(1, 2);
  expect(peakOf(wave)).toBeCloseTo(0.5, 2);
  const steps = wave.subarray(1).map((x, i) => x - wave[i]);
  expect(peakOf(steps)).toBeLessThan(0.5 * ((2 * Math.PI * 1000) / OUTPUT_RATE) * 1.02);
});

test.each([0.997, 1.003])(
  "with the clocks at %d to 1, the delay neither grows nor runs out",
  (speed) => {
    const { play, gauges } = rig();
    play(12, speed);
    expect(gauges.readAll()).toMatchObject({ underruns: 0, skips: 0 });
    expect(gauges.get("mostBuffered")).toBeLessThan(60_000);
  },
);

test("a stall is one underrun, and the burst after it adds no delay", () => {
  const { play, gauges, makeFrame } = rig();
  play(0.5);
  expect(Math.abs(play(0.2, 0).at(-1))).toBeLessThan(1e-4);
  for (let i = 0; i < 12; i++) makeFrame();
  expect(peakOf(play(0.5))).toBeGreaterThan(0.4);
  expect(gauges.get("underruns")).toBe(1);
  expect(gauges.get("mostBuffered")).toBeLessThan(60_000);
});

test("nothing is played, and nothing missed, while the machine is not at its true speed", () => {
  const { play, gauges } = rig();
  gauges.set("flowing", 0);
  expect(peakOf(play(0.2, 5))).toBe(0);
  expect(gauges.readAll()).toMatchObject({ played: 0, underruns: 0 });
});
