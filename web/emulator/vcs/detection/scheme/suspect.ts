/** Which accesses each mapper gives a meaning to, and so which of a program's speak for it. */

import { CARTRIDGE_SELECT, Touch } from "../../../../../abi/vcs.ts";
import { isDoubled, isSignedAs } from "../../evidence.ts";
import { K, type SchemeName, SCHEMES, withoutSuperchip } from "../../schemes.ts";
import { ADDRESSES, type Trace } from "../trace.ts";

interface Hotspots {
  first: number;
  count: number;
  /** Picks them out of that range, if they are not all of it. */
  decodes?: (address: number) => boolean;
  /** The one direction to which the mapper reacts, if it tells them apart. */
  only?: "reads" | "writes";
}

/** The addresses below the window for a mapper that compares only some of the address lines. */
function decoded(lines: number, ...values: number[]): Hotspots[] {
  return [{ first: 0, count: CARTRIDGE_SELECT, decodes: (at) => values.includes(at & lines) }];
}

function from(first: number, count: number, only?: Hotspots["only"]): Hotspots[] {
  return [{ first, count, only }];
}

/** By the size of the ROM. A scheme with a Superchip has those of the one without. */
const HOTSPOTS: Partial<Record<SchemeName, (size: number) => Hotspots[]>> = {
  F8: () => from(0x1ff8, 2),
  FA: () => from(0x1ff8, 3),
  F6: () => from(0x1ff6, 4),
  F4: () => from(0x1ff4, 8),
  FA2: () => from(0x1ff4, 8),
  EF: () => from(0x1fe0, 16),
  DF: () => from(0x1fc0, 32),
  BF: () => from(0x1f80, 64),
  F0: () => from(0x1ff0, 1),
  JANE: () => [...from(0x1ff0, 2), ...from(0x1ff8, 2)],
  WF8: () => from(0x1ff8, 1, "writes"),
  FC: () => [...from(0x1ff8, 2, "writes"), ...from(0x1ffc, 1)],
  FE: () => from(0x01fe, 1),
  E0: () => from(0x1fe0, 24),
  "03E0": () => from(0x0380, 0x70),
  E7: (size) => (size === 8 * K ? from(0x1fe4, 8) : from(0x1fe0, 12)),
  WD: () => from(0x30, 16, "reads"),
  "3F": () => from(0x3f, 1),
  "3E": () => from(0x3e, 2, "writes"),
  "3E+": () => from(0x3e, 2, "writes"),
  UA: () => decoded(0x0260, 0x0220, 0x0240),
  UASW: () => decoded(0x0260, 0x0220, 0x0240),
  "0FA0": () => decoded(0x06e0, 0x06a0, 0x06c0),
  "0840": () => from(0x0800, 0x800),
  SB: () => from(0x0800, 0x800),
  MDM: () => from(0x0800, 0x400),
  X07: () => decoded(0x080f, 0x080d),
};

interface RamPorts {
  write: number;
  read: number;
  size: number;
}

const SHORTEST_TABLE = 8;

const SUPERCHIP: RamPorts = { write: 0x1000, read: 0x1080, size: 0x80 };
const COMMAVID: RamPorts = { write: 0x1400, read: 0x1000, size: 0x400 };

/** Only for the schemes that nothing but their RAM tells from another. */
function ramPortsOf(scheme: SchemeName): RamPorts | undefined {
  if (scheme === "CV") return COMMAVID;
  return withoutSuperchip(scheme) === scheme ? undefined : SUPERCHIP;
}

/** RAM that tells apart schemes which share their hotspots. It is not always in the window. */
const BANKED_RAM: Partial<Record<SchemeName, RamPorts[]>> = {
  E7: [
    { write: 0x1000, read: 0x1400, size: 0x400 },
    { write: 0x1800, read: 0x1900, size: 0x100 },
  ],
  "3E": [{ write: 0x1400, read: 0x1000, size: 0x400 }],
  "3E+": [0x1000, 0x1400, 0x1800, 0x1c00].map((read) => ({
    write: read + 0x200,
    read,
    size: 0x200,
  })),
};

/** Code cannot run through this many hotspots in a row, as each would take it away. */
const LONGEST_RUN = 3;
/** Below this are the TIA's registers and the RAM, which every program reads. */
const FIRST_ODD_ADDRESS = 0x200;
/** VSYNC, VBLANK and WSYNC, which every program writes. */
const SYNC_REGISTERS = [0, 1, 2];

/** An access, as a number that differs for a read and a write of one address. */
export type Access = number;
const writeTo = (address: number): Access => ADDRESSES + address;

export function isInWindow(access: Access): boolean {
  return (access & CARTRIDGE_SELECT) !== 0;
}

/** What a trace has to do with one scheme. */
export interface Bearing {
  /** What the program did on purpose, and would be pointless without such a mapper. */
  explains: Set<Access>;
  /** Whether it also met a hotspot in some way that could be chance, such as by running into it. */
  isHinted: boolean;
  /** How many addresses it used in a way that such a mapper would upset. */
  upsets: number;
}

/** Reads traces from the point of view of one scheme. */
export class Suspect {
  private readonly hotspots: Hotspots[];
  private readonly ram: RamPorts | undefined;

  constructor(
    readonly scheme: SchemeName,
    private readonly image: Uint8Array,
  ) {
    this.hotspots = HOTSPOTS[withoutSuperchip(scheme)]?.(image.length) ?? [];
    this.ram = ramPortsOf(scheme);
  }

  get switchesBanks(): boolean {
    return this.hotspots.length > 0;
  }

  get isSigned(): boolean {
    return isSignedAs(this.scheme, this.image);
  }

  bearingOf(trace: Trace): Bearing {
    const bearing: Bearing = { explains: new Set(), isHinted: false, upsets: 0 };
    for (const hotspots of this.hotspots) weighHotspots(hotspots, trace, bearing);
    if (bearing.explains.size > 0) {
      for (const ports of BANKED_RAM[this.scheme] ?? []) weighBankedRam(ports, trace, bearing);
    }
    if (this.ram) this.weighRam(this.ram, trace, bearing);
    if (SCHEMES[this.scheme].mapper === "Tigervision") {
      // Its latch also takes every write to the TIA's usual addresses.
      bearing.upsets += SYNC_REGISTERS.filter((at) => trace.aimsWriteAt(at)).length;
    }
    return bearing;
  }

  /** Whether even a trace of nothing but writes to ROM points to this scheme's RAM. */
  isRamWritten(trace: Trace): boolean {
    return (this.ram ? [this.ram] : (BANKED_RAM[this.scheme] ?? []))
      .flatMap(({ write, size }) => trace.addressesIn(write, size))
      .some((at) => isStoredTo(trace, at));
  }

  /** Writes to ROM are a common slip, so only a cell that is also read back counts. */
  private weighRam({ write, read, size }: RamPorts, trace: Trace, bearing: Bearing): void {
    const isPreloaded = this.ram === COMMAVID && this.image.length === 4 * K;
    // RAM upsets nothing where the ROM is blank. Elsewhere, a loop that clears may be astray.
    const isBlank = this.ram === SUPERCHIP && isDoubled(this.image.subarray(0, 2 * size));
    for (let cell = 0; cell < size; cell++) {
      const isCleared = trace.has(Touch.Clear, write + cell);
      const isWritten = trace.has(Touch.Write, write + cell) || (isCleared && isBlank);
      const isRead = trace.reads(read + cell);
      if (isRead && isWritten) bearing.explains.add(writeTo(write + cell));
      const readsNoise = isRead && !isWritten && !isCleared && !isPreloaded;
      if (!isBlank && (readsNoise || trace.reads(write + cell))) bearing.upsets++;
    }
    if (isBlank && !this.isSigned && readsSuperchipAsTable(trace)) bearing.upsets++;
  }
}

function isStoredTo(trace: Trace, address: number): boolean {
  return trace.has(Touch.Write, address) || trace.has(Touch.Clear, address);
}

/**
 * Blank ROM may be a table, which RAM's write port would not give back. A program that stores to
 * either port does mean RAM, though it may have the two mixed up.
 */
function readsSuperchipAsTable(trace: Trace): boolean {
  const { write, size } = SUPERCHIP;
  const reads = trace.addressesIn(write, size).filter((at) => trace.reads(at));
  const isStored = trace.addressesIn(write, 2 * size).some((at) => isStoredTo(trace, at));
  return reads.length >= SHORTEST_TABLE && !isStored;
}

function weighBankedRam({ write, read, size }: RamPorts, trace: Trace, bearing: Bearing): void {
  for (const address of trace.addressesIn(write, size)) {
    const isRecalled = trace.has(Touch.Write, address) && trace.reads(address - write + read);
    if (isRecalled) bearing.explains.add(writeTo(address));
  }
}

function weighHotspots(hotspots: Hotspots, trace: Trace, bearing: Bearing): void {
  const { first, count, decodes = () => true, only } = hotspots;
  let [run, isRunInto, isRunThrough] = [0, false, false];
  for (const address of trace.addressesIn(first, count).filter(decodes)) {
    if (only !== "reads" && trace.aimsWriteAt(address)) bearing.explains.add(writeTo(address));
    if (only === "writes") continue;
    if (trace.has(Touch.Probe, address)) bearing.explains.add(address);
    const isOdd = address >= FIRST_ODD_ADDRESS && address < CARTRIDGE_SELECT;
    if (isOdd && trace.has(Touch.Read, address)) bearing.isHinted = true;
    if (!trace.has(Touch.Run, address - 1)) run = 0;
    if (trace.has(Touch.Run, address)) run++;
    isRunInto ||= run > 0;
    isRunThrough ||= run > LONGEST_RUN;
  }
  if (isRunThrough) bearing.upsets++;
  else if (isRunInto) bearing.isHinted = true;
}
