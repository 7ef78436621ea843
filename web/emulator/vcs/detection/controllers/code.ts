/**
 * What a cartridge's bytes suggest about its controllers. They show what a short run does not reach,
 * such as the saving of a score, but data can pass for code.
 */

import type { ControllerKind } from "../../controls.ts";
import { occurrences } from "../../evidence.ts";
import { FIRST_TRIGGER } from "./clues.ts";

const DIGITS = new TextEncoder().encode("0123456789abcdef");
const SPACE = 0x20;

// The patterns are regular expressions over bytes in hex.
const LOAD_IMMEDIATE = "a[029]";
/** BIT, LDY, LDA, LDX and AND. */
const READ = "(24|a[456]|25)";
/** Those, ORA, EOR and CMP, and the same with an absolute address. */
const ANY_READ = "(2[4c]|a[456cde]|[024c][5d])";
const READ_INDEXED = "(b[45] [03][89]|b[9d] [03][89] 00)";
const STORE = "8[cde]";
const STORE_SWCHA = `${STORE} 80 02`;
const STORE_SWACNT = `${STORE} 81 02`;
const BPL = "10 ..";
const BMI = "30 ..";
/** A branch on bit 7, a mask or shift that picks it out, or a store that hands it to an ARM. */
const HEED_BIT_7 = `(${BPL}|${BMI}|[24]9 80|[02]a ([9b]0|[26][6a])|${STORE} .. [1f].)`;

/** Notes the line, or counts it, until the pin goes high. The second form hides the store in a BIT. */
const NOTE_LINE = "(30 0[24]|10 01 2c) (8[456]|e6) [89a-f].";

/** Each code's successor, or the way that each pair of codes turns. */
const GRAY_TABLES = "01 03 00 02|02 00 03 01|00 01 ff 00 ff 00 00 01|00 ff 01 00 01 00 00 ff";

/**
 * How the decoding tables begin in the many conversions by Thomas Jentzsch and by Omegamatrix, as
 * ControllerDetector.cxx in the Stella emulator (stella-emu/stella) lists them.
 */
const BALL_TABLES = [
  ["trackball", "0a 08 08 0a 02 00|00 07 87 07 88 01|00 01 81 01 82 03"],
  ["atarimouse", "05 07 04 06 0d 0f|00 87 07 00 08 81|00 81 01 00 02 83"],
  ["amigamouse", "0c 08 04 00 0d 09|00 88 07 01 08 00|00 82 01 03 02 00"],
] as const;

/** `pot` is the number of an input from INPT0 to INPT3. */
function input(pot: number): string {
  return `[03]${(8 + pot).toString(16)}`;
}

function hexOf(image: Uint8Array): string {
  const text = new Uint8Array(image.length * 3).fill(SPACE);
  for (let at = 0; at < image.length; at++) {
    text[at * 3] = DIGITS[image[at] >> 4];
    text[at * 3 + 1] = DIGITS[image[at] & 0x0f];
  }
  return new TextDecoder().decode(text);
}

/** In any character set that has the alphabet in order. */
function spells(image: Uint8Array, word: string): boolean {
  const offsets = [...word].map((letter) => letter.charCodeAt(0) - word.charCodeAt(0));
  for (let at = 0; at + word.length <= image.length; at++) {
    let letters = 1;
    while (letters < word.length && image[at + letters] === image[at] + offsets[letters]) letters++;
    if (letters === word.length) return true;
  }
  return false;
}

export class ControllerCode {
  private readonly hex: string;
  private readonly spellsQuadTari: boolean;
  private readonly found = new Map<string, boolean>();

  constructor(private readonly image: Uint8Array) {
    this.hex = hexOf(image);
    this.spellsQuadTari = spells(image, "QUADTARI");
  }

  tests(pot: number): boolean {
    return this.has(`(${READ} ${input(pot)}|(2c|ad) ${input(pot)} 00) ${HEED_BIT_7}`);
  }

  testsTrigger(port: number): boolean {
    return (
      this.tests(FIRST_TRIGGER + port) || this.has(`(b[45] [03]c|b[9d] [03]c 00) ${HEED_BIT_7}`)
    );
  }

  /** Whether it tests a pot pin that X or Y chooses. */
  testsAnyPot(): boolean {
    return this.has(`${READ_INDEXED} ${HEED_BIT_7}`);
  }

  timesPaddle(pot: number): boolean {
    return this.has(`${READ} ${input(pot)} ${NOTE_LINE}`);
  }

  timesAnyPaddle(): boolean {
    return this.has(`${READ_INDEXED} ${NOTE_LINE}`);
  }

  /** Whether it reads both of a port's pot pins within a few instructions, as any probe does. */
  readsBothPots(port: number): boolean {
    const [first, second] = [input(port * 2), input(port * 2 + 1)];
    const inOrder = (a: string, b: string): string => `${ANY_READ} ${a}( ..){0,8} ${ANY_READ} ${b}`;
    return this.has(`${inOrder(first, second)}|${inOrder(second, first)}`);
  }

  /** Whether it asks if both of a port's pot pins are high, as those of a Genesis pad are. */
  probesForPad(port: number): boolean {
    const [first, second] = [input(port * 2), input(port * 2 + 1)];
    const inOrder = (a: string, b: string): string =>
      `${READ} ${a} ${BPL} ${READ} ${b} ${BPL}|a5 ${a} 25 ${b} ${HEED_BIT_7}`;
    return this.has(`${inOrder(first, second)}|${inOrder(second, first)}`);
  }

  /** Whether it asks if the first is low and the second high. */
  probesForQuadTari(port: number): boolean {
    const [low, high] = [`${READ} ${input(port * 2)} ${BMI}`, `${READ} ${input(port * 2 + 1)}`];
    const eitherPort = `b[45] ${input(0)} ${BMI} b[45] ${input(1)} (${BPL}|${BMI})`;
    return this.has(`${low} ${high} (${BPL}|${BMI})|${high} ${BPL} ${low}|${eitherPort}`);
  }

  /** Games put one of these words in their ROMs for emulators to find, or show the first in a menu. */
  namesQuadTari(port: number): boolean {
    return this.spellsQuadTari || occurrences(this.image, port === 0 ? "QUADL" : "QUADR") > 0;
  }

  /** Whether it makes outputs of just the two pins of an I2C bus. */
  drivesI2c(port: number): boolean {
    const both = port === 0 ? "c0" : "0c";
    // The shortest driver shifts the mask out of the value that it has just put on the pins.
    const shifted = port === 0 ? "" : `|a9 18 ${STORE_SWCHA} 4a`;
    return (
      this.has(`(${LOAD_IMMEDIATE} ${both}${shifted}) ${STORE_SWACNT}`) && this.has(STORE_SWCHA)
    );
  }

  /** Whether it shifts bits into the direction of the right port's first pin, the AtariVox's serial line. */
  speaks(): boolean {
    return this.has(`ad 81 02 29 fe 69 00 ${STORE_SWACNT}`);
  }

  decodedBall(): ControllerKind | undefined {
    return BALL_TABLES.find(([, table]) => this.has(table))?.[0];
  }

  /** Whether it has a table for a Gray code, or compares a port's first two pins with EOR. */
  decodesGray(): boolean {
    return this.has(`${GRAY_TABLES}|ad 80 02( ..){0,4} 29 (30|03)( ..){0,12} [45]5 [89a-f].`);
  }

  private has(pattern: string): boolean {
    const isFound = this.found.get(pattern) ?? new RegExp(pattern).test(this.hex);
    this.found.set(pattern, isFound);
    return isFound;
  }
}
