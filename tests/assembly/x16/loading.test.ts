import fc from "fast-check";
import { expect, test } from "vitest";
import { Flag } from "../../../abi/core.ts";
import { Guest } from "../../../web/emulator/x16/guest.ts";
import { bareX16 } from "../../support/machines.ts";
import { digest } from "../../support/x16-slices.ts";

const EDGES = [0, 0x2000, 0x9f00, 0xa000, 0xc000, 0x10000];
/** A block that starts near an edge, ends near it, or lies across it. */
const block = fc
  .tuple(
    fc.uint8Array({ maxLength: 256, size: "max" }),
    fc.constantFrom(...EDGES),
    fc.constantFrom(0, 0.5, 1),
    fc.integer({ min: -2, max: 2 }),
  )
  .map(([bytes, edge, before, shift]) => ({
    bytes,
    to: (edge - Math.floor(bytes.length * before) + shift) & 0xffff,
  }));

test("a block lands as its bytes would one by one, at every edge of the memory map", async () => {
  const machine = await bareX16([], 0x800, { ramKb: 64 });
  const guest = new Guest(machine.core, machine.state);
  const start = machine.snapshot();
  const after = (bank, registers, deliver) => {
    machine.restore(start);
    guest.write(0, bank);
    Object.assign(guest.cpu, registers);
    deliver();
    return digest(machine.state.region, machine.read(0xa000, 0x200));
  };
  const oneByOne = (to, stays, bytes) => {
    for (const byte of bytes) {
      guest.write(to, byte);
      if (stays || ++to !== 0xc000) continue;
      guest.write(0, guest.read(0) + 1);
      to = 0xa000;
    }
    Object.assign(guest.cpu, { x: bytes.length & 0xff, y: bytes.length >> 8, p: 0 });
  };
  fc.assert(
    fc.property(block, fc.boolean(), fc.nat(9), ({ to, bytes }, stays, bank) => {
      const registers = { x: to & 0xff, y: to >> 8, p: stays ? Flag.C : 0 };
      const single = after(bank, registers, () => oneByOne(to, stays, bytes));
      expect(after(bank, registers, () => guest.deliverBlock(bytes))).toBe(single);
    }),
    { numRuns: 300 },
  );
});
