/**
 * Small cartridges for the ARM schemes. In place of a driver they have only the words by which one
 * is known, and for CDF the four pairs of instructions through which C calls it.
 */

import { thumb } from "./thumb.ts";
import { bootPlain, JAM } from "./vcs.ts";

export const SRAM = 0x40000000;

/** The 6507's program starts here, in the bank that is selected at power-on. */
export const ORIGIN = 0xf100;

function registers(names: string, first: number, step = 1) {
  return Object.fromEntries(names.split(/\s+/).map((name, i) => [name, first + i * step]));
}

/** DPC+'s registers. Those of the fetchers are fetcher 0's: add the number of another. */
export const DPC_PLUS = {
  ...registers("RANDOM0NEXT RANDOM0PRIOR RANDOM1 RANDOM2 RANDOM3 AMPLITUDE", 0x1000),
  ...registers("DATA DATAW FRACDATA FLAG FRACLOW FRACHI FRACINC TOP BOT LOW", 0x1008, 8),
  ...registers("FASTFETCH PARAMETER CALLFUNCTION", 0x1058),
  ...registers("PUSH HI RRESET WRITE", 0x1060, 8),
  WAVEFORM: 0x105d,
  RWRITE: 0x1071,
  NOTE: 0x1075,
};

export const CDF = registers("DSWRITE DSPTR SETMODE CALLFN", 0x1ff0);

const cdf = (scheme: string, signature: string, pointers: number, streams: number) => ({
  scheme,
  signature,
  /** Offsets in the image: of bank 0, of the ARM's code, and of the driver's services. */
  banks: 0x1000,
  entry: 0x808,
  services: 0x750,
  startBank: 6,
  callRegister: CDF.CALLFN,
  /** Offsets in the cartridge's RAM. */
  display: 0x800,
  pointers,
  increments: pointers + 4 * streams,
  waveforms: pointers + 8 * streams,
  /** Also the operand that reads AMPLITUDE. */
  streams,
  pointerShift: 20,
});

/** Where each kind of cartridge has what. */
export const BOARDS = {
  "DPC+": {
    scheme: "DPC+",
    signature: "DPC+DPC+",
    banks: 0xc00,
    entry: 0xc08,
    startBank: 5,
    callRegister: DPC_PLUS.CALLFUNCTION,
    display: 0xc00,
  },
  CDF0: { ...cdf("CDF", "CDF\0".repeat(3), 0x6e0, 34), services: 0x6e0 },
  CDF: cdf("CDF", "CDF\x01".repeat(3), 0xa0, 34),
  CDFJ: cdf("CDFJ", "CDFJ".repeat(3), 0x98, 35),
  "CDFJ+": {
    ...cdf("CDFJ+", "PLUSCDFJ\x01\0\0\0", 0x98, 35),
    banks: 0x800,
    entry: 0x7800,
    startBank: 0,
    pointerShift: 16,
  },
};

export const KINDS = Object.keys(BOARDS);
export const CDF_KINDS = KINDS.slice(1);

/** Where `driverWords` go, in the image and so in RAM. */
export const DRIVER_WORDS = 0x340;

export function wordBytes(...words: number[]) {
  return words.flatMap((word) => [0, 8, 16, 24].map((shift) => (word >>> shift) & 0xff));
}

/**
 * An image with the 6507's `code` at ORIGIN, followed by a JAM, and with `arm` as the Thumb source
 * that a call runs. `data` gives any other bytes, by their offset in the image.
 */
export function armCartridge(
  kind: string,
  { code = [], arm = "bx lr", data = {}, driverWords = [], size = 0x8000 } = {},
) {
  const { signature, banks, entry, services, startBank } = BOARDS[kind];
  const image = new Uint8Array(size);
  const start = banks + startBank * 0x1000;
  image.set(Buffer.from(signature, "latin1"), 0x174);
  image.set(wordBytes(...driverWords), DRIVER_WORDS);
  if (services) image.set(thumb("movs r4, #0; bx r4;".repeat(4), services), services);
  if (kind === "CDFJ+") image.set(wordBytes(SRAM + 0x1fdc, entry + 1), 0x17f4);
  image.set(thumb(arm, entry), entry);
  image.set([...code, JAM], start + (ORIGIN & 0xfff));
  image.set([ORIGIN & 0xff, ORIGIN >> 8], start + 0xffc);
  for (const [offset, bytes] of Object.entries(data)) image.set(bytes, Number(offset));
  return image;
}

/** A console with such a cartridge, whose scheme it detects. */
export function bootArm(kind: string, parts = {}, setup = {}) {
  return bootPlain(armCartridge(kind, parts), setup);
}

/** The 6507's code to call the ARM's. It uses X, since `LDA #` could be a fast fetch. */
export function callArm(kind: string, number = 255) {
  const { callRegister } = BOARDS[kind];
  return [0xa2, number, 0x8e, callRegister & 0xff, callRegister >> 8];
}

/** Thumb source that takes `4 * rounds + 1` of the ARM's cycles, and changes R0. */
export function armDelay(rounds: number, label = "delay") {
  return `ldr r0, =${rounds}; ${label}: subs r0, #1; bne ${label};`;
}
