/** Cartridges that keep a count between runs, and a console whose SaveKey a test drives by hand. */

import { runCycles } from "./machines.ts";
import { program } from "./program.ts";
import { bootPlain, cartridge, JAM, R } from "./vcs.ts";

/** Where both cartridges show the count that they last saved. */
export const COUNT = 0x80;

/**
 * Adds one to a stored byte at power-on, and at each press of the left joystick's button. Like a
 * game, it reads the byte only once, and keeps it in RAM.
 */
function counter(load: string, save: string, routines: string) {
  return `ldx #$ff; txs; lda #0; sta $80; sta $81; ${load}; sta $82
    bump: inc $82; ${save}; lda $82; sta $80
    frame: lda #2; sta 0; sta 2; sta 2; sta 2; lda #0; sta 0
    ldx #0; line: sta 2; dex; bne line; sta 2; sta 2; sta 2
    ldx $81; lda $0c; and #$80; eor #$80; sta $81; beq frame; txa; bne frame; jmp bump
    ${routines}`;
}

/** It drives the right port as games do: SCL by the output, and SDA by the pin's direction. */
export function saveKeyCounter(address = 0x3000) {
  const seek = `lda #$a0; jsr start; lda #${address >> 8}; jsr send; lda #${address & 0xff}; jsr send`;
  const source = counter(
    `${seek}; jsr stop; lda #$a1; jsr start; lda #$ff; jsr send; jsr stop; lda $83`,
    `${seek}; lda $82; jsr send; jsr stop`,
    `start: ldx #8; stx $280; ldx #12; stx $281
    send: sta $83; ldy #8; asl $83
    bits: jsr clock; rol $83; dey; bne bits; sec
    clock: ldx #0; stx $280; ldx #8; bcs high; ldx #12
    high: stx $281; ldx #8; stx $280; lda $280; lsr; lsr; lsr; rts
    stop: clc; jsr clock; ldx #0; stx $281; rts`,
  );
  return cartridge(program(source, 0xf000, "6502"));
}

/** A 28K FA2 cartridge, which counts in the first byte of its flash. */
export function flashCounter() {
  const source = counter(
    "lda #1; jsr ask; lda $f100",
    "lda $82; sta $f000; lda #2; jsr ask",
    "ask: sta $f0ff; busy: bit $fff4; bvs busy; rts",
  );
  const bank = cartridge(program(source, 0xf200, "6502"), 0xf200);
  return Uint8Array.from({ length: 7 * bank.length }, (_, i) => bank[i % bank.length]);
}

export const WITH_SAVE_KEY = { controllers: ["joystick", "savekey"] };

const [SDA, SCL] = [0x04, 0x08];

/** The master of the I2C bus, on a console whose CPU has jammed. */
export async function saveKeyBus(port = 1, kind = "savekey") {
  const controllers = ["joystick", "joystick"].with(port, kind);
  const machine = await bootPlain(cartridge([JAM]), { controllers });
  const shift = port === 0 ? 4 : 0;
  const pins = () => (machine.peek(R.SWCHA) >> shift) & 0x0f;
  const holdLow = (lines: number) => machine.write(R.SWACNT, [lines << shift]);
  let sda = 0;
  function clock(bit: number) {
    holdLow(SCL | sda);
    holdLow(SCL | (sda = bit ? 0 : SDA));
    holdLow(sda);
    return pins() & SDA ? 1 : 0;
  }
  const exchange = (byte: number) =>
    [7, 6, 5, 4, 3, 2, 1, 0].reduce((read, bit) => (read << 1) | clock((byte >> bit) & 1), 0);
  /** Whether every byte was acknowledged. */
  const send = (...bytes: number[]) => bytes.every((byte) => (exchange(byte), clock(1) === 0));
  function start(...bytes: number[]) {
    clock(1);
    holdLow((sda = SDA));
    return send(...bytes);
  }
  function stop() {
    clock(0);
    holdLow((sda = 0));
  }
  function receive(count: number) {
    const bytes = Array.from({ length: count }, (_, i) => {
      const byte = exchange(0xff);
      clock(Number(i === count - 1));
      return byte;
    });
    stop();
    return bytes;
  }
  const wait = (milliseconds: number) =>
    runCycles(machine, Math.round((machine.description.clockRate * milliseconds) / 1000));
  const stored = (address: number, length = 1) => [...machine.read(address, length, "savekey")];
  return { machine, pins, clock, start, send, receive, stop, wait, stored };
}
