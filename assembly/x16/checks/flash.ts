/**
 * The commands of a flash chip, which are writes to ROM. The official KERNAL asks for the chip's ID
 * as it starts. Each begins with $AA at the chip's address $5555 and $55 at $2AAA.
 *
 * Source: the KERNAL's own query, in X16Community/x16-rom, and the JEDEC command set that it uses.
 */

import { describeStruct } from "../../state";
import { ROM_BANK_SIZE } from "../layout";
import { FLASH_STATE } from "./layout";

const enum Expecting {
  FirstKey,
  SecondKey,
  Command,
  ByteToProgram,
  EndOfId,
}

@unmanaged
export class FlashCommand {
  expecting: u8;
}

/** The chip looks at only these lines for the keys. */
const ADDRESS_MASK = 0x7fff;
const PROGRAM = 0xa0;
const ENTER_ID = 0x90;
const LEAVE_ID = 0xf0;

const flash = changetype<FlashCommand>(FLASH_STATE);

/** Call for every write to ROM. Returns whether it is part of a command. */
export function followFlashCommand(bank: i32, address: i32, value: i32): bool {
  const inChip = (bank * ROM_BANK_SIZE + (address % ROM_BANK_SIZE)) & ADDRESS_MASK;
  const expected = <i32>flash.expecting;
  flash.expecting = <u8>Expecting.FirstKey;
  if (expected == Expecting.ByteToProgram) return true;
  if (expected == Expecting.EndOfId && value == LEAVE_ID) return true;
  if (expected == Expecting.Command) {
    if (value == PROGRAM) flash.expecting = <u8>Expecting.ByteToProgram;
    if (value == ENTER_ID) flash.expecting = <u8>Expecting.EndOfId;
    return true;
  }
  if (inChip == 0x5555 && value == 0xaa) flash.expecting = <u8>Expecting.SecondKey;
  if (inChip == 0x2aaa && value == 0x55 && expected == Expecting.SecondKey) {
    flash.expecting = <u8>Expecting.Command;
  }
  return flash.expecting != Expecting.FirstKey;
}

export function describeFlashCommand(): void {
  describeStruct<FlashCommand>("flashCommand", FLASH_STATE);
}
