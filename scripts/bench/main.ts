/** Measures `beam65 bench` on some programs, in turn with the peers that are given. See docs/performance.md. */

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { packageAssets } from "../../node/common/assets.ts";
import { findProgram } from "../../node/common/find-program.ts";
import type { MachineId } from "../../web/emulator/board.ts";
import { openBuiltIn } from "../../web/emulator/files/built-in.ts";
import { ROOT } from "../paths.ts";
import { median } from "./median.ts";
import { measureStella, measureX16emu } from "./peers.ts";

interface Work {
  name: string;
  program: string;
  input?: string;
}

/** Each is some seconds of work. */
const FRAMES = { x16: 20_000, vcs: 30_000, x16emu: 300, stella: 3000 };

const OWN_WORK: Work[] = [
  {
    name: "Solitaire, dragging a pile",
    program: await copySolitaire(),
    input: writeDragScript(),
  },
  { name: "Every voice playing", program: join(ROOT, "roms/bench/ALL-VOICES.PRG") },
  { name: "Big Dig", program: join(ROOT, "roms/bigdig/bigdig.a26") },
];

/** Time for x16emu to boot and load the program, which is left out of its figure. */
const X16EMU_START_FRAMES = 240;

const { values, positionals } = parseArgs({
  options: {
    x16emu: { type: "string" },
    rom: { type: "string" },
    stella: { type: "string" },
    runs: { type: "string", default: "5" },
    ram: { type: "string", default: "512" },
    frames: { type: "string" },
    "only-given": { type: "boolean" },
  },
  allowPositionals: true,
});

/** The peer needs a folder. In a fresh one, no kept options can change the deal. */
async function copySolitaire(): Promise<string> {
  const folder = join(ROOT, "build", "solitaire");
  const { path, files } = await openBuiltIn("solitaire", packageAssets);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const file of files) writeFileSync(join(folder, file.path), file.data);
  return join(folder, path);
}

/** Solitaire's recorded script picks up a pile. After that, the pointer moves in every frame. */
function writeDragScript(): string {
  const pickUp = readFileSync(join(ROOT, "roms/solitaire/drag.input"), "utf8");
  const start = parseInt(pickUp.trimEnd().split("\n").at(-1)!) + 1;
  const moves = Array.from({ length: FRAMES.x16 - start }, (_, i) => {
    const [x, y] = [310 + 270 * Math.sin(i / 50), 170 + 140 * Math.sin(i / 30)].map(Math.round);
    return `${start + i} mouse ${x} ${y}\n`;
  });
  const path = join(ROOT, "build", "drag.input");
  writeFileSync(path, pickUp + moves.join(""));
  return path;
}

function measureOwn({ program, input }: Work, machine: MachineId): number {
  const args = [
    "bench",
    program,
    "--frames",
    values.frames ?? String(FRAMES[machine]),
    "--json",
    ...(machine === "x16" ? ["--ram", values.ram] : []),
    ...(input ? ["--input", input] : []),
  ];
  const output = execFileSync(process.execPath, [join(ROOT, "dist", "beam65.js"), ...args], {
    encoding: "utf8",
  });
  return JSON.parse(output.trimEnd().split("\n").at(-1)!).framesPerCpuSecond as number;
}

async function measurePeer({ program }: Work, machine: MachineId): Promise<number | undefined> {
  const { x16emu, stella, rom = join(ROOT, "roms/firmware/firmware.bin") } = values;
  if (machine === "vcs")
    return stella === undefined ? undefined : measureStella(stella, program, FRAMES.stella);
  return x16emu === undefined
    ? undefined
    : measureX16emu(x16emu, { rom, program, ram: values.ram }, X16EMU_START_FRAMES, FRAMES.x16emu);
}

const given = positionals.map((program) => ({ name: basename(program), program }));
console.log(
  `Frames per CPU second, median of ${values.runs}. ${cpus()[0].model}, Node ${process.version}.\n`,
);
console.log("| Work | beam65 | Peer | Ratio |\n| --- | --- | --- | --- |");
for (const work of values["only-given"] ? given : [...OWN_WORK, ...given]) {
  const { opened } = await findProgram(work.program, {});
  const { machine } = opened.kind === "state" ? opened.state.setup : opened.setup;
  const own: number[] = [];
  const peer: number[] = [];
  for (let run = 0; run < Number(values.runs); run++) {
    own.push(measureOwn(work, machine));
    const figure = await measurePeer(work, machine);
    if (figure !== undefined) peer.push(figure);
  }
  const compared =
    peer.length > 0
      ? `${median(peer).toFixed(0)} | ${(median(own) / median(peer)).toFixed(1)}`
      : "not run | ";
  console.log(`| ${work.name} | ${median(own).toFixed(0)} | ${compared} |`);
}
