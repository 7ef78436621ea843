import { afterEach, describe, expect, test, vi } from "vitest";
import { AudioRing } from "../../../../abi/core.ts";
import { peak, risingEdges, splitChannels } from "../../../support/audio.ts";
import { bareX16 } from "../../../support/machines.ts";
import { Rig, WAYS } from "./rig.ts";

const HERTZ = 500;
const LEVEL = 0.5;

afterEach(() => vi.unstubAllGlobals());

const store = (address, value) => [0xa9, value, 0x8d, address & 0xff, address >> 8];
/** A triangle wave on the left, whose pitch leaps every 40 ms. */
const TUNE = [
  ...[0xc0, 0xf9, 0x11].flatMap((byte, i) => store(0x9f20 + i, byte)),
  ...[0, 0, 0x7f, 0xbf].flatMap((byte) => store(0x9f23, byte)),
  ...[0xc1, 0xf9, 0x01].flatMap((byte, i) => store(0x9f20 + i, byte)),
  ...[0x18, 0x69, 7, 0x29, 15, 0x48, 0x69, 4, 0x8d, 0x23, 0x9f, 0x68], // the next of 16 pitches
  ...[0xca, 0xd0, 0xfd, 0x88, 0xd0, 0xfa, 0x80, 0xec], // wait, and go round again
];

/** Stands in for a machine where a test runs for long: a sine on the left and a level on the right. */
function toneMachine(sampleRate = 48_828) {
  const buffer = new SharedArrayBuffer(64 + 16384 * 4);
  const ring = new AudioRing(new DataView(buffer), 0);
  Object.assign(ring, { capacity: 16384, samples: 64 });
  const samples = new Int16Array(buffer, 64);
  function runFrame() {
    for (let i = ring.published; i < ring.published + 800; i++) {
      samples[(i % 16384) * 2] = LEVEL * 32768 * Math.sin((2 * Math.PI * HERTZ * i) / sampleRate);
      samples[(i % 16384) * 2 + 1] = LEVEL * 32768;
    }
    ring.published += 800;
  }
  const core = { memory: { buffer }, exports: { audioRing: () => 0 } };
  return { core, description: { sampleRate, frameRate: sampleRate / 800 }, runFrame };
}

function playingTone(way, rate) {
  const rig = new Rig(way, rate);
  rig.setMachine(toneMachine());
  return rig;
}

/** In seconds. */
function periodsOf(wave, rate) {
  const edges = risingEdges(Array.from(wave));
  return edges.slice(1).map((edge, i) => (edge - edges[i]) / rate);
}

const steepest = (wave) => peak(wave.subarray(1).map((level, i) => level - wave[i]));

function expectNoClick({ left, right }, rate) {
  expect(steepest(left)).toBeLessThan((LEVEL * 2 * Math.PI * HERTZ) / rate + 0.01);
  expect(steepest(right)).toBeLessThan(0.005);
}

function expectPureTone(sound, rate) {
  expectNoClick(sound, rate);
  expect(peak(sound.right.map((level) => level - LEVEL))).toBeLessThan(1e-4);
  expect(peak(periodsOf(sound.left, rate).map((period) => period * HERTZ - 1))).toBeLessThan(0.01);
}

describe.each(WAYS)("%s", (way) => {
  test("every wave that an X16 makes is played, once and in order", async () => {
    const rig = new Rig(way, 44_100);
    const machine = await bareX16(TUNE);
    const made = [];
    const runFrame = () => (machine.runFrame(), made.push(...machine.takeAudio()));
    rig.setMachine({ core: machine.core, description: machine.description, runFrame });
    const { left, right } = rig.play(1);

    const source = splitChannels(made).left;
    const wanted = periodsOf(source, machine.description.sampleRate);
    // The sound fades in, and may start a little way in.
    const heard = periodsOf(left.subarray(0.15 * rig.rate), rig.rate);
    const errorFrom = (start) => peak(heard.map((period, i) => period / wanted[start + i] - 1));
    const errors = wanted.slice(0, -heard.length).map((_, start) => errorFrom(start));
    expect(Math.max(...heard) / Math.min(...heard)).toBeGreaterThan(3);
    expect(Math.min(...errors)).toBeLessThan(0.015);
    expect(peak(left.subarray(0.15 * rig.rate)) / (peak(source) / 32768)).toBeCloseTo(1, 1);
    expect(peak(right)).toBe(0);
    expect(rig.gauges.get("played") / source.length).toBeGreaterThan(0.88);
    expect(rig.gauges.get("played")).toBeLessThanOrEqual(source.length);
  });

  test.each([16_000, 44_100, 96_000])("a tone has no joins at %d samples a second", (rate) => {
    const rig = playingTone(way, rate);
    expectNoClick(rig.play(0.2), rate);
    expectPureTone(rig.play(0.5), rate);
  });

  test("a pause, fast-forwarding and a new machine are neither clicks nor underruns", () => {
    const rig = playingTone(way);
    for (const interrupt of [() => rig.setRunning(false), () => rig.setRunning(true, 5)]) {
      expectNoClick(rig.play(0.3), rig.rate);
      interrupt();
      expectNoClick(rig.play(0.2), rig.rate);
      expect(peak(rig.play(0.1).right)).toBeLessThan(1e-4);
      expect(rig.gauges.get("buffered")).toBe(0);
      rig.setRunning(true);
    }
    rig.play(0.2);
    rig.setMachine(toneMachine(31_400));
    rig.play(0.3);
    expectPureTone(rig.play(0.3), rig.rate);
    expect(rig.gauges.readAll()).toMatchObject({ underruns: 0, skips: 0 });
  });

  test("a machine that falls behind is an underrun in the page's gauges", () => {
    const rig = playingTone(way);
    rig.play(0.2);
    rig.speed = 0.1;
    rig.play(0.2);
    rig.speed = 1;
    rig.play(0.5);
    expect(rig.gauges.get("underruns")).toBeGreaterThan(0);
  });
});

test("nothing is posted while nobody plays it, and nothing stale after that", () => {
  const rig = playingTone("posted");
  rig.play(0.2);
  rig.setWanted(false);
  rig.posted = 0;
  for (const isRunning of [true, false, true]) {
    rig.setRunning(isRunning);
    rig.play(0.2);
  }
  expect(rig.posted).toBe(0);
  rig.setWanted(true);
  rig.play(0.3);
  expect(rig.gauges.readAll()).toMatchObject({ underruns: 0, skips: 0 });
  expect(rig.gauges.get("buffered")).toBeGreaterThan(0);
  expect(rig.gauges.get("mostBuffered")).toBeLessThan(60_000);
});

describe("with no worklet", () => {
  const RATE = 16_000;

  test.each([false, true])(
    "only the first of many stalls is heard, and the delay goes when they do (stale clock: %s)",
    (hasStaleClock) => {
      const rig = Object.assign(playingTone("scheduled", RATE), { hasStaleClock });
      rig.play(1);
      expect(rig.gauges.get("mostBuffered")).toBeLessThan(80_000);

      rig.isBlocked = (time) => time % 0.5 > 0.3;
      const first = rig.play(1);
      expect(steepest(first.right)).toBeLessThan(0.005);
      expectPureTone(rig.play(8), RATE);
      expect(rig.gauges.readAll()).toMatchObject({ underruns: 1, skips: 0 });
      expect(rig.gauges.get("mostBuffered")).toBeLessThan(320_000);

      rig.isBlocked = () => false;
      expect(steepest(rig.play(6).right)).toBeLessThan(0.005);
      expect(rig.gauges.get("buffered")).toBeLessThan(80_000);
      expect(rig.gauges.get("underruns")).toBe(1);
    },
  );

  test("once a sound card that was held up goes on, nothing more is skipped", () => {
    const rig = playingTone("scheduled", RATE);
    rig.play(0.5);
    Object.assign(rig, { isCardHeld: true }).play(0.3);
    Object.assign(rig, { isCardHeld: false }).play(0.3);
    const { underruns, skips } = rig.gauges.readAll();
    rig.play(3.5);
    expect(rig.gauges.readAll()).toMatchObject({ underruns, skips });
    expect(rig.gauges.get("buffered")).toBeLessThan(120_000);
  });

  test("stalls that come seldom stop being heard too", () => {
    const rig = playingTone("scheduled", RATE);
    rig.isBlocked = (time) => time % 6 > 5.8;
    rig.play(25);
    expect(rig.gauges.get("underruns")).toBe(2);
  });

  test.each([0.997, 1.003])(
    "clocks at %d to 1 neither lengthen the delay nor use it up",
    (speed) => {
      const rig = Object.assign(playingTone("scheduled", RATE), { speed });
      rig.play(15);
      expect(rig.gauges.readAll()).toMatchObject({ underruns: 0, skips: 0 });
      expect(rig.gauges.get("mostBuffered")).toBeLessThan(80_000);
    },
  );
});
