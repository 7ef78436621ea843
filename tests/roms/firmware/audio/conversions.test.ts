import { expect } from "vitest";
import { word } from "../api.ts";
import { audioCases, manualOnlyCases } from "./bank.ts";

const REFUSED = { x: 0, y: 0, c: true };
const KEPT = 0x77;

/** A case for each call: pairs of what goes into X and Y and what must come out, or null. */
function conversions(table) {
  const check = (name, pairs) => (audio) => {
    for (const [input, output] of pairs) {
      const expected = output ? { x: output[0], y: output[1], c: false } : REFUSED;
      expect(audio[name](0, ...input), `${input}`).toMatchObject(expected);
    }
  };
  return Object.fromEntries(
    Object.entries(table).map(([name, pairs]) => [name, check(name, pairs)]),
  );
}

/** For the calls that turn one note into another and keep Y. */
const notes = (...pairs) =>
  pairs.map(([from, to]) => [[from, KEPT], to === null ? null : [to, KEPT]]);

// prettier-ignore
audioCases("note conversions", conversions({
  notecon_bas2midi: notes([0x01, 12], [0x4a, 69], [0x7c, 107], [0x40, null], [0x4d, null]),
  notecon_bas2fm: notes([0x02, 0x00], [0x41, 0x3e], [0x4a, 0x4a], [0x01, null], [0x4f, null]),
  notecon_fm2midi: notes([0x00, 13], [0x3e, 60], [0x43, 63], [0x4a, 69], [0x7e, 108]),
  notecon_fm2bas: notes([0x00, 0x02], [0x3e, 0x41], [0x4a, 0x4a], [0x7e, null]),
  notecon_midi2fm: notes([13, 0x00], [60, 0x3e], [69, 0x4a], [108, 0x7e], [12, null], [109, null]),
  notecon_midi2psg: [[[0, 0], word(21)], [[69, 0], word(1181)], [[69, 0x80], word(1216)], [[127, 0], word(33672)]],
  notecon_bas2psg: [[[0x4a, 0], word(1181)], [[0x5a, 0x40], word(2397)], [[0x4e, 0], null]],
  notecon_fm2psg: [[[0x4a, 0], word(1181)], [[0x3e, 0xfc], word(740)]],
  notecon_freq2psg: [[word(0), word(0)], [word(440), word(1181)], [word(24411), word(65533)], [word(24412), null]],
  notecon_freq2midi: [[word(440), [69, 0]], [word(450), [69, 0x68]], [word(7), null], [word(13000), null], [word(30000), null]],
  notecon_freq2fm: [[word(440), [0x4a, 0]], [word(1000), [0x5d, 0x3c]], [word(16), null], [word(4435), null]],
  notecon_psg2midi: [[word(21), [0, 0]], [word(1216), [69, 0x80]], [word(33672), [127, 0]], [word(20), null], [word(33673), null]],
  notecon_psg2fm: [[word(1181), [0x4a, 0]], [word(1000), [0x46, 0x20]], [word(23), null], [word(12543), null]],
}));

// prettier-ignore
manualOnlyCases("conversions to BASIC's notes", conversions({
  notecon_midi2bas: notes([12, 0x01], [69, 0x4a], [107, 0x7c], [11, null], [108, null]),
  notecon_freq2bas: [[word(440), [0x4a, 0]], [word(450), [0x4a, 0x68]], [word(8), null]],
  notecon_psg2bas: [[word(1181), [0x4a, 0]], [word(1216), [0x4a, 0x80]], [word(20000), null]],
}));
