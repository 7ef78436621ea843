/** All that the debugger knows about one kind of machine. The rest never asks which kind it has. */

import { Mark } from "../../../abi/probe.ts";
import type { Machine } from "../../emulator/machine.ts";
import type { Timeline, Trail } from "../../emulator/timeline/index.ts";
import type { Opcode } from "../language/instruction-set.ts";
import type { CodeAddress, Place } from "../place.ts";
import type { Probe, Watch, WatchedRange } from "../probe/probe.ts";
import type { HitKind } from "../probe/records.ts";
import type { Placed } from "../symbols/symbol-file.ts";
import type { Task } from "../task.ts";

export interface ChipRegister {
  name: string;
  address: number;
  /** Set where the same address is another register in the other direction. */
  only?: "read" | "write";
}

/**
 * A chip keeps only the bits that it uses, so the others are 0. `why` is a phrase for the user,
 * such as `a strobe holds no value`.
 */
export type Held = { value: number; why?: undefined } | { value?: undefined; why: string };

export interface BeamPosition {
  line: number;
  /** CPU cycles since the line began. */
  cycle: number;
}

export interface Beam extends BeamPosition {
  /** The frame's column under the beam. It lies outside the frame during blanking. */
  x: number;
  lines: number;
  cyclesPerLine: number;
}

/** Bytes that had a part in a pixel. Their last write before `cycle` is what drew it. */
export interface PixelSource extends Place {
  label: string;
  length: number;
  /** Empty for a write-only register that was last written long before. */
  bytes: number[];
  cycle: number;
}

export interface PixelStory {
  /** Such as `layer 1`, `sprite 3`, `border`, `player 0` or `playfield`. */
  object: string;
  detail: string;
  /** The most telling comes first. */
  sources: PixelSource[];
}

/** The part of the `Driver` that a target uses to go over a frame again. */
export interface Replayer {
  readonly machine: Machine;
  readonly timeline: Timeline;
  readonly target: Target;
  readonly probe: Probe;
  readonly plainWatch: Watch;
  replay(from: number, to: number, watch: Watch): Task<void>;
}

export interface Target {
  readonly registers: readonly ChipRegister[];
  /** The space that the CPU reaches only through a chip's ports, if there is one. */
  readonly videoSpace?: string;
  /** @internal All the spaces that lie behind a chip, in the order of their starts in the probe's video table. */
  readonly hiddenSpaces: ReadonlyMap<string, number>;
  /** The opcodes that stop the CPU for good. */
  readonly haltingOpcodes: readonly number[];
  /** @internal No frame can have more scanlines than this. */
  readonly mostLines: number;
  /** @internal Where two targets have the same, their `fold`, `isRegister` and `bankOf` agree. */
  readonly layout: string;

  /** The one address that stands for all the mirrors of this one. It makes no use of `this`. */
  fold(address: number, writing: boolean): number;
  isRegister(address: number): boolean;
  /** The bank of something in a symbol file, which may be that of the `system` ROM. */
  bankOf(item: Placed, system: boolean): number;
  /** @internal The opcode at a place in the program's own file, if that place is surely in it. */
  builtOpcode(item: Placed): Opcode | undefined;
  /**
   * @internal Where the byte now at a CPU address lies in the program's own file, if it is ROM. That is
   * negative for a ROM that is not laid out as that file is.
   */
  romOffsetAt(address: number): number | undefined;
  /** @internal What a chip holds for one of `registers`, which a read often does not give. */
  held(register: ChipRegister): Held;
  /** Where a banked address lies, whether or not that bank is mapped. */
  physical(place: CodeAddress): Place | undefined;
  /** The reverse: how the CPU addresses a byte of another space. */
  logical(place: Place): CodeAddress | undefined;
  /** @internal The byte of a hidden space on which a CPU address is now a window, if it is one. */
  behind?(address: number): Place | undefined;
  /** @internal The byte that another processor knows by this address, if it is none of the CPU's. */
  unalias?(place: Place): Place | undefined;
  /** @internal The instruction that a cartridge's ARM is about to run, while it is in the game's code. */
  armPc?(): number | undefined;
  /**
   * @internal The name of the source from which a cartridge feeds an instruction in place of the
   * operand that starts with `operand`, if it would do that now or, with `didFeed`, has done.
   */
  feeder?(opcode: number, operand: number[], didFeed: boolean): string | undefined;
  /** The byte that holds the number of the bank at an address, on a machine that has one. */
  bankRegister?(address: number): number | undefined;
  /**
   * @internal The marks that a footprint has if its stretch of history hit a range, or for a write, if
   * anything changed its bytes. There are none for what footprints do not show.
   */
  trailOf(range: WatchedRange): Trail | undefined;

  beam(): Beam;
  /** The first cycle at which the beam is, or was, `offset` lines on from this one. */
  lineStart(offset: number): number;
  /** Gives where the beam was at a recent cycle, in the frame that began at `frameStart`. */
  beamHistory(): (cycle: number, frameStart: number) => BeamPosition;
  /** Replays the frame between two instants to find what drew a pixel of it. */
  explainPixel(driver: Replayer, frame: [number, number], x: number, y: number): Task<PixelStory>;
}

/** @internal The kinds of hit that footprints show, and where the marks of each start. */
export const MARKS_BY_KIND: Partial<Record<HitKind, number>> = {
  execute: Mark.Execute,
  read: Mark.Read,
  write: Mark.Write,
  "dummy-write": Mark.Write,
};

/** Those that a read or a write of an address reaches. There are several where a chip selects among them. */
export function registersAt(target: Target, address: number, writing: boolean): ChipRegister[] {
  const folded = target.fold(address, writing);
  const otherWay = writing ? "read" : "write";
  return target.registers.filter(
    (register) => register.address === folded && register.only !== otherWay,
  );
}

/** Names a run of registers. */
export function registerRun(start: number, names: string, only?: "read" | "write"): ChipRegister[] {
  return names.split(/\s+/).map((name, i) => ({ name, address: start + i, only }));
}

export function modulo(value: number, period: number): number {
  return ((value % period) + period) % period;
}
