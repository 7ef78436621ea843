import { Checks } from "../check/checks";
import { Access, Marker } from "../cpu/probe";
import { coverStep } from "./coverage";
import { Duty } from "./duty";
import { DebugProbe, Subject } from "./probe";

/** A machine's full `Probe`. It passes what the CPU does to the debugger, the checks' `C` and coverage. */
@unmanaged
export class DutyProbe<S extends Subject, C extends Checks, M extends Marker> {
  @inline get marker(): M {
    return changetype<M>(0);
  }

  @inline isEnabled(): bool {
    return true;
  }
  @inline seesAll(): bool {
    return true;
  }
  @inline maySeeStep(_pc: i32): bool {
    return true;
  }
  @inline seesStep(_pc: i32): bool {
    return true;
  }
  @inline passesPlainRead(_address: i32, _plain: bool): bool {
    return false;
  }
  @inline passesRead(_address: i32, _direct: bool): bool {
    return false;
  }
  @inline passesWrite(_address: i32, _direct: bool): bool {
    return false;
  }
  @inline passesPush(_address: i32, _direct: bool): bool {
    return false;
  }

  // It learns all of this from the steps and the accesses.
  @inline passStep(_pc: i32, _cycle: i64): void {}
  @inline didTrap(): void {}
  @inline didPush(_count: i32, _sp: i32): void {}
  @inline didReturn(_count: i32, _sp: i32, _pc: i32): void {}
  @inline settle(): void {}
  @inline didSkip(_cycles: i64): void {}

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
