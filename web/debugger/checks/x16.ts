/** The X16's faults, in words. The file for each in assembly/x16/checks/ says what its figures mean. */

import { STACK_PAGE } from "../../../abi/core.ts";
import {
  FIRST_CARTRIDGE_BANK,
  LostWrite,
  ROM_WINDOW,
  USER_RAM,
  Wrap,
  WriteOnlyUse,
} from "../../../abi/x16.ts";
import type { FaultRecord } from "../../emulator/checker.ts";
import { grouped, groupedCount } from "../../emulator/english.ts";
import type { X16Board } from "../../emulator/x16/board.ts";
import { dollar } from "../format.ts";
import { addressText } from "../names.ts";
import { isOwnCode } from "../own-code.ts";
import { x16RegisterName } from "../targets/x16.ts";
import { cc65Advice } from "./cc65.ts";
import { UNINITIALISED_READ } from "./flow.ts";
import { ownNameAt } from "./own-line.ts";
import type { Glossary, Rules } from "./rule.ts";

/** Below this are the KERNAL's arguments, r0 to r15, and the program's part of the zero page. */
const SYSTEM_ZERO_PAGE = 0x80;

const byte = (value: number): string => dollar(value, 2);

/**
 * Whether it is the official ROM reading its own workspace, as when it counts the RAM banks. No
 * program can mend that. Our firmware has no such excuse, nor has a ROM whose source the user has.
 */
function isRomsOwnAffair(fault: FaultRecord, { machine, symbols }: Glossary): boolean {
  const { isOurs, hasKernal } = (machine.board as X16Board).systemRom;
  const { pc, bank, address, addressBank } = fault;
  if (isOurs || !hasKernal || pc < ROM_WINDOW || bank >= FIRST_CARTRIDGE_BANK) return false;
  const isLowWorkspace = address >= SYSTEM_ZERO_PAGE && address < USER_RAM;
  return (isLowWorkspace || addressBank === 0) && !isOwnCode(symbols, { address: pc, bank });
}

function writeOnlyRead({ variety, address, value, limit: dcsel }: FaultRecord): string {
  const written = `${x16RegisterName(address, dcsel, true)} (${dollar(address)})`;
  if (variety === WriteOnlyUse.Read) {
    return `This reads ${written}, which is write-only, so it gets ${byte(value)} whatever was written there; keep a copy in RAM.`;
  }
  const read = x16RegisterName(address, dcsel, false);
  return `This modifies ${written}, which is write-only, so it starts from the ${byte(value)} that ${read} gives and not from what was written; keep a copy in RAM.`;
}

function romWrite(fault: FaultRecord, glossary: Glossary): string {
  const { variety, address, addressBank: bank, value } = fault;
  const place = { address, bank };
  const name = ownNameAt(place, glossary);
  const where = name ? `${name} (${addressText(place)})` : addressText(place);
  const what = {
    [LostWrite.SystemRom]: "which is the system's ROM",
    [LostWrite.CartridgeRom]: "which is the cartridge's ROM",
    [LostWrite.EmptyBank]: "in a cartridge bank that has nothing in it",
  }[variety];
  return `This writes ${byte(value)} to ${where}, ${what}, so the value is lost.`;
}

function stackWrap({ variety, value: sp, limit }: FaultRecord): string {
  const [bottom, top] = [dollar(STACK_PAGE), dollar(STACK_PAGE + 0xff)];
  const moved = `${groupedCount(limit, "byte")} with the stack pointer at ${byte(sp)}`;
  if (variety === Wrap.Pull) {
    return `This pulls ${moved}, so the stack runs round from ${top} to ${bottom} and gives back what was never pushed.`;
  }
  if (variety === Wrap.Leak) {
    return `This has left ${groupedCount(limit, "byte")} on the stack that nothing has pulled, so the stack runs round from ${bottom} to ${top} and goes on over its oldest return addresses.`;
  }
  const who = variety === Wrap.Interrupt ? "An interrupt here" : "This";
  return `${who} pushes ${moved}, so the stack runs round from ${bottom} to ${top} and goes on over its oldest return addresses.`;
}

function spriteOverload({ variety, address, value, limit }: FaultRecord): string {
  return `After this, the line at Y = ${address} has ${limit} sprites, ${grouped(value)} pixels in all, which is more than VERA has time for, so sprite ${variety} and those after it are cut short or missing there.`;
}

function ymBusy({ address, value, limit }: FaultRecord): string {
  return `This writes ${byte(value)} to the YM2151's register ${byte(address)} while the chip is busy for ${groupedCount(limit, "more cycle")}, so it drops the write; wait until bit 7 of YM_STATUS is clear.`;
}

export const X16_RULES: Rules = {
  "uninitialised-read": {
    ...UNINITIALISED_READ,
    holds: (fault, glossary) => !isRomsOwnAffair(fault, glossary),
    explain: (fault, glossary) =>
      [UNINITIALISED_READ.explain(fault, glossary), cc65Advice(fault, glossary.symbols)]
        .filter(Boolean)
        .join(" "),
  },
  "write-only-read": { summary: "A read of a write-only register", explain: writeOnlyRead },
  "rom-write": { summary: "A write to ROM", explain: romWrite },
  "stack-wrap": { summary: "The stack runs round its page", explain: stackWrap },
  "sprite-overload": { summary: "Too many sprites on a line", explain: spriteOverload },
  "ym-busy": { summary: "A write to the YM2151 while it is busy", explain: ymBusy },
};
