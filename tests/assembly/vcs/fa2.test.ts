import { describe, expect, it } from "vitest";
import { runCycles } from "../../support/machines.ts";
import { bootPlain, JAM, lda, set } from "../../support/vcs.ts";

const K = 1024;
const [READ, WRITE] = [1, 2];
const [WRITE_PORT, READ_PORT, FLASH_PORT] = [0x1000, 0x1100, 0x1ff4];
const [BIT, BVS] = [0x2c, 0x70];

/** Asks for a transfer, and waits until bit 6 of the port is clear. */
const request = (kind: number) => [
  ...set(WRITE_PORT + 0xff, kind),
  ...[BIT, ...lda(FLASH_PORT).slice(1), BVS, 0xfb],
];

async function boot(code: number[], kilobytes = 28) {
  const image = new Uint8Array(kilobytes * K);
  image.set([...code, JAM], 0x200);
  image.set([0x00, 0xf2], 0xffc);
  return bootPlain(image, { scheme: "FA2" });
}

/** Runs to the end of the code, and returns how many milliseconds that took. */
function finish(machine) {
  const cpu = machine.state.struct("cpu");
  while (!cpu.halt && machine.cycles < 1e6) runCycles(machine, 20);
  return (1000 * machine.cycles) / machine.board.description.clockRate;
}

describe("FA2's flash", () => {
  it("takes a copy of the RAM in 101 ms", async () => {
    const machine = await boot([...set(WRITE_PORT + 7, 0x42), ...request(WRITE)]);
    expect(finish(machine)).toBeCloseTo(101, 0);
    expect(machine.state.bytes("flash")[7]).toBe(0x42);
    expect(machine.peek(READ_PORT + 0xff)).toBe(0);
  });

  it("gives it back in half a millisecond", async () => {
    const machine = await boot(request(READ));
    machine.state.bytes("flash").fill(0x5a);
    expect(finish(machine)).toBeCloseTo(0.53, 1);
    expect([...machine.read(READ_PORT + 0xfd, 3)]).toEqual([0x5a, 0x5a, 0]);
  });

  it("keeps what it was given when the RAM changes", async () => {
    const [keep, spoil] = [0x42, 0x99].map((value) => set(WRITE_PORT, value));
    const machine = await boot([...keep, ...request(WRITE), ...spoil, ...request(READ)]);
    finish(machine);
    expect(machine.peek(READ_PORT)).toBe(0x42);
  });

  it("goes on with a request from a snapshot", async () => {
    const machine = await boot(request(WRITE));
    runCycles(machine, 50_000);
    const halfway = machine.snapshot();
    const took = finish(machine);
    machine.restore(halfway);
    expect(finish(machine)).toBe(took);
  });

  it("is not started by a look from the debugger", async () => {
    const machine = await boot([...set(WRITE_PORT, 0x42), ...set(WRITE_PORT + 0xff, WRITE)]);
    finish(machine);
    const before = machine.snapshot();
    machine.peek(FLASH_PORT);
    expect(machine.snapshot()).toEqual(before);
  });

  it("is missing from a cartridge of six banks", async () => {
    const machine = await boot(request(WRITE), 24);
    expect(finish(machine)).toBeLessThan(0.1);
    expect(machine.peek(READ_PORT + 0xff)).toBe(WRITE);
  });
});
