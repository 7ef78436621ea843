/** Small 2600 programs, run with the checks on. */

import { expect } from "vitest";
import { finish } from "../../../../web/debugger/index.ts";
import { sizesOf } from "../../../support/busy-machines.ts";
import { bootPlain, R } from "../../../support/vcs.ts";
import { armProgram, attach, program } from "../../../web/debugger/support.ts";

const K = 0x400;
/** Clear of every scheme's RAM and hotspots. */
const ORIGIN = 0xfd00;

const withRegisters = (source: string) =>
  source.replace(/\b[A-Z][A-Z\d]+\b/g, (name) => String(R[name] ?? name));

export const CLEAN_START = "cld | ldx #0 | txa | clear: dex | txs | pha | bne clear";

/** Three lines. */
export const SYNC = `lda #2 | sta WSYNC | sta VSYNC | sta WSYNC | sta WSYNC | sta WSYNC
  lda #0 | sta VSYNC`;

/** An even number of lines, and then one more if `count` is odd. */
export function lines(count: number, label = "lines") {
  const odd = count & 1 ? "| sta WSYNC" : "";
  return `ldx #${count >> 1} | ${label}: sta WSYNC | sta WSYNC | dex | bne ${label} ${odd}`;
}

/** Frames of `length` lines, and those that `body` takes. $80 counts them, from 1. */
export function frames(body: string, length = 262, after = "") {
  return `${CLEAN_START}
    frame: ${SYNC} | inc $80 | ${body}
    ${lines(length - 4)} | jmp frame | ${after}`;
}

/** Runs `body` in one frame only. */
export function inFrame(number: number, body: string) {
  return `lda $80 | cmp #${number} | bne not${number} | ${body} | not${number}: nop`;
}

function checked(machine, file) {
  const debug = attach(machine, [file]);
  finish(debug.checks.start());
  return debug;
}

/** Every kilobyte has the same code, so it runs whatever is mapped. */
export async function boot(source: string, { scheme = "4K", ...setup } = {}) {
  const { bytes, file } = program("6502", ORIGIN, withRegisters(source));
  const kilobyte = new Uint8Array(K);
  kilobyte.set(bytes, ORIGIN % K);
  kilobyte.set([0x00, ORIGIN >> 8, ...vectorTo(file, "onbrk")], K - 4);
  const sizes = sizesOf(scheme);
  const length = sizes.includes(4 * K) ? 4 * K : sizes[0];
  const image = Uint8Array.from({ length }, (_, at) => kilobyte[at % K]);
  if (scheme === "AR") {
    const pages = Array.from({ length: 24 }, (_, page) => ((page & 7) << 2) | (page >> 3));
    image.set([0x00, ORIGIN >> 8, 0x0a, pages.length, 0, 0], 8 * K);
    image.set(pages, 8 * K + 16);
  }
  return checked(await bootPlain(image, { scheme, ...setup }), file);
}

function vectorTo({ symbols }, label: string) {
  const address = symbols.find(({ name }) => name === label)?.address ?? 0;
  return [address & 0xff, address >> 8];
}

export async function bootHarmony(kind: string, source: string, arm = "bx lr") {
  const { image, file } = armProgram(kind, withRegisters(source), arm);
  return checked(await bootPlain(image), file);
}

/** The faults of one kind after so many frames. */
export async function faultsOf(kind: string, booting, frameCount = 20) {
  const debug = await booting;
  debug.machine.runFrames(frameCount);
  return debug.checks.list().filter((problem) => problem.kind === kind);
}

/** Matches a list of one fault, whose message has these words. */
export function oneAt(label: string, words: string, more = {}) {
  return [{ label, message: expect.stringContaining(words), ...more }];
}
