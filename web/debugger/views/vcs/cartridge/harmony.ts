/** What all the cartridges with an ARM have: its time, its registers, and three voices. */

import {
  ARM_CLOCK_RATE,
  LINE_CYCLES,
  SRAM_START,
  TICK_CYCLES,
  type VcsFields,
} from "../../../../../abi/vcs.ts";
import { isInArmCall } from "../../../../emulator/arm-call.ts";
import { hex } from "../../../../emulator/bytes.ts";
import type { Machine } from "../../../../emulator/machine.ts";
import type { Struct } from "../../../../emulator/state-map.ts";
import { armAddress } from "../../../../emulator/vcs/arm-fault.ts";
import { dollar } from "../../../format.ts";
import { ANY_BANK } from "../../../place.ts";
import { type Field, flag, type Section, type Value } from "../../viewer.ts";

const LISTED_FRAMES = 4;
const COUNTER_BITS = 32;
const REGISTERS = "r0 r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12 sp lr pc".split(" ");

/** A number of 256ths, in hex with a point. */
export function fixedPoint(value: number, digits: number): string {
  return `${dollar(value >>> 8, digits)}.${hex(value & 0xff, 2)}`;
}

export function fastFetchFlag({ state }: Machine): Value {
  return flag("fast fetch", state.struct<VcsFields["Harmony"]>("harmony").fastFetch);
}

/** One of the ARM's addresses, if that is in its RAM or its flash. */
export function armPlace({ description }: Machine, address: number): Value | undefined {
  const [space, offset] =
    address < SRAM_START ? ["rom", address] : ["cartram", address - SRAM_START];
  if (offset >= description.spaces.find(({ name }) => name === space)!.size) return undefined;
  const place = { space, address: offset, bank: ANY_BANK };
  return { place, length: 1, text: armAddress(address) };
}

/** A call that runs on into another frame is counted where it began, and its cycles where they fell. */
export function armTime(machine: Machine): Section {
  const { description, frames: present, state } = machine;
  const frames = state
    .structs<VcsFields["ArmFrame"]>("armFrame")
    .slice(0, present + 1)
    .map(({ cycles, calls }, age) => ({ cycles, calls, frame: present - age }));
  const cyclesPerLine = (ARM_CLOCK_RATE / description.clockRate) * LINE_CYCLES;
  const busiest = frames.reduce((most, frame) => (frame.cycles > most.cycles ? frame : most));
  const row = (name: string, { frame, calls, cycles }: typeof busiest): Field => {
    const lines = (cycles / cyclesPerLine).toFixed(1);
    return [name, frame, calls, cycles, { level: cycles / (busiest.cycles || 1), text: lines }];
  };
  const nameOf = (age: number): string => ["So far", "Last"][age] ?? `${age} ago`;
  const rows = frames.slice(0, LISTED_FRAMES).map((frame, age) => row(nameOf(age), frame));
  rows.push(row(`Busiest of ${frames.length}`, busiest));
  return { title: "ARM time", columns: ["", "Frame", "Calls", "Cycles", "Scanlines"], rows };
}

/** With `sampleShift`, only voice 0 plays, and gives a new sample whenever the bits from there up change. */
export function voices(
  { state }: Machine,
  waveformOf: (voice: Struct<VcsFields["Voice"]>, number: number) => Value,
  sampleShift?: number,
): Section {
  const all = state.structs<VcsFields["Voice"]>("voice");
  const isSampled = sampleShift !== undefined;
  const rows = all.slice(0, isSampled ? 1 : undefined).map((voice, number): Field => {
    const { frequency, shift } = voice;
    const rate = (frequency * (ARM_CLOCK_RATE / TICK_CYCLES)) / 2 ** (sampleShift ?? COUNTER_BITS);
    const length = isSampled ? [] : [2 ** (COUNTER_BITS - (shift || COUNTER_BITS))];
    return [
      `${number}`,
      dollar(frequency, 8),
      rate.toFixed(1),
      waveformOf(voice, number),
      ...length,
    ];
  });
  const columns = isSampled ? ["Samples a second", "Sample"] : ["Hz", "Waveform", "Bytes"];
  return { title: "Voices", columns: ["", "Step", ...columns], rows };
}

export function armRegisters(machine: Machine): Section {
  const arm = machine.state.struct<VcsFields["Arm"]>("arm");
  const { fault } = machine.board;
  const registers = REGISTERS.map((name): Field => {
    const value = arm[name as VcsFields["Arm"]];
    const place = value >= SRAM_START ? armPlace(machine, value) : undefined;
    return [name.toUpperCase(), place ?? armAddress(value)];
  });
  const { negative, zero, carry, overflow } = arm;
  const rows: Field[] = [
    ["State", fault ? `stopped: ${fault}` : isInArmCall(machine) ? "in a call" : "between calls"],
    ["Flags", flag("N", negative), flag("Z", zero), flag("C", carry), flag("V", overflow)],
    ...registers,
  ];
  return { title: "ARM", rows };
}
