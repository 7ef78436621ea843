import type { Machine } from "../../emulator/machine.ts";
import type { VcsBoard } from "../../emulator/vcs/index.ts";
import type { Target } from "./target.ts";
import { VcsTarget } from "./vcs.ts";
import { X16Target } from "./x16.ts";

export function targetFor(machine: Machine): Target {
  return machine.description.id === "x16"
    ? new X16Target(machine)
    : new VcsTarget(machine as Machine<VcsBoard>);
}
