import {
  DPC_PLUS_DISPLAY,
  DPC_PLUS_DISPLAY_MASK,
  type VcsFields,
  WAVEFORM_SIZE,
} from "../../../../../abi/vcs.ts";
import { bytesOfNumber } from "../../../../emulator/bytes.ts";
import type { Machine } from "../../../../emulator/machine.ts";
import { dollar, hexBytes } from "../../../format.ts";
import { byte, bytesAt, type Field, flag, type Section } from "../../viewer.ts";
import { armRegisters, armTime, fastFetchFlag, fixedPoint, voices } from "./harmony.ts";
import { modeSection, nextBytes } from "./parts.ts";

const DF0FLAG = 0x1020;

function offsetOf(pointer: number): number {
  return DPC_PLUS_DISPLAY + (pointer & DPC_PLUS_DISPLAY_MASK);
}

function fetcherSections(machine: Machine): Section[] {
  const fetchers = machine.state.structs<VcsFields["DpcPlusFetcher"]>("dpcPlusFetcher");
  const byteAt = (pointer: number): number => machine.peek(offsetOf(pointer), "cartram");
  const plain = fetchers.map(({ pointer, top, bottom }, number): Field => [
    `DF${number}`,
    dollar(pointer, 3),
    bytesAt("cartram", offsetOf(pointer), 1, 4),
    byte(top),
    byte(bottom),
    flag("in", machine.peek(DF0FLAG + number)),
    nextBytes((read) => byteAt(pointer + read)),
  ]);
  const fractions = fetchers.map(({ fractional, increment }, number): Field => [
    `DF${number}FRAC`,
    fixedPoint(fractional, 3),
    bytesAt("cartram", offsetOf(fractional >> 8), 1, 4),
    fixedPoint(increment, 1),
    nextBytes((read) => byteAt((fractional + read * increment) >> 8)),
  ]);
  const start = ["", "Pointer", "RAM"];
  return [
    { title: "Fetchers", columns: [...start, "Top", "Bottom", "Window", "Next"], rows: plain },
    { title: "Fractional fetchers", columns: [...start, "Increment", "Next"], rows: fractions },
  ];
}

export function dpcPlusSections(machine: Machine): Section[] {
  const { random, parameters, parameterCount } =
    machine.state.struct<VcsFields["DpcPlus"]>("dpcPlus");
  const given = bytesOfNumber(parameters, parameterCount);
  return [
    modeSection(machine, [
      ["FASTFETCH", fastFetchFlag(machine)],
      ["PARAMETER", hexBytes(given) || "none"],
      ["Random", dollar(random, 8)],
    ]),
    armTime(machine),
    ...fetcherSections(machine),
    voices(machine, ({ waveform }) =>
      bytesAt("cartram", offsetOf(waveform * WAVEFORM_SIZE), WAVEFORM_SIZE, 4),
    ),
    armRegisters(machine),
  ];
}
