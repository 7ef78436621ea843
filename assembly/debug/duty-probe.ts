import { Checks } from "../check/checks";
import { Access } from "../cpu/probe";
import { coverStep } from "./coverage";
import { Duty } from "./duty";
import { DebugProbe, Subject } from "./probe";

/** A machine's one `Probe`. It passes what the CPU does to the debugger, the checks' `C` and coverage. */
@unmanaged
export class DutyProbe<S extends Subject, C extends Checks> {
  @inline isEnabled(): bool {
    return true;
  }

  stopsBefore(): bool {
    if (Duty.debugging && changetype<DebugProbe<S>>(0).stopsBefore()) return true;
    if (Duty.checking) changetype<C>(0).willStep();
    if (Duty.covering) coverStep(changetype<S>(0));
    return false;
  }

  @inline willInterrupt(vector: i32): void {
    if (Duty.debugging) changetype<DebugProbe<S>>(0).willInterrupt(vector);
    if (Duty.checking) changetype<C>(0).willInterrupt(vector);
  }

  @inline willRead(address: i32, access: Access): void {
    if (Duty.debugging) changetype<DebugProbe<S>>(0).willRead(address, access);
    if (Duty.checking) changetype<C>(0).willRead(address, access);
  }

  @inline didRead(address: i32, value: i32, access: Access): void {
    if (Duty.debugging) changetype<DebugProbe<S>>(0).didRead(address, value, access);
    if (Duty.checking) changetype<C>(0).didRead(address, value, access);
  }

  @inline willWrite(address: i32, value: i32, access: Access): void {
    if (Duty.debugging) changetype<DebugProbe<S>>(0).willWrite(address, value, access);
    if (Duty.checking) changetype<C>(0).willWrite(address, value, access);
  }
}
