/** What a machine is built from, and the one place that chooses between the kinds. */

import { z } from "zod/mini";
import type { Assets } from "./assets.ts";
import type { Board } from "./board.ts";
import { compileCore, Core } from "./core.ts";
import { Machine } from "./machine.ts";
import { createVcsBoard, storedVcsSetup, type VcsSetup } from "./vcs/index.ts";
import { createX16Board, type X16Setup } from "./x16/index.ts";
import { storedX16Setup } from "./x16/setup.ts";

export type Setup = X16Setup | VcsSetup;

export const storedSetup = z.discriminatedUnion("machine", [storedX16Setup, storedVcsSetup]);

type BoardFor<S extends Setup> = S extends X16Setup
  ? Awaited<ReturnType<typeof createX16Board>>
  : Awaited<ReturnType<typeof createVcsBoard>>;

/**
 * Builds a machine and switches it on. Passing the `memory` of one that is no longer needed saves
 * waiting for the garbage collector; that machine is destroyed, even if this one is refused.
 */
export async function createMachine<S extends Setup>(
  setup: S,
  assets: Assets,
  memory?: WebAssembly.Memory,
): Promise<Machine<BoardFor<S>>> {
  const module = await compileCore(setup.machine, assets);
  if (memory) new Uint8Array(memory.buffer).fill(0);
  const core = new Core(module, memory);
  const board: Board =
    setup.machine === "x16"
      ? await createX16Board(core, setup, assets)
      : await createVcsBoard(core, setup, assets);
  return new Machine(setup, core, board as BoardFor<S>);
}
