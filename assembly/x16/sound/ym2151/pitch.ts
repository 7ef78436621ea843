// The YM2151's phase generator: from an operator's registers and the LFO to its step a sample.
//
// Pitch is counted in 64ths of a semitone up from the lowest C sharp. Coarse detuning and vibrato
// are added to that. A table then gives the frequency, to which fine detuning and MUL apply.

import { vibrato } from "./lfo";
import { setPhaseStep } from "./operator";
import { DT1_MUL, DT2_D2R, KC, KF, channelOf, field, flag, keyScale } from "./registers";

const SEMITONE = 64;
const OCTAVE = 12 * SEMITONE;
const HIGHEST_PITCH = 8 * OCTAVE - 1;

/** DT2: 0, 600, 781 and 950 cents. */
const COARSE_DETUNES = memory.data<u16>([0, 384, 500, 608]);

/** DT1's sizes 0 to 3, for each of the 32 key scales. */
// prettier-ignore
const FINE_DETUNES = memory.data<u8>([
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,
  0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3,  3,  4,  4,  4,  5,  5,  6,  6,  7,  8,  8,  8,  8,
  1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 6,  7,  8,  8,  9, 10, 11, 12, 13, 14, 16, 16, 16, 16,
  2, 2, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 6, 7, 8, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 20, 22, 22, 22, 22,
]);

/**
 * The chip approximates an octave by a straight line for each quarter of a semitone. These starts
 * and slopes are fitted to the frequencies that David Viens measured, and give all 768 exactly.
 */
// prettier-ignore
const LINE_STARTS = memory.data<u16>([
  1299, 1318, 1337, 1356, 1376, 1396, 1416, 1437, 1458, 1479, 1501, 1523, 1545, 1567, 1590, 1613,
  1637, 1660, 1685, 1709, 1734, 1759, 1785, 1811, 1837, 1864, 1891, 1918, 1946, 1975, 2003, 2032,
  2062, 2092, 2122, 2153, 2185, 2216, 2249, 2281, 2315, 2348, 2382, 2417, 2452, 2488, 2524, 2561,
]);
// prettier-ignore
const LINE_SLOPES = memory.data<u8>([
  19, 19, 19, 20, 20, 20, 21, 20, 21, 21, 22, 22, 22, 22, 23, 23,
  23, 24, 24, 24, 25, 25, 26, 26, 26, 27, 27, 28, 28, 28, 29, 30,
  30, 30, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31,
]);
/** The top of the octave needs slopes above 31, which the chip makes up with extra carries. */
const FIRST_STEEP_LINE = 37;
const FIRST_STEEPER_LINE = 42;

const FREQUENCIES = memory.data(OCTAVE * 2);

/** Works out an operator's step again, after a write or a move of the LFO. */
export function updatePitch(slot: i32): void {
  const channel = channelOf(slot);
  const coarse = <i32>load<u16>(COARSE_DETUNES + (field(DT2_D2R + slot, 7, 6) << 1));
  const pitch = min(max(keyPitch(channel) + coarse + vibrato(channel), 0), HIGHEST_PITCH);
  const step = baseStep(pitch) + fineDetune(slot);
  const multiple = field(DT1_MUL + slot, 3, 0);
  setPhaseStep(slot, multiple == 0 ? step >> 1 : step * multiple);
}

/** KC spreads twelve notes over sixteen codes; each fourth code sounds as the one after it. */
function keyPitch(channel: i32): i32 {
  const code = field(KC + channel, 6, 0);
  return (code - (code >> 2)) * SEMITONE + field(KF + channel, 7, 2);
}

/** The table is of octave 2. */
function baseStep(pitch: u32): i32 {
  const frequency = <i32>load<u16>(FREQUENCIES + ((pitch % OCTAVE) << 1));
  return (frequency << (pitch / OCTAVE)) >> 2;
}

function fineDetune(slot: i32): i32 {
  const size = <i32>load<u8>(FINE_DETUNES + (field(DT1_MUL + slot, 5, 4) << 5) + keyScale(slot));
  return flag(DT1_MUL + slot, 6) ? -size : size;
}

/** How far `sixteenths` of a line rise: a sum of shifted slopes, each one truncated. */
function rise(line: i32, sixteenths: i32): i32 {
  const slope = <i32>load<u8>(LINE_SLOPES + line);
  let halves = 0;
  for (let bit = 0; bit < 4; bit++) {
    if ((sixteenths >> bit) & 1) halves += slope >> (3 - bit);
  }
  if (line >= FIRST_STEEP_LINE) halves += 2 * (sixteenths & 1) + popcnt(sixteenths & 0b1010);
  if (line >= FIRST_STEEPER_LINE && sixteenths >= 12) halves += 4;
  return halves >> 1;
}

function fillFrequencies(): void {
  for (let pitch = 0; pitch < OCTAVE; pitch++) {
    const line = pitch >> 4;
    const start = <i32>load<u16>(LINE_STARTS + (line << 1));
    store<u16>(FREQUENCIES + (pitch << 1), start + rise(line, pitch & 15));
  }
}

fillFrequencies();
