/** What the X16's chips hold, where a read gives something else or depends on VERA's DCSEL. */

import type { X16Fields } from "../../../abi/x16.ts";
import type { Machine } from "../../emulator/machine.ts";
import type { StateMap, Struct } from "../../emulator/state-map.ts";
import type { ChipRegister, Held } from "./target.ts";

type Part<Name extends keyof X16Fields> = Struct<X16Fields[Name]>;
type Reader = (state: StateMap) => number;

const composer = (state: StateMap): Part<"Composer"> => state.struct("vera.composer");
const fx = (state: StateMap): Part<"Fx"> => state.struct("vera.fx");
const ym = (state: StateMap): Part<"Ym"> => state.struct("ym");

/** A read of a port gives the levels on its pins. */
function viaReaders(n: number): Record<string, Reader> {
  const via = (state: StateMap): Part<"Via"> => state.struct(`via${n}`);
  return {
    [`VIA${n}_ORA`]: (state) => via(state).ora,
    [`VIA${n}_ORA_NH`]: (state) => via(state).ora,
    [`VIA${n}_ORB`]: (state) => via(state).orb,
  };
}

/** A position has 11 whole bits and 9 of fraction, whose lowest is bit 7 of the high register. */
function axisReaders(axis: "x" | "y"): Record<string, Reader> {
  const prefix = `VERA_FX_${axis.toUpperCase()}`;
  const position = (state: StateMap): number => fx(state)[`${axis}Position`];
  return {
    [`${prefix}_INCR_L`]: (state) => fx(state)[`${axis}Increment`],
    [`${prefix}_INCR_H`]: (state) => fx(state)[`${axis}Increment`] >> 8,
    [`${prefix}_POS_S`]: (state) => position(state) >> 1,
    [`${prefix}_POS_L`]: (state) => position(state) >> 9,
    [`${prefix}_POS_H`]: (state) => ((position(state) >> 17) & 7) | (position(state) << 7),
  };
}

/** Each gives its register in the low byte. */
const READERS: Record<string, Reader | undefined> = {
  ...viaReaders(1),
  ...viaReaders(2),
  VERA_IRQLINE_L: (state) => state.struct<X16Fields["Control"]>("vera.control").irqLine,
  VERA_DC_VIDEO: (state) => composer(state).video | (composer(state).currentField << 7),
  VERA_DC_HSCALE: (state) => composer(state).hscale,
  VERA_DC_VSCALE: (state) => composer(state).vscale,
  VERA_DC_BORDER: (state) => composer(state).border,
  VERA_DC_HSTART: (state) => composer(state).hstart,
  VERA_DC_HSTOP: (state) => composer(state).hstop,
  VERA_DC_VSTART: (state) => composer(state).vstart,
  VERA_DC_VSTOP: (state) => composer(state).vstop,
  VERA_FX_CTRL: (state) => fx(state).control,
  VERA_FX_TILEBASE: (state) => fx(state).tileBase,
  VERA_FX_MAPBASE: (state) => fx(state).mapBase,
  VERA_FX_MULT: (state) => {
    const { subtractEnabled, multiplierEnabled, cacheIndex, twoByteCacheIncrement } = fx(state);
    return (
      (subtractEnabled << 5) | (multiplierEnabled << 4) | (cacheIndex << 1) | twoByteCacheIncrement
    );
  },
  ...axisReaders("x"),
  ...axisReaders("y"),
  VERA_FX_CACHE_L: (state) => fx(state).cache,
  VERA_FX_CACHE_M: (state) => fx(state).cache >> 8,
  VERA_FX_CACHE_H: (state) => fx(state).cache >> 16,
  VERA_FX_CACHE_U: (state) => fx(state).cache >> 24,
  YM_ADDRESS: (state) => ym(state).address,
  YM_DATA: (state) => state.bytes("ymRegisters")[ym(state).address],
};

export function heldByX16(machine: Machine, { name, address }: ChipRegister): Held {
  if (name === "VERA_AUDIO_DATA") return { why: "it passes each byte on to the FIFO" };
  return { value: (READERS[name]?.(machine.state) ?? machine.peek(address)) & 0xff };
}
