import {
  COMPOSITE_LINE_TICKS,
  IO_PAGE,
  RAM_BANK_REGISTER,
  RAM_BANK_SIZE,
  RAM_WINDOW,
  RATIO_BITS,
  ROM_BANK_REGISTER,
  ROM_BANK_SIZE,
  ROM_WINDOW,
  VERA_CLOCK,
  VGA_LINE_TICKS,
  VGA_LINES,
  type X16Fields,
} from "../../../abi/x16.ts";
import type { Machine } from "../../emulator/machine.ts";
import type { Struct } from "../../emulator/state-map.ts";
import { loadAddressOf } from "../../emulator/x16/prg.ts";
import type { X16Setup } from "../../emulator/x16/setup.ts";
import { type Opcode, OPCODES } from "../language/instruction-set.ts";
import { ANY_BANK, type CodeAddress, type Place } from "../place.ts";
import type { Placed } from "../symbols/symbol-file.ts";
import type { Task } from "../task.ts";
import {
  type Beam,
  type BeamPosition,
  type ChipRegister,
  type Held,
  modulo,
  type PixelStory,
  registerRun,
  type Replayer,
  type Target,
} from "./target.ts";
import { explainVeraPixel, isInterlaced } from "./vera-pixel.ts";
import { heldByX16 } from "./x16-held.ts";
import { x16Trail } from "./x16-trail.ts";

const VIA = "ORB ORA DDRB DDRA T1CL T1CH T1LL T1LH T2CL T2CH SR ACR PCR IFR IER ORA_NH";
const LAYER = "CONFIG MAPBASE TILEBASE HSCROLL_L HSCROLL_H VSCROLL_L VSCROLL_H";
const FIRST_BEHIND_DCSEL = 0x9f29;
const YM_PORTS = 0x9f40;
/** The registers that DCSEL 1 to 6 put in place of the composer's first four. */
const BEHIND_DCSEL = [
  "DC_HSTART DC_HSTOP DC_VSTART DC_VSTOP",
  "FX_CTRL FX_TILEBASE FX_MAPBASE FX_MULT",
  "FX_X_INCR_L FX_X_INCR_H FX_Y_INCR_L FX_Y_INCR_H",
  "FX_X_POS_L FX_X_POS_H FX_Y_POS_L FX_Y_POS_H",
  "FX_X_POS_S FX_Y_POS_S",
  "FX_CACHE_L FX_CACHE_M FX_CACHE_H FX_CACHE_U",
];

function prefixed(prefix: string, names: string): string {
  return names.replace(/\S+/g, `${prefix}_$&`);
}

const REGISTERS = [
  ...registerRun(0x0000, "RAM_BANK ROM_BANK"),
  ...registerRun(0x9f00, prefixed("VIA1", VIA)),
  ...registerRun(0x9f10, prefixed("VIA2", VIA)),
  ...registerRun(0x9f20, prefixed("VERA", "ADDR_L ADDR_M ADDR_H DATA0 DATA1 CTRL IEN ISR")),
  ...registerRun(0x9f28, "VERA_IRQLINE_L", "write"),
  ...registerRun(0x9f28, "VERA_SCANLINE_L", "read"),
  ...registerRun(0x9f29, prefixed("VERA_DC", "VIDEO HSCALE VSCALE BORDER")),
  ...registerRun(0x9f2d, prefixed("VERA_L0", LAYER)),
  ...registerRun(0x9f34, prefixed("VERA_L1", LAYER)),
  ...registerRun(0x9f3b, prefixed("VERA", "AUDIO_CTRL AUDIO_RATE AUDIO_DATA SPI_DATA SPI_CTRL")),
  ...registerRun(YM_PORTS, "YM_ADDRESS YM_DATA"),
  // An address goes by the first of its names, so those that share one come last.
  ...registerRun(0x9f41, "YM_STATUS", "read"),
  ...BEHIND_DCSEL.flatMap((names) => registerRun(FIRST_BEHIND_DCSEL, prefixed("VERA", names))),
];

/** What a read of the first two cache registers is called. */
const ACCUMULATOR_STROBES: Record<string, string | undefined> = {
  FX_CACHE_L: "FX_ACCUM_RESET",
  FX_CACHE_M: "FX_ACCUM",
};

/** The register of VERA's or the YM2151's that an access reaches, with DCSEL as it then was. */
export function x16RegisterName(address: number, dcsel: number, writing: boolean): string {
  const behind = BEHIND_DCSEL[dcsel - 1]?.split(" ")[address - FIRST_BEHIND_DCSEL];
  if (behind) return `VERA_${(writing ? undefined : ACCUMULATOR_STROBES[behind]) ?? behind}`;
  const folded = address < YM_PORTS ? address : YM_PORTS + (address & 1);
  const here = REGISTERS.filter((register) => register.address === folded);
  return (here.find(({ only }) => only === (writing ? "write" : "read")) ?? here[0]).name;
}

const RAM = { space: "ram", start: RAM_WINDOW, size: RAM_BANK_SIZE, register: RAM_BANK_REGISTER };
const ROM = { space: "rom", start: ROM_WINDOW, size: ROM_BANK_SIZE, register: ROM_BANK_REGISTER };
const WINDOWS = [ROM, RAM];
const STP = 0xdb;
const PRG_HEADER = 2;

function windowAt(address: number): typeof RAM | undefined {
  return WINDOWS.find(({ start }) => address >= start);
}

export class X16Target implements Target {
  readonly registers = REGISTERS;
  readonly videoSpace = "vram";
  readonly hiddenSpaces: ReadonlyMap<string, number> = new Map([[this.videoSpace, 0]]);
  readonly haltingOpcodes = [STP];
  readonly mostLines = VGA_LINES;
  readonly trailOf = x16Trail;
  readonly layout = "x16";
  private readonly counters: Struct<X16Fields["Beam"]>;
  private readonly composer: Struct<X16Fields["Composer"]>;
  private readonly ticksPerCycle: number;

  constructor(private readonly machine: Machine) {
    this.counters = machine.state.struct("vera.beam");
    this.composer = machine.state.struct("vera.composer");
    const exact = VERA_CLOCK / machine.description.clockRate;
    this.ticksPerCycle = Math.floor(exact * 2 ** RATIO_BITS) / 2 ** RATIO_BITS;
  }

  fold(address: number): number {
    return address;
  }

  isRegister(address: number): boolean {
    return address >> 8 === IO_PAGE;
  }

  bankOf({ address, bank, offset }: Placed, system: boolean): number {
    if (address < RAM.start || address > 0xffff) return ANY_BANK;
    // The KERNAL keeps its own variables in the first bank of RAM.
    if (system && address < ROM.start) return 0;
    const inImage = system && offset !== undefined;
    return inImage ? Math.floor(offset / ROM.size) : (bank ?? ANY_BANK);
  }

  /** A PRG lies at the address in its header. Code in any other file has another offset. */
  builtOpcode({ address, offset }: Placed): Opcode | undefined {
    const { program } = this.machine.setup as X16Setup;
    if (!program || address >= RAM.start) return undefined;
    const at = address - loadAddressOf(program);
    const isInFile = at >= 0 && [undefined, at, at + PRG_HEADER].includes(offset);
    return isInFile ? OPCODES["65c02"][program[at + PRG_HEADER]] : undefined;
  }

  romOffsetAt(address: number): number | undefined {
    return address >= ROM.start ? -1 : undefined;
  }

  held(register: ChipRegister): Held {
    return heldByX16(this.machine, register);
  }

  physical({ address, bank }: CodeAddress): Place | undefined {
    const window = windowAt(address);
    if (!window) return undefined;
    const { space, start, size } = window;
    return { space, address: bank * size + address - start, bank: ANY_BANK };
  }

  logical({ space, address }: Place): CodeAddress | undefined {
    const window = WINDOWS.find((candidate) => candidate.space === space);
    if (!window) return undefined;
    const { start, size } = window;
    return { address: start + (address % size), bank: Math.floor(address / size) };
  }

  bankRegister(address: number): number | undefined {
    return windowAt(address)?.register;
  }

  beam(): Beam {
    const cycle = Math.max(this.machine.cycles - this.lineStart(0), 0);
    const x = Math.floor((cycle * this.ticksPerCycle) / this.lineStep);
    const cyclesPerLine = this.lineTicks / this.ticksPerCycle;
    return { line: this.counters.line, cycle, x, lines: VGA_LINES, cyclesPerLine };
  }

  /** VERA is a cycle behind the CPU between instructions. */
  lineStart(offset: number): number {
    const { lineTick, nextLineTick } = this.counters;
    const from = offset > 0 ? nextLineTick - this.lineTicks : lineTick;
    return Math.ceil((from + offset * this.lineTicks) / this.ticksPerCycle) + 1;
  }

  beamHistory(): (cycle: number) => BeamPosition {
    const { ticksPerCycle, lineTicks, lineStep } = this;
    const { line, lineTick } = this.counters;
    return (cycle) => {
      const ticks = cycle * ticksPerCycle - lineTick;
      return {
        line: modulo(line + Math.floor(ticks / lineTicks) * lineStep, VGA_LINES),
        cycle: Math.floor(modulo(ticks, lineTicks) / ticksPerCycle),
      };
    };
  }

  explainPixel(driver: Replayer, frame: [number, number], x: number, y: number): Task<PixelStory> {
    return explainVeraPixel(driver, frame, x, y);
  }

  private get lineTicks(): number {
    return isInterlaced(this.composer) ? COMPOSITE_LINE_TICKS : VGA_LINE_TICKS;
  }

  /** A field has every other line, and two ticks to a pixel. */
  private get lineStep(): number {
    return isInterlaced(this.composer) ? 2 : 1;
  }
}
