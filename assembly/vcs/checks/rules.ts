// Decodes each of the CPU's accesses, and shows it to the checks that care about that part of the map.

import { thisStep } from "../../check/state";
import { Access } from "../../cpu/probe";
import { RIOT_REGISTERS, RIOT_SELECT } from "../bus";
import { CARTRIDGE_SELECT, UNBANKED } from "../cartridge/window";
import { Config, Mapper } from "../config";
import { INTERVAL_SELECT, TIMER_SELECT } from "../riot";
import { Write } from "../tia/registers";
import { ArmCheck, describeArmTime } from "./arm-overrun";
import { describeSync, FrameCheck } from "./frame-length";
import { describeInstruction, instruction } from "./instruction";
import { describeTally } from "./line-tally";
import { checkCartridgeWrite } from "./rom-write";
import { describeStack, StackCheck } from "./stack-overlap";
import { describeTimer, TimerCheck } from "./timer-overrun";
import { describeWritePort, WritePortCheck } from "./write-port-read";

export class Rules {
  static start(): void {
    FrameCheck.start();
    ArmCheck.start();
  }

  /** Comes while `thisStep` is still the step that has ended. */
  @inline static didStep(): void {
    ArmCheck.didStep();
    StackCheck.didStep();
    // A Supercharger's ROM has no picture to keep up while it loads the next part of a game.
    const isInRom = thisStep.pc & CARTRIDGE_SELECT && thisStep.bank == UNBANKED;
    if (Config.mapper == Mapper.Supercharger && isInRom) FrameCheck.start();
  }

  @inline static willRead(address: i32, access: Access): void {
    if (Config.ramSize != 0) WritePortCheck.willRead(address, access);
  }

  @inline static didRead(address: i32, value: i32, access: Access): void {
    if (access == Access.Opcode) instruction.opcode = u8(value);
    if (access != Access.Data || (address & (CARTRIDGE_SELECT | RIOT_SELECT)) != RIOT_SELECT)
      return;
    if (!(address & RIOT_REGISTERS)) StackCheck.didRead(address, value);
    else if (address & TIMER_SELECT) TimerCheck.didRead((address & 1) != 0);
  }

  static willWrite(address: i32, value: i32, access: Access): void {
    WritePortCheck.willAccess(address);
    if (address & CARTRIDGE_SELECT) {
      ArmCheck.willWriteCartridge();
      if (access != Access.Dummy) checkCartridgeWrite(address, value);
    } else if (!(address & RIOT_SELECT)) {
      const register = address & 0x3f;
      if (register == Write.WSYNC) FrameCheck.willWriteWsync();
      else if (register == Write.VSYNC) FrameCheck.willWriteVsync((value & 2) != 0);
    } else if (!(address & RIOT_REGISTERS)) {
      if (access != Access.Dummy) StackCheck.willWrite(address, value);
    } else if (address & TIMER_SELECT && address & INTERVAL_SELECT) {
      TimerCheck.willSet(address, value);
    }
  }
}

export function describeRules(): void {
  describeInstruction();
  describeSync();
  describeTally();
  describeTimer();
  describeArmTime();
  describeStack();
  describeWritePort();
}
