// Decodes each of the CPU's accesses, and shows it to the checks that care about that part of the map.

import { thisStep } from "../../check/state";
import { Access } from "../../cpu/probe";
import { cpu, Vector } from "../../cpu/state";
import { peekBus, RIOT_REGISTERS, RIOT_SELECT } from "../bus";
import { ADDRESS_MASK } from "../bus-state";
import { CARTRIDGE_SELECT, UNBANKED } from "../cartridge/window";
import { Config, Mapper } from "../config";
import { panel } from "../controllers/panel";
import { INTERVAL_SELECT, TIMER_SELECT } from "../riot";
import { Write } from "../tia/registers";
import { ArmCheck, describeArmTime } from "./arm-overrun";
import { describeSync, FrameCheck } from "./frame-length";
import { describeInstruction, instruction } from "./instruction";
import { describeTally } from "./line-tally";
import { checkCartridgeWrite } from "./rom-write";
import { describeStack, StackCheck } from "./stack-overlap";
import { describeStartUp, startUp } from "./start-up";
import { describeTimer, TimerCheck } from "./timer-overrun";
import { describeWritePort, WritePortCheck } from "./write-port-read";

export class Rules {
  /** The program begins, or begins again. */
  static start(): void {
    startUp.begin();
    FrameCheck.start();
    TimerCheck.start();
    ArmCheck.start();
  }

  /** Comes while `thisStep` is still the step that has ended. */
  @inline static didStep(): void {
    ArmCheck.didStep();
    StackCheck.didStep();
    if ((panel.reset && isAtEntry()) || isLoading()) Rules.start();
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
      else if (register == Write.VSYNC) FrameCheck.willWriteVsync(value);
    } else if (!(address & RIOT_REGISTERS)) {
      if (access != Access.Dummy) StackCheck.willWrite(address, value);
    } else if (address & TIMER_SELECT && address & INTERVAL_SELECT) {
      TimerCheck.willSet(address, value);
    }
  }
}

/** Many programs answer the reset switch by starting again from the top. */
function isAtEntry(): bool {
  const entry = peekBus(Vector.Reset) | (peekBus(Vector.Reset + 1) << 8);
  return ((i32(cpu.pc) ^ entry) & ADDRESS_MASK) == 0;
}

/** A Supercharger's ROM has no picture to keep up while it loads the next part of a game. */
function isLoading(): bool {
  if (Config.mapper != Mapper.Supercharger) return false;
  return (thisStep.pc & CARTRIDGE_SELECT) != 0 && thisStep.bank == UNBANKED;
}

export function describeRules(): void {
  describeInstruction();
  describeStartUp();
  describeSync();
  describeTally();
  describeTimer();
  describeArmTime();
  describeStack();
  describeWritePort();
}
