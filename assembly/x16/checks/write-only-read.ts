/**
 * Reads of registers that can only be written. Some addresses are another register to a read, such
 * as IRQLINE_L, which reads as SCANLINE_L. Those go wrong only when one instruction does both.
 */

import { Fault, noteFault } from "../../check/faults";
import { thisStep } from "../../check/state";
import { describeStruct } from "../../state";
import { isYm, PCM, VERA } from "../io";
import { AUDIO_DATA } from "../sound/pcm";
import { FxRegister } from "../vera/fx-registers";
import { banked, Register } from "../vera/registers";
import { control } from "../vera/state";
import { WRITE_ONLY_STATE } from "./layout";

/** The fault's `value` is what was read, and its `limit` is DCSEL. */
export const enum WriteOnlyUse {
  Read,
  /** The read reached another register, and the instruction wrote the result back. */
  Modified,
}

/** The latest read of an address that is two registers. */
@unmanaged
export class SharedRead {
  stepCycle: f64;
  address: u16;
  value: u8;
}

const enum Reading {
  Same,
  Another,
  Nothing,
}

const latest = changetype<SharedRead>(WRITE_ONLY_STATE);

export function checkRegisterRead(address: i32, value: i32): void {
  const reading = readingAt(address);
  if (reading == Reading.Nothing) {
    report(WriteOnlyUse.Read, address, value);
  } else if (reading == Reading.Another) {
    latest.stepCycle = thisStep.cycle;
    latest.address = <u16>address;
    latest.value = <u8>value;
  }
}

export function checkWriteBack(address: i32): void {
  if (address != latest.address || latest.stepCycle != thisStep.cycle) return;
  report(WriteOnlyUse.Modified, address, latest.value);
}

export function describeWriteOnlyReads(): void {
  describeStruct<SharedRead>("sharedRead", WRITE_ONLY_STATE);
}

/** Which register a read reaches, beside the one that a write does. */
function readingAt(address: i32): Reading {
  if (isYm(address)) return address & 1 ? Reading.Another : Reading.Nothing;
  if (address == PCM + AUDIO_DATA) return Reading.Nothing;
  const register = address - VERA;
  if (register == Register.IRQLINE_L) return Reading.Another;
  if (register < Register.DC || register >= Register.LAYER0) return Reading.Same;
  return fxReading(banked(register));
}

/** Past the FX registers there is only the version, which cannot be written. */
function fxReading(register: i32): Reading {
  if (register <= FxRegister.CTRL || register > FxRegister.CACHE_U) return Reading.Same;
  if (register == FxRegister.POLY_FILL_L || register == FxRegister.POLY_FILL_H) return Reading.Same;
  const isStrobe = register == FxRegister.CACHE_L || register == FxRegister.CACHE_M;
  return isStrobe ? Reading.Another : Reading.Nothing;
}

function report(use: WriteOnlyUse, address: i32, value: i32): void {
  const fault = noteFault(Fault.WriteOnlyRead);
  if (!fault) return;
  fault.variety = <u8>use;
  fault.address = address;
  fault.value = value;
  fault.limit = control.dcsel;
}
