/** Programs that keep every chip busy, by seeded reads and writes all over its registers. */

import fc from "fast-check";
import { K, SCHEMES } from "../../web/emulator/vcs/schemes.ts";
import { bootVcs, bootX16 } from "./machines.ts";
import { prg, program } from "./program.ts";

const VERA_CTRL = 0x9f25;
const VERA_RESET = 0x80;

/** VERA most of all, then the YM2151 and the VIAs. */
const x16Register = fc.oneof(
  { weight: 5, arbitrary: fc.integer({ min: 0x9f20, max: 0x9f3f }) },
  { weight: 2, arbitrary: fc.constantFrom(0x9f40, 0x9f41) },
  { weight: 1, arbitrary: fc.integer({ min: 0x9f00, max: 0x9f1f }) },
);

export function busyX16(seed: number, setup = {}) {
  const access = fc.tuple(fc.nat(4), x16Register, fc.nat(255));
  const code = fc
    .sample(fc.noBias(access), { seed, numRuns: 1000 })
    .map(([kind, register, value]) => {
      if (kind === 0) return `lda ${register}; ldx #${value | 1}; jsr wait`;
      const mask = register === VERA_CTRL ? VERA_RESET - 1 : 0xff;
      return `tya; eor #${value}; and #${mask}; sta ${register}`;
    });
  const source = `sei; again: ${code.join(";")}; iny; jmp again; wait: dex; bne wait; rts`;
  return bootX16({ program: prg(source), seed, ...setup });
}

/** The usual sizes of image that fit a 2600 scheme, smallest first. */
export function sizesOf(scheme: string) {
  const kilobytes = [2, 4, 8, 10, 12, 16, 28, 32, 64, 128, 256];
  return [...kilobytes.map((count) => count * K), 8195, 8448].filter(SCHEMES[scheme].fits);
}

/** Every kilobyte has the same code, clear of all hotspots and RAM, so it runs whatever is mapped. */
export function busyVcs(seed: number, scheme = "4K") {
  const access = fc.tuple(fc.nat(9), fc.nat(0x3f), fc.nat(255));
  const code = fc
    .sample(fc.noBias(access), { seed, numRuns: 80 })
    .map(([kind, register, value]) => {
      if (kind === 0) return `cmp ${register}; cmp ${0x280 + (value & 7)}`;
      if (kind === 1) return `tax; cmp ${value & 1 ? 0x1f80 : 0x1000},x`;
      return `adc #${value}; sta ${kind === 2 ? 0x294 + (value & 3) : register}`;
    });
  const kilobyte = new Uint8Array(K);
  kilobyte.set(program(`again: ${code.join(";")}; jmp again`, 0xfd80, "6502"), 0x180);
  kilobyte.set([0x80, 0xfd], K - 4);
  const sizes = sizesOf(scheme);
  const length = sizes.includes(4 * K) ? 4 * K : sizes[0];
  const image = Uint8Array.from({ length }, (_, at) => (at % K ? kilobyte[at % K] : at / K));
  if (scheme === "AR") addLoadHeader(image);
  return bootVcs(image, { scheme, tv: "ntsc", seed });
}

/** Makes the first 6K of an image a Supercharger's load, which starts with RAM in both halves. */
function addLoadHeader(image: Uint8Array) {
  const pages = Array.from({ length: 24 }, (_, page) => ((page & 7) << 2) | (page >> 3));
  image.set([0x80, 0xfd, 0x08, pages.length], 8 * K);
  image.set(pages, 8 * K + 16);
}
