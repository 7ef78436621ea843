import fc from "fast-check";
import { expect, test } from "vitest";
import { bareX16, runCycles } from "../../../support/machines.ts";
import { program } from "../../../support/program.ts";

const byte = fc.nat(255);
const [ADDR, DATA0, CTRL, DC_VIDEO, LAYERS] = [0x9f20, 0x9f23, 0x9f25, 0x9f29, 0x9f2d];

/** Each is a list of register writes. */
const layerChange = fc
  .tuple(fc.nat(13), byte)
  .map(([register, value]) => [[LAYERS + register, value]]);
const vramChange = fc
  .tuple(fc.nat(0x1ffff), byte, fc.constantFrom(0, 0x04, 0x40))
  .map(([address, value, fx]) => [
    [CTRL, 4],
    [DC_VIDEO, fx],
    [CTRL, 0],
    [ADDR, address & 0xff],
    [ADDR + 1, (address >> 8) & 0xff],
    [ADDR + 2, 0x10 | (address >> 16)],
    ...Array(24).fill([DATA0, value]),
  ]);
const step = fc.tuple(
  fc.oneof(layerChange, vramChange, vramChange, vramChange),
  fc.integer({ min: 1, max: 400_000 }),
);

test("a machine that reuses lines draws what one that forgets them draws", async () => {
  const machines = await Promise.all([0, 1].map(() => bareX16(program("wai"))));
  const [reusing, forgetting] = machines;
  fc.assert(
    fc.property(
      fc.array(byte, { minLength: 14, maxLength: 14 }),
      fc.array(step, { minLength: 10 }),
      (layers, steps) => {
        for (const machine of machines) {
          machine.write(DC_VIDEO, [0x31]);
          machine.write(LAYERS, layers);
          machine.runFrames(2);
        }
        for (const [writes, cycles] of steps) {
          for (const machine of machines)
            for (const [address, value] of writes) machine.write(address, [value]);
          forgetting.core.exports.refresh();
          for (const machine of machines) runCycles(machine, cycles);
          expect(Buffer.compare(reusing.frame().pixels, forgetting.frame().pixels)).toBe(0);
          expect(Buffer.compare(reusing.state.region, forgetting.state.region)).toBe(0);
        }
      },
    ),
    { numRuns: 30 },
  );
});
