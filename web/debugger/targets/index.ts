import type { MachineId } from "../../emulator/board.ts";
import type { Machine } from "../../emulator/machine.ts";
import type { VcsBoard } from "../../emulator/vcs/index.ts";
import { Basic } from "../basic/index.ts";
import type { Driver } from "../driver.ts";
import type { Interpreter } from "../interpreter.ts";
import type { Target } from "./target.ts";
import { VcsTarget } from "./vcs.ts";
import { X16Target } from "./x16.ts";

const TARGETS: Record<MachineId, (machine: Machine) => Target> = {
  x16: (machine) => new X16Target(machine),
  vcs: (machine) => new VcsTarget(machine as Machine<VcsBoard>),
};

const INTERPRETERS: Partial<Record<MachineId, (driver: Driver) => Interpreter>> = {
  x16: (driver) => new Basic(driver),
};

export function interpreterFor(driver: Driver): Interpreter | undefined {
  return INTERPRETERS[driver.machine.description.id]?.(driver);
}

export function targetFor(machine: Machine): Target {
  return TARGETS[machine.description.id](machine);
}
