import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../../../scripts/paths.ts";
import { Core } from "../../../../web/emulator/core.ts";
import { FrameReader } from "../../../../web/emulator/frames.ts";

export const LINE = 800;
export const FRAME = 525 * LINE;
export const NTSC_LINE = 1588;

export const Reg = {
  ADDR_L: 0,
  ADDR_M: 1,
  ADDR_H: 2,
  DATA0: 3,
  DATA1: 4,
  CTRL: 5,
  IEN: 6,
  ISR: 7,
  IRQLINE: 8,
  SCANLINE: 8,
  DC: 9,
  L0: 0x0d,
  L1: 0x14,
};
/** Offsets from `Reg.L0` or `Reg.L1`. */
export const Layer = { CONFIG: 0, MAPBASE: 1, TILEBASE: 2, HSCROLL: 3, VSCROLL: 5 };
export const Video = { VGA: 1, NTSC: 2, RGB: 3, MONO: 4, P240: 8, L0: 16, L1: 32, SPRITES: 64 };
export const Irq = { VSYNC: 1, LINE: 2, SPRCOL: 4, AFLOW: 8 };
export const PALETTE = 0x1fa00;
export const SPRITES = 0x1fc00;

const module = new WebAssembly.Module(readFileSync(join(ROOT, "build", "vera-testbed.wasm")));

/** VERA on a clock of its own, with VRAM zeroed. Each access happens at `tick`. */
export class VeraRig {
  core = new Core(module);
  chip = this.core.exports;
  state = this.core.mapState();
  vram = this.state.bytes("vram");
  frames = new FrameReader(this.core.memory.buffer, this.chip.frameExchange());
  tick = 0;

  constructor() {
    this.chip.powerOnVera(1);
    this.chip.resetSound(0n);
    this.vram.fill(0);
  }

  get now() {
    return BigInt(this.tick);
  }

  get irq() {
    this.chip.advanceVera(this.now);
    return Boolean(this.chip.veraIrq());
  }

  read(register) {
    return this.chip.readVera(register, this.now);
  }

  /** Writes consecutive registers. */
  write(register, ...values) {
    values.forEach((value, i) => this.chip.writeVera(register + i, value & 0xff, this.now));
  }

  /** Writes the registers of one DCSEL bank, from the `first` of its four. */
  bank(dcsel, first, ...values) {
    this.write(Reg.CTRL, dcsel << 1);
    this.write(Reg.DC + first, ...values);
  }

  /** `high` is ADDR_H without the address bit: the default steps by one. */
  point(port, address, high = 0x10) {
    this.write(Reg.CTRL, port);
    this.write(Reg.ADDR_L, address, address >> 8, high | (address >> 16));
  }

  address(port) {
    return this.state.struct(`vera.port${port}`).address;
  }

  poke(address, ...values) {
    values.forEach((value, i) => this.chip.pokeVram(address + i, value, this.now));
  }

  bytes(address, length) {
    return [...this.vram.subarray(address, address + length)];
  }

  /** Goes on to the next time that the VGA beam is at a pixel of a line. */
  goTo(line, x = 0) {
    const phase = line * LINE + x;
    this.tick += FRAME - ((this.tick - phase + FRAME) % FRAME);
    this.chip.advanceVera(this.now);
  }

  /** Runs to the end of the frame or field in progress, and gives it. */
  finishFrame() {
    const { number } = this.frames.peekLatest();
    while (this.frames.peekLatest().number === number) {
      this.tick = Number(this.chip.nextVeraEvent());
      this.chip.advanceVera(this.now);
    }
    return new Picture(this.frames.peekLatest().pixels.slice());
  }

  /** The first frame drawn wholly with the present settings. */
  picture() {
    this.finishFrame();
    return this.finishFrame();
  }

  /** Turns VGA on, with a palette in which each colour's value is its index. */
  show(planes = 0) {
    for (let index = 0; index < 256; index++) this.poke(PALETTE + index * 2, index, 0);
    this.bank(0, 0, Video.VGA | planes);
  }

  sprite(index, settings) {
    const { address = 0, bpp = 4, x = 0, y = 0, z = 3, flips = 0, groups = 0 } = settings;
    const { width = 8, height = 8, palette = 0 } = settings;
    const mode = (bpp === 8 ? 0x80 : 0) | (address >> 13);
    const size = (Math.log2(height / 8) << 6) | (Math.log2(width / 8) << 4) | palette;
    const flags = (groups << 4) | (z << 2) | flips;
    this.poke(SPRITES + index * 8, address >> 5, mode, x, x >> 8, y, y >> 8, flags, size);
  }
}

export class Picture {
  constructor(readonly pixels: Uint8Array) {}

  /** A pixel as 12 bits, which after `show` is its palette index. */
  at(x, y) {
    const at = (y * 640 + x) * 4;
    const { pixels } = this;
    return ((pixels[at] >> 4) << 8) | (pixels[at + 1] & 0xf0) | (pixels[at + 2] >> 4);
  }

  row(y, x = 0, count = 640) {
    return Array.from({ length: count }, (_, i) => this.at(x + i, y));
  }

  column(x, y = 0, count = 480) {
    return Array.from({ length: count }, (_, i) => this.at(x, y + i));
  }
}
