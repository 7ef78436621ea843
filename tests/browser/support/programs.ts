/** Tiny programs that leave what they saw in memory, where a test can read it. */

/** Free RAM on the X16. */
export const RESULT = 0x0400;

const word = (value: number) => [value & 0xff, value >> 8];
const lda = (value: number) => [0xa9, value];
const ldx = (value: number) => [0xa2, value];
const ldy = (value: number) => [0xa0, value];
const sta = (address: number) => [0x8d, ...word(address)];
const inc = (address: number) => [0xee, ...word(address)];
const jsr = (address: number) => [0x20, ...word(address)];
const jmp = (address: number) => [0x4c, ...word(address)];
const FOREVER = [0x80, 0xfe];

const Kernal = {
  SETLFS: 0xffba,
  SETNAM: 0xffbd,
  LOAD: 0xffd5,
  SAVE: 0xffd8,
  GETIN: 0xffe4,
  TALK: 0xffb4,
  TKSA: 0xff96,
  ACPTR: 0xffa5,
  UNTLK: 0xffab,
  I2C_READ: 0xfec6,
  I2C_WRITE: 0xfec9,
};
/** `10 SYS2061`, and where that leads. */
const STUB = [0x01, 0x08, 0x0b, 0x08, 10, 0, 0x9e, ...Buffer.from("2061"), 0, 0, 0];
const CODE = 2061;

export const prg = (...code: number[][]) => Uint8Array.from([...STUB, ...code.flat()]);

/** Stores `value` at RESULT. */
export const marker = (value: number) => prg(lda(value), sta(RESULT), FOREVER);
export const stopper = prg([0xdb]);
export const exiter = prg(jmp(0xffff));

/** RESULT is 1 once it listens, and each key typed follows. */
export const keyLogger = prg(
  lda(1), sta(RESULT), [0x85, 0x22], // sta $22
  jsr(Kernal.GETIN), [0xc9, 0, 0xf0, 0xf9], // until a key comes
  [0xa6, 0x22, 0x9d, ...word(RESULT), 0xe6, 0x22], // ldx $22; sta RESULT,x; inc $22
  jmp(CODE + 7),
); // prettier-ignore

const NAME = "@:COUNT";
const NAME_AT = CODE + 3;
const WITH_NAME = [jmp(NAME_AT + NAME.length), [...Buffer.from(NAME)]];
const setName = (skip: number) =>
  [
    lda(NAME.length - skip),
    ldx((NAME_AT + skip) & 0xff),
    ldy(NAME_AT >> 8),
    jsr(Kernal.SETNAM),
  ].flat();
const setDrive = [lda(1), ldx(8), ldy(0), jsr(Kernal.SETLFS)].flat();
const loadCount = [
  setName(2),
  setDrive,
  lda(0),
  ldx(RESULT & 0xff),
  ldy(RESULT >> 8),
  jsr(Kernal.LOAD),
].flat();
const NVRAM_CELL = [ldx(0x6f), ldy(0x20)].flat();

/** Loads the file COUNT at RESULT. */
export const loader = prg(...WITH_NAME, loadCount, FOREVER);

/** Counts its runs in the file COUNT and in NVRAM, and leaves the two counts and a 1 at RESULT. */
export const runCounter = prg(
  ...WITH_NAME, lda(0), sta(RESULT), loadCount, inc(RESULT),
  setName(0), setDrive, lda(RESULT & 0xff), sta(0x22), lda(RESULT >> 8), sta(0x23),
  lda(0x22), ldx(1), ldy(RESULT >> 8), jsr(Kernal.SAVE),
  NVRAM_CELL, jsr(Kernal.I2C_READ), [0x1a], sta(RESULT + 1), NVRAM_CELL, jsr(Kernal.I2C_WRITE),
  lda(1), sta(RESULT + 2), FOREVER,
); // prettier-ignore

const LISTENING = CODE + 15;

/**
 * RESULT is 1 once it listens. Each key is saved as the new file COUNT, and then follows RESULT,
 * with the first digit of the drive's answer after it.
 */
export const saver = prg(
  ...WITH_NAME, lda(1), sta(RESULT),
  jsr(Kernal.GETIN), [0xc9, 0, 0xf0, 0xf9], sta(0x0410), // until a key comes
  setName(2), setDrive, lda(0x10), sta(0x22), lda(0x04), sta(0x23),
  lda(0x22), ldx(0x11), ldy(0x04), jsr(Kernal.SAVE),
  lda(8), jsr(Kernal.TALK), lda(0x6f), jsr(Kernal.TKSA), jsr(Kernal.ACPTR), sta(RESULT + 2),
  jsr(Kernal.UNTLK), [0xad, ...word(0x0410)], sta(RESULT + 1), jmp(LISTENING),
); // prettier-ignore

/** A system ROM of our own making, which only stores `value` at RESULT. */
export function systemRom(value: number) {
  const rom = new Uint8Array(0x4000);
  rom.set([lda(value), sta(RESULT), FOREVER].flat(), 0x100);
  rom.set([...Buffer.from("MIST"), 0x00, 0xc1, 0x00, 0xc1, 0x00, 0xc1], 0x3ff6);
  return rom;
}

/** Where `cartridge` counts the lines for which the first paddle charges. */
export const PADDLE_LINES = 0x80;

/** A 2600 cartridge that times a paddle, and lights the screen on every other frame. */
export function cartridge() {
  const WSYNC = [0x85, 0x02];
  const image = new Uint8Array(4096);
  const code = [
    lda(0x82), [0x85, 0x00, 0x85, 0x01], WSYNC, WSYNC, WSYNC, // VSYNC, and the paddles grounded
    lda(0), [0x85, 0x00, 0x85, 0x01],
    [0xe6, 0x81, 0xa5, 0x81, 0x4a], lda(0), [0x90, 2], lda(0x0e), [0x85, 0x09], // COLUBK
    ldx(0), ldy(0),
    WSYNC, [0x24, 0x08, 0x30, 1, 0xc8, 0xca, 0xd0, 0xf6], // 256 lines, counting in Y until INPT0 rises
    [0x84, PADDLE_LINES], WSYNC, WSYNC, WSYNC, jmp(0xf000),
  ]; // prettier-ignore
  image.set(code.flat());
  image.set(word(0xf000), 0xffc);
  return image;
}

/** What `chord` plays, in hertz. The PSG counts in steps of 0.3725 Hz. */
export const CHORD = { left: 440, right: 1000 };
const triangle = (hertz: number, side: number) => [
  ...word(Math.round(hertz / 0.3725)),
  side | 63,
  0xbf,
];

/** Holds a triangle wave on each side. RESULT is 1 once it does. */
export const chord = prg(
  lda(0xc0), sta(0x9f20), lda(0xf9), sta(0x9f21), lda(0x11), sta(0x9f22), // the PSG, at $1F9C0
  ...[...triangle(CHORD.left, 0x40), ...triangle(CHORD.right, 0x80)].map((byte) => [...lda(byte), ...sta(0x9f23)]),
  lda(1), sta(RESULT), FOREVER,
); // prettier-ignore
