import fc from "fast-check";
import { expect, test } from "vitest";
import { Guest } from "../../../web/emulator/x16/guest.ts";
import { bareX16 } from "../../support/machines.ts";
import { digest } from "../../support/x16-slices.ts";

const EDGES = [0, 0x2000, 0x9f00, 0xa000, 0xc000, 0x10000];
const address = fc
  .tuple(fc.constantFrom(...EDGES), fc.oneof(fc.integer({ min: -3, max: 3 }), fc.nat(300)))
  .map(([edge, before]) => (edge - before) & 0xffff);
const block = fc.uint8Array({ maxLength: 300, size: "max" });

test("a block lands as its bytes would one by one, at every edge of the memory map", async () => {
  const machine = await bareX16([], 0x800, { ramKb: 64 });
  const guest = new Guest(machine.core, machine.state);
  const start = machine.snapshot();
  const after = (bank, write) => {
    machine.restore(start);
    guest.write(0, bank);
    write();
    return digest(machine.state.region, machine.read(0xa000, 0x200));
  };
  fc.assert(
    fc.property(address, fc.nat(1), block, fc.nat(9), (first, step, bytes, bank) => {
      const single = after(bank, () => bytes.forEach((it, i) => guest.write(first + i * step, it)));
      expect(after(bank, () => guest.writeBlock(first, step, bytes))).toBe(single);
    }),
    { numRuns: 300 },
  );
});
