/** The RIOT's timer and ports, and the cartridge's banks. */

import type { VcsFields } from "../../../../abi/vcs.ts";
import { counted } from "../../../emulator/english.ts";
import type { Machine } from "../../../emulator/machine.ts";
import type { VcsBoard } from "../../../emulator/vcs/index.ts";
import { dollar } from "../../format.ts";
import { byte, type Field, flag, flags, type Section, type Sheet, type Viewer } from "../viewer.ts";

const Register = { Swcha: 0x280, Swchb: 0x282, Intim: 0x284, Timint: 0x285 } as const;
const CARTRIDGE_QUARTERS = [0xf000, 0xf400, 0xf800, 0xfc00];

function timer(machine: Machine): Section {
  const { underflowCycle, intervalShift } = machine.state.struct<VcsFields["Riot"]>("riot");
  const status = machine.peek(Register.Timint);
  const left = underflowCycle - machine.cycles;
  const rows: Field[] = [
    ["INTIM", byte(machine.peek(Register.Intim))],
    ["Interval", counted(1 << intervalShift, "cycle")],
    ["Runs out", left > 0 ? `in ${counted(left, "cycle")}` : `${counted(-left, "cycle")} ago`],
    ["TIMINT", flag("timer", status & 0x80), flag("PA7", status & 0x40)],
  ];
  return { title: "Timer", rows };
}

/** A switch that is closed reads as 0. */
function ports(machine: Machine): Section[] {
  const { directionA, directionB } = machine.state.struct<VcsFields["Riot"]>("riot");
  const [a, b] = [machine.peek(Register.Swcha), machine.peek(Register.Swchb)];
  const portA: Field[] = [
    ["SWCHA", byte(a)],
    ["SWACNT", byte(directionA)],
    ["Left", ...flags(~a >> 4, "↑ ↓ ← →")],
    ["Right", ...flags(~a, "↑ ↓ ← →")],
  ];
  const portB: Field[] = [
    ["SWCHB", byte(b)],
    ["SWBCNT", byte(directionB)],
    ["Switches", ...flags(~b, "reset select"), flag("colour", b & 0x08)],
    ["Difficulty A", ...flags(b >> 6, "left right")],
  ];
  return [
    { title: "Port A", rows: portA },
    { title: "Port B", rows: portB },
  ];
}

function cartridge(machine: Machine): Section {
  const board = machine.board as VcsBoard;
  const rows = CARTRIDGE_QUARTERS.map((address): Field => {
    const offset = board.romOffsetAt(address);
    return [dollar(address), offset < 0 ? "not ROM" : `ROM ${dollar(offset)}`];
  });
  return { title: `Cartridge (${board.wiring.scheme})`, rows };
}

export const RIOT: Viewer = {
  title: "RIOT",
  make: (machine: Machine): Sheet => ({
    sections: [timer(machine), ...ports(machine), cartridge(machine)],
  }),
};
