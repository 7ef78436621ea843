/**
 * The system management controller: a microcontroller on the I2C bus that switches the power,
 * pulls RESET and NMI, and relays the PS/2 keyboard and mouse.
 *
 * A write names a command and may add a value. A read answers the last command named, or else the
 * default one, which lets the interrupt handler poll with a single transfer.
 *
 * Sources: the README of the SMC's own firmware (X16Community/x16-smc), and chapter 12 of the X16
 * Programmer's Reference (X16Community/x16-docs).
 */

import { describeStruct } from "../state";
import { powerOff, pullNmi, requestReset } from "./glue";
import { clearKeyboard, takeKey } from "./keyboard";
import { SMC_STATE } from "./layout";
import { mouseId, mousePacketLength, setMouseId, takeMousePacket } from "./mouse";

const enum Command {
  Power = 0x01,
  Reset = 0x02,
  Nmi = 0x03,
  ActivityLed = 0x05,
  Key = 0x07,
  Echo = 0x08,
  LongPress = 0x09,
  KeyboardStatus = 0x18,
  KeyboardCommand = 0x19,
  KeyboardCommandWithValue = 0x1a,
  SetMouseId = 0x20,
  Mouse = 0x21,
  MouseId = 0x22,
  VersionMajor = 0x30,
  VersionMinor = 0x31,
  VersionPatch = 0x32,
  SetDefault = 0x40,
  FastKey = 0x41,
  FastMouse = 0x42,
  FastKeyAndMouse = 0x43,
}

const FIRMWARE_VERSION: i32 = 47;
const PS2_ACKNOWLEDGE: u8 = 0xfa;

@unmanaged
export class Smc {
  /** The bytes still to be read, the next one lowest. */
  reply: u64;
  replyLength: u8;
  command: u8 = <u8>Command.FastKey;
  defaultCommand: u8 = <u8>Command.FastKey;
  activityLed: u8;
  echo: u8;
  keyboardStatus: u8;
  /** The power button was held at power-on. It is told once, so that a reset starts as usual. */
  longPress: bool;
}

const smc = changetype<Smc>(SMC_STATE);

export function describeSmc(): void {
  describeStruct<Smc>("smc", SMC_STATE);
}

export function resetSmc(): void {
  smc.command = smc.defaultCommand = <u8>Command.FastKey;
  smc.activityLed = smc.keyboardStatus = 0;
  clearKeyboard();
}

/** `index` counts the bytes of this transfer. */
export function writeSmc(index: i32, byte: i32): void {
  if (index == 0) {
    smc.command = <u8>byte;
  } else if (index == 1) {
    execute(smc.command, byte);
    smc.command = smc.defaultCommand;
  }
}

/** Returns false to refuse the read, as the fast commands do when they have nothing to tell. */
export function beginSmcRead(): bool {
  const command = <i32>smc.command;
  smc.command = smc.defaultCommand;
  smc.reply = smc.replyLength = 0;
  const wantsKey = command == Command.Key || command == Command.FastKey;
  const wantsMouse = command == Command.Mouse || command == Command.FastMouse;
  const wantsBoth = command == Command.FastKeyAndMouse;
  if (wantsKey || wantsBoth) append(takeKey(), 1);
  if (wantsMouse || wantsBoth) {
    const packet = takeMousePacket();
    append(packet, packet ? mousePacketLength() : 1);
  }
  if (smc.replyLength == 0) append(setting(command), 1);
  if (command == Command.LongPress) smc.longPress = false;
  return smc.reply != 0 || command < Command.FastKey || command > Command.FastKeyAndMouse;
}

export function readSmc(): i32 {
  if (smc.replyLength == 0) return 0xff;
  const byte = <u8>smc.reply;
  smc.reply >>= 8;
  smc.replyLength--;
  return byte;
}

function append(bytes: u32, length: i32): void {
  smc.reply |= (<u64>bytes) << (<u64>smc.replyLength * 8);
  smc.replyLength += <u8>length;
}

// prettier-ignore
function setting(command: i32): i32 {
  switch (command) {
    case Command.Echo: return smc.echo;
    case Command.KeyboardStatus: return smc.keyboardStatus;
    case Command.MouseId: return mouseId();
    case Command.VersionMajor: return FIRMWARE_VERSION;
    case Command.VersionMinor:
    case Command.VersionPatch: return 0;
    case Command.LongPress: return i32(smc.longPress);
    default: return 0xff;
  }
}

// prettier-ignore
function execute(command: i32, value: i32): void {
  switch (command) {
    case Command.Power:
      if (value == 0) powerOff();
      if (value == 1) requestReset();
      break;
    case Command.Reset: if (value == 0) requestReset(); break;
    case Command.Nmi: if (value == 0) pullNmi(); break;
    case Command.ActivityLed: smc.activityLed = <u8>value; break;
    case Command.Echo: smc.echo = <u8>value; break;
    case Command.KeyboardCommand:
    case Command.KeyboardCommandWithValue: smc.keyboardStatus = PS2_ACKNOWLEDGE; break;
    case Command.SetMouseId: setMouseId(value); break;
    case Command.SetDefault: smc.defaultCommand = <u8>value; break;
  }
}
