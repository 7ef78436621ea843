import { describe, expect, it } from "vitest";
import { rms, splitChannels } from "../../../support/audio.ts";
import { bareX16, bootX16, projectFile, runCycles } from "../../../support/machines.ts";

const [SEI, WAI, STP, LDA, STA, LDX, DEX, BNE] = [0x78, 0xcb, 0xdb, 0xa9, 0x8d, 0xa2, 0xca, 0xd0];
const CPU_RATE = 8_000_000;

const store = (address, value) => [LDA, value, STA, address & 0xff, address >> 8];
const repeat = (count, code) => [LDX, count & 0xff, ...code, DEX, BNE, 253 - code.length];
const ym = (register, value) => [
  ...repeat(40, []),
  ...store(0x9f40, register),
  ...store(0x9f41, value),
];

/** The cycles from the end of `setup` to the next interrupt. */
async function cyclesToInterrupt(setup) {
  const machine = await bareX16([SEI, ...setup, WAI, STP]);
  while (machine.cpu.pc !== 0x801 + setup.length) runCycles(machine, 1);
  const start = machine.cycles;
  while (!machine.crashed && machine.cycles - start < 100_000) runCycles(machine, 20);
  return machine.cycles - start;
}

describe("sound on the board", () => {
  it("interrupts the CPU when a YM2151 timer overflows", async () => {
    const cycles = await cyclesToInterrupt([...ym(0x10, (1024 - 200) >> 2), ...ym(0x14, 0x05)]);
    expect(Math.abs(cycles - (199.5 * 64 * CPU_RATE) / 3_579_545)).toBeLessThan(110);
  });

  it("interrupts the CPU when the FIFO falls below a quarter", async () => {
    const fill = Array(5)
      .fill(repeat(256, store(0x9f3d, 0)))
      .flat();
    const cycles = await cyclesToInterrupt([...fill, ...store(0x9f26, 8), ...store(0x9f3c, 128)]);
    expect(Math.abs(cycles - (256.5 * 512 * CPU_RATE) / 25_000_000)).toBeLessThan(120);
  });

  it("has every voice playing in the benchmark", async () => {
    const machine = await bootX16({ program: projectFile("roms/bench/ALL-VOICES.PRG") });
    machine.runFrames(60);
    const { state } = machine;
    expect(state.structs("ymEnvelope").filter(({ attenuation }) => attenuation < 300)).toHaveLength(
      32,
    );
    expect(state.structs("psg").filter(({ volume, left }) => volume && left)).toHaveLength(16);
    expect(state.struct("pcm").left).not.toBe(0);
    expect(rms(splitChannels(machine.takeAudio()).left)).toBeGreaterThan(3000);
  });
});
