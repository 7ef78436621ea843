/** What the TIA and the RIOT hold. A read of a TIA register that was written gives another one. */

import { BLANK, PRIORITY, SCORE, type VcsFields } from "../../../abi/vcs.ts";
import type { Machine } from "../../emulator/machine.ts";
import type { StateMap, Struct } from "../../emulator/state-map.ts";
import type { ChipRegister, Held } from "./target.ts";

type Part<Name extends keyof VcsFields> = Struct<VcsFields[Name]>;
type Reader = (state: StateMap) => number;

const STROBES = /^(?:WSYNC|RSYNC|RES(?:P[01]|M[01]|BL)|HMOVE|HMCLR|CXCLR)$/;
const TIMER_STARTS = /^T(?:IM)?\d+T$/;
/** The TIA drives only these data lines in a read. The rest keep whatever was last on the bus. */
const DRIVEN_BITS: [RegExp, number][] = [
  [/^(?:INPT\d|CXBLPF)$/, 0x80],
  [/^CX/, 0xc0],
];

const tracked = (state: StateMap, name: string): number =>
  state.struct<VcsFields["TrackedRegister"]>(name).value;
const playfield = (state: StateMap): Part<"Playfield"> => state.struct("playfield");
const ball = (state: StateMap): Part<"Ball"> => state.struct("ball");
const widthBits = ({ width }: { width: number }): number => Math.log2(width) << 4;

/** The registers of which there are two, such as `GRP0` and `GRP1`. */
function pairedReaders(n: number): Record<string, Reader> {
  const player = (state: StateMap): Part<"Player"> => state.struct(`player${n}`);
  const missile = (state: StateMap): Part<"Missile"> => state.struct(`missile${n}`);
  const channel = (state: StateMap): Part<"AudioChannel"> => state.struct("audioChannel", n);
  return {
    [`NUSIZ${n}`]: (state) => widthBits(missile(state)) | player(state).copies,
    [`COLUP${n}`]: (state) => tracked(state, `colup${n}`),
    [`REFP${n}`]: (state) => player(state).reflected << 3,
    [`AUDC${n}`]: (state) => channel(state).control,
    [`AUDF${n}`]: (state) => channel(state).frequency,
    [`AUDV${n}`]: (state) => channel(state).volume,
    [`GRP${n}`]: (state) => player(state).graphics,
    [`ENAM${n}`]: (state) => missile(state).enabled << 1,
    [`HMP${n}`]: (state) => player(state).motion,
    [`HMM${n}`]: (state) => missile(state).motion,
    [`VDELP${n}`]: (state) => player(state).verticalDelay,
    [`RESMP${n}`]: (state) => missile(state).locked << 1,
  };
}

const WRITE_ONLY: Record<string, Reader | undefined> = {
  VSYNC: (state) => state.struct<VcsFields["Tv"]>("tv").vsync << 1,
  VBLANK: (state) => {
    const { dumping, latching } = state.struct<VcsFields["Inputs"]>("inputs");
    return (dumping << 7) | (latching << 6) | (tracked(state, "videoControl") & BLANK ? 2 : 0);
  },
  COLUPF: (state) => tracked(state, "colupf"),
  COLUBK: (state) => tracked(state, "colubk"),
  CTRLPF: (state) =>
    widthBits(ball(state)) |
    (tracked(state, "videoControl") & (PRIORITY | SCORE)) |
    playfield(state).reflect,
  PF0: (state) => playfield(state).pf0 & 0xf0,
  PF1: (state) => playfield(state).pf1,
  PF2: (state) => playfield(state).pf2,
  ENABL: (state) => ball(state).enabled << 1,
  HMBL: (state) => ball(state).motion,
  VDELBL: (state) => ball(state).verticalDelay,
  ...pairedReaders(0),
  ...pairedReaders(1),
};

export function heldByVcs(machine: Machine, { name, address }: ChipRegister): Held {
  if (STROBES.test(name)) return { why: "a strobe holds no value" };
  if (TIMER_STARTS.test(name)) return { why: "it only starts the timer, whose count is INTIM" };
  const [, driven = 0xff] = DRIVEN_BITS.find(([names]) => names.test(name)) ?? [];
  return { value: WRITE_ONLY[name]?.(machine.state) ?? machine.peek(address) & driven };
}
