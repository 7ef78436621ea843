import { Checks } from "../check/checks";
import { Access, Probe } from "../cpu/probe";
import { Duty } from "./duty";

/** A machine's one `Probe`. It passes what the CPU does to the debugger's `D` and the checks' `C`. */
@unmanaged
export class DutyProbe<D extends Probe, C extends Checks> {
  @inline isEnabled(): bool {
    return true;
  }

  stopsBefore(): bool {
    if (Duty.debugging && changetype<D>(0).stopsBefore()) return true;
    if (Duty.checking) changetype<C>(0).willStep();
    return false;
  }

  @inline willInterrupt(vector: i32): void {
    if (Duty.debugging) changetype<D>(0).willInterrupt(vector);
    if (Duty.checking) changetype<C>(0).willInterrupt(vector);
  }

  @inline willRead(address: i32, access: Access): void {
    if (Duty.debugging) changetype<D>(0).willRead(address, access);
    if (Duty.checking) changetype<C>(0).willRead(address, access);
  }

  @inline didRead(address: i32, value: i32, access: Access): void {
    if (Duty.debugging) changetype<D>(0).didRead(address, value, access);
    if (Duty.checking) changetype<C>(0).didRead(address, value, access);
  }

  @inline willWrite(address: i32, value: i32, access: Access): void {
    if (Duty.debugging) changetype<D>(0).willWrite(address, value, access);
    if (Duty.checking) changetype<C>(0).willWrite(address, value, access);
  }
}
