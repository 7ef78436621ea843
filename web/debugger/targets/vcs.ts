import {
  CARTRIDGE_SELECT,
  CLOCKS_PER_CYCLE,
  FLASH_SIZE,
  HBLANK_CLOCKS,
  KEPT_TABLE_START,
  LINE_CYCLES,
  LONGEST_FRAME,
  Phase,
  SRAM_START,
  type VcsFields,
} from "../../../abi/vcs.ts";
import { isInArmCall } from "../../emulator/arm-call.ts";
import type { Machine } from "../../emulator/machine.ts";
import type { Struct } from "../../emulator/state-map.ts";
import type { Trail } from "../../emulator/timeline/index.ts";
import { vcsExports } from "../../emulator/vcs/console.ts";
import type { VcsBoard } from "../../emulator/vcs/index.ts";
import type { VcsSetup } from "../../emulator/vcs/setup.ts";
import { TIMINGS } from "../../emulator/vcs/standards.ts";
import { type Opcode, OPCODES } from "../language/instruction-set.ts";
import { ANY_BANK, type CodeAddress, type Place } from "../place.ts";
import type { WatchedRange } from "../probe/probe.ts";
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
import { explainTiaPixel } from "./tia-pixel.ts";
import { type CartridgeChip, cartridgeChip } from "./vcs-cartridge.ts";
import { heldByVcs } from "./vcs-held.ts";
import { vcsTrail } from "./vcs-trail.ts";

const TIA_WRITES = `VSYNC VBLANK WSYNC RSYNC NUSIZ0 NUSIZ1 COLUP0 COLUP1 COLUPF COLUBK CTRLPF REFP0
  REFP1 PF0 PF1 PF2 RESP0 RESP1 RESM0 RESM1 RESBL AUDC0 AUDC1 AUDF0 AUDF1 AUDV0 AUDV1 GRP0 GRP1
  ENAM0 ENAM1 ENABL HMP0 HMP1 HMM0 HMM1 HMBL VDELP0 VDELP1 VDELBL RESMP0 RESMP1 HMOVE HMCLR CXCLR`;
const TIA_READS = `CXM0P CXM1P CXP0FB CXP1FB CXM0FB CXM1FB CXBLPF CXPPMM
  INPT0 INPT1 INPT2 INPT3 INPT4 INPT5`;

const REGISTERS = [
  ...registerRun(0x00, TIA_WRITES, "write"),
  ...registerRun(0x00, TIA_READS, "read"),
  ...registerRun(0x280, "SWCHA SWACNT SWCHB SWBCNT"),
  ...registerRun(0x284, "INTIM TIMINT", "read"),
  ...registerRun(0x294, "TIM1T TIM8T TIM64T T1024T", "write"),
];

// The other address lines that the board decodes.
const RIOT = 0x80;
const RIOT_REGISTERS = 0x200;
const RIOT_TIMER = 0x04;
const TIMER_START = 0x10;

const PAGE_SIZE = 0x100;
/** No cartridge with an ARM has a register here. */
const MID_WINDOW = 0x1800;

function foldRiotRegister(address: number, writing: boolean): number {
  if (!(address & RIOT_TIMER)) return address & 0x283;
  return address & (writing ? 0x287 | TIMER_START : 0x285);
}

export class VcsTarget implements Target {
  readonly registers: readonly ChipRegister[];
  readonly hiddenSpaces: ReadonlyMap<string, number> = new Map([
    ["cartram", 0],
    ["flash", KEPT_TABLE_START],
    ["savekey", KEPT_TABLE_START + FLASH_SIZE],
  ]);
  readonly haltingOpcodes = OPCODES["6502"].filter((o) => o.mnemonic === "jam").map((o) => o.code);
  readonly mostLines = LONGEST_FRAME;
  private readonly counters: Struct<VcsFields["Beam"]>;
  private readonly tv: Struct<VcsFields["Tv"]>;
  private readonly bankSize: number;
  /** Where bank 0 starts in the ROM, which is after the driver if the cartridge has an ARM. */
  private readonly firstBank: number = 0;
  /** How much of the ROM comes before the program's own file, which may lack the driver. */
  private readonly fileStart: number = 0;
  private readonly chip?: CartridgeChip;
  private readonly chipAddresses: ReadonlySet<number>;
  private readonly arm?: Struct<VcsFields["Arm"]>;
  private readonly driver?: Struct<VcsFields["Harmony"]>;

  constructor(private readonly machine: Machine<VcsBoard>) {
    this.counters = machine.state.struct("beam");
    this.tv = machine.state.struct("tv");
    const rom = machine.description.spaces.find(({ name }) => name === "rom")!;
    this.bankSize = Math.min(machine.board.bankSize, rom.size);
    this.chip = cartridgeChip(machine);
    this.chipAddresses = new Set(this.chip?.registers.map(({ address }) => address));
    this.registers = [...REGISTERS, ...(this.chip?.registers ?? [])];
    if (!machine.state.blocks.has("arm")) return;
    this.arm = machine.state.struct("arm");
    this.driver = machine.state.struct("harmony");
    const { address } = this.physical({ address: MID_WINDOW, bank: machine.bankAt(MID_WINDOW) })!;
    this.firstBank = machine.board.romOffsetAt(MID_WINDOW) - address;
    const lacking = rom.size - (machine.setup as VcsSetup).image.length;
    if (machine.board.wiring.scheme === "DPC+") this.fileStart = Math.max(lacking, 0);
  }

  get layout(): string {
    return ["vcs", this.bankSize, this.fileStart - this.firstBank, ...this.chipAddresses].join();
  }

  fold(address: number, writing: boolean): number {
    if (address & CARTRIDGE_SELECT) return address & 0x1fff;
    if (!(address & RIOT)) return address & (writing ? 0x3f : 0x0f);
    return address & RIOT_REGISTERS ? foldRiotRegister(address, writing) : address & 0xff;
  }

  isRegister(address: number): boolean {
    if (address & CARTRIDGE_SELECT) return this.chipAddresses.has(this.fold(address, true));
    return (address & (RIOT | RIOT_REGISTERS)) !== RIOT;
  }

  bankOf({ address, offset }: Placed): number {
    const inBanks = offset === undefined ? -1 : this.fileStart + offset - this.firstBank;
    return address & CARTRIDGE_SELECT && inBanks >= 0
      ? Math.floor(inBanks / this.bankSize)
      : ANY_BANK;
  }

  builtOpcode({ address, offset }: Placed): Opcode | undefined {
    if (!(address & CARTRIDGE_SELECT)) return undefined;
    const { image } = this.machine.setup as VcsSetup;
    // In a plain cartridge, an address alone says which byte it is.
    const at = offset ?? (image.length <= CARTRIDGE_SELECT ? address % image.length : -1);
    const isAligned = (at - address) % PAGE_SIZE === 0;
    return isAligned ? OPCODES["6502"][image[at]] : undefined;
  }

  romOffsetAt(address: number): number | undefined {
    const offset = this.machine.board.romOffsetAt(address);
    return offset < 0 ? undefined : offset - this.fileStart;
  }

  held(register: ChipRegister): Held {
    if (register.address & CARTRIDGE_SELECT) return this.chip!.held(register);
    return heldByVcs(this.machine, register);
  }

  behind(address: number): Place | undefined {
    const offset = vcsExports(this.machine.core).ramOffsetAt(address);
    return offset < 0 ? undefined : { space: "cartram", address: offset, bank: ANY_BANK };
  }

  unalias({ space, address }: Place): Place | undefined {
    const isArms = this.arm && address >= SRAM_START && (space === "cpu" || space === "cartram");
    return isArms ? { space: "cartram", address: address - SRAM_START, bank: ANY_BANK } : undefined;
  }

  armPc(): number | undefined {
    const isInGame = isInArmCall(this.machine) && this.driver?.phase !== Phase.Returning;
    return isInGame ? this.arm?.pc : undefined;
  }

  feeder(opcode: number, operand: number[], didFeed: boolean): string | undefined {
    return didFeed || this.driver?.fastFetch ? this.chip?.feeder?.(opcode, operand) : undefined;
  }

  physical({ address, bank }: CodeAddress): Place | undefined {
    if (!(address & CARTRIDGE_SELECT)) return undefined;
    const offset = this.firstBank + bank * this.bankSize + (address % this.bankSize);
    return { space: "rom", address: offset, bank: ANY_BANK };
  }

  /** A bank of ROM may be mapped at several addresses, so only RAM has an answer. */
  logical({ space, address }: Place): CodeAddress | undefined {
    return space === "ram" ? { address: RIOT | address, bank: ANY_BANK } : undefined;
  }

  trailOf(range: WatchedRange): Trail | undefined {
    const hasRam = this.machine.description.spaces.some(({ name }) => name === "cartram");
    return vcsTrail(this, range, { hasRam, hasArm: this.arm !== undefined });
  }

  beam(): Beam {
    const { machine } = this;
    const cycle = machine.cycles - this.counters.lineStart;
    const standard = TIMINGS[machine.board.wiring.tv].lines;
    const { line } = this.tv;
    const lines = Math.max(standard, machine.peekFrame().lines, line + 1);
    const x = cycle * CLOCKS_PER_CYCLE - HBLANK_CLOCKS;
    return { line, cycle, x, lines, cyclesPerLine: LINE_CYCLES };
  }

  lineStart(offset: number): number {
    const { lineStart, lineEnd } = this.counters;
    return (offset > 0 ? lineEnd - LINE_CYCLES : lineStart) + offset * LINE_CYCLES;
  }

  beamHistory(): (cycle: number, frameStart: number) => BeamPosition {
    const { lineStart } = this.counters;
    const lineOf = (cycle: number): number => Math.floor((cycle - lineStart) / LINE_CYCLES);
    return (cycle, frameStart) => ({
      line: Math.max(lineOf(cycle) - lineOf(frameStart), 0),
      cycle: modulo(cycle - lineStart, LINE_CYCLES),
    });
  }

  explainPixel(driver: Replayer, frame: [number, number], x: number, y: number): Task<PixelStory> {
    return explainTiaPixel(driver, this.machine.board, frame, x, y);
  }
}
