import { Access } from "../cpu/probe";

/**
 * What a machine's checks are shown of the CPU, as in a `Probe`. They change nothing of the machine,
 * keep all that they know in the checks' memory, and find the same however a run is divided.
 */
export interface Checks {
  /** An instruction, or a call that the host serves in its place, is certain to run. */
  willStep(): void;
  willInterrupt(vector: i32): void;
  willRead(address: i32, access: Access): void;
  didRead(address: i32, value: i32, access: Access): void;
  willWrite(address: i32, value: i32, access: Access): void;
}
