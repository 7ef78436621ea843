/** Measures `beam65 bench` on some programs, in turn with a peer and an earlier release. */

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { findProgram } from "../../node/common/find-program.ts";
import type { MachineId } from "../../web/emulator/board.ts";
import { ROOT } from "../paths.ts";
import { measureStella, measureX16emu } from "./peers.ts";
import { figure, type Measure, mediansInTurn, printHead, printRow, ratio } from "./table.ts";

export interface Work {
  name: string;
  program: string;
  input?: string;
  frames?: number;
}

export interface RateOptions {
  x16emu?: string;
  rom?: string;
  stella?: string;
  release?: string;
  runs: string;
  ram: string;
  frames?: string;
}

/** Each is some seconds of work. */
export const FRAMES = { x16: 20_000, vcs: 30_000, x16emu: 300, stella: 3000 };

/** Time for x16emu to boot and load the program, which is left out of its figure. */
const X16EMU_START_FRAMES = 240;

export async function printRates(works: Work[], options: RateOptions): Promise<void> {
  printHead("Frames for each CPU second. More is better.", [
    "Program",
    "beam65",
    "Peer",
    "Times the peer",
    "Release",
    "Times the release",
  ]);
  for (const work of works) {
    const { opened } = await findProgram(work.program, {});
    const { machine } = opened.kind === "state" ? opened.state.setup : opened.setup;
    const [own, peer, release] = await mediansInTurn(Number(options.runs), [
      beam65Rate(ROOT, work, machine, options),
      peerRate(work, machine, options),
      beam65Rate(options.release, work, machine, options),
    ]);
    const beside = (other?: number): string[] => [figure(other), ratio(own, other)];
    printRow([work.name, figure(own), ...beside(peer), ...beside(release)]);
  }
}

function beam65Rate(
  checkout: string | undefined,
  { program, input, frames }: Work,
  machine: MachineId,
  options: RateOptions,
): Measure {
  if (checkout === undefined) return undefined;
  const args = [
    join(checkout, "dist", "beam65.js"),
    "bench",
    program,
    "--frames",
    String(options.frames ?? frames ?? FRAMES[machine]),
    "--json",
    ...(machine === "x16" ? ["--ram", options.ram] : []),
    ...(input ? ["--input", input] : []),
  ];
  return () => {
    const output = execFileSync(process.execPath, args, { encoding: "utf8" });
    return JSON.parse(output.trimEnd().split("\n").at(-1)!).framesPerCpuSecond as number;
  };
}

function peerRate({ program }: Work, machine: MachineId, options: RateOptions): Measure {
  const { x16emu, stella, ram, rom = join(ROOT, "roms/firmware/firmware.bin") } = options;
  if (machine === "vcs")
    return stella ? () => measureStella(stella, program, FRAMES.stella) : undefined;
  if (!x16emu) return undefined;
  return () => measureX16emu(x16emu, { rom, program, ram }, X16EMU_START_FRAMES, FRAMES.x16emu);
}
