/** Pieces of 2600 programs that read controllers as games do. */

import { cartridge, frameLoop, lda, R, set, sta } from "./vcs.ts";

export const WSYNC = [0x85, R.WSYNC];
export const DUMP = [...set(R.VBLANK, 0x80), ...WSYNC, ...set(R.VBLANK, 0)];

export const bit = (address: number) => [0x24, address];
export const inc = (address: number) => [0xe6, address];
export const copy = (from: number, to: number) => [...lda(from), 0x85, to];

const skipping = (opcode: number) => (body: number[]) => [opcode, body.length, ...body];
/** These run `body` if N, or Z, says so. */
export const ifMinus = skipping(0x10);
export const ifPlus = skipping(0x30);
export const ifZero = skipping(0xd0);
export const ifNotZero = skipping(0xf0);

/** Clears RAM, runs `once`, and then makes frames. `data` lies at $FE00. */
export function game({ once = [], first = [], each = [], data = [] }) {
  const start = [0xa9, 0, 0xa2, 0x7f, 0x95, 0x80, 0xca, 0x10, 0xfb, ...once];
  const image = cartridge([
    ...start,
    ...frameLoop(262, { origin: 0xf000 + start.length, first, each }),
  ]);
  image.set(data, 0xe00);
  return image;
}

/** Leaves in `result` the last line on which a paddle had not charged, counting down. */
export function timePaddle(input: number, result: number) {
  return [...bit(input), ...ifPlus([0x86, result])];
}

/** The pins of each ball's axes, as it goes right or down. A trackball's are its direction and its clock. */
const BALL_PINS = {
  amigamouse: { x: [0, 2, 10, 8], y: [0, 1, 5, 4] },
  atarimouse: { x: [0, 2, 3, 1], y: [0, 8, 12, 4] },
  driving: { x: [3, 1, 0, 2], y: [0] },
  trackball: { x: [1, 2], y: [4, 8] },
};

/** What a change in a port's pins adds to an axis, by the old pins and then the new. */
function stepTable(kind: string, axis: string) {
  const codes: number[] = BALL_PINS[kind][axis];
  const mask = codes.reduce((all, code) => all | code);
  return Array.from({ length: 256 }, (_, change) => {
    const [before, now] = [(change >> 4) & mask, change & mask];
    if (kind === "trackball") return (before ^ now) & codes[1] ? (now & codes[0] ? 1 : 0xff) : 0;
    return [0, 1, 0, 0xff][(codes.indexOf(now) - codes.indexOf(before)) & 3];
  });
}

/** Counts steps across in $80 and down in $81, on every line or once a frame. */
export function stepCounter(kind: string, port: number, when = "each") {
  const nibble = port === 0 ? [0x4a, 0x4a, 0x4a, 0x4a] : [0x29, 0x0f];
  // $82 has the last pins in its high nibble.
  const change = [...lda(R.SWCHA), ...nibble, 0x05, 0x82, 0xa8, 0x0a, 0x0a, 0x0a, 0x0a, 0x85, 0x82];
  const add = (page: number, total: number) => [0xb9, 0, page, 0x18, 0x65, total, 0x85, total];
  const image = game({ once: change, [when]: [...change, ...add(0xfc, 0x80), ...add(0xfd, 0x81)] });
  image.set([...stepTable(kind, "x"), ...stepTable(kind, "y")], 0xc00);
  return image;
}

/** Reads a QuadTari's first sockets into $80 and $81, and its second into $82 and $83. */
export const MULTIPLEX = [0, 0x80].flatMap((dump, second) => [
  ...set(R.VBLANK, dump),
  ...WSYNC,
  ...WSYNC,
  ...WSYNC,
  ...copy(R.SWCHA, 0x80 + second * 2),
  ...copy(R.INPT4, 0x81 + second * 2),
]);

/**
 * Starts an I2C transfer and calls an EEPROM, with SCL and SDA left to their pull-ups when high.
 * $90 gets the port's pins during the acknowledgement.
 */
export function callEeprom(port: number, control = 0xa0) {
  const lines = (scl: number, sda: number) =>
    set(R.SWACNT, ((scl ? 0 : 8) | (sda ? 0 : 4)) << (port === 0 ? 4 : 0));
  const bits = [7, 6, 5, 4, 3, 2, 1, 0].map((place) => (control >> place) & 1);
  return [
    ...set(R.SWCHA, 0),
    ...lines(1, 0),
    ...bits.flatMap((sda) => [...lines(0, sda), ...lines(1, sda)]),
    ...lines(0, 1),
    ...lines(1, 1),
    ...copy(R.SWCHA, 0x90),
    ...lines(0, 0),
    ...lines(1, 0),
    ...lines(1, 1),
  ];
}

/** Sends a byte to an AtariVox's speech chip, at 62 cycles a bit. */
export function speak(byte: number) {
  const bits = [0, ...Array.from({ length: 8 }, (_, place) => (byte >> place) & 1), 1];
  return [
    ...set(R.SWCHA, 0),
    ...bits.flatMap((level) => [0xa9, 1 - level, ...sta(R.SWACNT), ...Array(28).fill(0xea)]),
  ];
}
