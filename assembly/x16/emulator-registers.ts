/**
 * The emulator registers at $9FB0-$9FBF, which a real X16 leaves empty. x16emu put its
 * switches, a cycle counter and a console there, and programs and build scripts rely on them.
 *
 * Source: "Emulator I/O registers" in the README of x16emu (X16Community/x16-emulator).
 */

import { cpu } from "../cpu/state";
import { callHost } from "../host";
import { describeBytes, describeStruct } from "../state";
import { Service } from "./glue";
import { EMULATOR_STATE } from "./layout";

export const enum EmulatorRegister {
  Echo = 3,
  Gif = 5,
  Wav = 6,
  /** Below this are eight switches, which read back as written. */
  Counter = 8,
  /** A byte written to this or the next is printed in hex. */
  FirstDebug = 9,
  LastOfCounter = 11,
  /** A byte written here is printed as a character. */
  Character = LastOfCounter,
  Keymap = 13,
  FirstOfSignature = 14,
}

/** These three switches hold a mode rather than on or off: echo, GIF and WAV recording. */
const MODE_SWITCHES: i32 = 0b01101000;
/** "16", first letter lowest. */
const SIGNATURE: i32 = 0x3631;

@unmanaged
export class EmulatorRegisters {
  counterStart: i64;
  /** Taken when the counter's first byte is read. */
  counter: u32;
  keymap: u8;
}

const SWITCHES: usize = EMULATOR_STATE + 0x40;
const registers = changetype<EmulatorRegisters>(EMULATOR_STATE);

export function describeEmulatorRegisters(): void {
  describeStruct<EmulatorRegisters>("emulator", EMULATOR_STATE);
  describeBytes("emulator.switches", SWITCHES, EmulatorRegister.Counter);
}

export function peekEmulatorRegister(register: i32): i32 {
  if (register < EmulatorRegister.Counter) return load<u8>(register, SWITCHES);
  if (register <= EmulatorRegister.LastOfCounter)
    return <u8>(registers.counter >> ((register - EmulatorRegister.Counter) * 8));
  if (register >= EmulatorRegister.FirstOfSignature) return <u8>(SIGNATURE >> ((register & 1) * 8));
  return register == EmulatorRegister.Keymap ? registers.keymap : 0xff;
}

export function readEmulatorRegister(register: i32): i32 {
  if (register == EmulatorRegister.Counter)
    registers.counter = <u32>(cpu.cycle - registers.counterStart);
  return peekEmulatorRegister(register);
}

export function writeEmulatorRegister(register: i32, value: i32): void {
  if (register < EmulatorRegister.Counter) {
    store<u8>(register, (MODE_SWITCHES >> register) & 1 ? value : i32(value != 0), SWITCHES);
    if (register == EmulatorRegister.Gif || register == EmulatorRegister.Wav)
      callHost(Service.Record, (register << 8) | value);
  } else if (register == EmulatorRegister.Counter) {
    registers.counterStart = cpu.cycle;
  } else if (register <= EmulatorRegister.Character) {
    callHost(Service.Print, (register << 8) | value);
  }
}
