/**
 * The host's handle on a core's checks. Their memory follows the machine into each snapshot for as
 * long as it tells the truth about it, so they rewind, replay and save like a chip.
 */

import { Call, CALL_SIZE, CHAIN_LENGTH, CHAIN_SIZE, type CheckFields } from "../../abi/checks.ts";
import type { Core } from "./core.ts";
import type { StateMap, Struct } from "./state-map.ts";

/** The addresses of JSRs, the innermost first. */
type Chain = { address: number; bank: number }[];

export type FaultRecord = Struct<CheckFields["FaultRecord"]> & { calls: Chain; useCalls: Chain };

export class Checker {
  private isOn = false;
  /** Whether the checks' memory is that of the instant at which the machine stands. */
  private isCurrent = false;
  /** Their memory at power-on, if pokes came before any history. It is "live" until anything else happens. */
  private powerOn?: Uint8Array | "live";
  private map?: StateMap;
  private faultList?: Struct<CheckFields["FaultList"]>;

  constructor(
    private readonly core: Core,
    private readonly cpu: { readonly cycle: number },
  ) {}

  get on(): boolean {
    return this.isOn;
  }

  /** With a history, use the timeline's `startChecks`, which checks what is past as well. */
  set on(on: boolean) {
    this.isOn = on;
    this.core.exports.setChecking(on);
    if (on && !this.isCurrent) this.restore(undefined);
  }

  get state(): StateMap {
    return (this.map ??= this.core.mapChecks());
  }

  /** The checks' memory, live, unless the machine has moved on without them. */
  get memory(): Uint8Array | undefined {
    return this.isCurrent ? this.state.region : undefined;
  }

  /** The machine has run, or has taken an event. */
  noteChange(): void {
    this.keepPowerOn();
    this.isCurrent = this.isOn;
  }

  /** It counts as set even if the checks are asked for later, though no history will show it to them. */
  notePokeBeforeHistory(): void {
    if (this.isCurrent || this.powerOn === "live") return;
    this.begin();
    this.powerOn = "live";
  }

  /** With no memory to go on from, checks that are on begin afresh. */
  restore(memory: Uint8Array | undefined): void {
    this.keepPowerOn();
    if (memory) this.state.region.set(memory);
    else if (this.isOn) this.begin();
    this.isCurrent = this.isOn || memory !== undefined;
  }

  /** What has been found up to now, the oldest first. */
  faults(): FaultRecord[] {
    if (!this.isOn) return [];
    const { length } = (this.faultList ??= this.state.struct("faultList"));
    return Array.from({ length }, (_, index) => this.fault(index));
  }

  fault(index: number): FaultRecord {
    const record = this.state.struct<CheckFields["FaultRecord"]>("faults", index);
    return { ...record, calls: this.chain(2 * index), useCalls: this.chain(2 * index + 1) };
  }

  private begin(): void {
    const { powerOn } = this;
    if (this.cpu.cycle === 0 && powerOn instanceof Uint8Array) this.state.region.set(powerOn);
    else this.core.exports.startChecks();
  }

  private keepPowerOn(): void {
    if (this.powerOn === "live") this.powerOn = this.state.region.slice();
  }

  private chain(index: number): Chain {
    const { buffer, byteOffset } = this.state.bytes("faultCalls");
    const view = new DataView(buffer, byteOffset + index * CHAIN_SIZE);
    return Array.from({ length: CHAIN_LENGTH }, (_, i) => new Call(view, i * CALL_SIZE))
      .filter(({ pc }) => pc !== 0)
      .map(({ pc, bank }) => ({ address: pc, bank }));
  }
}
