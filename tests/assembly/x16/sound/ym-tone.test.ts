import { describe, expect, it } from "vitest";
import {
  amplitudeAt,
  cents,
  decibels,
  peak,
  pitch,
  risingEdges,
  rms,
  SAMPLE_RATE,
} from "../../../support/audio.ts";
import { YM_RATE } from "./rig.ts";
import {
  A4,
  C1,
  C2,
  CONNECT,
  D1R,
  DT1_MUL,
  DT2_D2R,
  FULL_LEVEL,
  KC,
  KF,
  KON,
  LFO_WAVE,
  LFRQ,
  M1,
  M2,
  NE_NFRQ,
  playSine,
  PMD_AMD,
  PMS_AMS,
  sineVoice,
  TEST,
  TL,
} from "./ym-voice.ts";

const sound = (changes, count = 4000) => playSine(changes).listen(count).left;

describe("YM2151 pitch", () => {
  it.each([
    ["A4", {}, 0],
    ["A1", { [KC]: A4 - 0x30 }, -3600],
    ["C5, the last note of the chip's octave", { [KC]: 0x4e }, 300],
    ["an unused code as the next note", { [KC]: 0x4b }, 100],
    ["half a semitone of KF", { [KF]: 0x80 }, 50],
    ["MUL 0 as a half", { [DT1_MUL + C2]: 0 }, -1200],
    ["MUL 3", { [DT1_MUL + C2]: 3 }, 1902],
    ["DT2 1", { [DT2_D2R + C2]: 0x40 }, 600],
    ["DT2 2", { [DT2_D2R + C2]: 0x80 }, 781],
    ["DT2 3", { [DT2_D2R + C2]: 0xc0 }, 950],
  ])("plays %s", (_name, changes, interval) => {
    expect(Math.abs(cents(pitch(sound(changes)), 440) - interval)).toBeLessThan(2);
  });

  it("detunes A4 by 0.48 Hz each way with DT1 3 and 7", () => {
    const [plain, up, down] = [0x01, 0x31, 0x71].map((value) =>
      pitch(sound({ [DT1_MUL + C2]: value }, 20000)),
    );
    expect(up - plain).toBeCloseTo(0.48, 1);
    expect(plain - down).toBeCloseTo(0.48, 1);
  });
});

describe("YM2151 operators", () => {
  it.each([0, 8, 21, 48])("attenuate by 0.75 dB for each of TL's %i steps", (level) => {
    const amplitude = amplitudeAt(sound({ [TL + C2]: level }), 440);
    expect(Math.abs(decibels(amplitude / FULL_LEVEL) + 0.7526 * level)).toBeLessThan(0.1);
  });

  it("go to the sides that RL names", () => {
    const heard = (sides) =>
      Object.values(playSine({ [CONNECT]: sides | 7 }).listen(200)).map((side) => peak(side) > 0);
    expect([0x40, 0x80, 0].map(heard)).toEqual([
      [true, false],
      [false, true],
      [false, false],
    ]);
  });

  it("are keyed in the order M1, C1, M2, C2", () => {
    const multiples = [0x08, 0x10, 0x20, 0x40].map((key) => {
      const rig = sineVoice();
      [M1, C1, M2, C2].forEach((slot, i) => {
        rig.ym(DT1_MUL + slot, i + 1);
        rig.ym(TL + slot, 0);
      });
      rig.ym(KON, key);
      rig.skip(32);
      return Math.round(pitch(rig.listen(1000).left) / 440);
    });
    expect(multiples).toEqual([1, 2, 3, 4]);
  });

  // For each connection: the carriers, and which operator modulates which.
  it.each([
    [0, "C2", "M1>C1 C1>M2 M2>C2"],
    [1, "C2", "M1>M2 C1>M2 M2>C2"],
    [2, "C2", "M1>C2 C1>M2 M2>C2"],
    [3, "C2", "M1>C1 C1>C2 M2>C2"],
    [4, "C1 C2", "M1>C1 M2>C2"],
    [5, "C1 M2 C2", "M1>C1 M1>M2 M1>C2"],
    [6, "C1 M2 C2", "M1>C1"],
    [7, "M1 C1 M2 C2", ""],
  ])("are joined as connection %i has it", (connection, carriers, links) => {
    const slots = { M1, C1, M2, C2 };
    const multiples = { M1: 1, C1: 2, M2: 3, C2: 5 };
    const changes = { [CONNECT]: 0xc0 | connection };
    for (const [name, slot] of Object.entries(slots)) {
      changes[DT1_MUL + slot] = multiples[name];
      changes[TL + slot] = 32;
    }
    // TL 32 is a sixteenth of full level, which shifts a phase by a quarter of a turn.
    const output = (name, angle) => {
      const inputs = links.split(" ").filter((link) => link.endsWith(name));
      const shift = inputs.reduce((sum, link) => sum + output(link.slice(0, 2), angle), 0);
      return Math.sin(multiples[name] * angle + (shift * Math.PI) / 2);
    };
    const ideal = Array.from({ length: 2000 }, (_, i) => {
      const angle = (2 * Math.PI * 440 * i) / SAMPLE_RATE;
      return (
        (carriers.split(" ").reduce((sum, name) => sum + output(name, angle), 0) * FULL_LEVEL) / 16
      );
    });
    const actual = sound(changes, ideal.length);
    for (let hertz = 440; hertz < 5000; hertz += 440) {
      expect(Math.abs(amplitudeAt(actual, hertz) - amplitudeAt(ideal, hertz))).toBeLessThan(8);
    }
  });

  it("brighten M1 with feedback: level 1 is a modulation of π/16, and each level doubles it", () => {
    const secondHarmonic = (feedback) => {
      const samples = sound({ [CONNECT]: 0xc7 | (feedback << 3), [TL + M1]: 0, [TL + C2]: 127 });
      return amplitudeAt(samples, 880) / FULL_LEVEL;
    };
    expect(secondHarmonic(0)).toBeLessThan(0.001);
    expect(secondHarmonic(1)).toBeCloseTo(Math.PI / 32, 2);
    expect(secondHarmonic(2)).toBeCloseTo(0.187, 2);
  });
});

describe("YM2151 LFO", () => {
  const [SAWTOOTH, SQUARE, TRIANGLE, NOISE] = [0, 1, 2, 3];
  /** LFRQ $C8, in output samples. */
  const PERIOD = Math.round((2 ** 30 / (24 << 12) / YM_RATE) * SAMPLE_RATE);

  /** One period of the LFO from its start, cut into eighths. */
  function eighths(changes) {
    const rig = playSine({ [LFRQ]: 0xc8, [TEST]: 2, [KC]: 0x6a, ...changes });
    rig.ym(TEST, 0);
    rig.skip(14);
    return Array.from({ length: 8 }, () => rig.listen(PERIOD >> 3).left.slice(20, -20));
  }

  const tremolo = (wave, sensitivity = 1, enable = 0x80) =>
    eighths({ [LFO_WAVE]: wave, [PMD_AMD]: 127, [PMS_AMS]: sensitivity, [D1R + C2]: enable }).map(
      (part) => Math.round(Math.abs(decibels(peak(part) / FULL_LEVEL)) / 3),
    );

  it("shapes tremolo as each waveform does, 24 dB deep at AMS 1", () => {
    expect(tremolo(SAWTOOTH)).toEqual([7, 6, 5, 4, 3, 2, 1, 0]);
    expect(tremolo(SQUARE)).toEqual([8, 8, 8, 8, 0, 0, 0, 0]);
    expect(tremolo(TRIANGLE)).toEqual([6, 4, 2, 0, 0, 2, 4, 6]);
  });

  it("doubles the depth at AMS 2, and spares an operator without AMS-EN", () => {
    expect(tremolo(SQUARE, 2)[0]).toBe(16);
    expect(tremolo(SQUARE, 2, 0)).toEqual(Array(8).fill(0));
  });

  it.each([
    [3, 25],
    [5, 100],
    [6, 400],
  ])("bends the pitch at PMS %i by %i cents each way", (sensitivity, depth) => {
    const parts = eighths({ [LFO_WAVE]: SQUARE, [PMD_AMD]: 0xff, [PMS_AMS]: sensitivity << 4 });
    expect(Math.abs(cents(pitch(parts[1]), 1760) - depth)).toBeLessThan(10);
    expect(Math.abs(cents(pitch(parts[5]), 1760) + depth)).toBeLessThan(10);
  });

  it("jumps about with the noise waveform", () => {
    const rig = playSine({ [LFRQ]: 0xc8, [LFO_WAVE]: NOISE, [PMD_AMD]: 127 });
    const values = Array.from({ length: 100 }, () => {
      rig.skip(50);
      return rig.state.struct("ymLfo").amplitudeOutput;
    });
    const jumps = values.slice(1).map((value, i) => value - values[i]);
    expect(rms(jumps)).toBeGreaterThan(80);
  });
});

describe("YM2151 noise", () => {
  const noise = (control, channel = 7) =>
    playSine({ [NE_NFRQ]: control }, channel).listen(20000).left;

  it.each([0, 16])("changes sign on half of its latches, at NFRQ %i", (frequency) => {
    const samples = noise(0x80 | frequency);
    const latches = ((2 * YM_RATE) / (32 - frequency)) * (samples.length / SAMPLE_RATE);
    expect(risingEdges(samples).length / (latches / 4)).toBeCloseTo(1, 1);
    expect(rms(samples) / 2046).toBeCloseTo(1, 1);
  });

  it("replaces only channel 7's last operator, and only when enabled", () => {
    expect(pitch(noise(0x80, 6))).toBeCloseTo(440, 0);
    expect(pitch(noise(0x00))).toBeCloseTo(440, 0);
  });
});

describe("YM2151 resampling", () => {
  /** A sine at `multiple` times the note, and the frequency that the chip's step gives it. */
  function highTone(note, multiple) {
    const hertz = multiple * pitch(sound({ [KC]: note }, 20000));
    return { hertz, samples: sound({ [KC]: note, [DT1_MUL + C2]: multiple }) };
  }

  it.each([2, 6, 10])("passes %i times 1,760 Hz within 0.1 dB", (multiple) => {
    const { hertz, samples } = highTone(0x6a, multiple);
    expect(Math.abs(decibels(amplitudeAt(samples, hertz) / FULL_LEVEL))).toBeLessThan(0.1);
  });

  it("keeps the image of a 17.6 kHz tone 70 dB down", () => {
    const { hertz, samples } = highTone(0x6a, 10);
    const image = SAMPLE_RATE - (YM_RATE - hertz);
    expect(decibels(amplitudeAt(samples, image) / FULL_LEVEL)).toBeLessThan(-70);
  });
});
