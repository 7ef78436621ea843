import type { MachineId } from "../../emulator/board.ts";
import type { Machine } from "../../emulator/machine.ts";
import { VCS_VIEWERS } from "./vcs/index.ts";
import type { Viewers } from "./viewer.ts";
import { X16_VIEWERS } from "./x16/index.ts";

const VIEWERS: Record<MachineId, Viewers> = { x16: X16_VIEWERS, vcs: VCS_VIEWERS };

export function viewersOf(machine: Machine): Viewers {
  const all = VIEWERS[machine.description.id];
  return { ...all, viewers: all.viewers.filter(({ appliesTo }) => appliesTo?.(machine) ?? true) };
}
