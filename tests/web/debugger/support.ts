import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { packageAssets } from "../../../node/common/assets.ts";
import {
  DebugConsole,
  Debugger,
  finish,
  loadSymbolFile,
  openSymbols,
} from "../../../web/debugger/index.ts";
import { assemble } from "../../../web/debugger/language/assembler.ts";
import { parseExpression } from "../../../web/debugger/language/expression.ts";
import { createMachine } from "../../../web/emulator/create-machine.ts";
import { InputError } from "../../../web/emulator/errors.ts";
import { openBuiltIn } from "../../../web/emulator/files/built-in.ts";
import { Timeline } from "../../../web/emulator/timeline/index.ts";
import { armCartridge, BOARDS, ORIGIN } from "../../support/harmony.ts";
import { bareX16, bootVcs } from "../../support/machines.ts";

export const FIXTURES = fileURLToPath(new URL("fixtures/", import.meta.url));
export const fixture = (name: string) => new Uint8Array(readFileSync(FIXTURES + name));
export const readDisk = async (path: string) => (existsSync(path) ? readFileSync(path) : undefined);

/** The value of an expression that needs no machine. */
export function constantValue(text: string, valueOf: (name: string) => number | undefined) {
  return parseExpression(text, {
    resolve(name) {
      const value = valueOf(name);
      return value === undefined ? undefined : { value: () => value };
    },
    isSpace: () => false,
    peek() {
      throw new InputError("memory cannot be read here");
    },
  }).value();
}

/** Assembles lines, or statements parted by `|`, each with an optional `label:`. */
export function program(cpu, origin: number, source: string) {
  const labels = new Map<string, number>();
  let bytes: number[] = [];
  for (const final of [false, true]) {
    bytes = [];
    for (const statement of source.split(/[\n|]/)) {
      const [, label, text] = /^\s*(?:(\w+):)?(.*)/.exec(statement)!;
      const here = origin + bytes.length;
      if (label) labels.set(label, here);
      const valueOf = (name) => labels.get(name) ?? (final ? undefined : here);
      if (text.trim()) bytes.push(...assemble(cpu, here, text, (e) => constantValue(e, valueOf)));
    }
  }
  const symbols = [...labels].map(([name, address]) => ({
    name,
    address,
    aliases: [],
    kind: "label",
  }));
  return { bytes, labels, file: { path: "", symbols, routines: [], lines: [], sources: {} } };
}

/** A debugger just after the reset sequence. */
export function attach(machine, files) {
  const debug = new Debugger(new Timeline(machine, { clock: () => machine.frames * 2 }));
  for (const file of files) debug.symbols.add(file);
  debug.frameLimit = 300;
  finish(debug.step());
  return debug;
}

/** A bare X16 running `source` from $0800. A label `irq` is its interrupt handler. */
export async function debugX16(source: string, prepare = (_machine) => {}) {
  const { bytes, labels, file } = program("65c02", 0x800, source);
  const machine = await bareX16(bytes);
  const handler = labels.get("irq") ?? 0;
  machine.write(0x314, [handler & 0xff, handler >> 8]);
  prepare(machine);
  return attach(machine, [file]);
}

export async function debugVcs(source: string) {
  const { bytes, file } = program("6502", 0xf000, source);
  const image = new Uint8Array(0x1000);
  image.set(bytes);
  image.set([0x00, 0xf0, 0x00, 0xf0], 0xffc);
  return attach(await bootVcs(image, { scheme: "4K", tv: "ntsc" }), [file]);
}

/** A cartridge in whose `source` CALL is the register that runs `arm`, and the labels of that source. */
export function armProgram(kind: string, source: string, arm: string) {
  const register = String(BOARDS[kind].callRegister);
  const { bytes, file } = program("6502", ORIGIN, source.replaceAll("CALL", register));
  return { image: armCartridge(kind, { code: bytes, arm }), file };
}

const gameSymbols = {};

export async function debugGame(game: "solitaire" | "bigdig") {
  const { setup } = await openBuiltIn(game, packageAssets);
  const machine = await createMachine(setup, packageAssets);
  const { files } = await (gameSymbols[game] ??= openSymbols(machine, packageAssets));
  return attach(machine, files);
}

/** The fixture in C and assembly, on the X16. */
export async function debugSum(symbols = "sum.dbg") {
  const file = await loadSymbolFile(FIXTURES + symbols, readDisk);
  return attach(await bareX16(fixture("sum.bin")), [file]);
}

/** The fixture with two banks, on the 2600. */
export async function debugBanks(symbols = "banks.lst") {
  const file = await loadSymbolFile(FIXTURES + symbols, readDisk);
  return attach(await bootVcs(fixture("banks.bin"), { scheme: "F8" }), [file]);
}

/** Interrupts from the raster and a timer, sleep, calls, banked RAM and VRAM, all at once. */
export const BUSY_X16 = `
  start:  ldx #$ff | txs | lda #$11 | sta $9f29 | lda #3 | sta $9f26 | lda #100 | sta $9f28
          lda #$40 | sta $9f0b | lda #$c0 | sta $9f0e | lda #$90 | sta $9f04 | lda #1 | sta $9f05
          lda #$10 | sta $9f22 | cli
  main:   jsr work | wai | sei | wai | cli | bra main
  work:   inc $10 | lda $10 | and #3 | sta $00 | lda $9f00 | sta $a000,x | sta $9f23 | inx | rts
  irq:    pha | lda #3 | sta $9f27 | lda $9f04 | inc $11 | pla | rti`;

export const run = (debug, line: string) => finish(new DebugConsole(debug).execute(line));
export const where = (debug) => debug.inspect.status().location.label;
export const placeOf = (debug, text: string) => debug.names.range(text);

/** Everything that decides the machine's future, in a form that compares quickly. */
export function stateOf(machine) {
  const { memory, host } = machine.snapshot();
  return { cycles: machine.cycles, memory: Buffer.from(memory.buffer).toString("latin1"), host };
}

export const pictureOf = (machine) => Buffer.from(machine.frame().pixels).toString("latin1");
