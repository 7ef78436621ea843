/** Measures the native emulators, in frames for each second of their CPU time. It needs Linux's /proc. */

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  closeSync,
  mkdtempSync,
  openSync,
  readFileSync,
  readSync,
  rmSync,
  statSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";

const NO_WINDOW = { ...process.env, SDL_VIDEODRIVER: "dummy", SDL_AUDIODRIVER: "dummy" };
const X16_FRAME_RATE = 25e6 / (800 * 525);
const NTSC_FRAME_RATE = 60;
const WAV_BYTE_RATE_OFFSET = 28;
/** Fields of /proc/PID/stat after the name: user and system time, of the process and of its ended children. */
const OWN_TIME = 11;
const CHILDREN_TIME = 13;

const TICKS_PER_SECOND = Number(execFileSync("getconf", ["CLK_TCK"], { encoding: "utf8" }));

function cpuSeconds(pid: number, field: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  return (Number(fields[field]) + Number(fields[field + 1])) / TICKS_PER_SECOND;
}

/** How much time a WAV file that is still being written holds so far. */
function recordedSeconds(wav: string): number {
  const size = statSync(wav, { throwIfNoEntry: false })?.size ?? 0;
  if (size < 1024) return 0;
  const byteRate = Buffer.alloc(4);
  const file = openSync(wav, "r");
  readSync(file, byteRate, 0, 4, WAV_BYTE_RATE_OFFSET);
  closeSync(file);
  return size / byteRate.readUInt32LE();
}

/**
 * x16emu's -warp draws one frame in 64, so it runs at its normal pace, where sleeping costs no CPU
 * time. It has no frame count to read, so the length of the sound that it records serves as one.
 */
export async function measureX16emu(
  x16emu: string,
  { rom, program, ram }: Record<"rom" | "program" | "ram", string>,
  skip: number,
  frames: number,
): Promise<number> {
  const scratch = mkdtempSync(join(tmpdir(), "beam65-bench-"));
  const wav = join(scratch, "sound.wav");
  const args = ["-rom", resolve(rom), "-prg", resolve(program), "-run", "-ram", ram, "-wav", wav];
  const peer = spawn(resolve(x16emu), args, {
    cwd: dirname(program),
    env: NO_WINDOW,
    stdio: "ignore",
  });
  await once(peer, "spawn");

  async function reach(frame: number): Promise<{ frame: number; seconds: number }> {
    while (recordedSeconds(wav) * X16_FRAME_RATE < frame) {
      if (peer.exitCode !== null || peer.signalCode !== null)
        throw new Error(`x16emu ended early on ${program}`);
      await setTimeout(100);
    }
    return {
      frame: recordedSeconds(wav) * X16_FRAME_RATE,
      seconds: cpuSeconds(peer.pid!, OWN_TIME),
    };
  }

  try {
    const start = await reach(skip);
    const end = await reach(skip + frames);
    return (end.frame - start.frame) / (end.seconds - start.seconds);
  } finally {
    peer.kill("SIGKILL");
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** A one-second run is taken off, so that Stella is not charged for starting up. */
export function measureStella(stella: string, cartridge: string, frames: number): number {
  const cost = (seconds: number): number => {
    const before = cpuSeconds(process.pid, CHILDREN_TIME);
    const { status, error } = spawnSync(stella, ["-profile", `${cartridge}:${seconds}`], {
      env: NO_WINDOW,
    });
    if (status !== 0) throw new Error(`Stella failed on ${cartridge}`, { cause: error });
    return cpuSeconds(process.pid, CHILDREN_TIME) - before;
  };
  const seconds = Math.round(frames / NTSC_FRAME_RATE);
  return (seconds * NTSC_FRAME_RATE) / (cost(seconds + 1) - cost(1));
}
