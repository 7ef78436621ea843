/** Tells the commands on channel 15 apart, and carries out those that name no file. */

import { hex, numberOfBytes } from "../../bytes.ts";
import { encodeIso } from "../charset.ts";
import { DEFAULT_UNIT } from "../setup.ts";
import type { Channel } from "./channel.ts";
import type { FileCommands } from "./file-commands.ts";
import { checkPartition } from "./names.ts";
import { Code, DosError, statusLine, statusOf } from "./status.ts";

const LAST_UNIT = 15;
const TELL_STATUS = 7;

/** The parts of the drive that commands act on. */
export interface CommandTarget {
  files: FileCommands;
  channel(number: number): Channel | undefined;
  /** Runs something that may read, move or remove a file that is open for writing. */
  amongWriters<T>(action: () => T): T;
  /** Closes every file and goes to the directory that the drive started in. */
  restart(): void;
  setUnit(unit: number): void;
}

/** Returns the status, unless it is plain success. */
export function execute(command: string, drive: CommandTarget): Uint8Array | void {
  const { files } = drive;
  // A command's word may be spelled out, and ends where a partition, a path or a colon begins.
  const argument = command.replace(/^[^\d/:]*/, "");
  switch (/^(?:[CMR]D|C[PÐ]|.-|.)/s.exec(command)![0]) {
    case "CD":
      return files.changeDirectory(argument);
    case "MD":
      return files.makeDirectory(argument);
    case "RD":
      return statusOf(Code.Scratched, files.removeDirectory(argument));
    case "S":
      return drive.amongWriters(() => statusOf(Code.Scratched, files.scratch(argument)));
    case "R":
      return drive.amongWriters(() => files.rename(argument));
    case "C":
      return drive.amongWriters(() => files.copy(argument));
    case "P":
    case "T":
      return seekOrTell(command, drive);
    case "CP":
      return selectPartition(parseInt(argument) || 0);
    case "CÐ": // A shifted P, with the number as a byte.
      return selectPartition(encodeIso(command).at(2) ?? 0);
    case "I":
    case "V":
      return checkPartition(parseInt(argument) || 0);
    case "S-":
      return changeUnit(command[2] === "D" ? DEFAULT_UNIT : Number(command[2]), drive);
    case "U":
      return userCommand(command.slice(1), drive);
    default:
      throw new DosError(Code.UnknownCommand);
  }
}

function seekOrTell(command: string, drive: CommandTarget): Uint8Array | void {
  const [, number, ...position] = encodeIso(command);
  const channel = drive.channel(number & 0x0f);
  if (!channel || channel.isListing) throw new DosError(Code.NoChannel);
  if (command[0] === "T")
    return statusLine(TELL_STATUS, `${hex(channel.position, 8)} ${hex(channel.length, 8)}`);
  channel.seek(numberOfBytes(position.slice(0, 4)));
}

function selectPartition(number: number): Uint8Array {
  return statusOf(number === 1 ? Code.PartitionSelected : Code.IllegalPartition, number & 0xff);
}

function userCommand(text: string, drive: CommandTarget): Uint8Array | void {
  if (/^[J:]/.test(text)) drive.restart();
  if (/^[I9J:]/.test(text)) return statusOf(Code.Version);
  // These tune a real drive's speed and retries.
  if (/^0>[BRSTV]/.test(text)) return;
  if (!text.startsWith("0>")) throw new DosError(Code.UnknownCommand);
  changeUnit(text.charCodeAt(2), drive);
}

function changeUnit(unit: number, drive: CommandTarget): void {
  if (!(unit >= DEFAULT_UNIT && unit <= LAST_UNIT)) throw new DosError(Code.UnknownCommand);
  drive.setUnit(unit);
}
