import fc from "fast-check";
import { expect, test } from "vitest";
import { Stop } from "../../../web/emulator/core.ts";
import { bareX16, bootX16, runCycles } from "../../support/machines.ts";
import { runBare } from "./board-rig.ts";

const [LDA_ABS, JSR] = [0xad, 0x20];

test("an instruction at the end of a RAM bank takes its operand from the ROM", async () => {
  const machine = await bareX16([LDA_ABS, 0x34], 0xbffe);
  machine.write(0x0034, [0x5a]);
  // The byte that follows in the emulator's own memory.
  machine.write(0, [1]);
  machine.write(0xa000, [0x12]);
  machine.write(0, [0]);
  machine.write(0x1234, [0xa5]);
  runCycles(machine, 8);
  expect(machine.cpu).toMatchObject({ pc: 0xc001, a: 0x5a });
});

test("JSR fetches its high byte after it has pushed over it", async () => {
  const machine = await bareX16([JSR, 0x34, 0x12], 0x01f0);
  runCycles(machine, 1);
  machine.send({ type: "register", name: "sp", value: 0xf2 });
  runCycles(machine, 1);
  expect(machine.cpu.pc).toBe(0x0134);
});

test("code that switches its own bank goes on in the new one", async () => {
  const machine = await runBare("jsr $a000", {}, (machine) => {
    for (const bank of [1, 0]) {
      machine.write(0, [bank]);
      // INC $00; LDA #bank + 7; RTS
      machine.write(0xa000, [0xe6, 0x00, 0xa9, bank + 7, 0x60]);
    }
  });
  expect(machine.cpu.a).toBe(8);
});

/** The stack's top, each end of the I/O page, each window's end, and the start of the traps. */
const EDGES = [0x0200, 0x2000, 0x9f00, 0xa000, 0xc000, 0xe000, 0xfe00, 0x10000];

test("code at an edge of the memory map runs as it does when each byte is fetched alone", async () => {
  const [rom] = fc.sample(fc.uint8Array({ minLength: 0x8000, maxLength: 0x8000 }), 1);
  const machine = await bootX16({ rom });
  runCycles(machine, 1);
  const powerOn = machine.snapshot();
  const cases = fc.record({
    edge: fc.constantFrom(...EDGES),
    before: fc.integer({ min: 1, max: 4 }),
    banks: fc.tuple(fc.constantFrom(0, 1, 63, 64), fc.nat(2)),
    code: fc.uint8Array({ minLength: 4, maxLength: 4 }),
    cycles: fc.integer({ min: 1, max: 40 }),
  });
  fc.assert(
    fc.property(fc.noBias(cases), ({ edge, before, banks, code, cycles }) => {
      const [plain, watched] = [false, true].map((isWatched) => {
        machine.restore(powerOn);
        machine.write(0, banks);
        if (edge <= 0xc000 && edge !== 0xa000) machine.write(edge - before, code.slice(0, before));
        machine.send({ type: "register", name: "pc", value: edge - before });
        const end = machine.cycles + cycles;
        while (machine.cycles < end) if (machine.run(end, isWatched) & Stop.Exit) break;
        return Buffer.from(machine.state.region);
      });
      expect(plain.equals(watched)).toBe(true);
    }),
    { numRuns: 600 },
  );
});
