import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Option } from "../../../../abi/vcs.ts";
import { ROOT } from "../../../../scripts/paths.ts";
import { Core } from "../../../../web/emulator/core.ts";
import { assembleThumb } from "../../../support/thumb.ts";

export const SRAM = 0x40000000;
export const SRAM_SIZE = 0x2000;
export const ORIGIN = 0x800;
export const STACK = SRAM + 0x1000;

const FLAGS = { N: "negative", Z: "zero", C: "carry", V: "overflow" };
export const REGISTERS = [...Array.from({ length: 13 }, (_, i) => `r${i}`), "sp", "lr", "pc"];

const module = new WebAssembly.Module(readFileSync(join(ROOT, "build", "arm-testbed.wasm")));

/** The ARM and its memory, about to run `source`. */
export class ArmRig {
  core = new Core(module);

  constructor(
    source,
    { flashSize = 0x8000, origin = ORIGIN, flags = "", watched = false, ...registers } = {},
  ) {
    this.core.exports.configure(Option.RomSize, flashSize);
    this.core.exports.configure(Option.RamSize, SRAM_SIZE);
    this.core.exports.powerOn();
    this.state = this.core.mapState();
    this.arm = this.state.struct("arm");
    this.flash = this.state.bytes("flash");
    this.sram = this.state.bytes("sram");
    const { bytes, labels } = assembleThumb(source, origin);
    this.labels = labels;
    this.watched = watched;
    if (origin >= SRAM) this.sram.set(bytes, origin - SRAM);
    else this.flash.set(bytes, origin);
    Object.assign(this.arm, { pc: origin, sp: STACK, ...registers });
    for (const [letter, flag] of Object.entries(FLAGS)) this.arm[flag] = flags.includes(letter);
  }

  /** The letters of the flags that are set. */
  get flags() {
    return Object.keys(FLAGS)
      .filter((letter) => this.arm[FLAGS[letter]])
      .join("");
  }

  get registers() {
    return Object.fromEntries(REGISTERS.map((name) => [name, this.arm[name]]));
  }

  /** SRAM as words, from an address on. */
  words(address, count) {
    return new Uint32Array(this.sram.buffer, this.sram.byteOffset + address - SRAM, count);
  }

  /** Gives the `ArmStop`. */
  run(cycles = 1_000_000) {
    return this.core.exports[this.watched ? "runWatched" : "run"](this.arm.cycle + cycles);
  }

  step(instructions = 1) {
    for (let i = 0; i < instructions; i++) this.run(1);
    return this;
  }
}

/** The processor has two loops, and only the slower serves a watched run. Both must pass each test. */
export const LOOPS = [
  ["a plain run", (source, setup) => new ArmRig(source, setup)],
  ["a watched run", (source, setup) => new ArmRig(source, { ...setup, watched: true })],
];
