import { describe, expect, it } from "vitest";
import { runCycles } from "../../support/machines.ts";
import { bench, bootPlain, cartridge, jmp, lda, R, set, sta } from "../../support/vcs.ts";

/** Runs `code` once and returns the machine, spinning just after it. */
async function ran(code: number[]) {
  const machine = await bootPlain(cartridge([...code, ...jmp(0xf000 + code.length)]));
  while (machine.registers.pc !== 0xf000 + code.length) machine.run(machine.cycles + 1);
  return machine;
}

describe("the RIOT's timer", () => {
  it.each([
    ["TIM1T", 1],
    ["TIM8T", 8],
    ["TIM64T", 64],
    ["T1024T", 1024],
  ])("through %s counts once in %i cycles, then once a cycle", async (register, interval) => {
    const { machine, write, read } = await bench();
    const after = (cycles) => (runCycles(machine, cycles), [read("INTIM"), read("TIMINT")]);
    write({ [register]: 3 });
    expect(after(1)).toEqual([2, 0]);
    expect(after(interval - 1)).toEqual([2, 0]);
    expect(after(1)).toEqual([1, 0]);
    expect(after(2 * interval)).toEqual([0xff, 0x80]);
    expect(after(5)).toEqual([0xfa, 0x80]);
  });

  it("clears its flag and slows down again when INTIM is read", async () => {
    const machine = await ran([...set(R.TIM64T, 0), ...lda(R.INTIM)]);
    expect(machine.registers.a).toBe(0xfc);
    runCycles(machine, 70);
    expect([machine.peek(R.INTIM), machine.peek(R.TIMINT)]).toEqual([0xfb, 0]);
  });

  it("keeps its flag if INTIM is read on the very cycle that it passes zero", async () => {
    const machine = await ran([...set(R.TIM1T, 3), ...lda(R.INTIM)]);
    expect([machine.registers.a, machine.peek(R.TIMINT)]).toEqual([0xff, 0x80]);
  });

  it.each([
    [9, 0, 99],
    [10, 0x80, 95],
    [11, 0, 99],
    [265, 0, 99],
    [266, 0x80, 95],
    [267, 0, 99],
  ])(
    "written %i cycles after a 9, has the flag %i and soon reads %i",
    async (wait, flag, count) => {
      const { machine, write, read } = await bench();
      write({ TIM1T: 9 });
      runCycles(machine, wait);
      write({ TIM64T: 100 });
      runCycles(machine, 5);
      expect([read("TIMINT"), read("INTIM")]).toEqual([flag, count]);
    },
  );

  it("restarts its prescaler even at a write that leaves the flag set", async () => {
    // The store comes as the timer wraps, and the load four cycles later.
    const machine = await ran([...set(R.TIM1T, 5), ...set(R.TIM64T, 100), ...lda(R.INTIM)]);
    expect(machine.registers.a).toBe(96);
    const written = machine.cycles - 5;
    const { underflowCycle } = machine.state.struct("riot");
    expect(underflowCycle - written).toBe(1 + 64 + 96 * 64);
  });
});

describe("the RIOT's ports and RAM", () => {
  it("reads a pin's level, keeping what was written to an input", async () => {
    const { write, read, machine } = await bench();
    write({ SWCHA: 0x55 });
    expect(read("SWCHA")).toBe(0xff);
    write({ SWACNT: 0x0f });
    expect(read("SWCHA")).toBe(0xf5);
    machine.send({ type: "button", name: "joy2-up", down: true });
    expect(read("SWCHA")).toBe(0xf4);
  });

  it("reads back the outputs of port B", async () => {
    const { write, read } = await bench();
    write({ SWBCNT: 0x34, SWCHB: 0x10 });
    expect(read("SWCHB")).toBe(0x1b);
  });

  it("flags the chosen edge of PA7", async () => {
    const { machine, read } = await bench();
    machine.write(0x285, [0]);
    machine.send({ type: "button", name: "joy1-right", down: true });
    expect(read("TIMINT") & 0x40).toBe(0);
    machine.send({ type: "button", name: "joy1-right", down: false });
    expect(read("TIMINT") & 0x40).toBe(0x40);
  });

  it("clears that flag when it is read", async () => {
    const machine = await ran([...set(R.SWACNT, 0x80), ...lda(R.TIMINT)]);
    expect([machine.registers.a & 0x40, machine.peek(R.TIMINT) & 0x40]).toEqual([0x40, 0]);
  });

  it("has its RAM wherever A7 is high and A9 and A12 are low", async () => {
    const machine = await ran([...set(0x0c90, 0x42), ...lda(0x0190), ...sta(0x2091)]);
    expect([...machine.read(0x10, 2, "ram")]).toEqual([0x42, 0x42]);
  });
});
