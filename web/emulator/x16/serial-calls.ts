/**
 * Stands in for the KERNAL's serial-bus routines when they address drive 8. All of its file calls
 * go through these entry points, in the official ROM as in ours, so the host serves both alike.
 */

import { Flag } from "../../../abi/core.ts";
import { ROM_WINDOW } from "../../../abi/x16.ts";
import type { Drive } from "./drive/drive.ts";
import type { Guest } from "./guest.ts";

export const SerialCall = {
  MCIOUT: 0xfeb1,
  MACPTR: 0xff44,
  SECOND: 0xff93,
  TKSA: 0xff96,
  ACPTR: 0xffa5,
  CIOUT: 0xffa8,
  UNTLK: 0xffab,
  UNLSN: 0xffae,
  LISTEN: 0xffb1,
  TALK: 0xffb4,
} as const;

/** What MCIOUT takes a count of 0 for. */
const FULL_BLOCK = 256;

export class SerialCalls {
  constructor(
    private readonly guest: Guest,
    private readonly drive: Drive,
    private readonly statusAddress: number | undefined,
  ) {}

  /** Returns false if the call is not for the drive, and the ROM's own routine is to run. */
  serve(entry: number): boolean {
    const { drive, guest } = this;
    if (entry === SerialCall.LISTEN || entry === SerialCall.TALK) {
      if (!drive.address(guest.cpu.a, entry === SerialCall.TALK ? "talking" : "listening"))
        return false;
      guest.setFlag(Flag.C, false);
    } else if (
      !(drive.role === "talking"
        ? this.talk(entry)
        : drive.role === "listening" && this.listen(entry))
    ) {
      return false;
    }
    guest.exports.returnFromSubroutine();
    return true;
  }

  private talk(entry: number): boolean {
    const { drive, guest } = this;
    switch (entry) {
      case SerialCall.TKSA:
        drive.select(guest.cpu.a);
        return true;
      case SerialCall.ACPTR: {
        const { byte, status } = drive.read();
        guest.cpu.a = byte;
        guest.setFlag(Flag.Z, byte === 0);
        this.finish(status);
        return true;
      }
      case SerialCall.MACPTR:
        if (drive.canReadBlock()) this.readBlock();
        else guest.setFlag(Flag.C, true);
        return true;
      case SerialCall.UNTLK:
        drive.release();
        return true;
      default:
        return false;
    }
  }

  private listen(entry: number): boolean {
    const { drive, guest } = this;
    switch (entry) {
      case SerialCall.SECOND:
        drive.select(guest.cpu.a);
        if (drive.onCommandChannel) this.setStatus(0);
        return true;
      case SerialCall.CIOUT:
        this.finish(drive.write(guest.cpu.a));
        return true;
      case SerialCall.MCIOUT:
        if (drive.canWriteBlock()) this.writeBlock();
        else guest.setFlag(Flag.C, true);
        return true;
      case SerialCall.UNLSN:
        drive.release();
        return true;
      default:
        return false;
    }
  }

  /** MACPTR: up to A bytes to YX, which stays put if carry is set. The count returns in YX. */
  private readBlock(): void {
    const { bytes, status } = this.drive.readBlock(this.guest.cpu.a);
    this.guest.deliverBlock(bytes);
    this.setStatus(status);
  }

  /** MCIOUT: the same, the other way. */
  private writeBlock(): void {
    const { cpu } = this.guest;
    let address = cpu.x | (cpu.y << 8);
    let count = 0;
    for (; count < (cpu.a || FULL_BLOCK); count++) {
      const status = this.drive.write(this.guest.read(address));
      if (status !== 0) return this.finishBlock(count, status);
      address = this.after(address);
    }
    this.finishBlock(count, 0);
  }

  private finishBlock(count: number, status: number): void {
    this.guest.exports.endBlock(count);
    this.setStatus(status);
  }

  private after(address: number): number {
    if (this.guest.cpu.p & Flag.C) return address;
    return address + 1 === ROM_WINDOW ? this.guest.exports.enterNextBank() : (address + 1) & 0xffff;
  }

  private finish(status: number): void {
    this.guest.setFlag(Flag.C, false);
    this.setStatus(status);
  }

  private setStatus(status: number): void {
    if (this.statusAddress !== undefined) this.guest.write(this.statusAddress, status);
  }
}
