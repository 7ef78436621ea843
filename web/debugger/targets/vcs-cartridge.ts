/**
 * The cartridges that have registers of their own, and can feed the CPU an operand.
 *
 * The names are those of the headers that programs are built with, such as batari Basic's DPCplus.h. The
 * old DPC has no such header, so its registers are named after their like in the DPC+.
 */

import { CARTRIDGE_SELECT, DSCOMM, DSJMP, type VcsFields } from "../../../abi/vcs.ts";
import type { Machine } from "../../emulator/machine.ts";
import type { Struct } from "../../emulator/state-map.ts";
import { dollar } from "../format.ts";
import { type ChipRegister, type Held, registerRun } from "./target.ts";

export interface CartridgeChip {
  readonly registers: readonly ChipRegister[];
  /** As `Target.feeder`, whatever the mode. */
  feeder?(opcode: number, operand: number[]): string | undefined;
  held(register: ChipRegister): Held;
}

const LDA_IMMEDIATE = 0xa9;
const LDX_IMMEDIATE = 0xa2;
const LDY_IMMEDIATE = 0xa0;
const JMP = 0x4c;

const FETCHERS = 8;
/** The DPC+'s registers that are read end here. */
const DF0FRACLOW = 0x1028;

/** A run of registers for each of `kinds`, with one for each fetcher. */
function forFetchers(kinds: string): string {
  return kinds.replace(/\w+/g, (kind) =>
    Array.from({ length: FETCHERS }, (_, number) => `DF${number}${kind}`).join(" "),
  );
}

const DPC_REGISTERS = [
  ...registerRun(0x1000, "RANDOM0 RANDOM1 RANDOM2 RANDOM3 DRAWLINE0 DRAWLINE1", "read"),
  ...registerRun(0x1006, "AMPLITUDE0 AMPLITUDE1", "read"),
  ...registerRun(0x1008, forFetchers("DATA DATAW SWAPPED REVERSED RIGHT LEFT FLAG"), "read"),
  ...registerRun(0x1040, `${forFetchers("TOP BOT LOW HI")} MOVAMT`, "write"),
  ...registerRun(0x1070, "RRESET", "write"),
];

const DPC_PLUS_REGISTERS = [
  ...registerRun(0x1000, "RANDOM0NEXT RANDOM0PRIOR RANDOM1 RANDOM2 RANDOM3 AMPLITUDE", "read"),
  ...registerRun(0x1008, forFetchers("DATA DATAW FRACDATA FLAG"), "read"),
  ...registerRun(DF0FRACLOW, forFetchers("FRACLOW FRACHI FRACINC TOP BOT LOW"), "write"),
  ...registerRun(0x1058, "FASTFETCH PARAMETER CALLFUNCTION", "write"),
  ...registerRun(0x105d, `WAVEFORM0 WAVEFORM1 WAVEFORM2 ${forFetchers("PUSH HI")}`, "write"),
  ...registerRun(0x1070, "RRESET RWRITE0 RWRITE1 RWRITE2 RWRITE3 NOTE0 NOTE1 NOTE2", "write"),
  ...registerRun(0x1078, forFetchers("WRITE"), "write"),
];

const CDF_REGISTERS = registerRun(0x1ff0, "DSWRITE DSPTR SETMODE CALLFN", "write");

const SEE_VIEWER: Held = { why: "the Cartridge panel shows what it acts on" };

type DpcPlusFetcher = Struct<VcsFields["DpcPlusFetcher"]>;

const FETCHER_BYTES: Record<string, ((fetcher: DpcPlusFetcher) => number) | undefined> = {
  FRACLOW: ({ fractional }) => fractional >> 8,
  FRACHI: ({ fractional }) => fractional >> 16,
  FRACINC: ({ increment }) => increment,
  TOP: ({ top }) => top,
  BOT: ({ bottom }) => bottom,
  LOW: ({ pointer }) => pointer,
  HI: ({ pointer }) => pointer >> 8,
};

function dpcPlus(machine: Machine): CartridgeChip {
  const fetchers = machine.state.structs<VcsFields["DpcPlusFetcher"]>("dpcPlusFetcher");
  return {
    registers: DPC_PLUS_REGISTERS,
    feeder(opcode: number, [operand]: number[]): string | undefined {
      const read = CARTRIDGE_SELECT + operand;
      if (opcode !== LDA_IMMEDIATE || read >= DF0FRACLOW) return undefined;
      return DPC_PLUS_REGISTERS.find(({ address }) => address === read)?.name ?? dollar(read);
    },
    held({ name, address, only }: ChipRegister): Held {
      if (only === "read") return { value: machine.peek(address) };
      const byteOf = FETCHER_BYTES[name.replace(/^DF\d/, "")];
      return byteOf ? { value: byteOf(fetchers[address % FETCHERS]) & 0xff } : SEE_VIEWER;
    },
  };
}

/** One past the last stream is the voices' amplitude. */
export function streamName(stream: number, streams: number): string {
  if (stream < DSCOMM) return `DS${stream}DATA`;
  if (stream === streams) return "AMPLITUDE";
  return stream === DSCOMM ? "DSCOMM" : `DSJMP${stream - DSJMP + 1}`;
}

/** What a CDFJ+ game adds to a stream's number, to make the operand that reads it. */
export function fetchOffset(machine: Machine, { fetchOffsetAt }: Struct<VcsFields["Cdf"]>): number {
  return fetchOffsetAt && machine.peek(fetchOffsetAt, "cartram");
}

function cdf(machine: Machine): CartridgeChip {
  const driver = machine.state.struct<VcsFields["Cdf"]>("cdf");
  return {
    registers: CDF_REGISTERS,
    feeder(opcode: number, [low, high = 0]: number[]): string | undefined {
      const { streams, fetchesX, fetchesY } = driver;
      if (opcode === JMP)
        return high === 0 && DSJMP + low < streams ? `FASTJMP${low + 1}` : undefined;
      const loads = [LDA_IMMEDIATE, fetchesX ? LDX_IMMEDIATE : -1, fetchesY ? LDY_IMMEDIATE : -1];
      const stream = low - fetchOffset(machine, driver);
      const isFetch = loads.includes(opcode) && stream >= 0 && stream <= streams;
      return isFetch ? streamName(stream, streams) : undefined;
    },
    held: () => SEE_VIEWER,
  };
}

export function cartridgeChip(machine: Machine): CartridgeChip | undefined {
  const { blocks } = machine.state;
  if (blocks.has("dpcPlus")) return dpcPlus(machine);
  if (blocks.has("cdf")) return cdf(machine);
  return blocks.has("dpc") ? { registers: DPC_REGISTERS, held: () => SEE_VIEWER } : undefined;
}
