/** CDF, CDFJ and CDFJ+, whose streams' pointers and increments are words in the cartridge's RAM. */

import { CDF_DISPLAY, DSJMP, type VcsFields, WHOLE_BYTE } from "../../../../../abi/vcs.ts";
import { viewOf } from "../../../../emulator/bytes.ts";
import type { Machine } from "../../../../emulator/machine.ts";
import type { Struct } from "../../../../emulator/state-map.ts";
import { armAddress } from "../../../../emulator/vcs/arm-fault.ts";
import { fetchOffset, streamName } from "../../../targets/vcs-cartridge.ts";
import { byte, bytesAt, type Field, flag, type Section, type Value } from "../../viewer.ts";
import { armPlace, armRegisters, armTime, fastFetchFlag, fixedPoint, voices } from "./harmony.ts";
import { modeSection, nextBytes } from "./parts.ts";

function streams(ram: Uint8Array, driver: Struct<VcsFields["Cdf"]>): Section {
  const { streams: count, pointers, increments, pointerShift } = driver;
  const words = viewOf(ram);
  const offsetOf = (pointer: number): number => CDF_DISPLAY + (pointer >>> pointerShift);
  const rows = Array.from({ length: count }, (_, stream): Field => {
    const pointer = words.getUint32(pointers + 4 * stream, true);
    // A fast jump takes no notice of its stream's increment.
    const increment = stream < DSJMP ? words.getUint32(increments + 4 * stream, true) : WHOLE_BYTE;
    const step = increment << (pointerShift - 8);
    const offset = offsetOf(pointer);
    return [
      streamName(stream, count),
      fixedPoint(pointer >>> (pointerShift - 8), (32 - pointerShift) / 4),
      offset < ram.length ? bytesAt("cartram", offset, 1, 4) : "none",
      fixedPoint(step >>> (pointerShift - 8), 1),
      nextBytes((read) => ram[offsetOf(pointer + read * step)] ?? 0),
    ];
  });
  return { title: "Data streams", columns: ["", "Pointer", "RAM", "Increment", "Next"], rows };
}

export function cdfSections(machine: Machine): Section[] {
  const driver = machine.state.struct<VcsFields["Cdf"]>("cdf");
  const ram = machine.state.bytes("cartridgeRam");
  const { digitalAudio, fetchesX, fetchesY, fetchOffsetAt, waveforms, sampleShift } = driver;
  const mode: Field[] = [
    ["SETMODE", fastFetchFlag(machine), flag("samples", digitalAudio)],
    ["Fetched by", flag("LDA", true), flag("LDX", fetchesX), flag("LDY", fetchesY)],
  ];
  if (fetchOffsetAt) mode.push(["First operand", byte(fetchOffset(machine, driver))]);
  const waveform = (_: unknown, number: number): Value => {
    const address = viewOf(ram).getUint32(waveforms + 4 * number, true);
    return armPlace(machine, address) ?? armAddress(address);
  };
  return [
    modeSection(machine, mode),
    armTime(machine),
    streams(ram, driver),
    voices(machine, waveform, digitalAudio ? sampleShift - 1 : undefined),
    armRegisters(machine),
  ];
}
