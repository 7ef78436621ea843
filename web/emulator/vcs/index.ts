/** The Atari 2600: what it is built from, what is detected, and how events reach it. */

import { LINE_CYCLES, RAM_SIZE, SAMPLE_RATE, Space, type VcsFields } from "../../../abi/vcs.ts";
import type { Assets } from "../assets.ts";
import type { Board, MachineDescription, MemorySpace, SetupForFile, Storable } from "../board.ts";
import type { Core } from "../core.ts";
import type { InputEvent } from "../events.ts";
import type { Fittings } from "../fittings.ts";
import type { Ranges } from "../formats/ranges.ts";
import { FLASH, type KeptMemory, SAVE_KEY } from "../kept-memory.ts";
import type { StateMap, Struct } from "../state-map.ts";
import { describeArmFault } from "./arm-fault.ts";
import { powerOn, vcsExports, type Wiring } from "./console.ts";
import type { SwitchName } from "./controls.ts";
import { VCS } from "./definition.ts";
import { detect } from "./detection/index.ts";
import { Ports } from "./ports.ts";
import { bankSizeOf, type Scheme, SCHEMES } from "./schemes.ts";
import type { VcsSetup } from "./setup.ts";
import { TIMINGS } from "./standards.ts";
import { vcsRanges } from "./state-ranges.ts";

export { readCartridge } from "./cartridge.ts";
export type { VcsSetup } from "./setup.ts";

/** A console has those whose blocks are in its state. */
const KEPT_MEMORIES = [
  { kind: SAVE_KEY, block: "eeprom", space: Space.Eeprom },
  { kind: FLASH, block: "flash", space: Space.Flash },
];

function describe(
  { scheme, tv }: Wiring,
  romSize: number,
  kept: typeof KEPT_MEMORIES,
): Omit<MachineDescription, "buttons" | "axes"> {
  const { clockRate, lines } = TIMINGS[tv];
  const { ramSize }: Scheme = SCHEMES[scheme];
  const spaces: MemorySpace[] = [
    { name: "cpu", label: "CPU", size: 0x10000, number: Space.Cpu },
    { name: "ram", label: "RIOT RAM", size: RAM_SIZE, number: Space.Ram },
    { name: "rom", label: "Cartridge ROM", size: romSize, number: Space.Rom },
  ];
  if (ramSize)
    spaces.push({
      name: "cartram",
      label: "Cartridge RAM",
      size: ramSize,
      number: Space.CartridgeRam,
    });
  for (const { kind, space } of kept)
    spaces.push({ name: kind.name, label: kind.label, size: kind.size, number: space });
  return {
    id: "vcs",
    name: VCS.name,
    cpu: "6502",
    clockRate,
    sampleRate: SAMPLE_RATE,
    frameRate: clockRate / (LINE_CYCLES * lines),
    spaces,
  };
}

export class VcsBoard implements Board {
  readonly description: MachineDescription;
  /** @internal */
  readonly fittings: Fittings;
  /** @internal */
  readonly keptMemories: readonly KeptMemory[];
  private readonly ports: Ports;
  private readonly panel: Struct<VcsFields["Panel"]>;
  private readonly arm?: Struct<VcsFields["Arm"]>;

  constructor(
    private readonly core: Core,
    private readonly setup: VcsSetup,
    /** The scheme, TV standard and controllers in force. */
    readonly wiring: Wiring,
    romSize: number,
    /** The cartridge's name, if it is one that beam65 knows. */
    readonly title?: string,
    /** @internal */
    readonly hint?: string,
  ) {
    const state = core.mapState();
    const kept = KEPT_MEMORIES.filter(({ block }) => state.blocks.has(block));
    this.keptMemories = kept.map(({ kind, block }) => ({ kind, bytes: state.bytes(block) }));
    this.ports = new Ports(core, wiring);
    this.description = { ...describe(wiring, romSize, kept), ...this.ports.controls };
    this.fittings = this.ports.fittings;
    this.panel = state.struct("switches");
    if (state.blocks.has("arm")) this.arm = state.struct("arm");
  }

  /** @internal */
  get fault(): string | undefined {
    return this.arm && describeArmFault(this.arm);
  }

  /** Where the console's switches stand, in the sense of a button event's `down`. */
  get switches(): Record<SwitchName, boolean> {
    const { reset, select, blackAndWhite, leftDifficultyA, rightDifficultyA } = this.panel;
    return {
      reset: Boolean(reset),
      select: Boolean(select),
      bw: Boolean(blackAndWhite),
      difficulty1: Boolean(leftDifficultyA),
      difficulty2: Boolean(rightDifficultyA),
    };
  }

  /** The size of the banks that `bankAt` counts. */
  get bankSize(): number {
    return bankSizeOf(this.wiring.scheme);
  }

  /** The offset in the `rom` space of the byte now at a CPU address, or -1 if that is not ROM. */
  romOffsetAt(address: number): number {
    return vcsExports(this.core).romOffsetAt(address);
  }

  /** What a colour register's value looks like on this console, as 0xRRGGBB. */
  rgbOf(value: number): number {
    const pixel = vcsExports(this.core).colourOf(value);
    return ((pixel & 0xff) << 16) | (pixel & 0xff00) | ((pixel >> 16) & 0xff);
  }

  /** Colours each pixel by the object that drew it. This is a view: the state does not change. */
  showSources(on: boolean): void {
    vcsExports(this.core).showSources(on);
  }

  apply(event: InputEvent): void {
    this.ports.apply(event);
  }

  /** The core holds all of a 2600's state. */
  capture(): Storable {
    return null;
  }

  restore(): void {}

  validate(): Storable {
    return null;
  }

  /** @internal */
  stateRanges(state: StateMap): Ranges {
    return vcsRanges(state, this.wiring.tv);
  }

  describeForFile(): SetupForFile {
    return { setup: { ...this.setup, ...this.wiring } };
  }
}

export async function createVcsBoard(
  core: Core,
  setup: VcsSetup,
  _assets: Assets,
): Promise<VcsBoard> {
  const { image, wiring, title, hint } = detect(core, setup);
  powerOn(core, image, wiring, setup.seed ?? 0);
  return new VcsBoard(core, setup, wiring, image.length, title, hint);
}
